// The meanings of words. They are fetched once the game is open, as it can do without them.
import { facts, fetched } from "./facts.js";
import { fold } from "./language.js";

let lines = Promise.resolve("");

export function loadDefinitions() {
  lines = fetched(`${facts.game}/definitions.txt`).then((response) => response.text()).catch(() => "");
}

/** Empty if the word has none. */
export const definitionOf = async (word) => (await lines).split(`\n${fold(word)}\t`, 2)[1]?.match(/.*/)[0] ?? "";
