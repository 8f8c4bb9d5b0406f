// Plain hangman on the static site.
import { $, make } from "../common.js";
import { keyboard } from "../keyboard.js";
import { upper } from "../language.js";
import { codedColumn, wordList } from "../packing.js";
import { phrase } from "../phrases.js";
import { playRounds } from "../shell.js";
import { drawBalloons, drawWord } from "./stage.js";

playRounds(({ strikes, ...data }, round) => {
  const words = wordList(data.words);
  const drawable = codedColumn(data.is_drawable).placesOf(true);
  const wrongOf = ({ guesses }, word) => [...guesses].filter((letter) => !word.includes(letter)).length;
  const leftOf = (state, word) => Math.max(0, strikes - wrongOf(state, word));

  function letter(guess) {
    if (round.isOver) return;
    const say = (key, tone) => round.say(phrase(key, { letter: upper(guess) }), tone);
    if (round.state.guesses.includes(guess)) return say("repeated");
    round.move((state) => (state.guesses += guess));
    if (round.puzzle.includes(guess)) say("hit", "good");
    else say("miss", "bad");
  }

  const keys = keyboard($("keys"), { letter });

  return {
    blanks: { strikes },
    scores: Array.from({ length: strikes }, (_, wrong) => wrong),
    pick: (random) => words.at(drawable[Math.floor(random() * drawable.length)]),
    has: words.has,
    begin: () => ({ guesses: "" }),
    giveUp: (state) => (state.gaveUp = true),

    draw(state, word) {
      const isShown = (each) => state.guesses.includes(each) || round.isOver;
      const kind = (each) => (state.guesses.includes(each) ? "wood" : round.isOver ? "missed" : "empty");
      drawWord([...word].map((each) => make("span", { className: `tile ${kind(each)}` }, isShown(each) && upper(each))));
      drawBalloons(leftOf(state, word), strikes);
      $("slots").ariaLabel = `${phrase("word")}: ${[...word].map((each) => (isShown(each) ? upper(each) : phrase("blank"))).join(", ")}`;
      $("balloons").ariaLabel = phrase("balloons", { count: leftOf(state, word) });
      keys.mark(Object.fromEntries([...state.guesses].map((each) => [each, word.includes(each) ? "hit" : "miss"])));
    },

    result(state, word) {
      const won = [...word].every((each) => state.guesses.includes(each));
      if (!won && leftOf(state, word) && !state.gaveUp) return null;
      const turns = [...state.guesses].map((each) => (word.includes(each) ? "🟩" : "⬛")).join("");
      return {
        won,
        score: won ? wrongOf(state, word) : null,
        headline: phrase(won ? "won" : "lost"),
        share: `🎈 ${won ? leftOf(state, word) : 0}/${strikes}\n${turns}`.trim(),
        words: [words.spelling(word)],
      };
    },
  };
});
