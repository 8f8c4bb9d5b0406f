// What stands around every game: loading, the tabs and the address, help, statistics, past days and midnight.
import { $, make, showPanel } from "../common.js";
import { phrase } from "../phrases.js";
import { setUpCredits } from "./credits.js";
import { dayName, onNewDay, today } from "./dates.js";
import { daysOf } from "./days.js";
import { loadDefinitions } from "./definitions.js";
import { facts, fetched } from "./facts.js";
import { showPastDays } from "./past.js";
import { resultCard } from "./result.js";
import { showStatistics } from "./statistics.js";
import { keepOffline } from "./updates.js";

/**
 * `start(data, { days, go, showResult })` gives the game:
 * - `open(date)` draws that day, or free play if the date is null. `has(puzzle)` is whether it can play a puzzle.
 * - `isUnderWay()` is whether the player is in the middle of what is on the screen.
 * - It may have `home`, the hash that the bare address stands for, and `blanks`, `scores` and `scoreName`.
 */
export async function openGame(start) {
  let game;
  try {
    const shipped = await (await fetched(`${facts.game}/data.json`)).json();
    if (shipped.has_definitions) loadDefinitions();
    game = frame(shipped, start);
  } catch (error) {
    document.documentElement.classList.add("failed");
    throw error;
  } finally {
    keepOffline(() => !game?.isUnderWay() && $("site-result").hidden && !document.querySelector("dialog")).catch(console.warn);
  }
}

function frame(shipped, start) {
  const days = daysOf(shipped.days);
  const game = start(shipped.game, { days, go, showResult: resultCard(days) });
  const credits = setUpCredits();
  const isOpen = (date) => [days.roundOn(date)?.puzzle, days.puzzleOn(date)].some((puzzle) => puzzle && game.has(puzzle));
  let shown = null;

  function drawTabs() {
    const isPast = Boolean(shown) && shown !== today();
    const current = { "site-today": shown === today(), "site-free": !shown, "site-past": isPast };
    for (const [id, isCurrent] of Object.entries(current)) $(id).ariaCurrent = isCurrent ? "page" : null;
    $("site-today").hidden = !isOpen(today());
    $("site-past").hidden = !(days.first < today());
    $("site-past").textContent = isPast ? dayName(shown, { day: "numeric", month: "short" }) : phrase("past_days");
  }

  function open() {
    const place = (location.hash || game.home || "#daily").slice(1);
    const date = place === "daily" ? today() : place.match(/^\d{4}-\d\d-\d\d$/)?.[0];
    shown = date && isOpen(date) ? date : null;
    if (shown === today()) $("site-new-day").hidden = true;
    drawTabs();
    scrollTo(0, 0);
    game.open(shown);
  }

  function go(hash) {
    if (hash !== location.hash) history.pushState(null, "", hash);
    open();
  }

  function turnTheDay(ended) {
    if (!game.isUnderWay()) return open();
    if (shown === ended) history.replaceState(null, "", `#${ended}`);
    $("site-new-day").hidden = !isOpen(today());
    drawTabs();
  }

  for (const link of ["site-today", "site-free", "site-new-day"].map($)) {
    link.onclick = (event) => {
      event.preventDefault();
      go(link.hash);
    };
  }
  $("site-again").onclick = () => (shown || !game.again ? go("#free") : game.again());
  $("site-past").onclick = () => showPastDays(days, shown ?? today(), isOpen, (date) => go(date === today() ? "#daily" : `#${date}`));
  $("site-stats").onclick = () => showStatistics(days, game);
  $("site-help").onclick = () => {
    const rules = phrase("how", game.blanks).split("\n").map((text) => make("p", {}, text));
    showPanel(phrase("help"), phrase("close"), [...rules, credits]);
  };
  credits.remove();
  addEventListener("popstate", open);
  onNewDay(turnTheDay);
  for (const id of ["site-tabs", "site-tools", "board"]) $(id).hidden = false;
  open();
  $("loading").hidden = true;
  return game;
}
