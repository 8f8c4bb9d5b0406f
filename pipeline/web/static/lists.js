// Sorted lists of folded words, as exports hold them. It imports nothing and needs no browser.

/**
 * A key's place among sorted texts, or -1. An index would be quicker, but would delay a game's start.
 * @param {number} length
 * @param {(place: number) => string} at
 * @param {string} key
 */
export function placeAmong(length, at, key) {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (at(middle) < key) low = middle + 1;
    else high = middle;
  }
  return low < length && at(low) === key ? low : -1;
}

/**
 * A folded word as players write it.
 * @param {string} word
 * @param {string | undefined} accents Each letter that folding changed, after its place: "0é2è".
 * @param {(text: string) => string} fold
 */
export function withAccents(word, accents, fold) {
  const letters = [...word];
  for (const [, place, letter] of [...(accents ?? "").matchAll(/(\d+)(\D)/gu)].reverse()) {
    letters.splice(Number(place), fold(letter).length, letter);
  }
  return letters.join("");
}
