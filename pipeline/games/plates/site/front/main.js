// Loading the site. The export puts these scripts beside the served game's, whose scene they share.
import { $, showProblem } from "../common.js";
import { parseBundle } from "./bundle.js";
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
  const [bundle, play, wording] = await Promise.all([
    load("plates.json").then(parseBundle),
    load("lexmill-play.json").then(JSON.parse),
    load("wording.json").then(JSON.parse),
  ]);
  if (bundle.build !== play.build) throw new Error("The site's files come from two exports.");
  usePhrases(wording, document.documentElement.lang);
  runGame(bundle, play);
} catch (error) {
  showProblem($("loading").dataset.failure);
  throw error;
} finally {
  $("loading").hidden = true;
  keepOffline();
}
