// A puzzle's rules and its board, for the served page and the static site.
// A puzzle has its `letters`, the centre first, its `words`, its `ranks`, and the `shortest` length that counts.
// A word is a row: { word, spelling, points, isCommon }.
import { $, make } from "../common.js";
import { phrase } from "../phrases.js";

export const isPangram = ({ letters }, word) => new Set(word).size === letters.length;
export const pointsOf = (rows) => rows.reduce((sum, row) => sum + row.points, 0);

/** Why the word does not count, or null if it does. */
export function refusalOf({ letters, words, shortest }, found, word, upper) {
  const refused = (key, letter = "") => phrase("refused", { word: upper(word), why: phrase(key, { letter: upper(letter) }) });
  const stray = [...word].find((letter) => !letters.includes(letter));
  if (stray) return refused("no_tile", stray);
  if (word.length < shortest) return refused("too_short");
  if (!word.includes(letters[0])) return refused("no_centre", letters[0]);
  if (found.includes(word)) return refused("repeated");
  return words.some((row) => row.word === word) ? null : refused("unknown_word");
}

export function standing({ words, ranks }, found) {
  const [rows, common] = [words.filter((row) => found.includes(row.word)), words.filter((row) => row.isCommon)];
  const points = pointsOf(rows);
  const rank = Math.max(0, ranks.findLastIndex((each) => each.points <= points));
  return { points, rank, found: rows.filter((row) => row.isCommon).length, total: common.length };
}

export function drawHive({ letters }, upper, pick) {
  const tile = (letter, place) =>
    make("button", { className: place ? "tile" : "tile wood", onclick: (event) => pick(letter, event) }, upper(letter));
  $("hive").replaceChildren(...[...letters].map(tile));
}

/** The words that are found, the newest first, and then the common ones that were missed if they are `isRevealed`. */
export function drawScore(puzzle, found, isRevealed = false) {
  const now = standing(puzzle, found);
  const rows = found.toReversed().flatMap((word) => puzzle.words.filter((row) => row.word === word));
  const missed = puzzle.words.filter((row) => isRevealed && row.isCommon && !rows.includes(row));
  const chip = (row) => make("li", { className: missed.includes(row) ? "missed" : "" }, row.spelling, !row.isCommon && " ★");
  $("rank").textContent = puzzle.ranks[now.rank]?.rank ?? "";
  $("progress").textContent = phrase("progress", now);
  $("words").replaceChildren(...[...rows, ...missed].map(chip));
}
