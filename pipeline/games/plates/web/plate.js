// Drawing a licence plate, and words and miles against it.
import { counted, make } from "../common.js";

/** Where the plate's letters first stand in the word, for as many of them as it holds. */
export function places(plate, word) {
  const found = [];
  word.toUpperCase().split("").forEach((letter, place) => letter === plate[found.length] && found.push(place));
  return found;
}

export function markedWord(plate, word) {
  const marked = places(plate, word);
  const letters = [...word].map((letter, place) => (marked.includes(place) ? make("mark", {}, letter) : letter));
  return make("span", { className: "word" }, letters);
}

export function licencePlate(letters, motto) {
  const spans = [...letters].map((letter) => make("span", {}, letter));
  return make(
    "div",
    { className: "plate", role: "img", ariaLabel: `Plate ${[...letters].join(" ")}. ${motto}` },
    make("span", { className: "plate-state" }, "Lexmill"),
    make("span", { className: "plate-letters" }, spans),
    make("span", { className: "plate-motto" }, motto),
  );
}

export const milesSign = (miles) =>
  make("span", { className: `miles ${miles ? "" : "none"}` }, counted(miles, "mile"));
