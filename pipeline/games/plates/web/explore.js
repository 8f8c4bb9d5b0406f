// The plate explorer.
import { $, action, bar, counted, get, latest, make, percent, say, tableRow } from "../common.js";
import { licencePlate, markedWord, milesSign } from "./plate.js";

const ROWS = 200;
let plate;

const explore = latest(
  (letters) => {
    const query = { plate: letters };
    const listing = { ...query, order: $("order").value, limit: ROWS };
    return Promise.all([letters, get("plates/show", query), get("plates/miles", query), get("plates/solve", listing)]);
  },
  ([letters, puzzle, ladder, answers]) => {
    plate = letters.trim().toUpperCase();
    history.replaceState(null, "", `?plate=${plate}`);
    $("plate").replaceChildren(licencePlate(plate, puzzle ? `Tier ${puzzle.tier}` : "Not a puzzle"));
    $("why").hidden = $("answers").hidden = !puzzle;
    say($("verdict"), "");
    if (!puzzle) return say($("summary"), `No word answers ${plate}.`, "bad");
    say($("summary"), `${plate} has ${counted(puzzle.answer_count, "answer")}.`);
    drawDifficulty(puzzle);
    $("ladder").replaceChildren(...ladder.map((rung) => wordRow(rung, rung.answer_count.toLocaleString("en"))));
    $("words").replaceChildren(...answers.map((answer) => wordRow(answer, answer.score)));
    $("shown").textContent =
      puzzle.answer_count > ROWS ? `These are the first ${ROWS}; “lexmill plates solve” lists them all.` : "";
  },
);

const wordRow = ({ word, miles }, figure) => tableRow(word ? markedWord(plate, word) : "—", figure, milesSign(miles));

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

async function exploreAny() {
  const [{ puzzle }] = await get("plates/draw");
  $("letters").value = puzzle;
  await explore(puzzle);
}

$("find").onsubmit = action(() => explore($("letters").value));
$("order").onchange = action(() => explore(plate));
$("random").onclick = action(exploreAny);
$("try").onsubmit = action(async () => {
  const word = $("word").value;
  const { accepted, miles, reason } = await get("plates/check", { plate, word });
  if (accepted) say($("verdict"), `“${word}” goes ${counted(miles, "mile")}.`, "good");
  else say($("verdict"), `“${word}”: ${reason}.`, "bad");
});

$("letters").value = new URLSearchParams(location.search).get("plate") ?? "";
await action(() => ($("letters").value ? explore($("letters").value) : exploreAny()))();
