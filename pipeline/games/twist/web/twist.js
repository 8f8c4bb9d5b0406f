// Text Twist. A round lives in this tab, with all its words, so a rebuild cannot touch it. The address holds its
// rack, which a link deals afresh, the level, and the rack to solve.
import { get } from "../api.js";
import { $, action, addressed, ask, counted, kept, latest, make, Refusal, say, seed, showTimer, values } from "../common.js";
import { alphabetOf } from "../letters.js";
import { drawTiles, drawWords, isCleared, isFound, isWinner, isWon, refusalOf, required, shuffled } from "./rack.js";

const DEALS = 10; // tried, for a rack other than the last
const saved = kept("twist");
let round = saved.load();
let options, alphabet;

const sorted = (letters) => [...letters].sort().join("");
const folded = (text) => alphabet.fold(text).replace(/\s/g, "");
const score = () => round.words.reduce((sum, row) => sum + row.points * isFound(round, row), round.banked);
const isGameOn = () => Boolean(round) && (!round.isOver || isWon(round));
// A sensitive word scores if the player finds it, and is shown only on request.
const isHeldBack = (row) => row.is_sensitive && !isFound(round, row);

function draw() {
  saved.save(round);
  const { isOver } = round;
  $("play").hidden = $("timer").hidden = isOver;
  $("deal").hidden = !isOver;
  $("end").textContent = isWon(round) ? "End round" : "Give up";
  $("board").hidden = false;
  $("start").textContent = isWon(round) ? "Next round" : "New game";
  $("score").textContent = score().toLocaleString("en");
  $("title").textContent = `Round ${round.number}`;
  drawWords(round, (row) => isOver && (row.is_hintable || (row.is_sensitive && round.isRevealed)));
  const held = round.words.filter(isHeldBack).length;
  $("reveal").hidden = !isOver || !held || round.isRevealed;
  $("reveal").textContent = `Show ${counted(held, "sensitive word")}`;
  drawTyped();
  runClock();
}

const drawTyped = () => drawTiles(round.rack, folded($("word").value), alphabet.upper, !round.isOver && pick);

function spell(word) {
  $("word").value = word;
  drawTyped();
}

function pick(letter) {
  spell($("word").value + letter);
  if (matchMedia("(hover: hover)").matches) $("word").focus(); // on a phone, that would raise the keyboard
}

function twist() {
  round.rack = shuffled(round);
  $("word").value = $("word").value.replaceAll(" ", "");
  draw();
}

function endRound() {
  round.isOver = true;
  $("word").value = "";
  draw();
  const needed = [...required(round), ...round.words.filter((row) => row.is_hintable)].find(({ word }) => isWinner(round, word));
  if (isWon(round)) say($("message"), `You won round ${round.number}.`, "good");
  else say($("message"), `Game over.${needed ? ` You needed “${needed.spelling}”.` : ""}`);
  $("message").focus(); // on the next button, a late Enter would deal at once
}

function runClock() {
  if (!alphabet || !round || round.isOver) return;
  const left = (round.deadline - Date.now()) / 1000;
  if (left > 0) showTimer($("timer"), left, round.seconds);
  else endRound();
}

async function begin(rack, { number = 1, banked = 0, deals = 0 } = {}) {
  const words = await get("twist/words", { rack });
  if (!words.length) throw new Refusal("those letters make no word. Deal others.");
  const { seconds, shortest } = options;
  round = { rack, seconds, shortest, words, number, banked, deals, found: [], isOver: false, deadline: Date.now() + 1000 * seconds };
  $("word").value = "";
  say($("message"), "");
  draw();
  pick("");
  page.note({ rack });
}

/** Under `?seed=N`, each deal of this tab takes the next seed. */
async function nextDeal() {
  let [rack, deals] = [null, round?.deals ?? 0];
  for (let tries = 0; tries < DEALS; tries++) {
    ({ rack } = await get("twist/deal", { level: $("level").value, seed: seed && BigInt(seed) + BigInt(deals++) }));
    if (!round || sorted(rack) !== sorted(round.rack)) break;
  }
  return { rack, deals };
}

$("deal").onsubmit = action(async () => {
  await setUp();
  const { rack, deals } = await nextDeal();
  await begin(rack, { deals, ...(isGameOn() && { number: round.number + 1, banked: score() }) });
  page.note(values("level"));
});

$("play").onsubmit = action(() => {
  const typed = alphabet.lower($("word").value.trim().normalize());
  const word = folded(typed);
  if (!word) return;
  spell("");
  const refusal = refusalOf(round, word, alphabet.upper);
  if (refusal) return say($("message"), refusal, "bad");
  const row = round.words.find((each) => each.word === word);
  if (typed !== word) row.spelling = typed;
  round.found.push(word);
  const more = isWinner(round, word) ? " That wins the round!" : row.is_required ? "" : " A bonus word!";
  say($("message"), `“${row.spelling}”: ${counted(row.points, "point")}.${more}`, "good");
  if (isCleared(round)) endRound();
  else draw();
});

$("word").oninput = () => ($("word").value.includes(" ") ? twist() : drawTyped());
$("word").onkeydown = (event) => {
  if (event.key === "Escape") spell("");
};
$("twist").onclick = twist;
$("clear").onclick = () => spell("");
$("end").onclick = action(async () => {
  const question = isWon(round) ? ["End this round, with words still to find?", "End round"] : ["Give up? That ends the game.", "Give up"];
  if (!(await ask(...question)) || round.isOver) return;
  endRound();
  $("start").focus();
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

async function setUp() {
  if (options) return;
  const [language, given] = await Promise.all([get("language"), get("twist/options")]);
  [alphabet, options] = [alphabetOf(language), given];
  $("word").lang = $("letters").lang = language.code; // for their capitals
  const label = (level) => `Level ${level}${level === 1 ? ", easiest" : ""}`;
  $("level").append(...Array.from({ length: options.levels }, (_, place) => new Option(label(place + 1), place + 1)));
  if (round) draw();
}

/** An address with another rack ends this tab's game, so the player is asked first. */
async function followLink(rack) {
  if (!rack || (round && sorted(rack) === sorted(round.rack))) return;
  if (!isGameOn() || (await ask("Play the rack in this address? That ends your game.", "New rack"))) await begin(rack);
}

// Back may bring this page out of the browser's cache, with a round that the tab has since left.
addEventListener("pageshow", (event) => event.persisted && location.reload());
setInterval(runClock, 200);
if (!round) $("rack").append(...[..."TWIST"].map((letter) => make("span", { className: "tile wood" }, letter)));
await action(async () => {
  const linked = page.state.rack;
  await setUp();
  await page.start();
  await followLink(folded(linked));
})();
