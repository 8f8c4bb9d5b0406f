// Loading the site. The export joins these scripts with the served game's, whose scene they share.
import { $, showProblem } from "../common.js";
import { deckOf } from "./deck.js";
import { runGame } from "./game.js";
import { usePhrases } from "./phrases.js";

async function load(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.text();
}

/** A newer export takes over as soon as no plate is on the screen. */
function keepOffline() {
  const workers = navigator.serviceWorker; // only an https or a local address has them
  if (workers?.controller) {
    workers.oncontrollerchange = () => setInterval(() => $("game").hidden && location.reload(), 1000);
  }
  workers?.register("offline.js").catch(console.warn);
}

try {
  const play = JSON.parse(await load("lexmill-play.json"));
  const deck = deckOf(play);
  usePhrases(play.wording, document.documentElement.lang);
  runGame(play, deck);
  // They are several times the rest, and the game can do without them.
  if (play.has_definitions) load("definitions.txt").then(deck.define, console.warn);
} catch (error) {
  showProblem($("loading").dataset.failure);
  throw error;
} finally {
  $("loading").hidden = true;
  keepOffline();
}
