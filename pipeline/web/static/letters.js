// A language's letters: the twin of `Alphabet` in base/letters.py. It imports nothing and needs no browser.

/**
 * @typedef {object} Language What `Language.for_scripts` gives. Some bundles have only `own_letters`.
 * @property {string} [code]
 * @property {string} [own_letters] Its letters beside a to z.
 * @property {string} [letters] All of them.
 * @property {Record<string, string>} [folds] Marks that fold otherwise than by losing an accent.
 * @property {Record<string, string>} [capitals] Letters whose capitals are not Unicode's usual ones.
 * @property {string[]} [keyboard] Rows that hold every letter once.
 */

const SPELLED_OUT = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ς: "σ" };

/** @param {Language} [language] */
export function alphabetOf(language = {}) {
  const { letters = `abcdefghijklmnopqrstuvwxyz${language.own_letters ?? ""}`, folds = {} } = language;
  const capitals = Object.entries(language.capitals ?? {});
  const given = new Map(Object.entries({ ...SPELLED_OUT, ...folds }));
  for (const letter of letters) given.set(letter, letter);

  /**
   * The text in capitals. Those of a folded word are as many as its letters, and fold back to it.
   * @param {string} text
   */
  const upper = (text) => capitals.reduce((done, [letter, capital]) => done.replaceAll(letter, capital), text).toUpperCase();

  /**
   * The text in lower case, with its accents.
   * @param {string} text
   */
  const lower = (text) => capitals.reduce((done, [letter, capital]) => done.replaceAll(capital, letter), text).toLowerCase();

  /** @param {string} mark */
  function foldMark(mark) {
    const small = lower(mark);
    const parts = given.has(small) ? [small] : [...small.normalize("NFKD").toLowerCase()];
    return parts.map((part) => (/\p{Mn}/u.test(part) ? "" : (given.get(part) ?? part))).join("");
  }

  /**
   * The text in lower case, without the accents that the alphabet lacks.
   * @param {string} text
   */
  const fold = (text) => [...text.normalize("NFC")].map(foldMark).join("");

  const bothCases = letters + upper(letters);

  /**
   * Whether the text is one or more of the alphabet's letters, in either case.
   * @param {string} text
   */
  const isLetters = (text) => text !== "" && [...text].every((mark) => bothCases.includes(mark));

  return { letters, keyboard: language.keyboard ?? [], fold, upper, lower, isLetters };
}
