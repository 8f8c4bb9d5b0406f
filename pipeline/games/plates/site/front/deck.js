// What play needs beyond the rules: hints, the computer's drivers, and which words are forms of one.
import { holds, plateGame } from "./rules.js";

export function deckOf(bundle, play) {
  const rules = plateGame(bundle);
  const { words } = bundle;
  const bands = [];
  const familyAt = (place) => place - play.kin[place];

  /** Found when first needed, as most hints are in the first few bands and the first plate should not wait. */
  function placesIn(band) {
    if (!bands[band]) {
      bands[band] = [];
      for (let place = -1; (place = play.bands.indexOf(band, place + 1)) >= 0; ) bands[band].push(place);
    }
    return bands[band];
  }

  /** The one of these played words that is a form of the same word as this, if any is. */
  function earlierForm(word, played) {
    const family = familyAt(rules.placeOf(word));
    return played.find((other) => familyAt(rules.placeOf(other)) === family);
  }

  /** A plate's hintable answers from the most familiar down, without the forms of those that were played. */
  function* hints(plate, played) {
    const used = new Set(played.map((word) => familyAt(rules.placeOf(word))));
    for (const [band, familiarity] of play.band_familiarities.entries()) {
      for (const place of placesIn(band)) {
        const [word, score] = words[place];
        if (holds(plate, word) && !used.has(familyAt(place))) yield { word, score, familiarity };
      }
    }
  }

  /** The most familiar hint that travels further than this. */
  function furtherWord(plate, miles, played) {
    const needed = [0, ...rules.puzzle(plate).mile_scores][miles];
    if (needed === undefined) return null;
    for (const { word, score } of hints(plate, played)) if (score >= needed) return word;
    return null;
  }

  /** The best of the first few answers that come to a computer driver's mind. */
  function driverWord(plate, driver, random, played) {
    let [best, ideas] = [null, 0];
    for (const hint of hints(plate, played)) {
      if (random() >= hint.familiarity * driver.recall) continue;
      if (!best || hint.score > best.score) best = hint;
      if (++ideas === driver.ideas) break;
    }
    return best?.word ?? null;
  }

  const definition = (word) => bundle.definitions?.find((row) => row.word === word)?.definition ?? null;

  return { ...rules, build: bundle.build, earlierForm, furtherWord, driverWord, definition };
}
