// The balloons and the word, for the served page and the static site.
import { $, make } from "../common.js";

/** A balloon for each strike that is left. Those of `total` that have popped keep their places. */
export function drawBalloons(left, total = left) {
  const balloon = (_, place) => make("span", { className: place < left ? "" : "popped", "--place": place });
  $("balloons").replaceChildren(...Array.from({ length: total }, balloon));
}

export function drawWord(tiles) {
  $("slots").style.setProperty("--slots", tiles.length);
  $("slots").replaceChildren(...tiles);
}
