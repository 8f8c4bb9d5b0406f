// A game record, turn by turn, or one position. The record rides after the address's #, which is never sent with a request for the page.
import { get, post } from "../api.js";
import { $, Refusal, action, addressed, ask, bar, counted, make, percent, sentence, tableRow, values } from "../common.js";
import { drawBoard, drawRack } from "./board.js";
import { chart } from "./chart.js";
import { clearEditor, closeEditor, enteredPosition, openEditor, setDraft } from "./editor.js";

const MOST_BYTES = 40_000; // with room to spare in a request
const TOO_LONG = new Refusal("that is too long for the record of one game.");
const TILES_SHOWN = 8;
const MISTAKES_SHOWN = 3;
const SMALLEST_MISTAKE = 0.02;
const PANELS = ["best", "replies", "kept"];
const EXAMPLE = `#player1 Ann Ann
#player2 Bo Bo
>Ann: EIQSTUV 8D QUIET +48 48
>Bo: ADEHLOW H4 WHEA. +15 15
>Ann: AEINRSV 9H SAVER +21 69
>Bo: DGLOORT 4H .ORLD +18 33
#rack1 AEGINT?
`;

let setup = null; // the rules' name, their premium squares and the letters' points
let game = null; // a record's text and its turns
let replies = new Map(); // the server's, by request
let newest = 0; // counts the states shown, so that work for an earlier one stops
let queue = Promise.resolve();

const page = addressed({ turn: 1, move: "", heat: true, sensitive: false, rules: "standard", simulate: false, edit: false }, draw);
const recordInAddress = () => new URLSearchParams(location.hash.slice(1)).get("gcg") ?? "";
const paragraph = (text, className = "") => make("p", { className }, text);
const points = (value) => counted(Math.round(10 * value) / 10, "point");
const spoken = (move) => (move === "-" ? "Pass" : move.startsWith("-") ? `Exchange ${move.slice(1)}` : move);
const moveName = (move) => make("span", { className: "move" }, move);
const table = (headings, rows) => make("table", {}, make("tr", {}, headings.map((text) => make("th", {}, text))), rows);

function describe({ kind, player, name, points: score }) {
  const signed = `${score < 0 ? "−" : "+"}${Math.abs(score)}`;
  if (kind === "end") return "The end of the record";
  if (kind === "exchange") return `${player}: ${spoken(name)}`;
  const what = { withdrawal: "play withdrawn", leftover: `tiles left, ${name},` }[kind] ?? name;
  return `${player}: ${what} ${signed}`;
}

async function draw(state) {
  const mine = ++newest;
  const gcg = recordInAddress();
  for (const panel of PANELS) $(`${panel}-card`).hidden = true;
  const { rules } = state;
  $("enter").hidden = state.edit;
  if (!state.edit) closeEditor();
  if (gcg !== game?.gcg || rules !== game.rules || state.edit) {
    forgetGame();
    $("gcg").value = gcg;
    if (setup?.rules !== rules) setup = { rules, ...(await get("scrabble/board", { rules })) };
    if (mine !== newest) return;
    if (state.edit) return openEditor(setup);
    drawBoard($("board"), setup);
    const record = gcg && (await post("scrabble/record", { gcg, rules }));
    if (!record || mine !== newest) return;
    game = { gcg, rules, ...record };
    $("notes").textContent = game.notes.join(" ");
    $("turns").replaceChildren(...game.turns.map((turn, place) => new Option(`${place + 1}. ${describe(turn)}`, place + 1)));
  }
  const number = Math.min(Math.max(Math.round(state.turn), 1), game.turns.length);
  const turn = game.turns[number - 1];
  showTurn(turn, number);
  if (!turn.is_over && ["play", "exchange", "end"].includes(turn.kind)) await analyse(turn, { ...state, turn: number }, mine);
  if (mine === newest && game.turns.length > 1) await drawCourse(number, mine);
}

