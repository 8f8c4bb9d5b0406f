// The page: which screen shows, the clock, and what each control does. The address says which trip is open.
import { $, action, ask, say, seed } from "../common.js";
import { engineOf } from "./engine.js";
import { chosenTrip, dailyTrip, drawMenu, setUpMenu } from "./menu.js";
import { phrase } from "./phrases.js";
import { markHeldLetters } from "./plate.js";
import { recordsOf } from "./records.js";
import { drawProgress, drawScene, drawTimer, tellRefusal } from "./scene.js";
import { stored } from "./storage.js";

const TICK_MS = 100;
const saved = { trip: stored("trip"), daily: stored("daily") };

/** By the player's own clock, so that the plate changes at their midnight. */
function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function runGame(play, deck) {
  const records = recordsOf(play);
  const site = { play, deck, records };
  const engine = engineOf(deck, records.logTurn);
  let trip = null;
  let lastTick = 0;
  let missing = null;

  const save = () => trip && saved[trip.date ? "daily" : "trip"].save(trip);

  function open() {
    const date = today();
    const [underWay, lastDaily] = [saved.trip, saved.daily].map((each) => engine.adopt(each.load()));
    const daily = lastDaily?.date === date ? lastDaily : null;
    const hasPlate = Boolean(deck.puzzle(deck.daily(date) ?? ""));
    trip = location.hash === "#trip" ? underWay : null;
    if (location.hash === "#daily") trip = daily ?? (hasPlate ? engine.start(dailyTrip(play, date)) : null);
    lastTick = performance.now();
    $("setup").hidden = Boolean(trip);
    $("game").hidden = $("home").hidden = !trip;
    if (trip) drawScene(trip, deck);
    else drawMenu(site, { trip: underWay, daily, hasPlate });
    scrollTo(0, 0);
  }

  function go(hash) {
    save();
    history.pushState(null, "", location.pathname + location.search + hash);
    open();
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
    drawScene(trip, deck);
  }

  /** A handler for a move, which counts only while there is time for it. */
  const move = (work) => action(() => trip?.puzzle && !tick() && work());

  async function begin() {
    const isUnderWay = !$("continue").hidden;
    if (isUnderWay && !(await ask(phrase("ask_restart"), phrase("start"), phrase("cancel")))) return;
    saved.trip.save(engine.start({ ...chosenTrip(play), seed }));
    go("#trip");
  }

  function answer() {
    const { plate } = trip.puzzle;
    if (!$("word").value.trim()) return $("word").focus();
    const verdict = engine.answer(trip, $("word").value);
    if (verdict.miles) return moved();
    save();
    tellRefusal(verdict, plate, site);
    missing = [verdict.word, plate];
    $("report").hidden = verdict.reason !== "unknown_word" || records.isReported(verdict.word);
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

  async function share() {
    const text = $("result").textContent;
    try {
      if (navigator.share) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      say($("message"), phrase("copied"), "good");
    } catch (error) {
      if (error.name === "AbortError") return;
      getSelection().selectAllChildren($("result"));
      say($("message"), phrase("copy_by_hand"));
    }
  }

  setUpMenu(site);
  $("new-game").onsubmit = $("quick").onclick = action(begin);
  $("continue").onclick = () => go("#trip");
  $("today").onclick = () => go("#daily");
  $("home").onclick = $("again").onclick = () => go("");
  $("turn").onsubmit = move(answer);
  $("word").oninput = () => markHeldLetters($("plate"), trip.puzzle.plate, $("word").value, play.language.own_letters);
  $("skip").onclick = move(skip);
  $("pause").onclick = move(pause);
  $("report").onclick = action(report);
  $("resume").onclick = action(resume);
  $("leave").onclick = action(leave);
  $("share").onclick = action(share);
  saved.trip.onChange(() => !trip?.date && open());
  saved.daily.onChange(() => (!trip || trip.date) && open());
  addEventListener("popstate", () => {
    save();
    open();
  });
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", () => {
    lastTick = performance.now();
    if (!trip) open(); // it may be another day by now
    else if (document.hidden) save();
  });
  setInterval(tick, TICK_MS);
  open();
}
