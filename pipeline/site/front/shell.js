// A game of one puzzle a round. It gives its rules and draws its board, and this keeps, resumes and ends its rounds.
import { $, action, ask, say, seed } from "../common.js";
import { phrase } from "../phrases.js";
import { today } from "./dates.js";
import { openGame } from "./frame.js";
import { randomFrom, randomId } from "./random.js";
import { stored } from "./storage.js";

const TRIES = 20; // at a free puzzle other than the last, and than the day's

/** `start(data, round)` gives the game, as docs/site.md describes. */
export function playRounds(start) {
  return openGame((data, { days, showResult }) => {
    const free = stored("free");
    let now = null; // { date, puzzle, state }, and in free play its `seed` and `number`
    let isBegun = false;

    const result = () => game.result(now.state, now.puzzle);
    const round = {
      get state() {
        return now.state;
      },
      get puzzle() {
        return now.puzzle;
      },
      get date() {
        return now.date;
      },
      get isOver() {
        return Boolean(result());
      },
      say: (text, tone) => $("message") && say($("message"), text, tone),
      move(change) {
        change(now.state);
        if (now.date) days.save(now, result());
        else free.save(now);
        round.say("");
        draw(false);
      },
    };
    const game = start(data, round);

    function draw(isNew) {
      game.draw(now.state, now.puzzle, isNew);
      $("site-give-up").hidden = !game.giveUp || round.isOver;
      showResult(result(), now.date);
    }

    function show(next) {
      const isNew = ["date", "puzzle", "number"].some((key) => now?.[key] !== next[key]);
      now = next;
      if (isNew) round.say("");
      draw(isNew);
    }

    function newFreeRound(last) {
      const number = seed && last?.seed !== seed ? 1 : (last?.number ?? 0) + 1;
      const random = randomFrom(seed ? `${seed} ${number}` : randomId());
      const spoilers = seed ? [] : [last?.puzzle, days.puzzleOn(today())];
      let puzzle = game.pick(random);
      for (let tries = 0; tries < TRIES && spoilers.includes(puzzle); tries++) puzzle = game.pick(random);
      const made = { date: null, puzzle, state: game.begin(puzzle), seed, number };
      free.save(made);
      return made;
    }

    function open(date) {
      const saved = date ? days.roundOn(date) : free.load();
      const isKept = Boolean(saved) && game.has(saved.puzzle) && Boolean(date || !seed || saved.seed === seed);
      const puzzle = date && days.puzzleOn(date);
      show(isKept ? saved : date ? { date, puzzle, state: game.begin(puzzle) } : newFreeRound(saved));
      isBegun = isKept;
    }

    $("site-give-up").onclick = action(async () => {
      const asked = now;
      if ((await ask(phrase("ask_give_up"), phrase("give_up"), phrase("keep_playing"))) && now === asked) round.move(game.giveUp);
    });
    // Letters that are only half typed are no move, but must not be swept away either.
    for (const [target, type] of [[window, "keydown"], [$("board"), "click"]]) target.addEventListener(type, () => (isBegun = true));
    days.onChange(() => now.date && open(now.date));
    free.onChange(() => now.date || (free.load()?.seed === now.seed && open(null)));

    return { ...game, open, again: () => show(newFreeRound(now)), isUnderWay: () => isBegun && (result()?.canGoOn ?? !round.isOver) };
  });
}
