// The Hanging helper: solve the other player's word, or set one. The address holds both forms, and the turns played.
import { get } from "../api.js";
import { $, action, addressed, bar, counted, latest, make, percent, tableRow, values } from "../common.js";
import { alphabetOf } from "../letters.js";
import { drawBalloons, drawWord } from "./stage.js";

const BLANK = "?";
const LETTERS_SHOWN = 6;
const WORDS_SHOWN = 24;
const MORE_WORDS = 500;
const NO_WORD = { template: "", wrong: "", absent: "", played: "" };
const SOLVING = ["template", "wrong", "absent", "rules", "strategy"];
const SETTING = ["tiles", "bonus", "slot", "progress", "cost"];
const pick = (state, keys) => Object.fromEntries(keys.map((key) => [key, state[key]]));
const tidy = (template) => alphabet.fold(template).replace(/[_.]/g, BLANK).replace(/\s/g, "");
let alphabet = alphabetOf(); // until the server has said
let guess = null; // of the advice on show, and null while newer advice is on its way

const solve = latest(
  async (state) => {
    guess = null;
    const query = { ...pick(state, SOLVING), show_sensitive: state.sensitive };
    return tidy(state.template) && { ...(await get("hangman/round", query)), state };
  },
  (advice) => (advice ? drawAdvice(advice) : clearAdvice()),
  clearAdvice,
);

function clearAdvice() {
  $("advice").hidden = true;
  $("next").replaceChildren();
}

function drawAdvice(advice) {
  const { strikes_left: strikes, letters, state } = advice;
  const template = tidy(state.template);
  guess = advice.guess;
  const chance = ({ letter, chance }) => [make("b", {}, alphabet.upper(letter)), bar(chance), make("span", {}, percent(chance))];
  const isNew = $("advice").hidden;
  $("advice").hidden = false;
  $("outcome").hidden = $("odds").hidden = !guess;
  $("no-vowel").hidden = state.rules !== "friends" || template.replaceAll(BLANK, "") !== "";
  $("hit").disabled = true;
  $("next").replaceChildren(...told(template, strikes));
  drawBalloons(strikes);
  $("chances").replaceChildren(...letters.slice(0, LETTERS_SHOWN).flatMap(chance));
  drawSlots(template);
  drawCandidates(advice, WORDS_SHOWN);
  if (isNew) showStage();
}

/** Gallows differ, so classic hangman has advice even when its strikes are spent. */
function told(template, strikes) {
  if (!template.includes(BLANK)) return [strikes ? "Solved!" : "Complete, but only after the strikes were spent."];
  if (!guess) return ["The round is lost: no strike is left."];
  const letter = make("b", {}, alphabet.upper(guess));
  return strikes ? ["Try ", letter, `, with ${counted(strikes, "strike")} left`] : ["No strike is left. To play on, try ", letter];
}

const showStage = () => $("stage").scrollIntoView({ block: "nearest" }); // on a phone, it lies below the form

function drawCandidates(advice, shown) {
  const { possible, held_back: held } = advice;
  const count = possible.length + held;
  const unlisted = `No listed word fits${advice.guess ? ", so this goes by letter patterns" : ""}`;
  $("fitting").textContent = count ? counted(count, "candidate") : unlisted;
  $("candidates").replaceChildren(...possible.slice(0, shown).map(({ spelling }) => make("li", {}, spelling)));
  $("more").hidden = possible.length <= shown;
  $("more").textContent = `Show ${Math.min(possible.length - shown, MORE_WORDS)} more`;
  $("more").onclick = () => drawCandidates(advice, shown + MORE_WORDS);
  drawHeldBack($("held"), advice, possible, "likeliest");
}

/** Says what is held back, beside the button that shows it or hides it again. */
function drawHeldBack(place, { held_back: held, is_best_held_back: isBest }, shown, best) {
  const which = isBest ? (held > 1 ? `, the ${best} among them` : `, the ${best} of all`) : "";
  const toggle = action(() => page.go({ sensitive: held > 0 }, { replace: true }));
  place.hidden = !held && !shown.some((row) => row.is_sensitive);
  place.replaceChildren(
    make("small", {}, held > 0 && `Held back: ${counted(held, "sensitive word")}${which}.`),
    make("button", { type: "button", onclick: toggle }, held ? "Show" : "Hide sensitive words"),
  );
}