async function drawCourse(number, mine) {
  const { turns } = await search("course", {}, mine) ?? {};
  if (mine !== newest || turns.length < 2) return;
  const worst = turns.filter((row) => row.win_loss >= SMALLEST_MISTAKE).sort((one, other) => other.win_loss - one.win_loss);
  const mistakes = worst.slice(0, MISTAKES_SHOWN);
  const pick = async (turn) => {
    const drawn = goTo(turn);
    showBoard();
    await drawn;
  };
  const button = ({ turn, win_loss: loss }) =>
    make("button", { onclick: action(() => pick(turn)) }, `${turn}. ${describe(game.turns[turn - 1])} gave up ${percent(loss)}`);
  const players = [...game.turns[0].totals.map(({ player }) => player), "The opponent"];
  $("course-card").hidden = false;
  $("course").replaceChildren(
    ...chart(turns, players, number, mistakes, action(goTo)),
    ...(mistakes.length ? [make("small", {}, "The dots mark the costliest turns."), ...mistakes.map(button)] : []),
  );
}

const showBoard = () => $("board").parentNode.scrollIntoView({ block: "nearest" });

function forgetGame() {
  game = null;
  replies = new Map();
  $("playing").hidden = $("course-card").hidden = true;
  $("enter").textContent = "Enter a board";
  for (const id of ["totals", "notes", ...PANELS]) $(id).replaceChildren();
}

function showTurn(turn, number) {
  $("playing").hidden = false;
  $("steps").hidden = game.turns.length === 1;
  $("enter").textContent = "Change this board";
  $("turns").value = number;
  $("back").disabled = number === 1;
  $("next").disabled = number === game.turns.length;
  const total = ({ player, total }) =>
    make("span", { className: player === turn.mover && !turn.is_over ? "moving" : "" }, `${player} `, make("b", {}, total));
  $("totals").replaceChildren(...turn.totals.map(total));
  $("played").textContent =
    turn.kind !== "end" ? `${describe(turn)}.` : turn.is_over ? "The game is over." : `${turn.mover || "The other player"} to move.`;
  drawBoard($("board"), setup, turn.board, turn.tiles);
  drawRack($("rack"), setup, turn.is_over ? "" : turn.rack, turn.is_over ? 0 : turn.rack_size);
}

/** One search at a time, and none for a state that the player has left: stepping fast costs the server little. */
function search(path, question, mine) {
  const key = JSON.stringify([path, question]);
  const [known, { gcg, rules }] = [replies, game];
  if (known.has(key)) return known.get(key);
  const reply = queue.then(async () => {
    if (mine === newest && !known.has(key)) known.set(key, await post(`scrabble/${path}`, { gcg, rules, ...question }));
    return known.get(key);
  });
  queue = reply.catch(() => {});
  return reply;
}

async function analyse(turn, state, mine) {
  const opponent = turn.totals.find(({ player }) => player !== turn.mover)?.player ?? "The opponent";
  const question = { turn: state.turn, show_sensitive: state.sensitive };
  for (const panel of PANELS) {
    $(`${panel}-card`).hidden = false;
    $(panel).replaceChildren(paragraph("Working it out…", "soft"));
  }
  $("replies-title").textContent = "Replies";
  $("kept-title").textContent = `What ${opponent} kept`;
  try {
    const best = await search("moves", { ...question, simulate: state.simulate }, mine);
    if (mine !== newest) return;
    const picked = best.moves.find(({ move }) => move === state.move);
    const [move, tiles] = picked ? [picked.move, picked.tiles] : [turn.name || "-", turn.tiles];
    showBest(best, turn, move);
    drawBoard($("board"), setup, turn.board, tiles);
    $("replies-title").replaceChildren(...(move.startsWith("-") ? ["Replies on this board"] : ["Replies to ", moveName(move)]));

    const isLast = best.is_endgame && Object.keys(tiles).length === turn.rack_size;
    const answers = isLast ? null : await search("replies", { ...question, move }, mine);
    if (mine !== newest) return;
    showReplies(answers, opponent);
    if (answers && state.heat) drawBoard($("board"), setup, turn.board, tiles, answers.squares);

    const kept = await search("kept", { turn: state.turn }, mine);
    if (mine === newest) showKept(kept, opponent);
  } catch (error) {
    if (mine !== newest && error instanceof Refusal) return;
    for (const panel of PANELS) $(`${panel}-card`).hidden = true;
    throw error;
  }
}

