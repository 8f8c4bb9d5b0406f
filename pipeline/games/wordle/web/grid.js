// The grid of guesses, on the served page and on the static site.
import { make } from "../common.js";
import { phrase } from "../phrases.js";

const COLOURS = ["absent", "elsewhere", "in_place"];

export const described = (letter, colour) => `${letter}, ${phrase(COLOURS[colour])}`;

export function paint(tile, colour) {
  tile.dataset.colour = colour;
  tile.ariaLabel = described(tile.textContent, colour);
  return tile;
}

/** `rows` are lists of tiles. Empty ones fill the rest of the board. */
export function fillGrid(grid, rows, { length, max_guesses: height }) {
  const padded = (tiles) => Array.from({ length }, (_, place) => tiles[place] ?? make("span", { className: "tile empty" }));
  const used = (tiles, row) => make("div", { className: "tiles", role: "group", ariaLabel: phrase("guess", { number: row + 1 }) }, padded(tiles));
  const unused = () => make("div", { className: "tiles unused" }, padded([]));
  grid.replaceChildren(...rows.map(used), ...Array.from({ length: height - rows.length }, unused));
}