/** Pressing a blank puts the suggested letter in it, or takes it out again. */
function drawSlots(template) {
  const letters = [...template];
  const slot = (letter, place) => {
    if (letter !== BLANK) return make("span", { className: "tile wood" }, alphabet.upper(letter));
    const button = make("button", { className: "tile empty", ariaLabel: `Slot ${place + 1}`, ariaPressed: false, disabled: !guess });
    button.onclick = () => {
      if (!guess) return;
      const isFilled = letters[place] === BLANK;
      letters[place] = isFilled ? guess : BLANK;
      button.textContent = isFilled ? alphabet.upper(guess) : "";
      button.ariaPressed = isFilled;
      $("hit").disabled = letters.join("") === template;
    };
    return button;
  };
  drawWord(letters.map(slot));
  $("hit").onclick = action(async () => {
    await playGuess({ template: letters.join("") });
    ($("slots").querySelector("button:enabled") ?? $("new")).focus();
  });
}

const playGuess = (outcome) => guess && page.go({ ...outcome, played: page.state.played + guess });

/** The letters that were added to the round, so that a turn typed into the form can be undone too. */
function playedBy(typed, { template, wrong, played }) {
  const [before, after] = [template + wrong, typed.template + typed.wrong].map((text) => tidy(text).match(/\p{L}/gu) ?? []);
  const isSameWord = tidy(template).length === typed.template.length && before.every((letter) => after.includes(letter));
  return isSameWord ? played + [...new Set(after.filter((letter) => !before.includes(letter)))].join("") : "";
}

$("solve").onsubmit = action(async () => {
  const typed = { ...values(...SOLVING), template: tidy($("template").value) };
  await page.go({ ...typed, played: playedBy(typed, page.state) });
  showStage();
});
$("miss").onclick = action(() => playGuess({ wrong: page.state.wrong + guess }));
$("undo").onclick = action(() => {
  const { template, wrong, played } = page.state;
  const last = played.at(-1);
  return page.go({ template: tidy(template).replaceAll(last, BLANK), wrong: tidy(wrong).replaceAll(last, ""), played: played.slice(0, -1) });
});
$("new").onclick = action(async () => {
  await page.go(NO_WORD);
  $("template").focus();
});
for (const id of ["rules", "strategy"]) $(id).onchange = action(() => page.go(values(id)));
$("classic").onclick = action(() => page.go({ rules: "classic" }));

const makeWords = latest(
  ({ tiles, cost, progress, bonus, slot, sensitive }) =>
    tiles && get("hangman/words", { tiles, cost, progress, bonus: bonus && `${slot}:${bonus}`, limit: 10, show_sensitive: sensitive }),
  (offer) => {
    if (!offer) return clearWords();
    const header = make("tr", {}, ["Word", "Points", "To coins"].map((name) => make("th", {}, name)));
    const rows = offer.words.map(({ spelling, points, to_coins }) => tableRow(make("b", {}, spelling), points, to_coins || "Coins!"));
    $("made").replaceChildren(rows.length ? make("table", {}, header, rows) : offer.held_back ? "" : "These tiles make no word.");
    drawHeldBack($("held-made"), offer, offer.words, "best");
  },
  clearWords,
);

function clearWords() {
  $("made").replaceChildren();
  $("held-made").hidden = true;
}

const enableSlot = () => ($("slot").disabled = !$("bonus").value);
$("bonus").onchange = enableSlot;
$("make").onsubmit = action(() => page.go(values(...SETTING)));

/** Loads for a form only if its keys have changed, so that a refusal in one does not haunt the other. */
function onChange(keys, load) {
  let drawn;
  return async (state, isAsked) => {
    const key = JSON.stringify(pick(state, [...keys, "sensitive"]));
    if (key === drawn && !isAsked) return;
    drawn = key;
    await load(state);
  };
}

const forms = { solve: onChange(SOLVING, solve), make: onChange(SETTING, makeWords) };
let submitted = null; // a form that is sent again loads again, as the server may be back or rebuilt
addEventListener("submit", (event) => (submitted = event.target.id), true);

const page = addressed(
  { ...NO_WORD, rules: "friends", strategy: "auto", tiles: "", bonus: "", slot: "1", progress: "", cost: "hard", sensitive: false },
  (state) => {
    $("undo").disabled = !state.played;
    $("turns").hidden = !state.template;
    enableSlot();
    const loads = Object.entries(forms).map(([id, load]) => load(state, id === submitted));
    submitted = null;
    return Promise.all(loads);
  },
);
await action(async () => {
  const language = await get("language");
  alphabet = alphabetOf(language);
  for (const field of document.querySelectorAll(".letters")) field.lang = language.code; // for its capitals
  await page.start();
})();
