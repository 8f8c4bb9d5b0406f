// The course of a game: the first player's chance of winning, turn by turn.
import { make, percent } from "../common.js";

const WIDTH = 100;
const HEIGHT = 100;

function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** `course` has a `turn` and a `win_chance` for each point. Those in `marked` get a dot, and a click picks the nearest. */
export function chart(course, [first, second], current, marked, pick) {
  const x = (place) => (WIDTH * place) / (course.length - 1);
  const at = (row) => `${x(course.indexOf(row))} ${HEIGHT * (1 - row.win_chance)}`;
  const now = course.find(({ turn }) => turn >= current) ?? course.at(-1);
  const line = course.map(at).join(" L ");
  const plot = shape(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none", role: "img" },
    shape("path", { class: "area", d: `M 0 ${HEIGHT / 2} L ${line} V ${HEIGHT / 2} Z` }),
    shape("path", { class: "level", d: `M 0 ${HEIGHT / 2} H ${WIDTH}` }),
    shape("path", { class: "now", d: `M ${x(course.indexOf(now))} 0 V ${HEIGHT}` }),
    shape("path", { class: "line", d: `M ${line}` }),
    ...marked.map((row) => shape("path", { class: "dot", d: `M ${at(row)} h 0` })),
  );
  plot.ariaLabel = `${first}’s chance of winning, turn by turn: ${course.map((row) => percent(row.win_chance)).join(", ")}`;
  plot.onclick = ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    const place = Math.round(((clientX - left) / width) * (course.length - 1));
    pick(course[Math.min(Math.max(place, 0), course.length - 1)].turn);
  };
  return [
    make("p", {}, `${first} ${percent(now.win_chance)}, ${second} ${percent(1 - now.win_chance)}`),
    make("div", { className: "chart" }, make("small", {}, `${first} wins`), plot, make("small", {}, `${second} wins`)),
  ];
}
