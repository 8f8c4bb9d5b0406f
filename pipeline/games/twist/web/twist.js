// Text Twist. A round lives in this tab, with all its words, so a rebuild cannot touch it. The address holds its
// rack, which a link deals afresh, the level, and the rack to solve.
import { get } from "../api.js";
import { $, action, addressed, ask, counted, kept, latest, make, Refusal, say, seed, showTimer, values } from "../common.js";

const saved = kept("twist");
let round = saved.load();
let options = { folds: {} };

const sorted = (letters) => [...letters].sort().join("");
/** As the tables store a word: without the accents that the alphabet lacks. */
const fold = (text) => [...text.normalize().toLowerCase()].map((mark) => options.folds[mark] ?? mark).join("");
const spelling = (row) => row.spelling ?? row.word;
const isWon = () => round.found.some((word) => word.length === round.rack.length);
const isFound = ({ word }) => round.found.includes(word);
const total = (words) => words.reduce((sum, { points }) => sum + points, 0);
const score = () => round.banked + total(round.words.filter(isFound));
// A sensitive word scores if the player finds it, but is never asked for, and shown only on request.
const isHeldBack = (row) => row.is_sensitive && !isFound(row);
const isAskedFor = (row) => row.is_hintable ?? !row.is_sensitive;
const wanted = () => round.words.filter((row) => isAskedFor(row) || isFound(row) || (row.is_sensitive && round.isRevealed));
const tile = (letter) => make("span", { className: `tile ${letter ? "wood" : "empty"}` }, letter);

function draw() {
  saved.save(round);
  const { isOver } = round;
  $("play").hidden = $("timer").hidden = isOver;
  $("deal").hidden = !isOver;
  $("end").textContent = isWon() ? "End round" : "Give up";
  $("board").hidden = false;
  $("start").textContent = isWon() ? "Next round" : "New game";
  $("score").textContent = score().toLocaleString("en");
  $("title").textContent = `Round ${round.number}`;
  $("found").textContent = `${round.found.length} of ${counted(wanted().length, "word")} found`;
  $("slots").replaceChildren(...wanted().sort((one, other) => one.word.length - other.word.length).map(slot));
  const held = round.words.filter(isHeldBack).length;
  $("reveal").hidden = !isOver || !held || round.isRevealed;
  $("reveal").textContent = `Show ${counted(held, "sensitive word")}`;
  drawTiles();
  runClock();
}

function slot(row) {
  const state = isFound(row) ? "found" : round.isOver ? "missed" : "";
  const ariaLabel = state ? `${spelling(row)}, ${state}` : counted(row.word.length, "letter");
  return make("li", { className: state, ariaLabel }, [...(state ? spelling(row) : row.word)].map((letter) => make("span", {}, state && letter)));
}

/** The typed letters take their tiles from the rack, and a letter that has no tile is dropped. */
function drawTiles(isComposing = false) {
  const free = [...round.rack];
  const spelled = [...fold($("word").value)].filter((letter) => {
    const place = free.indexOf(letter);
    if (place >= 0) free[place] = null;
    return place >= 0;
  });
  if (!isComposing && spelled.length !== fold($("word").value).length) $("word").value = spelled.join("");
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
  const needed = wanted().find(({ word }) => word.length === round.rack.length);
  if (isWon()) say($("message"), `You won round ${round.number}.`, "good");
  else say($("message"), `Game over.${needed ? ` You needed “${spelling(needed)}”.` : ""}`);
  $("message").focus();
}

function runClock() {
  if (!round || round.isOver) return;
  const left = (round.deadline - Date.now()) / 1000;
  if (left > 0) showTimer($("timer"), left, round.seconds);
  else endRound();
}

async function begin(rack, seconds, [number, banked] = [1, 0]) {
  const words = await get("twist/words", { rack });
  if (!words.length) throw new Refusal("those letters make no word. Deal others.");
  round = { rack, seconds, words, number, banked, found: [], isOver: false, deadline: Date.now() + 1000 * seconds };
  say($("message"), "");
  draw();
  pick("");
}

