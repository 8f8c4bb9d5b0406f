// The Wordle helper.
import { $, action, get, kept, latest, make } from "../common.js";

const ROWS = 6;
const LENGTH = 5;
const COLOURS = ["absent", "elsewhere", "in place"];
const IN_PLACE = 2;
const saved = kept("wordle");
let turns = saved.load() ?? [];

function drawGrid() {
  saved.save(turns);
  const emptyTile = () => make("span", { className: "tile empty" });
  const played = (turn, row) =>
    make("div", { className: "tiles", role: "group", ariaLabel: `Guess ${row + 1}` }, turn.colours.map((_, place) => tile(turn, place)));
  const unused = () => make("div", { className: "tiles unused" }, Array.from({ length: LENGTH }, emptyTile));
  $("grid").replaceChildren(...turns.map(played), ...Array.from({ length: ROWS - turns.length }, unused));
  $("undo").disabled = $("reset").disabled = !turns.length;
}

function tile(turn, place) {
  const button = make("button", { className: "tile" }, turn.guess[place]);
  const paint = () => {
    button.dataset.colour = turn.colours[place];
    button.ariaLabel = `${turn.guess[place]}, ${COLOURS[turn.colours[place]]}`;
  };
  button.onclick = () => {
    turn.colours[place] = (turn.colours[place] + 1) % COLOURS.length;
    saved.save(turns);
    paint();
    askForColours();
  };
  paint();
  return button;
}

function askForColours() {
  $("suggest").hidden = false;
  $("summary").textContent = "Set the colours of your guess.";
  $("suggestions").replaceChildren();
}

function add(guess) {
  const isKnown = (letter, place) => turns.some((turn) => turn.guess[place] === letter && turn.colours[place] === IN_PLACE);
  turns.push({ guess, colours: [...guess].map((letter, place) => (isKnown(letter, place) ? IN_PLACE : 0)) });
  $("guess").value = "";
  drawGrid();
  askForColours();
  $("grid").children[turns.length - 1].firstChild.focus();
}

const suggest = latest(
  () =>
    get("wordle/suggest", {
      turns: turns.map(({ guess, colours }) => `${guess}:${colours.join("")}`).join(),
      strategy: $("strategy").value,
      hard: $("hard").checked,
    }),
  ({ summary, suggestions }) => {
    const offer = ({ word, reason }) =>
      make("li", {}, make("button", { onclick: action(() => add(word)) }, make("b", {}, word), make("small", {}, reason)));
    $("summary").textContent = summary;
    $("suggestions").replaceChildren(...suggestions.map(offer));
    $("suggest").hidden = true;
  },
);

function keep(count) {
  turns = turns.slice(0, count);
  drawGrid();
  $("guess").focus();
  return suggest();
}

$("add").onsubmit = action(async () => {
  const guess = $("guess").value.toLowerCase();
  // Any allowed guess can win, so this refuses any other word before the player sets its colours.
  await get("wordle/suggest", { turns: `${guess}:${String(IN_PLACE).repeat(LENGTH)}` });
  if ($("guess").value) add(guess); // or a second Enter, pressed meanwhile, would add it twice
});
$("suggest").onclick = action(async () => {
  await suggest();
  ($("suggestions").querySelector("button") ?? $("reset")).focus();
});
$("hard").onchange = $("strategy").onchange = action(suggest);
$("undo").onclick = action(() => keep(turns.length - 1));
$("reset").onclick = action(() => keep(0));
await action(() => {
  drawGrid();
  return suggest();
})();
