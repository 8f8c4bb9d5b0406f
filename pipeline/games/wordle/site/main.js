// The guessing game. A round's state is its `guesses`, and whether all of them were played in `hard` mode.
import { $, make } from "../common.js";
import { keyboard } from "../keyboard.js";
import { alphabet, upper } from "../language.js";
import { wordList } from "../packing.js";
import { phrase } from "../phrases.js";
import { playRounds } from "../shell.js";
import { stored } from "../storage.js";
import { described, fillGrid, paint } from "./grid.js";
import { feedback, ignoredClue, isWon } from "./rules.js";

// By colour.
const SQUARES = ["⬛", "🟨", "🟩"];
const KEY_CLASSES = ["miss", "near", "hit"];

const turnsOf = ({ guesses }, secret) => guesses.map((guess) => ({ guess, colours: feedback(guess, secret) }));

function keyClasses(turns) {
  const best = new Map();
  for (const { guess, colours } of turns) {
    colours.forEach((colour, place) => best.set(guess[place], Math.max(colour, best.get(guess[place]) ?? colour)));
  }
  return new Map([...best].map(([letter, colour]) => [letter, KEY_CLASSES[colour]]));
}

function clueInWords({ letter, place, copies }) {
  const given = { letter: upper(letter), place: place + 1, count: copies };
  return phrase(!copies ? "hard_place" : copies === 1 ? "hard_letter" : "hard_copies", given);
}

playRounds((data, round) => {
  const [secrets, guesses] = [wordList(data.secrets), wordList(data.guesses)];
  const likesHard = stored("hard");
  const keys = keyboard($("keys"), { letter: (letter) => type(typed + letter), erase: () => type(typed.slice(0, -1)), enter });
  let typed = "";

  const sizes = { "--rows": data.max_guesses, "--length": data.length, "--key-rows": alphabet.keyboard.length };
  for (const [name, value] of Object.entries(sizes)) $("guessing").style.setProperty(name, value);

  function type(text) {
    if (round.isOver || text.length > data.length) return;
    typed = text;
    round.say("");
    draw(round.state, round.puzzle);
  }

  function objection() {
    if (typed.length < data.length) return phrase("too_short");
    if (!guesses.has(typed)) return phrase("refused", { word: upper(typed), why: phrase("unknown_word") });
    if (round.state.guesses.includes(typed)) return phrase("already_tried");
    const clue = $("hard").checked && ignoredClue(typed, turnsOf(round.state, round.puzzle));
    return clue && clueInWords(clue);
  }

  function enter() {
    if (round.isOver) return;
    const [guess, why, row] = [typed, objection(), round.state.guesses.length];
    if (why) {
      round.say(why, "bad");
      draw(round.state, round.puzzle);
    } else {
      typed = "";
      round.move((state) => Object.assign(state, { guesses: [...state.guesses, guess], hard: $("hard").checked }));
      $("spoken").textContent = feedback(guess, round.puzzle).map((colour, place) => described(upper(guess[place]), colour)).join("; ");
    }
    $("grid").children[row].classList.add(why ? "refused" : "turning");
  }

  function draw(state, secret, isNew) {
    const turns = turnsOf(state, secret);
    if (isNew) typed = "";
    const tiles = (word) => [...upper(word)].map((letter, place) => make("span", { className: "tile", "--place": place }, letter));
    const played = ({ guess, colours }) => tiles(guess).map((tile, place) => paint(Object.assign(tile, { role: "img" }), colours[place]));
    fillGrid($("grid"), [...turns.map(played), ...(result(state, secret) ? [] : [tiles(typed)])], data);
    keys.mark(keyClasses(turns));
    // Hard mode can be left at any time, but entered only before the first guess.
    $("hard").checked = turns.length ? state.hard : Boolean(likesHard.load());
    $("hard").disabled = turns.length > 0 && !state.hard;
  }

  function result(state, secret) {
    const turns = turnsOf(state, secret);
    const won = isWon(turns);
    if (!won && turns.length < data.max_guesses) return null;
    const tally = `${won ? turns.length : "X"}/${data.max_guesses}${state.hard ? "*" : ""}`;
    return {
      won,
      score: won ? turns.length : null,
      headline: won ? phrase("won", { count: turns.length }) : phrase("lost"),
      share: [tally, ...turns.map(({ colours }) => colours.map((colour) => SQUARES[colour]).join(""))].join("\n"),
      words: [guesses.spelling(secret)],
    };
  }

  $("hard").onchange = () => {
    likesHard.save($("hard").checked);
    if (round.state.guesses.length) round.move((state) => (state.hard = false));
  };

  return {
    pick: (random) => secrets.at(Math.floor(random() * secrets.length)),
    has: (secret) => guesses.has(secret),
    begin: () => ({ guesses: [], hard: false }),
    draw,
    result,
    scores: Array.from({ length: data.max_guesses }, (_, place) => place + 1),
    blanks: { turns: data.max_guesses },
  };
});
