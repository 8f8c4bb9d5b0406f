// What outlives a reload. It is kept under the site's id, since some hosts give each upload a new address.
import { kept, showProblem } from "../common.js";
import { phrase } from "../phrases.js";
import { facts } from "./facts.js";

const FOLDER = new URL(".", location).pathname;

// An address goes on with the id that it first had, so its players lose nothing if the maker loses the id's file.
const firstId = kept(`${FOLDER}id`, "localStorage");
if (!firstId.load()) firstId.save(facts.id);

export const stored = (name, game = facts.game) => kept(`${firstId.load()}.${game}.${name}`, "localStorage", () => showProblem(phrase("not_stored")));

/** Hands over, once, what an export with no id stored at this address. */
export function inherit(name, take) {
  const old = kept(FOLDER + name, "localStorage");
  const value = old.load();
  if (value === null) return;
  old.save(null); // first, or both might not fit
  take(value);
}
