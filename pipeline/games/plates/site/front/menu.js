// The first screen: the rules, the choice of a trip, the player's records and the credits.
import { $, make } from "../common.js";
import { inMiles, named, phrase, phraseParts } from "./phrases.js";
import { licencePlate, markedWord } from "./plate.js";

const LONGEST_OPEN_CREDIT = 600;

function choices(name, rows) {
  return rows.map(([value, title, detail], place) => {
    const input = make("input", { type: "radio", name, value, checked: place === 0 });
    return make("label", { className: "choice" }, input, make("b", {}, title), make("small", {}, detail));
  });
}

function credit({ source, licence }) {
  if (licence.length <= LONGEST_OPEN_CREDIT) return make("p", {}, make("b", {}, source), " ", licence);
  return make("details", {}, make("summary", {}, source), make("p", {}, licence));
}

/** A licence's sources stand together. */
function credits(bundle) {
  const sources = new Map([[bundle.credit, []]]);
  for (const { source, licence } of bundle.credits) sources.set(licence, [...(sources.get(licence) ?? []), source]);
  return [...sources].map(([licence, names]) => credit({ source: names.join(", "), licence }));
}

export function setUpMenu({ bundle, play, deck, records }) {
  const { puzzle: plate, easiest_word, best_word } = play.sample;
  const [easy, best] = [easiest_word, best_word].map((word) => markedWord(plate, deck.spelling(word), word));
  const timed = Object.entries(play.seconds).map(([mode, seconds]) => [mode, phrase(mode), phrase("time_limit", { seconds })]);
  $("sample").append(licencePlate(plate, phrase("motto")));
  $("how").append(phrase("how", { shortest: bundle.rules.min_length }), " ");
  if (deck.miles(plate, best_word) > deck.miles(plate, easiest_word)) $("how").append(...phraseParts("example", { plate, easy, best }));
  $("modes").append(...choices("mode", [["solo", phrase("solo"), phrase("no_timer")], ...timed]));
  $("routes").append(...choices("route", play.routes.map(({ name, miles }, place) => [place, named(name), inMiles(miles)])));
  $("rival").append(...play.drivers.map(({ name }, place) => new Option(named(name), place)));
  $("sources").append(...credits(bundle));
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
