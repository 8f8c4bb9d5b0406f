// The plate game's first screen: the rules, the choices for a new game, and the ways back into one.
import { get } from "../api.js";
import { $, action, choices, counted, make, seed } from "../common.js";
import { phrase } from "../phrases.js";
import { exampleParts, licencePlate, useLanguage } from "./plate.js";

const COUNTS = { 2: "Two", 3: "Three", 4: "Four" };

export async function drawChoices() {
  const [options, example, language] = await Promise.all([get("plates/options"), get("plates/example"), get("language")]);
  const { length, min_length, seconds, routes, drivers } = options;
  useLanguage(language, $("word"));
  const timed = Object.entries(seconds).map(([mode, limit]) => [mode, mode, `${limit} s a plate`]);
  const computers = make("optgroup", { label: "Computer" }, drivers.map((name) => new Option(`The ${name}`, name)));
  $("length").textContent = COUNTS[length];
  $("min-length").textContent = min_length;
  $("modes").replaceChildren(...choices("mode", [["solo", "solo", "No timer"], ...timed]));
  $("routes").replaceChildren(...choices("route", routes.map(({ name, miles }) => [name, name, counted(miles, "mile")])));
  $("rival").replaceChildren(computers, new Option("A friend", ""));
  if (example) drawExample(example);
}

function drawExample(example) {
  $("sample").replaceChildren(licencePlate(example.plate, phrase("motto")));
  $("example").replaceChildren(...exampleParts(example));
}

/** With a `code`, the screen is an invitation to that race. `resume` goes back to one of the `seats`. */
export function drawSetup(code, seats, resume) {
  const label = ({ mode, name, goal }) => `Back to ${name === "You" ? "your" : `${name}'s`} ${mode === "solo" ? "drive" : mode} to ${goal}`;
  $("setup").classList.toggle("invited", Boolean(code));
  $("start").textContent = code ? "Join the race" : "Start driving";
  $("notice").hidden = !(seed && seats.length);
  $("notice").textContent = "This address starts a new game with plates of its own. Your unfinished game is kept.";
  $("seats").hidden = !seats.length;
  $("seats").replaceChildren(...seats.map((seat) => make("button", { onclick: action(() => resume(seat)) }, label(seat))));
}

export function newGame() {
  const { mode, route } = Object.fromEntries(new FormData($("new-game")));
  const driver = (mode !== "solo" && $("rival").value) || null;
  const name = $("name").value.trim() || (mode === "solo" || driver ? "You" : "Host");
  return { name, mode, route, driver, seed, repeat_words: !$("no-repeats").checked };
}

$("new-game").onchange = () => ($("rival-field").hidden = $("new-game").elements.mode.value === "solo");
