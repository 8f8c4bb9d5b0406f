import { get } from "../api.js";
import { $, action, addressed, counted, make, say } from "../common.js";

let puzzle, answers;
const foundWords = () => [...new Set(page.state.found.split("-"))].filter((word) => answers.has(word));
const newPuzzle = () => ({ seed: 1 + Math.floor(Math.random() * 1e9), found: "" });

const page = addressed({ seed: 0, found: "" }, async ({ seed }) => {
  if (!seed) return page.go(newPuzzle(), { replace: true });
  puzzle = await get("bee/deal", { seed });
  const letters = [puzzle.centre, ...puzzle.others];
  const { common, bonus } = await get("bee/solve", { letters: letters.join("") });
  answers = new Map([...common, ...bonus].map((row) => [row.word, { ...row, isBonus: bonus.includes(row) }]));
  const tile = (letter, place) =>
    make("button", { className: place ? "tile" : "tile wood", onclick: () => ($("word").value += letter) }, letter);
  $("hive").replaceChildren(...letters.map(tile));
  say($("verdict"), "");
  drawScore();
});

function drawScore() {
  const found = foundWords().map((word) => answers.get(word));
  const points = found.reduce((sum, row) => sum + row.points, 0);
  const common = found.filter((row) => !row.isBonus).length;
  $("rank").textContent = puzzle.ranks.findLast((rank) => rank.points <= points)?.rank ?? "";
  $("progress").textContent = `${counted(points, "point")}, and ${common} of ${puzzle.common_words} common words.`;
  $("words").replaceChildren(...found.map((row) => make("li", {}, row.word, row.isBonus && " (bonus)")));
}

$("enter").onsubmit = action(() => {
  const word = $("word").value.trim().toLowerCase();
  $("word").value = "";
  if (foundWords().includes(word)) return say($("verdict"), "You have that one already.", "bad");
  if (!answers.has(word)) return say($("verdict"), "That is not one of this puzzle's words.", "bad");
  const { points, is_pangram } = answers.get(word);
  say($("verdict"), `${is_pangram ? "A pangram: " : ""}${counted(points, "point")}.`, "good");
  page.note({ found: [...foundWords(), word].join("-") });
  drawScore();
});
$("new").onclick = action(() => page.go(newPuzzle()));
await page.start();
