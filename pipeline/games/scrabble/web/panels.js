// What the panels beside the board say. Each function gives a panel's parts, and `on` has what its buttons do.
import { action, bar, counted, make, percent, sentence, tableRow } from "../common.js";
import { chart } from "./chart.js";

const TILES_SHOWN = 8;
const MISTAKES_SHOWN = 3;
const SMALLEST_MISTAKE = 0.02;

export const paragraph = (text, className = "") => make("p", { className }, text);
const points = (value) => counted(Math.round(10 * value) / 10, "point");
const spoken = (move) => (move === "-" ? "Pass" : move.startsWith("-") ? `Exchange ${move.slice(1)}` : move);
const table = (headings, rows) => make("table", {}, make("tr", {}, headings.map((text) => make("th", {}, text))), rows);

export function describe({ kind, player, name, points: score }) {
  const signed = `${score < 0 ? "−" : "+"}${Math.abs(score)}`;
  if (kind === "end") return "The end of the record";
  if (kind === "exchange") return `${player}: ${spoken(name)}`;
  const what = { withdrawal: "play withdrawn", leftover: `tiles left, ${name},` }[kind] ?? name;
  return `${player}: ${what} ${signed}`;
}

function heldBack({ held_back: count, is_best_held_back: isBest }, best, on) {
  const which = isBest ? `, the ${best} ${count > 1 ? "among them" : "of all"}` : "";
  const show = make("button", { className: "quiet", onclick: action(on.showSensitive) }, "Show");
  return count && make("p", { className: "soft" }, `Held back for a sensitive word: ${counted(count, "move")}${which}. `, show);
}

function measureOf({ is_endgame: isEndgame, is_exact: isExact, method, playouts }) {
  const solved = isExact ? "solved exactly" : "as far as time allowed";
  if (isEndgame) return `The bag is empty. Worth is the gain in spread by the end of the game, ${solved}.`;
  if (method === "simulation") return `From ${counted(playouts, "game")} played on from here. Worth is the mean gain in spread.`;
  if (method === "pre-endgame") return `Each play that empties the bag was tried with every draw, ${solved}.`;
  return "Worth is the score plus the value of the tiles kept.";
}

export function bestPanel(best, turn, shown, on) {
  if (!best.moves.length) return [paragraph("This rack is not known. Edit the board to enter it.", "soft")];
  const row = ({ move, score, leave, value, win_chance: chance }) => {
    const onclick = action(() => on.pick(move === shown ? "" : move));
    const button = make("button", { className: "quiet", ariaPressed: String(move === shown), onclick }, spoken(move));
    return tableRow(button, score, leave, best.is_endgame && best.is_exact ? value : value.toFixed(1), percent(chance));
  };
  const partial = turn.rack.length < turn.rack_size ? "Only part of this rack is known. " : "";
  const draws = best.moves.find(({ move }) => move === shown)?.winning_draws;
  const deeper = { id: "deeper", onclick: action(() => on.simulate(!best.method)) };
  return [
    table(["Move", "Score", "Keeps", "Worth", "Wins"], best.moves.map(row)),
    draws?.length && paragraph(`${shown} wins if the draw is ${new Intl.ListFormat("en", { type: "disjunction" }).format(draws)}.`),
    make("small", {}, `${partial}${measureOf(best)} Pick a move to see it on the board.`),
    !best.is_endgame && make("button", deeper, best.method ? "Rank by score and tiles kept" : "Simulate this turn"),
    heldBack(best, "best", on),
  ];
}

/** The line under the board: how good the play was or, if none has been made yet, the move that is shown. */
export function verdictOn({ moves, played, is_best_held_back: isHeldBack }, turn, picked) {
  const listed = isHeldBack ? "listed " : "";
  if (turn.kind === "end" && picked) {
    const move = `${spoken(picked.move)}, for ${points(picked.score)}.`;
    return picked === moves[0] ? `The best ${listed}move is ${move}` : move;
  }
  if (!played) return "";
  const chance = played.win_loss >= 0.005 ? `, and ${percent(played.win_loss)} in winning chance` : "";
  const parts = [
    `${describe(turn)}.`,
    played.is_withdrawn && "It was withdrawn.",
    played.unlisted_words.length && `The word list lacks ${played.unlisted_words.join(" and ")}.`,
    played.loss ? `${sentence(spoken(played.best))} is worth ${points(played.loss)} more${chance}.` : `No ${listed}move is better.`,
    played.missed_bingo && played.missed_bingo !== played.best && `${played.missed_bingo} was a bingo.`,
  ];
  return parts.filter(Boolean).join(" ");
}

export const repliesTitle = (move) =>
  move.startsWith("-") ? ["Replies on this board"] : ["Replies to ", make("span", { className: "move" }, move)];

export function repliesPanel(answers, opponent, on) {
  if (!answers) return [paragraph("That move ends the game.", "soft")];
  const { mean_best_score: mean, bingo_probability: bingo, threats } = answers;
  const row = ({ move, score, probability }) => tableRow(move, score, `${(100 * probability).toFixed(1)}%`);
  return [
    paragraph(`With any of the unseen tiles, ${opponent}’s best reply averages ${points(mean)}. The chance of a bingo is ${percent(bingo)}.`),
    threats.length && table(["Likeliest best replies", "Score", "Chance"], threats.map(row)),
    heldBack(answers, "likeliest", on),
  ];
}

export function keptPanel({ their_rack: rack, inference }, opponent) {
  if (rack) return [paragraph(`The bag is empty, so ${opponent} holds ${rack}.`)];
  if (!inference) return [paragraph("There is no play just before that kept a tile.", "soft")];
  const likeliest = Object.entries(inference.tiles).sort((one, other) => other[1] - one[1]).slice(0, TILES_SHOWN);
  const bars = likeliest.flatMap(([tile, chance]) => [make("b", {}, tile), bar(chance), make("span", {}, percent(chance))]);
  return [
    make("small", {}, inference.is_prior ? "No rack explains the last play, so these are the chances of a random draw." : "The chance of each tile, judged from the last play."),
    make("div", { className: "bars" }, bars),
    make("small", {}, "The likeliest leaves"),
    make("ul", { className: "chips" }, inference.leaves.map(({ leave }) => make("li", {}, leave))),
  ];
}

/** `course` has a row for each of the record's `turns` that is a player's turn, and for its end. */
export function coursePanel(course, turns, current, goTo) {
  const worst = course.filter((row) => row.win_loss >= SMALLEST_MISTAKE).sort((one, other) => other.win_loss - one.win_loss);
  const mistakes = worst.slice(0, MISTAKES_SHOWN);
  const button = ({ turn, win_loss: loss }) =>
    make("button", { onclick: action(() => goTo(turn)) }, `${turn}. ${describe(turns[turn - 1])} gave up ${percent(loss)}`);
  const players = [...turns[0].totals.map(({ player }) => player), "The opponent"];
  return [
    ...chart(course, players, current, mistakes, action(goTo)),
    ...(mistakes.length ? [make("small", {}, "The dots mark the costliest turns."), ...mistakes.map(button)] : []),
  ];
}