function heldBack({ held_back: count, is_best_held_back: isBest }, best) {
  const which = isBest ? `, the ${best} ${count > 1 ? "among them" : "of all"}` : "";
  const show = make("button", { className: "quiet", onclick: action(() => page.go({ sensitive: true })) }, "Show");
  return count ? [make("p", { className: "soft" }, `Held back for a sensitive word: ${counted(count, "move")}${which}. `, show)] : [];
}

function showBest(best, turn, shown) {
  const { moves, played, is_endgame, is_exact, method, playouts } = best;
  if (!moves.length) return $("best").replaceChildren(paragraph("This rack is not known. Change the board to enter it.", "soft"));
  const row = ({ move, score, leave, value, win_chance: chance }) => {
    const onclick = action(() => {
      showBoard();
      return page.go({ move: move === shown ? "" : move }, { replace: true });
    });
    const button = make("button", { className: "quiet", ariaPressed: String(move === shown), onclick }, spoken(move));
    return tableRow(button, score, leave, is_endgame && is_exact ? value : value.toFixed(1), percent(chance));
  };
  const solved = is_exact ? "solved exactly" : "as far as time allowed";
  const measure = is_endgame
    ? `The bag is empty. Worth is the gain in spread by the end of the game, ${solved}.`
    : {
        simulation: `From ${counted(playouts ?? 0, "game")} played on from here. Worth is the mean gain in spread.`,
        "pre-endgame": `Each play that empties the bag was tried with every draw, ${solved}.`,
      }[method] ?? "Worth is the score plus the value of the tiles kept.";
  const partial = turn.rack.length < turn.rack_size ? "Only part of this rack is known. " : "";
  const draws = moves.find(({ move }) => move === shown)?.winning_draws;
  const simulate = action(() => page.go({ simulate: !method, move: "" }, { replace: true }));
  const parts = [
    table(["Move", "Score", "Keeps", "Worth", "Wins"], moves.map(row)),
    draws?.length && paragraph(`${shown} wins if the draw is ${draws.join(", ")}.`),
    make("small", {}, `${partial}${measure} Pick a move to see it on the board.`),
    !is_endgame && make("button", { id: "deeper", onclick: simulate }, method ? "Rank by score and tiles kept" : "Simulate this turn"),
    ...heldBack(best, "best"),
  ];
  $("best").replaceChildren(...parts.filter(Boolean));
  if (!played) return;
  const verdict = played.loss ? `${sentence(spoken(played.best))} is worth ${points(played.loss)} more${played.win_loss >= 0.005 ? `, and ${percent(played.win_loss)} in winning chance` : ""}.` : `No ${best.is_best_held_back ? "listed " : ""}move is better.`;
  const unlisted = played.unlisted_words.length && `The word list lacks ${played.unlisted_words.join(" and ")}.`;
  const extras = [played.is_withdrawn && "It was withdrawn.", unlisted, verdict, played.missed_bingo && played.missed_bingo !== played.best && `${played.missed_bingo} was a bingo.`];
  $("played").textContent = [`${describe(turn)}.`, ...extras].filter(Boolean).join(" ");
}

function showReplies(answers, opponent) {
  if (!answers) return $("replies").replaceChildren(paragraph("That move ends the game.", "soft"));
  const { mean_best_score: mean, bingo_probability: bingo, threats } = answers;
  const row = ({ move, score, probability }) => tableRow(move, score, `${(100 * probability).toFixed(1)}%`);
  $("replies").replaceChildren(
    paragraph(`With any of the unseen tiles, ${opponent}’s best reply averages ${points(mean)}. The chance of a bingo is ${percent(bingo)}.`),
    ...(threats.length ? [table(["Likeliest best replies", "Score", "Chance"], threats.map(row))] : []),
    ...heldBack(answers, "likeliest"),
  );
}

