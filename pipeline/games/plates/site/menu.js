// The first screen: the rules, the choice of a trip, and the player's records.
import { $, choices } from "../common.js";
import { phrase } from "../phrases.js";
import { stored } from "../storage.js";
import { inMiles, named } from "./naming.js";
import { exampleParts, licencePlate } from "./plate.js";

export function setUpMenu({ play, records }) {
  const timed = Object.entries(play.seconds).map(([mode, seconds]) => [mode, phrase(mode), phrase("time_limit", { seconds })]);
  $("sample").append(licencePlate(play.example.plate, phrase("motto")));
  $("how").append(phrase("how", { shortest: play.rules.min_length }), " ", ...exampleParts(play.example));
  $("modes").append(...choices("mode", [["solo", phrase("solo"), phrase("no_timer")], ...timed]));
  $("routes").append(...choices("route", play.routes.map(({ name, miles }, place) => [place, named(name), inMiles(miles)])));
  $("rival").append(...play.drivers.map(({ name }, place) => new Option(named(name), place)));
  keepChoices();
  $("save-log").hidden = !play.is_logged;
  $("save-log").onclick = records.saveLog;
  $("save-reports").onclick = records.saveReports;
}

/** The form is as the player left it, where this export still has those choices. */
function keepChoices() {
  const [saved, { mode, route, rival, once }] = [stored("choices"), $("new-game").elements];
  const drawRival = () => ($("rival-field").hidden = mode.value === "solo");
  const last = saved.load() ?? { once: true };
  for (const name of ["mode", "route"]) for (const radio of document.getElementsByName(name)) radio.checked ||= radio.value === last[name];
  rival.selectedIndex = last.rival < rival.length ? last.rival : 0;
  once.checked = last.once;
  drawRival();
  $("new-game").onchange = () => {
    saved.save({ mode: mode.value, route: route.value, rival: rival.value, once: once.checked });
    drawRival();
  };
}

/** `daily` is the day's trip, if the day has a plate. */
export function drawMenu({ records }, trip, daily) {
  const isUnderWay = Boolean(trip) && trip.phase !== "finished";
  $("continue").hidden = !isUnderWay;
  $("quick").hidden = isUnderWay;
  $("today").hidden = !daily;
  $("today").textContent = daily?.phase === "finished" ? phrase("daily_done", { miles: inMiles(daily.players[0].miles) }) : phrase("daily");
  for (const [id, key, { length: count }] of [["save-log", "save_log", records.plays()], ["save-reports", "save_reports", records.reports()]]) {
    $(id).textContent = phrase(key, { count });
    $(id).disabled = !count;
  }
}

/** The trip that the form describes. */
export function chosenTrip(play) {
  const { mode, route } = Object.fromEntries(new FormData($("new-game")));
  const driver = play.drivers[$("rival").value];
  const rivals = mode === "solo" ? [] : [{ name: named(driver.name), driver }];
  const players = [{ name: phrase("you") }, ...rivals];
  return { mode, route: play.routes[route], players, seconds: play.seconds[mode], repeatWords: !$("once").checked };
}

/** The day's plate, on a road as long as a word can travel. */
export function dailyTrip({ most_miles: miles }, date, plate) {
  const stops = Array.from({ length: miles + 1 }, (_, mile) => ({ name: String(mile), mile }));
  return { mode: "daily", date, plate, route: { miles, stops }, players: [{ name: phrase("you") }] };
}
