// The road, the standings and the trip log, each drawn from the server's view of a game.
import { $, counted, make } from "../common.js";
import { markedWord, milesSign } from "./plate.js";

const vehicle = (place) => make("img", { src: new URL(`${place ? "van" : "car"}.svg`, import.meta.url), alt: "", width: 52, height: 24 });

export function drawTrip(game) {
  const { stops } = game.route;
  $("route-name").textContent = `${stops[0].name} to ${stops.at(-1).name}`;
  drawRoad(game);
  $("standings").replaceChildren(...game.players.map((player, place) => standing(game, player, place)));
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
      make("div", { className: "stop", "--share": mile / route.miles }, make("span", {}, name)),
    );
    const lanes = players.map((_, place) => make("div", { className: "lane" }, vehicle(place)));
    road.replaceChildren(make("div", { className: "stops" }, signs), ...lanes);
  }
  road.querySelectorAll("img").forEach((car, place) => {
    car.style.setProperty("--share", Math.min(1, players[place].miles / route.miles));
  });
}

function standing({ route }, player, place) {
  const next = route.stops.find((stop) => stop.mile > player.miles);
  const where = next ? `${counted(next.mile - player.miles, "mile")} to ${next.name}` : "Arrived";
  const notes = [where, player.is_done && "ready", player.wants_pause && "asked to pause", player.has_left && "gave up"];
  return make(
    "div",
    { className: "standing" },
    vehicle(place),
    make("b", {}, player.name),
    make("span", {}, make("b", {}, player.miles), ` of ${route.miles}`),
    make("small", {}, notes.filter(Boolean).join(" · ")),
  );
}

function logEntry({ players, you }, { plate, turns }) {
  const lines = turns.map((turn, place) => {
    const who = players.length > 1 && make("small", {}, `${players[place].name}: `);
    const what = turn.word ? markedWord(plate, turn.word) : turn.outcome === "skipped" ? "skipped" : "out of time";
    return make("div", { className: "row spread" }, make("span", {}, who, what), milesSign(turn.miles));
  });
  const { further_word: word, further_miles: miles } = turns[you];
  const hint = word && make("small", {}, make("b", {}, word), ` would have gone ${counted(miles, "mile")}`);
  return make("li", {}, make("span", { className: "tag" }, plate), make("div", {}, lines, hint));
}
