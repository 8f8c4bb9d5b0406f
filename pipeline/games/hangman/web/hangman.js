// The Hanging helper: solve the other player's word, or set one.
import { $, action, bar, counted, get, latest, make, percent, tableRow } from "../common.js";

const BLANK = "?";
const LETTERS_SHOWN = 6;
const WORDS_SHOWN = 24;
let guess;

const solve = latest(
  async () => {
    $("template").value = $("template").value.replace(/[_.]/g, BLANK).replaceAll(" ", "");
    const query = Object.fromEntries(["template", "wrong", "rules", "strategy"].map((id) => [id, $(id).value]));
    return { ...(await get("hangman/solve", query)), template: query.template };
  },
  (advice) => {
    const { strikes_left: strikes, letters, candidates } = advice;
    guess = advice.guess;
    const told = guess ? ["Try ", make("b", {}, guess), `, with ${counted(strikes, "strike")} left`] : ["Solved!"];
    const chance = ({ letter, chance }) => [make("b", {}, letter), bar(chance), make("span", {}, percent(chance))];
    const clean = candidates.filter((word) => !advice.sensitive.includes(word));
    $("advice").hidden = false;
    $("outcome").hidden = !guess;
    $("hit").disabled = true;
    $("next").replaceChildren(...told);
    $("balloons").replaceChildren(...Array.from({ length: strikes }, (_, place) => make("span", { "--place": place })));
    drawSlots(advice.template);
    $("chances").replaceChildren(...letters.slice(0, LETTERS_SHOWN).flatMap(chance));
    $("fitting").textContent = candidates.length
      ? `${counted(candidates.length, "candidate")}`
      : "No listed word fits, so this goes by letter patterns";
    $("candidates").replaceChildren(...clean.slice(0, WORDS_SHOWN).map((word) => make("li", {}, word)));
  },
);

/** Pressing a blank puts the suggested letter in it, or takes it out again. */
function drawSlots(template) {
  const letters = [...template];
  const slot = (letter, place) => {
    if (letter !== BLANK) return make("span", { className: "tile wood" }, letter);
    const button = make("button", { className: "tile empty", ariaLabel: `Slot ${place + 1}`, ariaPressed: false });
    button.onclick = () => {
      const isFilled = letters[place] === BLANK;
      letters[place] = isFilled ? guess : BLANK;
      button.textContent = isFilled ? guess : "";
      button.ariaPressed = isFilled;
      $("hit").disabled = letters.join("") === template;
    };
    return button;
  };
  $("slots").replaceChildren(...letters.map(slot));
  $("hit").onclick = action(async () => {
    $("template").value = letters.join("");
    await solve();
    ($("slots").querySelector("button") ?? $("template")).focus();
  });
}

$("solve").onsubmit = action(solve);
$("miss").onclick = action(() => {
  if (!$("wrong").value.includes(guess)) $("wrong").value += guess;
  return solve();
});

const makeWords = latest(
  () => {
    const bonus = $("bonus").value && `${$("slot").value}:${$("bonus").value}`;
    const query = Object.fromEntries(["tiles", "cost", "progress"].map((id) => [id, $(id).value]));
    return get("hangman/make", { ...query, bonus, limit: 10 });
  },
  (words) => {
    const header = make("tr", {}, ["Word", "Points", "To coins"].map((name) => make("th", {}, name)));
    const rows = words.map(({ word, points, to_coins }) => tableRow(make("b", {}, word), points, to_coins || "Coins!"));
    $("made").replaceChildren(words.length ? make("table", {}, header, rows) : "These tiles make no word.");
  },
);
$("bonus").onchange = () => ($("slot").disabled = !$("bonus").value);
$("make").onsubmit = action(makeWords);
