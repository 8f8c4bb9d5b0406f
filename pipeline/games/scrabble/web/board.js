// Drawing a Scrabble board and a rack. A lower-case letter is a blank.
import { make, percent } from "../common.js";

const PREMIUMS = { d: "2L", t: "3L", D: "2W", T: "3W" };
const columnName = (column) => String.fromCharCode(65 + column);
export const squareName = (row, column) => columnName(column) + (row + 1);
const edge = (label) => make("span", { className: "edge" }, label);
const face = (letter, points) => [letter.toUpperCase(), letter in points && make("sub", {}, points[letter])];

/** `fresh` maps squares such as "D8" to the tiles of a move, and `heat` lists the squares that replies cover. */
export function drawBoard(element, { premiums, points }, rows = [], fresh = {}, heat = []) {
  const chances = new Map(heat.map((row) => [row.square, row]));
  const hottest = Math.max(...heat.map(({ probability }) => probability));

  function square(premium, row, column) {
    const name = squareName(row, column);
    const letter = fresh[name] ?? rows[row]?.[column] ?? ".";
    const danger = chances.get(name);
    const cell = make("span", { className: "square", title: name }, letter === "." ? PREMIUMS[premium] : face(letter, points));
    Object.assign(cell.dataset, { square: name, row, column });
    cell.classList.toggle("centre", row === column && 2 * row + 1 === premiums.length);
    if (letter !== ".") {
      cell.classList.add("lettered");
      cell.classList.toggle("fresh", name in fresh);
      cell.classList.toggle("blank", !(letter in points));
      return cell;
    }
    cell.dataset.premium = premium;
    if (danger) {
      cell.classList.add("hot");
      cell.style.setProperty("--heat", danger.probability / hottest);
      cell.title += `: ${percent(danger.probability)} of their best replies, for ${Math.round(danger.mean_score)} points on average`;
    }
    return cell;
  }

  element.style.setProperty("--side", premiums.length);
  element.replaceChildren(
    edge(""),
    ...premiums.map((_, column) => edge(columnName(column))),
    ...premiums.flatMap((line, row) => [edge(row + 1), ...[...line].map((premium, column) => square(premium, row, column))]),
  );
  const words = rows.flatMap((line) => line.match(/[^.]{2,}/g) ?? []);
  element.ariaLabel = words.length ? `The board. Across: ${words.join(", ")}` : "The board";
}

/** A tile that the record does not give is drawn empty. */
export function drawRack(element, { points }, rack, size) {
  const tiles = [...[...rack].sort().join("").padEnd(size, "_")].map((letter) =>
    letter === "_" ? make("span", { className: "tile empty" }) : make("span", { className: "tile wood" }, face(letter, points)),
  );
  element.replaceChildren(...tiles);
  element.ariaLabel = rack ? `Rack: ${[...rack].join(" ")}` : "The rack is not known";
}