$("deal").onsubmit = action(async () => {
  const { rack, seconds } = await get("twist/deal", { level: $("level").value, seed });
  await begin(rack, seconds, round && isWon() ? [round.number + 1, score()] : undefined);
  page.note({ rack, ...values("level") });
});

$("play").onsubmit = action(() => {
  const word = fold($("word").value);
  const row = round.words.find((each) => each.word === word);
  if (!word) return;
  spell("");
  if (!row) return say($("message"), `“${word}” is not in the word list.`, "bad");
  if (isFound(row)) return say($("message"), `You already have “${spelling(row)}”.`);
  round.found.push(word);
  const isWinner = word.length === round.rack.length;
  say($("message"), `“${spelling(row)}”: ${counted(row.points, "point")}.${isWinner ? " That wins the round!" : ""}`, "good");
  if (wanted().every(isFound)) endRound();
  else draw();
});

$("word").oninput = (event) => ($("word").value.includes(" ") ? twist() : drawTiles(event.isComposing));
$("word").addEventListener("compositionend", () => drawTiles());
$("word").onkeydown = (event) => {
  if (event.key === "Escape") spell("");
};
$("twist").onclick = twist;
$("clear").onclick = () => spell("");
$("end").onclick = action(async () => {
  const question = isWon() ? ["End this round, with words still to find?", "End round"] : ["Give up? That ends the game.", "Give up"];
  if ((await ask(...question)) && !round.isOver) endRound();
});
$("reveal").onclick = () => {
  round.isRevealed = true;
  draw();
};

const solve = latest(
  async ({ letters, sensitive }) => ({ rows: letters && (await get("twist/words", { rack: letters, wide: true })), sensitive }),
  ({ rows, sensitive }) => $("solution").replaceChildren(...(rows ? solution(rows, sensitive) : [])),
  () => $("solution").replaceChildren(),
);

function solution(rows, isShowingAll) {
  const shown = rows.filter((row) => isShowingAll || !row.is_sensitive);
  const chip = (row) => make("li", { className: row.in_dictionary ? "" : "rare" }, row.spelling);
  const groups = [...Map.groupBy(shown, ({ word }) => word.length)].flatMap(([length, words]) => [
    make("small", {}, `${length} letters, ${counted(words[0].points, "point")} each`),
    make("ul", { className: "chips" }, words.sort((one, other) => other.in_dictionary - one.in_dictionary).map(chip)),
  ]);
  const sensitive = rows.filter((row) => row.is_sensitive);
  const best = sensitive[0]?.word.length === rows[0]?.word.length ? ", including a best one" : "";
  const hidden = rows.length > shown.length ? `, and ${counted(sensitive.length, "sensitive one")} not shown${best}` : "";
  const rare = shown.some((row) => !row.in_dictionary) ? " Only some games take the outlined ones." : "";
  const onclick = action(() => page.go({ sensitive: !isShowingAll }, { replace: true }));
  const toggle = make("button", { id: "toggle", onclick }, `${isShowingAll ? "Hide" : "Show"} sensitive words`);
  return [make("p", {}, `${counted(shown.length, "word")}${hidden}.${rare}`), ...(sensitive.length ? [toggle] : []), ...groups];
}

$("solve").onsubmit = action(async () => {
  await page.go(values("letters"));
  $("solution").firstChild?.scrollIntoView({ block: "nearest" });
});
$("level").onchange = () => page.note(values("level"));

const page = addressed({ rack: "", level: "", letters: "", sensitive: false }, (state) => {
  if (round) page.note({ rack: round.rack }); // Back changes what is solved, and never the round
  return solve(state);
});

const linked = page.state.rack.normalize().toLowerCase().replace(/\s/g, "");
if (linked && round && sorted(linked) !== sorted(round.rack)) round = null;
if (round) draw();
else $("rack").append(...[..."twist"].map(tile));
setInterval(runClock, 200);
await action(async () => {
  options = await get("twist/options");
  const label = (level) => `Level ${level}${level === 1 ? ", easiest" : ""}`;
  $("level").append(...Array.from({ length: options.levels }, (_, place) => new Option(label(place + 1), place + 1)));
  await page.start();
  if (linked && !round) await begin(fold(linked), options.seconds);
})();
