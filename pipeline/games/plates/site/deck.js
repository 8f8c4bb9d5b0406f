// The rules, over the site's packed words and puzzles, and what play needs beyond them: hints, the computer's
// drivers, and which words are forms of one.
import { alphabet } from "../language.js";
import { codedColumn, frontCodedColumn } from "../packing.js";
import { holds, plateGame } from "./rules.js";

/** A list for the rules to index, whose rows are made when they are read. */
const lazyList = (length, at) => new Proxy([], { get: (_, key) => (key === "length" ? length : at(Number(key))) });

/** Each row reads its columns when it is asked, as a trip meets few of the plates. */
function puzzleRows(packed) {
  const plates = frontCodedColumn(packed.text);
  const [tiers, drawable, ladders] = [packed.tiers, packed.drawable, packed.ladders].map(codedColumn);
  class Row {
    constructor(place) {
      this.place = place;
    }
    get puzzle() {
      return plates.at(this.place);
    }
    get tier() {
      return tiers.at(this.place);
    }
    get is_drawable() {
      return drawable.at(this.place);
    }
    get mile_scores() {
      return ladders.at(this.place);
    }
  }
  return new Array(plates.length).fill().map((_, place) => new Row(place));
}

export function deckOf(play) {
  const words = frontCodedColumn(play.words.text);
  const [scores, accents, bands, kin] = ["scores", "accents", "bands", "kin"].map((name) => codedColumn(play.words[name]));
  const rules = plateGame({
    ...play,
    words: lazyList(words.length, (place) => [words.at(place), scores.at(place)]),
    accents: lazyList(words.length, accents.at),
    puzzles: puzzleRows(play.puzzles),
  });
  const placesByBand = []; // found when first needed, as most hints are in the first few bands
  const familyAt = (place) => place - kin.at(place);
  const familyOf = (spelling) => familyAt(rules.placeOf(alphabet.fold(spelling)));

  /** A player's own spelling, which the dictionary's may not be. Only its capitals are the dictionary's. */
  function asTyped(typed, word) {
    const [own, listed] = [alphabet.lower(typed.trim().normalize("NFC")), rules.spelling(word)];
    return own === alphabet.lower(listed) ? listed : own;
  }

  /** The one of these played words that is a form of the same word as this, if any is. */
  const earlierForm = (word, played) => played.find((other) => familyOf(other) === familyOf(word));

  /** A plate's hintable answers from the most familiar down, without the forms of those that were played. */
  function* hints(plate, played, leastScore = 0) {
    const [letters, used] = [alphabet.fold(plate), new Set(played.map(familyOf))];
    for (const [band, familiarity] of play.band_familiarities.entries()) {
      for (const place of (placesByBand[band] ??= bands.placesOf(band))) {
        const score = scores.at(place);
        if (score < leastScore || !holds(letters, words.at(place)) || used.has(familyAt(place))) continue;
        yield { word: words.at(place), score, familiarity };
      }
    }
  }

  /** The most familiar hint that travels further than this. */
  function furtherWord(plate, miles, played) {
    const needed = [0, ...rules.puzzle(plate).mile_scores][miles];
    return needed === undefined ? null : (hints(plate, played, needed).next().value?.word ?? null);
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

  return { ...rules, asTyped, earlierForm, furtherWord, driverWord };
}