function showKept({ their_rack: rack, inference }, opponent) {
  if (rack) return $("kept").replaceChildren(paragraph(`The bag is empty, so ${opponent} holds ${rack}.`));
  if (!inference) return $("kept").replaceChildren(paragraph("There is no play just before that kept a tile.", "soft"));
  const likeliest = Object.entries(inference.tiles).sort((one, other) => other[1] - one[1]).slice(0, TILES_SHOWN);
  const bars = likeliest.flatMap(([tile, chance]) => [make("b", {}, tile), bar(chance), make("span", {}, percent(chance))]);
  $("kept").replaceChildren(
    make("small", {}, inference.is_prior ? "No rack explains the last play, so these are the chances of a random draw." : "The chance of each tile, judged from the last play."),
    make("div", { className: "bars" }, bars),
    make("small", {}, "The likeliest leaves"),
    make("ul", { className: "chips" }, inference.leaves.map(({ leave }) => make("li", {}, leave))),
  );
}

/** Notes can be long, and the page has no use for them. Their lines stay, so that a fault keeps its line's number. */
const withoutNotes = (text) => text.replace(/^#note .*/gm, "#note");

function load(text) {
  const gcg = withoutNotes(text);
  return new Blob([JSON.stringify(gcg)]).size > MOST_BYTES ? refuse(TOO_LONG) : show(gcg);
}

function show(gcg) {
  const address = new URL(location);
  address.hash = gcg && new URLSearchParams({ gcg });
  if (address.href !== location.href) history.pushState(null, "", address);
  scrollTo(0, 0);
  return page.go({ turn: 1, move: "", simulate: false, edit: false }, { replace: true });
}

/** The address loses its record too, so no advice stays beside the refusal. */
async function refuse(refusal) {
  await show("");
  throw refusal;
}

async function open(file) {
  if (file.size > MOST_BYTES) return refuse(TOO_LONG);
  const content = btoa(String.fromCharCode(...new Uint8Array(await file.arrayBuffer())));
  return load((await post("scrabble/text", { content }).catch(refuse)).gcg);
}

const goTo = (turn) => page.go({ turn, move: "", simulate: false });
const step = (by) => goTo(Number($("turns").value) + by);

async function edit() {
  if (game) {
    const { board, rack, totals, mover } = game.turns[$("turns").value - 1];
    const scoreOf = (isMover) => totals.find(({ player }) => (player === mover) === isMover)?.total;
    setDraft(board, rack, scoreOf(true), scoreOf(false));
  }
  await page.go({ edit: true });
  $("cursor").focus();
}

/** A board that cannot be stays in the editor, to be mended. */
async function find() {
  const gcg = enteredPosition();
  await post("scrabble/record", { gcg, ...values("rules") });
  await show(gcg);
}

$("enter").onclick = action(edit);
$("editor").onsubmit = action(find);
$("clear").onclick = action(async () => (await ask("Take every tile off the board?", "Clear", "Keep them")) && clearEditor());
$("load").onsubmit = action(() => load($("gcg").value));
$("example").onclick = action(() => load(EXAMPLE));
$("open").onclick = () => $("file").click();
$("file").onchange = action(async () => {
  const [file] = $("file").files;
  $("file").value = "";
  if (file) await open(file);
});
$("back").onclick = action(() => step(-1));
$("next").onclick = action(() => step(1));
$("turns").onchange = action(() => step(0));
for (const id of ["heat", "sensitive", "rules"]) $(id).onchange = action(() => page.go(values(id), { replace: true }));
addEventListener("keydown", (event) => {
  const button = { ArrowLeft: $("back"), ArrowRight: $("next") }[event.key];
  if (game && !event.altKey && !event.metaKey && !event.target.matches("textarea, select, input[type=text]")) button?.click();
});
await page.start();
