// The rules of the plate game, played from a bundle that `lexmill export --format json` wrote.
// It needs no browser.
import { alphabetOf } from "../letters.js";
import { placeAmong, withAccents } from "../lists.js";

/**
 * @typedef {object} Puzzle
 * @property {string} puzzle The plate, in capitals.
 * @property {number} tier From 1 (easiest) to 6.
 * @property {boolean} is_drawable
 * @property {string | null} easiest_word A hint: the answer that comes to mind first.
 * @property {string | null} best_word A hint: the most familiar of the answers that travel furthest.
 * @property {number[]} mile_scores A word travels 1 mile, and one more for each of these that its score reaches.
 */

/**
 * @typedef {object} Bundle
 * @property {number} format_version
 * @property {[word: string, score: number, sensitivity: number][]} words In order.
 * @property {Puzzle[]} puzzles In order.
 * @property {{ tier: number, draw_weight: number }[]} tiers
 * @property {{ min_length: number, max_length: number }} rules
 * @property {{ code: string, own_letters: string, letters?: string }} [language]
 * @property {{ date: string, puzzle: string }[]} [calendar]
 * @property {string[]} [accents]
 * @property {number[]} [not_allowed] The hash of each word that the game refuses.
 */

/** @typedef {"not_a_word" | "too_short" | "too_long" | "not_allowed" | "missing_letters" | "out_of_order" | "unknown_word"} Reason */

/**
 * @typedef {object} Verdict
 * @property {string} word The typed text, folded.
 * @property {number} miles 0 if the word is rejected.
 * @property {Reason | null} reason Why it is rejected.
 * @property {string[]} missing The plate's letters that the word lacks.
 */

const NEWEST_FORMAT = 1;
const OUTER_SPACE = /^[\p{White_Space}\x1c-\x1f]+|[\p{White_Space}\x1c-\x1f]+$/gu;
const [SHORTEST_WORD, LONGEST_WORD] = [2, 45];

/**
 * The text in lower case, without the accents that the language's alphabet lacks.
 * @param {string} text
 * @param {string | Bundle["language"]} [language] A bundle's `language`, or its letters beside a to z.
 * @returns {string}
 */
export const fold = (text, language = "") => alphabetOf(typeof language === "string" ? { own_letters: language } : language).fold(text);

/**
 * Whether the folded word holds the plate's letters in order. Fold a plate that may be Turkish.
 * @param {string} plate
 * @param {string} word
 */
export function holds(plate, word) {
  let after = 0;
  for (const letter of plate) {
    after = word.indexOf(letter.toLowerCase(), after) + 1;
    if (!after) return false;
  }
  return true;
}

/**
 * FNV-1a over code points.
 * @param {string} word
 */
const hashOf = (word) => [...word].reduce((hash, letter) => Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193), 0x811c9dc5) >>> 0;

/** @param {Bundle} bundle */
export function plateGame(bundle) {
  if (bundle.format_version > NEWEST_FORMAT) throw new Error("This bundle needs a newer game.");
  const { words, puzzles, rules, accents = [], not_allowed = [] } = bundle;
  const alphabet = alphabetOf(bundle.language);
  const calendar = new Map(bundle.calendar?.map((day) => [day.date, day.puzzle]));
  const tiers = new Map(bundle.tiers.map((each) => [each.tier, { weight: each.draw_weight, plates: /** @type {Puzzle[]} */ ([]) }]));
  puzzles.forEach((each) => each.is_drawable && tiers.get(each.tier)?.plates.push(each));
  const pools = [...tiers.values()].filter(({ weight, plates }) => weight && plates.length);

  /** @param {string} typed */
  const folded = (typed) => alphabet.fold(typed.replace(OUTER_SPACE, ""));
  /** @param {string | Puzzle} plate */
  const lettersOf = (plate) => (typeof plate === "string" ? alphabet.upper(folded(plate)) : plate.puzzle);

  /**
   * Where a folded word stands in the bundle's `words`, or -1.
   * @param {string} word
   */
  const placeOf = (word) => placeAmong(words.length, (place) => words[place][0], word);

  /**
   * A plate's row of the bundle, or null if no word answers it.
   * @param {string | Puzzle} plate
   */
  const puzzle = (plate) => puzzles[placeAmong(puzzles.length, (place) => puzzles[place].puzzle, lettersOf(plate))] ?? null;

  /**
   * How far a word travels as a player typed it, or 0 if it is rejected.
   * @param {string | Puzzle} plate
   * @param {string} typed
   */
  function miles(plate, typed) {
    const [row, word] = [puzzle(plate), folded(typed)];
    const place = row && holds(folded(row.puzzle), word) ? placeOf(word) : -1;
    return row && place >= 0 ? 1 + row.mile_scores.filter((least) => words[place][1] >= least).length : 0;
  }

  /**
   * A word's miles, or why it has none.
   * @param {string | Puzzle} plate
   * @param {string} typed
   * @returns {Verdict}
   */
  function judge(plate, typed) {
    const [letters, word, distance] = [lettersOf(plate), folded(typed), miles(plate, typed)];
    const spare = [...alphabet.upper(word)];
    const missing = [...letters].filter((letter) => !spare.includes(letter) || !spare.splice(spare.indexOf(letter), 1));
    /** @returns {Reason} */
    function reason() {
      if (!alphabet.isLetters(word) || word.length < SHORTEST_WORD || word.length > LONGEST_WORD) return "not_a_word";
      if (word.length < rules.min_length) return "too_short";
      if (rules.max_length && word.length > rules.max_length) return "too_long";
      if (not_allowed.includes(hashOf(word))) return "not_allowed";
      if (missing.length) return "missing_letters";
      return holds(folded(letters), word) ? "unknown_word" : "out_of_order";
    }
    return { word, miles: distance, reason: distance ? null : reason(), missing };
  }

  /**
   * A tier by its weight, then any of its drawable puzzles.
   * @param {() => number} [random] From 0 up to 1.
   * @param {Set<string>} [seen] Plates to pass over, for as long as there are others.
   * @returns {Puzzle}
   */
  function draw(random = Math.random, seen) {
    if (!pools.length) throw new Error("This bundle has no puzzle to draw.");
    const isNew = (/** @type {Puzzle} */ each) => !seen?.has(each.puzzle);
    const unseen = pools.filter(({ plates }) => plates.some(isNew));
    const open = unseen.length ? unseen : pools;
    let left = random() * open.reduce((sum, { weight }) => sum + weight, 0);
    const { plates } = open.find(({ weight }) => (left -= weight) < 0) ?? open[open.length - 1];
    const anyOf = (/** @type {Puzzle[]} */ some) => some[Math.floor(random() * some.length)];
    const first = anyOf(plates); // most often it is new, and the pool need not be sifted
    return isNew(first) || !unseen.length ? first : anyOf(plates.filter(isNew));
  }

  /**
   * The day's plate, or null outside the calendar.
   * @param {string} date As YYYY-MM-DD.
   */
  const daily = (date) => calendar.get(date) ?? null;

  /**
   * A folded word as players write it, with its accents.
   * @param {string} word
   */
  const spelling = (word) => withAccents(word, accents[placeOf(word)], alphabet.fold);

  return { draw, miles, daily, judge, spelling, puzzle, placeOf };
}
