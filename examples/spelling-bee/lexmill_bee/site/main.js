// The bee on the static site. A pangram wins, and the player may go on for a higher rank.
import { $, action, ask } from "../common.js";
import { onKeys } from "../keyboard.js";
import { upper } from "../language.js";
import { codedColumn, wordList } from "../packing.js";
import { phrase } from "../phrases.js";
import { playRounds } from "../shell.js";
import { drawHive, drawScore, isPangram, pointsOf, refusalOf, standing } from "./hive.js";

const LONGEST = 45;

playRounds((data, round) => {
  const [puzzles, words] = [wordList(data.puzzles), wordList(data.words)];
  const [points, isCommon] = [codedColumn(data.points), codedColumn(data.is_common)];
  let puzzle = null;
  let typed = "";

  function puzzleOf(letters) {
    if (puzzle?.letters === letters) return puzzle;
    const own = new RegExp(`^(?=.*${letters[0]})[${letters}]+$`);
    const rows = [...words].flatMap((word, place) =>
      own.test(word) ? { word, spelling: words.spelling(word), points: points.at(place), isCommon: isCommon.at(place) } : [],
    );
    const most = pointsOf(rows.filter((row) => row.isCommon));
    const ranks = data.ranks.map(({ name, share }) => ({ rank: name, points: Math.ceil(share * most) }));
    return (puzzle = { letters, words: rows, ranks, shortest: data.shortest });
  }

  function spell(letters) {
    typed = round.state.isRevealed ? "" : letters.slice(0, LONGEST);
    $("typed").textContent = upper(typed);
  }

  function letter(next, click) {
    if (click?.detail) $("board").focus({ preventScroll: true }); // or Enter would press the tile again
    spell(typed + next);
  }

  function enter() {
    const word = typed;
    if (!word) return;
    spell("");
    const refusal = refusalOf(puzzleOf(round.puzzle), round.state.found, word, upper);
    if (refusal) return round.say(refusal, "bad");
    round.move((state) => state.found.push(word));
    const news = isPangram(puzzle, word) ? ` · ${phrase("won")}` : "";
    round.say(`${words.spelling(word)} +${points.at(words.placeOf(word))}${news}`, "good");
  }

  const erase = () => spell(typed.slice(0, -1));
  const giveUp = (state) => (state.isRevealed = true);

  onKeys({ letter: (folded) => letter(folded), enter, erase });
  $("enter").onclick = enter;
  $("erase").onclick = erase;
  $("reveal").onclick = action(async () => {
    if (await ask($("progress").textContent, phrase("reveal"), phrase("keep_playing"))) round.move(giveUp);
  });

  return {
    blanks: { shortest: data.shortest },
    scores: data.ranks.map((_, place) => place),
    scoreName: (place) => data.ranks[place]?.name ?? "",
    pick: (random) => puzzles.at(Math.floor(random() * puzzles.length)),
    has: puzzles.has,
    begin: () => ({ found: [] }),
    giveUp,

    draw({ found, isRevealed }, letters, isNew) {
      if (isNew) drawHive(puzzleOf(letters), upper, letter);
      spell(isNew ? "" : typed);
      drawScore(puzzleOf(letters), found, isRevealed);
      $("play").hidden = isRevealed;
      $("reveal").hidden = isRevealed || !round.isOver;
    },

    result({ found, isRevealed }, letters) {
      const played = puzzleOf(letters);
      const won = found.some((word) => isPangram(played, word));
      if (!won && !isRevealed) return null;
      const now = standing(played, found);
      const shown = played.words.filter((row) => found.includes(row.word) || (isRevealed && row.isCommon));
      return {
        won,
        canGoOn: !isRevealed,
        score: now.rank,
        headline: phrase(won ? "won" : "lost"),
        share: `🐝 ${played.ranks[now.rank]?.rank ?? ""} ${now.found}/${now.total}${won ? " ⭐" : ""}`,
        words: shown.filter((row) => isPangram(played, row.word)).map((row) => row.spelling),
      };
    },
  };
});
