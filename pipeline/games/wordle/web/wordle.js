// The Wordle helper. The address holds the game, and `unchecked` says that its colours are still being set.
import { get } from "../api.js";
import { $, Refusal, action, addressed, bar, counted, latest, make, percent, tableRow, values } from "../common.js";
import { alphabetOf } from "../letters.js";
import { fillGrid, paint } from "./grid.js";
import { ABSENT, IN_PLACE, greenAt, isWon } from "./rules.js";

const MOST_TURNS = 12;
const LIKELIEST = 8;
const page = addressed({ turns: "", unchecked: false, hard: false, strategy: "", sensitive: false, answer: "" }, draw);
let board, alphabet;
let turns = [];

const written = (some) => some.map(({ guess, colours }) => `${guess}:${colours.join("")}`).join();
const isOver = () => isWon(turns) || turns.length >= board.max_guesses;

/** The turns of an address, or null if it is damaged or meant for words of another length. */
function parsed(text) {
  const form = new RegExp(`^(\\p{L}{${board.length}}):([012]{${board.length}})$`, "u");
  const found = text ? alphabet.fold(text).split(",").map((turn) => form.exec(turn)) : [];
  if (found.includes(null) || found.length > MOST_TURNS) return null;
  return found.map(([, guess, colours]) => ({ guess, colours: [...colours].map(Number) }));
}

async function draw(state) {
  board ??= await get("wordle/options");
  alphabet ??= alphabetOf(await get("language"));
  const linked = parsed(state.turns);
  turns = linked ?? [];
  drawGrid(state.unchecked);
  await advise(state);
  if (!linked) throw new Refusal("this link does not hold a game for this board, so a new one has begun.");
}

function drawGrid(isUnchecked) {
  fillGrid($("grid"), turns.map((turn) => turn.colours.map((_, place) => tile(turn, place))), board);
  $("undo").disabled = $("reset").disabled = $("key").hidden = !turns.length;
  $("how").classList.toggle("read", turns.length > 1);
  $("unknown").hidden = true;
  showChecked(!isUnchecked || !turns.length);
}

function showChecked(isChecked) {
  $("grid").children[turns.length - 1]?.classList.toggle("unchecked", !isChecked);
  $("suggest").hidden = isChecked;
  $("guess").disabled = $("enter").disabled = isOver();
}

function tile(turn, place) {
  const button = make("button", { className: "tile" }, alphabet.upper(turn.guess[place]));
  button.onclick = action(() => {
    turn.colours[place] = (turn.colours[place] + 1) % (IN_PLACE + 1);
    paint(button, turn.colours[place]);
    page.note({ turns: written(turns), unchecked: true, answer: "" });
    showChecked(false);
    return advise(page.state);
  });
  return paint(button, turn.colours[place]);
}

async function load({ unchecked, hard, strategy, sensitive, answer }) {
  clear();
  if (unchecked && turns.length) return null;
  const query = { hard, show_sensitive: sensitive };
  const guesses = written(turns);
  const isLost = isOver() && !isWon(turns);
  const advice = await get("wordle/suggest", { turns: guesses, strategy, ...query });
  const isGraded = advice.is_solved || (isLost && answer);
  const grades = isGraded ? await get("wordle/grade", { guesses, answer: isLost ? answer : "", ...query }) : [];
  return { ...advice, grades, sensitive };
}

function clear() {
  for (const id of ["summary", "suggestions"]) $(id).replaceChildren();
  $("grading").hidden = $("chances").hidden = true;
  $("lost").hidden = !isOver() || isWon(turns) || page.state.unchecked;
  $("heading").textContent = isOver() && !page.state.unchecked ? "How it went" : "What to play next";
}

function show(advice) {
  if (!advice) return void ($("summary").textContent = "Set the colours of your guess.");
  const { summary, suggestions, possible, grades, held_back: heldBack, sensitive } = advice;
  const offer = ({ word, spelling, reason }) =>
    make("li", {}, make("button", { onclick: action(() => add(word)) }, make("b", {}, alphabet.upper(spelling)), make("small", {}, reason)));
  $("summary").textContent = summary;
  $("suggestions").replaceChildren(...(isOver() ? [] : suggestions.map(offer)));
  const likeliest = turns.length && !grades.length ? possible.slice(0, LIKELIEST) : [];
  showChances(likeliest, possible.length - likeliest.length, sensitive);
  showGrades(grades);
  const isHiding = heldBack || likeliest.some((row) => !row.is_clean) || grades.some((row) => row.is_held_back);
  $("reveal").hidden = !isHiding && !sensitive;
}

function showChances(rows, more, isSensitiveShown) {
  const masked = (word) => word[0] + "*".repeat(word.length - 2) + word.at(-1);
  const cells = ({ word, spelling, is_clean: isClean, probability }) => [
    make("b", {}, alphabet.upper(isClean || isSensitiveShown ? spelling : masked(word))),
    bar(probability),
    make("span", {}, percent(probability)),
  ];
  $("chances").hidden = rows.length < 2;
  $("possible").replaceChildren(...rows.flatMap(cells));
  $("rest").textContent = more ? `And ${counted(more, "other word")}.` : "";
}

function showGrades(grades) {
  const row = ({ spelling, left, best_spelling: best, is_held_back: isHeldBack, skill, luck }) =>
    tableRow(alphabet.upper(spelling), left.toLocaleString("en"), isHeldBack ? "held back" : alphabet.upper(best ?? ""), percent(skill), percent(luck));
  $("grading").hidden = !grades.length;
  $("grades").replaceChildren(...grades.map(row));
}

const advise = latest(load, show, clear);

async function add(guess) {
  const colours = [...guess].map((letter, place) => (letter === greenAt(turns, place) ? IN_PLACE : ABSENT));
  $("guess").value = "";
  await page.go({ turns: written([...turns, { guess, colours }]), unchecked: true });
  $("grid").children[turns.length - 1].firstChild.focus();
}

async function keep(count) {
  await page.go({ turns: written(turns.slice(0, count)), unchecked: false, answer: "" });
  $("guess").focus();
}

$("add").onsubmit = action(async () => {
  if (!$("guess").value.trim()) return $("guess").focus();
  const { guess, is_known: isKnown } = await get("wordle/guess", { word: $("guess").value });
  await add(guess);
  $("unknown").textContent = `Lexmill does not know ${alphabet.upper(guess)}. If it is a slip, press Undo.`;
  $("unknown").hidden = isKnown;
});
$("suggest").onclick = action(async () => {
  await page.go({ unchecked: false }, { replace: true });
  ($("suggestions").querySelector("button") ?? $("summary")).focus();
});
$("lost").onsubmit = action(() => page.go(values("answer")));
for (const id of ["hard", "strategy", "sensitive"]) $(id).onchange = action(() => page.go(values(id)));
$("undo").onclick = action(() => keep(turns.length - 1));
$("reset").onclick = action(() => keep(0));
await page.start();
