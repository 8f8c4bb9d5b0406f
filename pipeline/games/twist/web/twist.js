// Text Twist. A round lives in this tab, with all its words, so a rebuild cannot touch it.
import { $, action, counted, get, kept, latest, make, say, seed, showTimer } from "../common.js";

const saved = kept("twist");
let round = saved.load();

const isWon = () => round.found.some((word) => word.length === round.rack.length);
const isFound = ({ word }) => round.found.includes(word);
const total = (words) => words.reduce((sum, { points }) => sum + points, 0);
const score = () => round.banked + total(round.words.filter(isFound));
// A sensitive word scores if the player finds it, but is never asked for or shown.
const wanted = () => round.words.filter((row) => !row.is_sensitive || isFound(row));
const tile = (letter) => make("span", { className: `tile ${letter ? "wood" : "empty"}` }, letter);

function draw() {
  saved.save(round);
  const { isOver } = round;
  $("play").hidden = $("timer").hidden = isOver;
  $("deal").hidden = !isOver;
  $("board").hidden = false;
  $("start").textContent = isWon() ? "Next round" : "New game";
  $("score").textContent = score().toLocaleString("en");
  $("title").textContent = `Round ${round.number}`;
  $("found").textContent = `${round.found.length} of ${counted(wanted().length, "word")} found`;
  $("slots").replaceChildren(...wanted().sort((one, other) => one.word.length - other.word.length).map(slot));
  drawTiles();
  runClock();
}

function slot(row) {
  const state = isFound(row) ? "found" : round.isOver ? "missed" : "";
  const ariaLabel = state ? `${row.word}, ${state}` : counted(row.word.length, "letter");
  return make("li", { className: state, ariaLabel }, [...row.word].map((letter) => make("span", {}, state && letter)));
}

/** The typed letters take their tiles from the rack, and a letter that has no tile is dropped. */
function drawTiles() {
  const free = [...round.rack];
  const spelled = [...$("word").value.toLowerCase()].filter((letter) => {
    const place = free.indexOf(letter);
    if (place >= 0) free[place] = null;
    return place >= 0;
  });
  if (spelled.length !== $("word").value.length) $("word").value = spelled.join("");
  const button = (letter, place) =>
    make("button", { className: "tile wood", disabled: !free[place] || round.isOver, onclick: () => pick(letter) }, letter);
  $("spelled").replaceChildren(...free.map((_, place) => tile(spelled[place])));
  $("rack").replaceChildren(...[...round.rack].map(button));
}

function spell(word) {
  $("word").value = word;
  drawTiles();
}

function pick(letter) {
  spell($("word").value + letter);
  if (matchMedia("(hover: hover)").matches) $("word").focus(); // on a phone, that would raise the keyboard
}

function twist() {
  const tiles = [...round.rack];
  round.rack = [...round.rack].map(() => tiles.splice(Math.floor(Math.random() * tiles.length), 1)).join("");
  draw();
}

function endRound() {
  round.isOver = true;
  $("word").value = "";
  draw();
  if (isWon()) say($("message"), `You won round ${round.number}.`, "good");
  else say($("message"), `Game over. You needed “${wanted()[0].word}”.`);
  $("message").focus();
}

function runClock() {
  if (!round || round.isOver) return;
  const left = (round.deadline - Date.now()) / 1000;
  if (left > 0) showTimer($("timer"), left, round.seconds);
  else endRound();
}

$("deal").onsubmit = action(async () => {
  const { rack, seconds } = await get("twist/deal", { level: $("level").value, seed });
  const words = await get("twist/words", { rack });
  const [number, banked] = round && isWon() ? [round.number + 1, score()] : [1, 0];
  round = { rack, seconds, words, number, banked, found: [], isOver: false, deadline: Date.now() + 1000 * seconds };
  say($("message"), "");
  draw();
  pick("");
});

$("play").onsubmit = action(() => {
  const word = $("word").value.toLowerCase();
  const row = round.words.find((each) => each.word === word);
  if (!word) return;
  spell("");
  if (!row) return say($("message"), `“${word}” is not in the word list.`, "bad");
  if (isFound(row)) return say($("message"), `You already have “${word}”.`);
  round.found.push(word);
  const isWinner = word.length === round.rack.length;
  say($("message"), `“${word}”: ${counted(row.points, "point")}.${isWinner ? " That wins the round!" : ""}`, "good");
  if (wanted().every(isFound)) endRound();
  else draw();
});

$("word").oninput = () => ($("word").value.includes(" ") ? twist() : drawTiles());
$("word").onkeydown = (event) => {
  if (event.key === "Escape") spell("");
};
$("twist").onclick = twist;
$("clear").onclick = () => spell("");
$("end").onclick = endRound;

const solve = latest(
  (rack) => get("twist/words", { rack }),
  (rows) => {
    const clean = rows.filter((row) => !row.is_sensitive);
    const groups = [...Map.groupBy(clean, ({ word }) => word.length)].flatMap(([length, words]) => [
      make("small", {}, `${length} letters, ${counted(words[0].points, "point")} each`),
      make("ul", { className: "chips" }, words.map(({ word }) => make("li", {}, word))),
    ]);
    const hidden = rows.length > clean.length ? `, and ${counted(rows.length - clean.length, "sensitive one")} not shown` : "";
    $("solution").replaceChildren(make("p", {}, `${counted(clean.length, "word")}${hidden}.`), ...groups);
  },
);
$("solve").onsubmit = action(() => solve($("letters").value));

if (round) draw();
else $("rack").append(...[..."twist"].map(tile));
setInterval(runClock, 200);
await action(async () => {
  const { levels } = await get("twist/options");
  const label = (level) => `Level ${level}${level === 1 ? ", easiest" : ""}`;
  $("level").append(...Array.from({ length: levels }, (_, place) => new Option(label(place + 1), place + 1)));
})();
