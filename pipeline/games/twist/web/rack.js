// A round's rules and its board, for the served page and the static site.
// A round has its `rack`, the `words` that it holds, those `found`, and the `shortest` length that counts.
// A word is a row: { word, spelling, is_required, is_sensitive }.
import { $, make } from "../common.js";
import { phrase } from "../phrases.js";

const SHUFFLES = 50;

export const isFound = (round, { word }) => round.found.includes(word);
export const isWinner = (round, word) => word.length === round.rack.length;
export const isWon = (round) => round.found.some((word) => isWinner(round, word));
export const required = (round) => round.words.filter((row) => row.is_required);
export const isCleared = (round) => isWon(round) && required(round).every((row) => isFound(round, row));
export const countsOf = (round) => ({ found: required(round).filter((row) => isFound(round, row)).length, total: required(round).length });

/** Which tiles the letters take from the rack, and the first letter that finds none. */
function spell(rack, letters) {
  const free = [...rack];
  const lacking = [...letters].filter((letter) => {
    const place = free.indexOf(letter);
    if (place >= 0) free[place] = null;
    return place < 0;
  });
  return { free, lacking: lacking[0] };
}

export const fits = (rack, letters) => !spell(rack, letters).lacking;

/** Why the word does not count, or null if it does. */
export function refusalOf(round, word, upper) {
  const { lacking } = spell(round.rack, word);
  const refused = (key, values) => phrase("refused", { word: upper(word), why: phrase(key, values) });
  if (lacking) return refused("no_tile", { letter: upper(lacking) });
  if (word.length < round.shortest) return refused("too_short");
  if (round.found.includes(word)) return refused("repeated");
  return round.words.some((row) => row.word === word) ? null : refused("unknown_word");
}

/** The tiles in another order, which spells out no winning or sensitive word if that can be helped. */
export function shuffled(round, random = Math.random) {
  const unwanted = round.words.filter((row) => row.is_sensitive || isWinner(round, row.word)).map((row) => row.word);
  let order;
  for (let tries = 0; tries < SHUFFLES; tries++) {
    const tiles = [...round.rack];
    order = [...round.rack].map(() => tiles.splice(Math.floor(random() * tiles.length), 1)).join("");
    if (![round.rack, ...unwanted].some((word) => order.includes(word))) break;
  }
  return order;
}

/** The typed letters in #spelled, and the tiles in #rack. Without `pick`, none can be pressed. */
export function drawTiles(rack, typed, upper, pick) {
  const { free } = spell(rack, typed);
  const slot = (letter = "") => make("span", { className: `tile ${letter ? "wood" : "empty"}` }, upper(letter));
  const tile = (letter, place) =>
    make("button", { className: "tile wood", disabled: !pick || !free[place], onclick: (event) => pick(letter, event) }, upper(letter));
  $("spelled").replaceChildren(...free.map((_, place) => slot([...typed][place])));
  $("rack").replaceChildren(...[...rack].map(tile));
}

/** The required words in #slots, and the bonus words in #bonus. A word that was not found shows if `isRevealed(row)`. */
export function drawWords(round, isRevealed) {
  const stateOf = (row) => (isFound(round, row) ? "found" : isRevealed(row) ? "missed" : "");

  function entry(row) {
    const state = stateOf(row);
    const labels = { found: row.spelling, missed: phrase("missed", { word: row.spelling }), "": phrase("length", { count: row.word.length }) };
    const boxes = [...(state ? row.spelling : row.word)].map((letter) => make("span", {}, state && letter));
    return make("li", { className: state, ariaLabel: labels[state] }, boxes);
  }

  const inOrder = round.words.toSorted((one, other) => one.word.length - other.word.length || (one.word < other.word ? -1 : 1));
  const bonus = inOrder.filter((row) => !row.is_required && stateOf(row));
  $("found").textContent = phrase("progress", countsOf(round));
  $("slots").replaceChildren(...inOrder.filter((row) => row.is_required).map(entry));
  $("bonus").replaceChildren(...bonus.map(entry));
  $("bonus-heading").hidden = $("bonus").hidden = !bonus.length;
}
