// The letters of the site's language.
import { alphabetOf } from "../letters.js";
import { facts } from "./facts.js";

export const alphabet = alphabetOf(facts.language);
export const fold = alphabet.fold;
export const upper = alphabet.upper;
export const letters = [...alphabet.letters];
