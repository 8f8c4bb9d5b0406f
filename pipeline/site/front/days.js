// A game's daily puzzles, and what the player has made of them.
import { dateOf, today } from "./dates.js";
import { stored } from "./storage.js";

const ROUNDS_KEPT = 14; // a day's result is kept for good, and its board only this long
const GRACE_MS = 3_600_000; // a round that runs a little past midnight keeps the streak

/** `{date: [won, score, isOnTime]}` */
export const resultsOf = (game) => stored("results", game);

export function daysOf(puzzles) {
  const [rounds, results] = [stored("rounds"), resultsOf()];
  const roundOn = (date) => rounds.load()?.find((round) => round.date === date) ?? null;

  /** A day that is played again, once its board is forgotten, keeps its first result. */
  function save({ date, puzzle, state }, result, isOnTime = date >= dateOf(new Date(Date.now() - GRACE_MS))) {
    const known = results.load() ?? {};
    const isCounted = Boolean(result && (!known[date] || roundOn(date)?.isCounted));
    const others = (rounds.load() ?? []).filter((round) => round.date !== date);
    if (isCounted) results.save({ ...known, [date]: [Number(result.won), result.score ?? null, known[date]?.[2] ?? Number(isOnTime)] });
    rounds.save([{ date, puzzle, state, isCounted }, ...others].slice(0, ROUNDS_KEPT));
  }

  /** A streak is of days won on the day. It passes over a day with no puzzle, and over today while that is open. */
  function streaks() {
    const [known, now] = [results.load() ?? {}, today()];
    const dates = new Set([...Object.keys(puzzles), ...Object.keys(known)].filter((date) => date < now || known[date]));
    let [current, best] = [0, 0];
    for (const date of [...dates].sort()) {
      const [won, , isOnTime] = known[date] ?? [];
      current = won && isOnTime ? current + 1 : 0;
      best = Math.max(best, current);
    }
    return { current, best };
  }

  return {
    first: Object.keys(puzzles)[0],
    puzzleOn: (date) => (date <= today() && puzzles[date]) || null,
    hasTomorrow: () => dateOf(new Date(new Date().setHours(36))) in puzzles,
    results: () => results.load() ?? {},
    onChange: rounds.onChange,
    roundOn,
    save,
    streaks,
  };
}
