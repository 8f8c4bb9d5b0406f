// One trip, from its first plate to the end of the road. It touches no page and no clock.
// A trip is plain data, so that it can be stored, in the shape of the served game's view, so that trip.js draws it.
import { randomFrom, randomId } from "../random.js";

const ROUNDS_KEPT = 20;
const REFUSED_KEPT = 20;

/** `record(trip, turn)` is called for each turn that the person takes, while its puzzle is still open. */
export function engineOf(deck, record) {
  /** `players` are the person and any rival, who has a `driver`. A trip with a `date` has that day's one `plate`. */
  function start({ mode, route, players, seconds = null, seed = null, repeatWords = true, date = null, plate }) {
    const trip = {
      code: randomId(),
      seat: randomId(),
      seed: seed ?? randomId(),
      mode,
      route,
      seconds,
      date,
      repeatWords,
      you: 0,
      players: players.map((player) => ({ ...player, miles: 0, played: [] })),
      phase: "paused",
      puzzle: null,
      rounds: [],
      seen: [],
    };
    deal(trip, plate);
    return trip;
  }

  function deal(trip, plate) {
    if (trip.phase !== "paused") return;
    const number = (trip.rounds.at(-1)?.number ?? 0) + 1;
    const row = plate ? deck.puzzle(plate) : deck.draw(randomFrom(`${trip.seed} ${number}`), new Set(trip.seen));
    trip.seen.push(row.puzzle);
    trip.puzzle = { number, plate: row.puzzle, tier: row.tier, spent: 0, rejected: 0, refused: [] };
    trip.phase = "playing";
    trip.players[trip.you].wants_pause = false;
  }

  /** A trip that an earlier export began goes on, with another plate if this one no longer has answers. */
  function adopt(trip) {
    if (!trip?.puzzle || deck.puzzle(trip.puzzle.plate)) return trip;
    if (trip.date) return null;
    trip.phase = "paused";
    deal(trip);
    return trip;
  }

  /** A rejected word costs only time. */
  function answer(trip, typed) {
    const { puzzle } = trip;
    const verdict = deck.judge(puzzle.plate, typed);
    verdict.spelling = deck.asTyped(typed, verdict.word);
    const earlier = verdict.miles ? deck.earlierForm(verdict.word, trip.players[trip.you].played) : undefined;
    if (verdict.miles && !earlier) {
      finish(trip, "answered", verdict);
      return verdict;
    }
    puzzle.rejected += 1;
    if (verdict.reason === "unknown_word") puzzle.refused = [...new Set([...puzzle.refused, verdict.spelling])].slice(0, REFUSED_KEPT);
    return earlier ? { ...verdict, miles: 0, reason: "already_played", earlier } : verdict;
  }

  /** Charge time to the open puzzle. True if that ended it. */
  function spend(trip, seconds) {
    if (!trip.puzzle) return false;
    trip.puzzle.spent = Math.min(trip.puzzle.spent + seconds, trip.seconds ?? Infinity);
    if (trip.puzzle.spent !== trip.seconds) return false;
    finish(trip, "timed_out");
    return true;
  }

  function turnOf({ puzzle: { plate, number, spent }, seed }, { driver, played }, outcome, { word = null, spelling = null }) {
    if (driver) {
      word = deck.driverWord(plate, driver, randomFrom(`${seed} ${number} luck`), played);
      spelling = word && deck.spelling(word);
      outcome = word ? "answered" : "skipped";
    }
    const miles = word ? deck.miles(plate, word) : 0;
    const further = driver ? null : deck.furtherWord(plate, miles, played);
    return {
      outcome,
      word,
      miles,
      seconds: Math.round(100 * spent) / 100,
      spelling,
      further_word: further,
      further_spelling: further && deck.spelling(further),
      further_miles: further && deck.miles(plate, further),
    };
  }

  function finish(trip, outcome, verdict = {}) {
    const { players, puzzle } = trip;
    const turns = players.map((player) => turnOf(trip, player, outcome, verdict));
    record(trip, turns[trip.you]);
    players.forEach((player, place) => {
      player.miles += turns[place].miles;
      player.has_arrived = player.miles >= trip.route.miles;
      if (turns[place].word && !trip.repeatWords) player.played.push(turns[place].spelling);
    });
    trip.rounds = [...trip.rounds, { number: puzzle.number, plate: puzzle.plate, tier: puzzle.tier, turns }].slice(-ROUNDS_KEPT);
    trip.puzzle = null;
    trip.phase = trip.date || players.some((player) => player.has_arrived) ? "finished" : "paused";
    // After a time-out the next plate waits, or what the player is still typing would land on it.
    if (outcome !== "timed_out" && !players[trip.you].wants_pause) deal(trip);
  }

  function leave(trip) {
    if (trip.phase === "finished") return;
    trip.players[trip.you].has_left = true;
    [trip.phase, trip.puzzle] = ["finished", null];
  }

  return { start, adopt, deal, answer, skip: (trip) => finish(trip, "skipped"), spend, leave };
}
