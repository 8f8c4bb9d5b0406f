// The first screen: the rules, the choice of a trip, the player's records and the credits.
import { $, choices, make } from "../common.js";
import { inMiles, named, phrase } from "./phrases.js";
import { exampleParts, licencePlate } from "./plate.js";

const LONGEST_OPEN_CREDIT = 600;

function credit({ source, licence }) {
  if (licence.length <= LONGEST_OPEN_CREDIT) return make("p", {}, make("b", {}, source), " ", licence);
  return make("details", {}, make("summary", {}, source), make("p", {}, licence));
}

/** A licence's sources stand together. */
function credits(play) {
  const sources = new Map([[play.credit, []]]);
  for (const { source, licence } of play.credits) sources.set(licence, [...(sources.get(licence) ?? []), source]);
  return [...sources].map(([licence, names]) => credit({ source: names.join(", "), licence }));
}

export function setUpMenu({ play, records }) {
  const timed = Object.entries(play.seconds).map(([mode, seconds]) => [mode, phrase(mode), phrase("time_limit", { seconds })]);
  $("sample").append(licencePlate(play.example.plate, phrase("motto")));
  $("how").append(phrase("how", { shortest: play.rules.min_length }), " ", ...exampleParts(play.example));
  $("modes").append(...choices("mode", [["solo", phrase("solo"), phrase("no_timer")], ...timed]));
  $("routes").append(...choices("route", play.routes.map(({ name, miles }, place) => [place, named(name), inMiles(miles)])));
  $("rival").append(...play.drivers.map(({ name }, place) => new Option(named(name), place)));
  $("credits").ontoggle = () => $("sources").replaceChildren(...credits(play));
  $("new-game").onchange = () => ($("rival-field").hidden = $("new-game").elements.mode.value === "solo");
  $("save-log").hidden = !play.is_logged;
  $("save-log").onclick = records.saveLog;
  $("save-reports").onclick = records.saveReports;
}

/** `daily` is the day's trip if it has been played, and `hasPlate` whether the day has one at all. */
export function drawMenu({ records }, { trip, daily, hasPlate }) {
  const isUnderWay = Boolean(trip) && trip.phase !== "finished";
  $("continue").hidden = !isUnderWay;
  $("quick").hidden = isUnderWay;
  $("today").hidden = !(hasPlate || daily);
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
export function dailyTrip({ most_miles: miles }, date) {
  const stops = Array.from({ length: miles + 1 }, (_, mile) => ({ name: String(mile), mile }));
  return { mode: "daily", date, route: { miles, stops }, players: [{ name: phrase("you") }] };
}
