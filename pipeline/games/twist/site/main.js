// The rack on the static site. It has no clock: a word of every tile wins, and the player may go on to find the rest.
import { $, action, ask } from "../common.js";
import { onKeys } from "../keyboard.js";
import { fold, upper } from "../language.js";
import { codedColumn, wordList } from "../packing.js";
import { phrase } from "../phrases.js";
import { randomFrom } from "../random.js";
import { playRounds } from "../shell.js";
import { countsOf, drawTiles, drawWords, fits, isCleared, isFound, isWinner, isWon, refusalOf, shuffled } from "./rack.js";

const STEPS = 5; // of the bar that is shared, and of the statistics

playRounds((data, play) => {
  const [racks, words, kinds] = [wordList(data.racks), wordList(data.words), codedColumn(data.kinds)];
  const dealt = codedColumn(data.is_dealt).placesOf(true);
  const held = new Map();
  let [order, typed] = ["", ""];

  function rowsOf(rack) {
    const own = new RegExp(`^[${rack}]+$`);
    return [...words].flatMap((word, place) => {
      if (!own.test(word) || !fits(rack, word)) return [];
      return { word, spelling: words.spelling(word), is_required: kinds.at(place) === "required", is_sensitive: kinds.at(place) === "sensitive" };
    });
  }

  /** A word that was typed with accents keeps them, though the dictionary's may be others. */
  function roundOf(state, rack) {
    if (!held.has(rack)) held.set(rack, rowsOf(rack));
    const own = new Map(state.found.map((text) => [fold(text), text]));
    const asTyped = (row) => ((own.get(row.word) ?? row.word) === row.word ? row : { ...row, spelling: own.get(row.word) });
    return { rack, found: [...own.keys()], words: held.get(rack).map(asTyped), shortest: data.shortest };
  }

  const current = () => roundOf(play.state, play.puzzle);
  const isOpen = () => !play.state.isRevealed;

  function spell(letters) {
    typed = letters;
    drawTiles(order, fold(typed), upper, isOpen() && letter);
  }

  function letter(next, click) {
    if (!isOpen()) return;
    if (click?.detail) $("board").focus({ preventScroll: true }); // or Enter would press the next tile
    if (!fits(order, fold(typed + next))) return play.say(refusalOf(current(), fold(typed + next), upper), "bad");
    play.say("");
    spell(typed + next);
  }

  function enter() {
    const [text, word, round] = [typed, fold(typed), current()];
    if (!word) return;
    spell("");
    const refusal = refusalOf(round, word, upper);
    if (refusal) return play.say(refusal, "bad");
    play.move((state) => state.found.push(text));
    const { spelling, is_required: isRequired } = current().words.find((row) => row.word === word);
    const news = isWinner(round, word) ? phrase("won") : !isRequired && phrase("bonus");
    play.say(news ? `${spelling} · ${news}` : spelling, "good");
    const { offsetTop } = [...$("words").querySelectorAll(".found")].find((entry) => entry.ariaLabel === spelling);
    $("words").scrollTop = offsetTop - $("words").clientHeight / 2;
  }

  const erase = () => spell(typed.slice(0, -1));
  const giveUp = (state) => (state.isRevealed = true);

  onKeys({ letter: (_, asTyped) => letter(asTyped), enter, erase });
  $("enter").onclick = enter;
  $("erase").onclick = erase;
  $("shuffle").onclick = () => {
    order = shuffled({ ...current(), rack: order });
    spell(typed);
  };
  $("reveal").onclick = action(async () => {
    if (await ask(phrase("progress", countsOf(current())), phrase("reveal"), phrase("keep_playing"))) play.move(giveUp);
  });

  return {
    blanks: { shortest: data.shortest },
    scores: Array.from({ length: STEPS + 1 }, (_, step) => step),
    scoreName: (step) => `${(100 * step) / STEPS}%${step < STEPS ? "+" : ""}`,
    pick: (random) => racks.at(dealt[Math.floor(random() * dealt.length)]),
    has: racks.has,
    begin: () => ({ found: [] }),
    giveUp,

    draw(state, rack, isNew) {
      const round = roundOf(state, rack);
      if (isNew) order = shuffled(round, randomFrom(rack));
      $("play").hidden = !isOpen();
      $("reveal").hidden = !isOpen() || !isWon(round) || isCleared(round);
      spell(isNew || !isOpen() ? "" : typed);
      drawWords(round, (row) => row.is_required && !isOpen());
    },

    result(state, rack) {
      const round = roundOf(state, rack);
      const won = isWon(round);
      if (!won && !state.isRevealed) return null;
      const { found, total } = countsOf(round);
      const steps = total ? Math.floor((STEPS * found) / total) : STEPS * won;
      const bonus = round.words.filter((row) => !row.is_required && isFound(round, row)).length;
      const isShown = (row) => isFound(round, row) || (row.is_required && state.isRevealed);
      return {
        won,
        canGoOn: !state.isRevealed && !isCleared(round),
        score: steps,
        headline: phrase(isCleared(round) ? "all_found" : won ? "won" : "lost"),
        share: `${won ? "⭐ " : ""}${found}/${total}${bonus ? ` +${bonus}` : ""}\n${"🟩".repeat(steps)}${"⬜".repeat(STEPS - steps)}`,
        words: round.words.filter((row) => isWinner(round, row.word) && isShown(row)).map((row) => row.spelling),
      };
    },
  };
});
