// The plate game on the site: which screen shows, the clock, and what each control does.
import { $, action, ask, say, seed } from "../common.js";
import { today } from "../dates.js";
import { facts } from "../facts.js";
import { openGame } from "../frame.js";
import { phrase } from "../phrases.js";
import { inherit, stored } from "../storage.js";
import { deckOf } from "./deck.js";
import { engineOf } from "./engine.js";
import { chosenTrip, dailyTrip, drawMenu, setUpMenu } from "./menu.js";
import { inMiles } from "./naming.js";
import { markHeldLetters, useLanguage } from "./plate.js";
import { recordsOf } from "./records.js";
import { dailyResult, drawProgress, drawScene, drawTimer, tellRefusal } from "./scene.js";

const TICK_MS = 100;

useLanguage(facts.language, $("word"));
await openGame((play, { days, go, showResult }) => {
  const deck = deckOf(play);
  const records = recordsOf(play);
  const site = { play, deck, records };
  const engine = engineOf(deck, records.logTurn);
  const savedTrip = stored("trip");
  let trip = null;
  let lastTick = 0;
  let missing = null;

  const saveDay = (day, isOnTime) => days.save({ date: day.date, puzzle: day.seen[0], state: day }, dailyResult(day, site), isOnTime);
  const save = () => trip && (trip.date ? saveDay(trip) : savedTrip.save(trip));

  function dayOn(date) {
    const [saved, plate] = [engine.adopt(days.roundOn(date)?.state), days.puzzleOn(date)];
    return saved ?? (plate && deck.puzzle(plate) ? engine.start(dailyTrip(play, date, plate)) : null);
  }

  function open(date) {
    const underWay = engine.adopt(savedTrip.load());
    trip = date ? dayOn(date) : location.hash === "#trip" ? underWay : null;
    lastTick = performance.now();
    $("setup").hidden = Boolean(trip);
    $("game").hidden = !trip;
    if (!trip) drawMenu(site, underWay, dayOn(today()));
    draw();
  }

  function draw() {
    if (trip) drawScene(trip, site);
    showResult(trip?.date ? dailyResult(trip, site) : null, trip?.date);
  }

  /** Only the time that the plate is on the screen counts. True if it ran out. */
  function tick() {
    const seconds = (performance.now() - lastTick) / 1000;
    lastTick = performance.now();
    if (!trip?.puzzle || document.hidden) return false;
    const isOver = engine.spend(trip, seconds);
    if (isOver) moved();
    else drawTimer(trip);
    return isOver;
  }

  function moved() {
    save();
    draw();
  }

  /** A handler for a move, which counts only while there is time for it. */
  const move = (work) => action(() => trip?.puzzle && !tick() && work());

  async function begin() {
    const isUnderWay = !$("continue").hidden;
    if (isUnderWay && !(await ask(phrase("ask_restart"), phrase("start"), phrase("cancel")))) return;
    savedTrip.save(engine.start({ ...chosenTrip(play), seed }));
    go("#trip");
  }

  function answer() {
    const { plate } = trip.puzzle;
    if (!$("word").value.trim()) return $("word").focus();
    const verdict = engine.answer(trip, $("word").value);
    if (verdict.miles) return moved();
    save();
    tellRefusal(verdict, plate, play);
    if (verdict.reason !== "unknown_word" || records.isReported(verdict.spelling)) return;
    missing = [verdict.spelling, plate];
    $("report").textContent = phrase("report", { word: verdict.spelling });
    $("report").hidden = false;
  }

  function report() {
    records.report(...missing);
    $("report").hidden = true;
    say($("message"), phrase("reported"), "good");
    $("word").focus();
  }

  function skip() {
    engine.skip(trip);
    moved();
  }

  function pause() {
    const me = trip.players[trip.you];
    me.wants_pause = !me.wants_pause;
    save();
    drawProgress(trip);
    say($("message"), me.wants_pause ? phrase("pause_next") : "");
    $("word").focus();
  }

  function resume() {
    engine.deal(trip);
    lastTick = performance.now();
    moved();
  }

  async function leave() {
    if (!(await ask(phrase("ask_give_up"), phrase("give_up"), phrase("keep_playing"))) || !trip) return;
    if (!trip.date) engine.leave(trip);
    else if (trip.puzzle) engine.skip(trip);
    moved();
  }

  inherit("trip", savedTrip.save);
  inherit("daily", (day) => saveDay(day, true));
  setUpMenu(site);
  $("new-game").onsubmit = $("quick").onclick = action(begin);
  $("continue").onclick = () => go("#trip");
  $("today").onclick = () => go("#daily");
  $("again").onclick = () => go("#free");
  $("turn").onsubmit = move(answer);
  $("word").oninput = () => markHeldLetters($("plate"), trip.puzzle.plate, $("word").value);
  $("skip").onclick = move(skip);
  $("pause").onclick = move(pause);
  $("report").onclick = action(report);
  $("resume").onclick = action(resume);
  $("leave").onclick = action(leave);
  savedTrip.onChange(() => trip?.date || open(null));
  days.onChange(() => (!trip || trip.date) && open(trip?.date));
  // Only a trip's clock changes without a move.
  const saveClock = () => trip?.puzzle && !trip.date && save();
  addEventListener("pagehide", saveClock);
  document.addEventListener("visibilitychange", () => {
    lastTick = performance.now();
    if (document.hidden) saveClock();
  });
  setInterval(tick, TICK_MS);

  return {
    home: "#free",
    blanks: { shortest: play.rules.min_length },
    scores: Array.from({ length: play.most_miles }, (_, place) => place + 1),
    scoreName: inMiles,
    has: (plate) => Boolean(deck.puzzle(plate)),
    isUnderWay: () => Boolean(trip?.puzzle && (!trip.date || trip.puzzle.rejected || $("word").value)),
    open(date) {
      saveClock();
      open(date);
    },
  };
});
