// The screen of a trip: the plate, the controls, and what the game says.
import { $, say, showTimer } from "../common.js";
import { dayName } from "../dates.js";
import { definitionOf } from "../definitions.js";
import { locale, phrase } from "../phrases.js";
import { inMiles } from "./naming.js";
import { licencePlate } from "./plate.js";
import { ending, hintOf, outcomeOf, plateText } from "./telling.js";
import { drawTrip } from "./trip.js";

let drawn = null;

/** While the plate and the phase are the same, what the player has typed and been told stays. */
export function drawScene(trip, site) {
  const { phase, seconds, date } = trip;
  const isPlaying = phase === "playing";
  const isShown = {
    turn: isPlaying,
    skip: isPlaying && !date,
    pause: isPlaying && seconds,
    headline: !isPlaying && !date,
    resume: phase === "paused",
    again: phase === "finished" && !date,
    leave: phase !== "finished",
    progress: !date,
  };
  for (const [id, shown] of Object.entries(isShown)) $(id).hidden = !shown;
  drawProgress(trip);
  if (drawn !== (drawn = [date ?? trip.code, trip.seen.length, phase].join())) {
    $("plate").replaceChildren(date ? licencePlate(trip.seen[0], dayName(date)) : licencePlate(...plateText(trip)));
    $("headline").textContent = isShown.headline ? (phase === "paused" ? phrase("paused") : ending(trip)) : "";
    $("word").value = "";
    tellLastTurn(trip, site);
  }
  // Not a button, which keys that were meant for the last plate would press.
  $(isPlaying ? "word" : date ? "board" : "headline").focus({ preventScroll: true });
}

export function drawProgress(trip) {
  $("pause").ariaPressed = Boolean(trip.players[trip.you].wants_pause);
  drawTrip(trip);
  drawTimer(trip);
}

export function drawTimer({ puzzle, seconds }) {
  $("timer").hidden = !(puzzle && seconds);
  if (puzzle && seconds) showTimer($("timer"), seconds - puzzle.spent, seconds);
}

export function tellRefusal({ spelling, reason, missing, earlier }, plate, play) {
  const why = phrase(reason, {
    shortest: play.rules.min_length,
    longest: play.rules.max_length,
    count: missing.length,
    letters: new Intl.ListFormat(locale).format(missing),
    order: [...plate].join(" → "),
    earlier,
  });
  say($("message"), phrase("refused", { word: spelling, why }), "bad");
  $("definition").hidden = true;
  $("word").focus({ preventScroll: true });
  $("word").select();
}

/** The word of a finished day that shows the furthest that it could go, if the player's was another. */
function bestOf({ seen: [plate], rounds: [round] }, { play, deck }) {
  const word = play.best_words[plate];
  const miles = word ? deck.miles(plate, word) : 0;
  return miles && miles >= round.turns[0].miles && word !== round.turns[0].word ? { spelling: deck.spelling(word), miles } : null;
}

/** What is shared shows how far the word went, and not the word. */
export function dailyResult(day, site) {
  if (day.phase !== "finished") return null;
  const { seen: [plate], route: { miles: most }, players: [{ miles }] } = day;
  return {
    won: miles > 0,
    score: miles || null,
    headline: phrase("daily_result", { miles: inMiles(miles), most }),
    share: `${plate} ${"■".repeat(miles)}${"□".repeat(most - miles)} ${miles}/${most}`,
    words: [bestOf(day, site)?.spelling ?? day.rounds[0].turns[0].spelling].filter(Boolean),
  };
}

function tellLastTurn(trip, site) {
  const { rounds, you, date, players } = trip;
  const turns = rounds.at(-1)?.turns;
  const turn = turns?.[you];
  $("definition").hidden = true;
  if (!turn) return say($("message"), date ? `${phrase("how", { shortest: site.play.rules.min_length })} ${phrase("daily_rule")}` : "");
  const best = date && bestOf(trip, site);
  const hint = best ? phrase(best.miles > turn.miles ? "told_further" : "told_also", { word: best.spelling, miles: inMiles(best.miles) }) : hintOf(turn);
  const told = [outcomeOf(turn), hint].filter(Boolean);
  if (turns[1]?.word) told.push(phrase("told_rival", { name: players[1].name, word: turns[1].spelling, miles: inMiles(turns[1].miles) }));
  // A time-out is told while the game waits, and is no news on the next plate.
  if (turn.outcome === "timed_out" && trip.puzzle) return say($("message"), "");
  say($("message"), told.join(" "), turn.word ? "good" : "");
  if (!date) define(turn.further_spelling ?? turn.spelling);
}

async function define(word) {
  const scene = drawn;
  const definition = word && (await definitionOf(word));
  if (!definition || scene !== drawn) return;
  $("definition").hidden = false;
  $("definition").textContent = phrase("definition", { word, definition });
}
