// The screen of a trip: the plate, the controls, and what the game says.
import { $, say, showTimer } from "../common.js";
import { inMiles, phrase } from "./phrases.js";
import { licencePlate } from "./plate.js";
import { ending, hintOf, outcomeOf, plateText } from "./telling.js";
import { drawTrip } from "./trip.js";

const locale = document.documentElement.lang;
const dayName = (date) => new Date(`${date}T12:00`).toLocaleDateString(locale, { dateStyle: "medium" });

/** A new plate, or a new phase of the trip. */
export function drawScene(trip, deck) {
  const { phase, seconds, date } = trip;
  const isPlaying = phase === "playing";
  const isShown = {
    turn: isPlaying,
    skip: isPlaying && !date,
    pause: isPlaying && seconds,
    headline: !isPlaying,
    resume: phase === "paused",
    result: date && !isPlaying,
    share: date && !isPlaying,
    again: phase === "finished",
    leave: phase !== "finished",
    progress: !date,
    report: false,
  };
  for (const [id, shown] of Object.entries(isShown)) $(id).hidden = !shown;
  $("again").className = date ? "" : "primary";
  $("plate").replaceChildren(date ? licencePlate(trip.seen[0], dayName(date)) : licencePlate(...plateText(trip)));
  $("headline").textContent = isPlaying ? "" : headline(trip);
  $("result").textContent = isShown.result ? resultText(trip) : "";
  $("word").value = "";
  drawProgress(trip);
  tellLastTurn(trip, deck);
  // Not a button, which keys that were meant for the last plate would press.
  $(isPlaying ? "word" : "headline").focus({ preventScroll: true });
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

export function tellRefusal({ word, reason, missing, earlier }, plate, { deck, play }) {
  const why = phrase(reason, {
    shortest: play.rules.min_length,
    longest: play.rules.max_length,
    count: missing.length,
    letters: new Intl.ListFormat(locale).format(missing),
    order: [...plate].join(" → "),
    earlier: earlier && deck.spelling(earlier),
  });
  const shown = deck.placeOf(word) < 0 ? $("word").value.trim().toLowerCase() : deck.spelling(word);
  say($("message"), phrase("refused", { word: shown, why }), "bad");
  $("definition").hidden = true;
  $("report").textContent = phrase("report", { word: shown });
  $("word").focus({ preventScroll: true });
  $("word").select();
}

function headline(trip) {
  if (trip.phase === "paused") return phrase("paused");
  return trip.date ? phrase("daily_result", { miles: inMiles(trip.players[0].miles), most: trip.route.miles }) : ending(trip);
}

/** It shows how far the word went, and not the word. */
function resultText({ date, seen: [plate], route, players: [{ miles }] }) {
  const road = "■".repeat(miles) + "□".repeat(route.miles - miles);
  return `${phrase("title")} · ${dayName(date)}\n${plate} ${road} ${miles}/${route.miles}\n${location.origin}${location.pathname}`;
}

function tellLastTurn({ rounds, you, date, players }, deck) {
  const turns = rounds.at(-1)?.turns;
  const turn = turns?.[you];
  const explained = turn?.further_word ?? turn?.word;
  const definition = explained && deck.definition(explained);
  $("definition").hidden = !definition;
  $("definition").textContent = definition ? phrase("definition", { word: deck.spelling(explained), definition }) : "";
  if (!turn) return say($("message"), date ? phrase("daily_rule") : "");
  const told = [outcomeOf(turn), hintOf(turn)].filter(Boolean);
  if (turns[1]?.word) told.push(phrase("told_rival", { name: players[1].name, word: turns[1].spelling, miles: inMiles(turns[1].miles) }));
  say($("message"), told.join(" "), turn.word ? "good" : "");
}
