// What the plate and the lines under it say of a game, on the server's page and on the static site.
import { phrase } from "../phrases.js";
import { inMiles } from "./naming.js";

/** The plate's letters and its caption. */
export function plateText({ phase, puzzle }) {
  if (puzzle) return [puzzle.plate, phrase("puzzle_motto", puzzle)];
  return phase === "paused" ? ["ZZZ", phrase("pause_motto")] : [phrase("end_plate"), phrase("end_motto")];
}

/** How a game ended that somebody won, or that this player gave up. */
export function ending({ rounds, players, you }) {
  const [me, rival] = [players[you], players[1 - you]];
  if (me.has_left) return phrase("stopped", { mile: me.miles });
  const count = rounds.at(-1).number;
  if (!rival) return phrase("solo_end", { count });
  if (me.has_arrived && rival.has_arrived) return phrase("both_win", { count });
  return me.has_arrived ? phrase("you_win", { count }) : phrase("rival_wins", { count, name: rival.name });
}

export const outcomeOf = ({ outcome, spelling, miles }) => phrase(`told_${outcome}`, { word: spelling, miles: inMiles(miles) });

export const hintOf = ({ further_spelling: word, further_miles: miles }) => word && phrase("told_further", { word, miles: inMiles(miles) });
