// The plate explorer.
import { get } from "../api.js";
import { $, action, addressed, bar, counted, latest, make, percent, say, sentence, tableRow, values } from "../common.js";
import { capitals, licencePlate, markedWord, milesSign, useLanguage } from "./plate.js";

const ROWS = 200;
const page = addressed({ plate: "", order: "easiest", word: "" }, draw);
let listed = null; // the plate and order that the lists show

async function draw({ plate, order, word }) {
  if (!plate) {
    const [{ puzzle }] = await get("plates/draw");
    return page.go({ plate: puzzle }, { replace: true });
  }
  const isListed = listed?.plate === plate && listed.order === order;
  if (listed?.plate !== plate) $("letters").value = plate;
  await Promise.all([isListed || explore({ plate, order }), explain(plate, word)]);
  if (word) $("told").scrollIntoView({ block: "nearest" });
}

/** The rows, each with its word as players see it. */
async function spelled(rows) {
  const spellings = await get("plates/spellings", { words: rows.map(({ word }) => word).join() });
  return rows.map((row) => ({ ...row, spelling: Object.hasOwn(spellings, row.word) ? spellings[row.word] : row.word }));
}

const answersOf = ({ plate, order }, skip) => get("plates/solve", { plate, order, skip, limit: ROWS }).then(spelled);

const explore = latest(
  (list) => {
    const query = { plate: list.plate };
    listed = null;
    return Promise.all([list, get("plates/show", query), get("plates/miles", query).then(spelled), answersOf(list, 0)]);
  },
  ([list, puzzle, ladder, answers]) => {
    const plate = puzzle?.puzzle ?? capitals(list.plate.trim());
    listed = { ...list, letters: plate, count: puzzle?.answer_count };
    $("plate").replaceChildren(licencePlate(plate, puzzle ? `Tier ${puzzle.tier}` : "Not a puzzle"));
    $("why").hidden = $("answers").hidden = !puzzle;
    if (!puzzle) return say($("summary"), `No word answers ${plate}.`, "bad");
    say($("summary"), `${plate} has ${counted(puzzle.answer_count, "answer")}.`);
    drawDifficulty(puzzle);
    $("ladder").replaceChildren(...ladder.map((rung) => wordRow(rung, rung.answer_count.toLocaleString("en"))));
    $("words").replaceChildren();
    addAnswers(answers);
  },
  () => {
    $("why").hidden = $("answers").hidden = true;
    $("plate").replaceChildren(licencePlate("?", "Not a plate"));
    say($("summary"), "");
  },
);

function addAnswers(answers) {
  $("words").append(...answers.map((answer) => wordRow(answer, answer.score)));
  const count = $("words").rows.length;
  $("rest").hidden = count >= listed.count;
  $("shown").textContent = `The first ${count.toLocaleString("en")} of ${listed.count.toLocaleString("en")}`;
}

/** Each word is a link to its explanation. */
function wordRow({ word, spelling, miles }, figure) {
  const onclick = action(async (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    await page.go({ word: spelling });
  });
  const href = `?${new URLSearchParams({ plate: listed.plate, order: listed.order, word: spelling })}`;
  const link = word && make("a", { href, onclick }, markedWord(listed.letters, spelling));
  return tableRow(link || "—", figure, milesSign(miles));
}

function drawDifficulty(puzzle) {
  const parts = {
    "Rare answers": 1 - puzzle.frequency_rank,
    "Buried letters": puzzle.position_rank,
    Difficulty: puzzle.difficulty,
  };
  const cells = ([name, share]) => [make("span", {}, name), bar(share), make("span", {}, percent(share))];
  $("tier").textContent = `Why it is in tier ${puzzle.tier}`;
  $("parts").replaceChildren(...Object.entries(parts).flatMap(cells));
  $("explanation").textContent = puzzle.explanation;
}

function clearVerdict() {
  say($("verdict"), "");
  $("reasons").replaceChildren();
}

const explain = latest(
  (plate, word) => word.trim() && get("plates/explain", { plate, word }),
  (told) => {
    if (!told) return clearVerdict();
    const { accepted, miles, reason, spelling, definition, score, why_score, why_miles } = told;
    const reasons = [
      ["Meaning", definition && sentence(definition)],
      [`Score: ${score}`, why_score],
      ["From score to miles", why_miles],
    ];
    const entry = ([name, text]) => (text ? [make("dt", { className: "label" }, name), make("dd", {}, text)] : []);
    if (accepted) say($("verdict"), `“${spelling}” goes ${counted(miles, "mile")}.`, "good");
    else say($("verdict"), `“${spelling}”: ${reason}.`, "bad");
    $("reasons").replaceChildren(...reasons.flatMap(entry));
  },
  clearVerdict,
);

$("find").onsubmit = action(() => page.go({ plate: capitals($("letters").value.trim()), word: "" }));
$("order").onchange = action(() => page.go(values("order")));
$("try").onsubmit = action(() => page.go(values("word")));
$("random").onclick = action(async () => {
  const [{ puzzle }] = await get("plates/draw");
  await page.go({ plate: puzzle, word: "" });
});
$("more").onclick = action(async () => {
  const list = listed;
  const answers = list && (await answersOf(list, $("words").rows.length));
  if (list && list === listed) addAnswers(answers);
});

$("plate").replaceChildren(licencePlate("", "")); // or the form would move down when the first one comes
await action(async () => useLanguage(await get("language"), $("letters")))();
await page.start();
