// The road, the standings and the trip log, each drawn from a view of a game.
import { $, make } from "../common.js";
import { phrase, phraseParts } from "../phrases.js";
import { inMiles, named } from "./naming.js";
import { markedWord, milesSign } from "./plate.js";

const vehicle = (place) => make("img", { src: new URL(`${place ? "van" : "car"}.svg`, import.meta.url), alt: "", width: 52, height: 24 });

/** `notesOf(player)` gives any further words for a player's standing. */
export function drawTrip(game, notesOf = () => []) {
  const { stops } = game.route;
  $("route-name").textContent = phrase("route_name", { start: named(stops[0].name), end: named(stops.at(-1).name) });
  drawRoad(game);
  $("standings").replaceChildren(...game.players.map((player, place) => standing(game, player, place, notesOf(player))));
  $("no-rounds").hidden = game.rounds.length > 0;
  $("rounds").replaceChildren(...game.rounds.map((round) => logEntry(game, round)).reverse());
}

/** The cars stay in the page from turn to turn, so that they drive and do not jump. */
function drawRoad({ code, route, players }) {
  const road = $("road");
  const layout = `${code} ${players.length}`;
  if (road.dataset.layout !== layout) {
    road.dataset.layout = layout;
    const signs = route.stops.map(({ name, mile }) =>
      make("div", { className: "stop", "--share": mile / route.miles }, make("span", {}, named(name))),
    );
    const lanes = players.map((_, place) => make("div", { className: "lane" }, vehicle(place)));
    road.replaceChildren(make("div", { className: "stops" }, signs), ...lanes);
  }
  road.querySelectorAll("img").forEach((car, place) => {
    car.style.setProperty("--share", Math.min(1, players[place].miles / route.miles));
  });
}

function standing({ route, phase }, player, place, more) {
  const next = route.stops.find((stop) => stop.mile > player.miles);
  const where = next ? phrase("to_next_stop", { miles: inMiles(next.mile - player.miles), stop: named(next.name) }) : phrase("arrived");
  const isAsking = player.wants_pause && phase === "playing";
  const hasGivenUp = player.has_left && !more.length;
  const notes = [isAsking && phrase("asked_to_pause"), hasGivenUp && phrase("gave_up"), ...more].filter(Boolean);
  const miles = make("b", {}, Math.min(player.miles, route.miles));
  return make(
    "div",
    { className: "standing" },
    vehicle(place),
    make("b", {}, player.name),
    make("span", {}, phraseParts("standing", { miles, total: route.miles })),
    make("small", {}, [where, ...notes].join(" · ")),
  );
}

function logEntry({ players, you }, { plate, turns }) {
  const lines = turns.map((turn, place) => {
    const who = players.length > 1 && make("small", {}, phrase("speaker", { name: players[place].name }));
    const what = turn.word ? markedWord(plate, turn.spelling ?? turn.word) : phrase(turn.outcome);
    return make("div", { className: "row spread" }, make("span", {}, who, what), milesSign(turn.miles));
  });
  const word = turns[you].further_spelling ?? turns[you].further_word;
  const hint = word && make("small", {}, phraseParts("further", { word: make("b", {}, word), miles: inMiles(turns[you].further_miles) }));
  return make("li", {}, make("span", { className: "tag" }, plate), make("div", {}, lines, hint));
}
