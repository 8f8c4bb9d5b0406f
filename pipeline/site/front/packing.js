// Reading the columns that packing.py wrote. Each gives a row's value by its place.
import { placeAmong, withAccents } from "../lists.js";
import { fold } from "./language.js";

const [FIRST_DIGIT, BASE] = [35, 92];

export function codedColumn({ values, width, codes }) {
  function indexAt(place) {
    let index = 0;
    for (let at = place * width; at < (place + 1) * width; at++) index = index * BASE + codes.charCodeAt(at) - FIRST_DIGIT;
    return index;
  }

  /** The rows that hold this value. */
  function placesOf(value) {
    const index = values.indexOf(value);
    const digits = Array.from({ length: width }, (_, power) => FIRST_DIGIT + (Math.floor(index / BASE ** power) % BASE));
    const [code, places] = [String.fromCharCode(...digits.reverse()), []];
    for (let at = -1; index >= 0 && (at = codes.indexOf(code, at + 1)) >= 0; ) if (at % width === 0) places.push(at / width);
    return places;
  }

  return { at: (place) => values[indexAt(place)], placesOf };
}

export function frontCodedColumn({ length, block, blocks }) {
  const [packed, unpacked] = [blocks.split(" "), []];

  function unpack(text) {
    const parts = text.match(/\d+|\D+/g);
    const texts = [];
    for (let part = 0, last = ""; part < parts.length; part += 2) texts.push((last = last.slice(0, parts[part]) + parts[part + 1]));
    return texts;
  }

  function at(place) {
    const number = Math.floor(place / block);
    return (unpacked[number] ??= unpack(packed[number]))[place % block];
  }

  return { length, at };
}

export function wordList(packed) {
  const [{ length, at }, accents] = [frontCodedColumn(packed.text), codedColumn(packed.accents)];
  const placeOf = (word) => placeAmong(length, at, word);
  return {
    length,
    at,
    placeOf,
    has: (word) => placeOf(word) >= 0,
    spelling: (word) => withAccents(word, accents.at(placeOf(word)), fold),
    *[Symbol.iterator]() {
      for (let place = 0; place < length; place++) yield at(place);
    },
  };
}
