import { get } from "../api.js";
import { $, action, addressed, counted, say } from "../common.js";
import { alphabetOf } from "../letters.js";
import { drawHive, drawScore, isPangram, refusalOf } from "./hive.js";

let puzzle, alphabet;
const foundWords = () => [...new Set(page.state.found.split("-"))];
const newPuzzle = () => ({ seed: 1 + Math.floor(Math.random() * 1e9), found: "" });

const page = addressed({ seed: 0, found: "" }, async ({ seed }) => {
  if (!seed) return page.go(newPuzzle(), { replace: true });
  const [language, { centre, others, ranks, shortest }] = await Promise.all([get("language"), get("bee/deal", { seed })]);
  const { common, bonus } = await get("bee/solve", { letters: centre + others });
  const words = [...common, ...bonus].map((row) => ({ ...row, isCommon: common.includes(row) }));
  [puzzle, alphabet] = [{ letters: centre + others, words, ranks, shortest }, alphabetOf(language)];
  $("word").lang = language.code; // for its capitals
  drawHive(puzzle, alphabet.upper, (letter) => ($("word").value += letter));
  drawScore(puzzle, foundWords());
  say($("verdict"), "");
});

$("enter").onsubmit = action(() => {
  const word = alphabet.fold($("word").value.trim());
  $("word").value = "";
  const refusal = refusalOf(puzzle, foundWords(), word, alphabet.upper);
  if (refusal) return say($("verdict"), refusal, "bad");
  const { points } = puzzle.words.find((row) => row.word === word);
  say($("verdict"), `${isPangram(puzzle, word) ? "A pangram: " : ""}${counted(points, "point")}.`, "good");
  page.note({ found: [...foundWords(), word].filter(Boolean).join("-") });
  drawScore(puzzle, foundWords());
});
$("new").onclick = action(() => page.go(newPuzzle()));
await page.start();
