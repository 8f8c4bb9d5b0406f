// A game record, turn by turn, or one position. The record rides after the address's #, which is never sent with a request for the page.
import { get, post } from "../api.js";
import { $, Refusal, action, addressed, ask, make, values } from "../common.js";
import { drawBoard, drawRack } from "./board.js";
import { clearEditor, closeEditor, enteredPosition, openEditor, setDraft } from "./editor.js";
import { bestPanel, coursePanel, describe, keptPanel, paragraph, repliesPanel, repliesTitle, verdictOn } from "./panels.js";

const MOST_BYTES = 40_000; // with room to spare in a request
const TOO_LONG = new Refusal("that is too long for the record of one game.");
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
let analysed = null; // the turn that the panels are about
let newest = 0; // counts the states shown, so that work for an earlier one stops
let queue = Promise.resolve();

const page = addressed({ turn: 1, move: "", heat: true, sensitive: false, rules: "standard", simulate: false, edit: false }, draw);
const CHOICES = {
  pick: (move) => withBoard(page.go({ move }, { replace: true })),
  simulate: (simulate) => page.go({ simulate, move: "" }, { replace: true }),
  showSensitive: () => page.go({ sensitive: true }),
};
const recordInAddress = () => new URLSearchParams(location.hash.slice(1)).get("gcg") ?? "";

async function draw(state) {
  const mine = ++newest;
  const gcg = recordInAddress();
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
  if (turn !== analysed) hidePanels();
  showTurn(turn, number);
  if (!turn.is_over && ["play", "exchange", "end"].includes(turn.kind)) await analyse(turn, { ...state, turn: number }, mine);
  if (mine === newest && game.turns.length > 1) await drawCourse(number, mine);
}

async function drawCourse(number, mine) {
  const course = await search("course", {}, mine);
  if (mine !== newest || course.turns.length < 2) return;
  $("course-card").hidden = false;
  $("course").replaceChildren(...coursePanel(course.turns, game.turns, number, (turn) => withBoard(goTo(turn))));
}

/** What the player picked is drawn on the board, which may be off the screen. */
function withBoard(drawn) {
  $("board").parentNode.scrollIntoView({ block: "nearest" });
  return drawn;
}

function hidePanels() {
  analysed = null;
  for (const panel of PANELS) $(`${panel}-card`).hidden = true;
}

function forgetGame() {
  hidePanels();
  game = null;
  replies = new Map();
  $("playing").hidden = $("course-card").hidden = true;
  $("enter").textContent = "Enter a board";
  for (const id of ["totals", "notes", ...PANELS]) $(id).replaceChildren();
}

function showTurn(turn, number) {
  $("playing").hidden = false;
  $("steps").hidden = game.turns.length === 1;
  $("enter").textContent = "Edit board";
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

/** On the same turn, a panel stays as it is until its new content comes, so that the page does not jump. */
async function analyse(turn, state, mine) {
  const opponent = turn.totals.find(({ player }) => player !== turn.mover)?.player ?? "The opponent";
  const question = { turn: state.turn, show_sensitive: state.sensitive };
  const panels = game.turns.length > 1 ? PANELS : ["best", "replies"]; // a lone position has no last play
  const fill = (panel, parts) => {
    $(panel).replaceChildren(...parts.filter(Boolean));
    $(panel).ariaBusy = "false";
  };
  for (const panel of panels) {
    if (turn !== analysed) fill(panel, [paragraph("Working it out…", "soft")]);
    $(`${panel}-card`).hidden = false;
    $(panel).ariaBusy = "true";
  }
  if (turn !== analysed) $("replies-title").textContent = "Replies";
  $("kept-title").textContent = `What ${opponent} kept`;
  analysed = turn;
  try {
    const best = await search("moves", { ...question, simulate: state.simulate }, mine);
    if (mine !== newest) return;
    const picked = best.moves.find(({ move }) => move === state.move) ?? (turn.kind === "end" ? best.moves[0] : null);
    const { move, tiles } = picked ?? { move: turn.name || "-", tiles: turn.tiles };
    fill("best", bestPanel(best, turn, move, CHOICES));
    $("played").textContent = verdictOn(best, turn, picked) || $("played").textContent;
    drawBoard($("board"), setup, turn.board, tiles);
    $("replies-title").replaceChildren(...repliesTitle(move));

    const isLast = best.is_endgame && Object.keys(tiles).length === turn.rack_size;
    const answers = isLast ? null : await search("replies", { ...question, move }, mine);
    if (mine !== newest) return;
    fill("replies", repliesPanel(answers, opponent, CHOICES));
    if (answers && state.heat) drawBoard($("board"), setup, turn.board, tiles, answers.squares);

    const kept = panels.includes("kept") && (await search("kept", { turn: state.turn }, mine));
    if (kept && mine === newest) fill("kept", keptPanel(kept, opponent));
  } catch (error) {
    if (mine !== newest && error instanceof Refusal) return;
    hidePanels();
    throw error;
  }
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
