// The plate game's own ways of saying a distance and a name.
import { phrase, wording } from "../phrases.js";

export const inMiles = (count) => phrase("miles", { count });

/** The name of a route, a stop or a driver, translated if the wording has it. */
export const named = (name) => (Object.hasOwn(wording.names, name) ? wording.names[name] : name);
