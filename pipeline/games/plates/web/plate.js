// Drawing a licence plate, and words and miles against it.
import { make } from "../common.js";
import { alphabetOf } from "../letters.js";
import { phrase, phraseParts } from "../phrases.js";
import { inMiles } from "./naming.js";

let alphabet = alphabetOf();

/** A field shows capitals by the rules of its `lang`. */
export function useLanguage(language, field) {
  alphabet = alphabetOf(language);
  field.lang = language.code;
}

export const capitals = (text) => alphabet.upper(text);

/** For as many of the plate's letters as the word holds, which of its characters first does: é holds E, and ß two of S. */
function places(plate, word) {
  const wanted = alphabet.fold(plate);
  const found = [];
  [...word.normalize("NFC")].forEach((written, place) => {
    for (const letter of alphabet.fold(written)) if (letter === wanted[found.length]) found.push(place);
  });
  return found;
}

/** The word as it is spelled, with the plate's letters marked. */
export function markedWord(plate, spelling) {
  const marked = places(plate, spelling);
  const letters = [...spelling.normalize("NFC")].map((letter, place) => (marked.includes(place) ? make("mark", {}, letter) : letter));
  return make("span", { className: "word" }, letters);
}

/** The sentence that shows the rule by a near answer and a far one. It is empty without both. */
export function exampleParts({ plate, words }) {
  const [easy, best] = words.map(({ spelling }) => markedWord(plate, spelling));
  return best ? phraseParts("example", { plate, easy, best }) : [];
}

/** On the plate that is drawn in this element, mark the letters that the typed text holds so far. */
export function markHeldLetters(element, plate, typed) {
  const held = places(plate, typed).length;
  element.querySelectorAll(".plate-letters span").forEach((letter, place) => letter.classList.toggle("held", place < held));
}

export function licencePlate(letters, motto) {
  const spans = [...letters].map((letter) => make("span", {}, letter));
  return make(
    "div",
    { className: "plate", role: "img", ariaLabel: phrase("plate_label", { letters: [...letters].join(" "), motto }) },
    make("span", { className: "plate-state" }, phrase("title")),
    make("span", { className: "plate-letters" }, spans),
    make("span", { className: "plate-motto", "--length": motto.length }, motto),
  );
}

export const milesSign = (miles) => make("span", { className: `miles ${miles ? "" : "none"}` }, inMiles(miles));
