// The plate game. The server holds the game and its clock; this page shows it and sends moves.
import { get, post } from "../api.js";
import { $, Refusal, action, addressed, ask, say, seed, showProblem, showTimer } from "../common.js";
import { licencePlate, markHeldLetters } from "./plate.js";
import { forget, freeSeats, openSeats, ownSeat, release, take } from "./seats.js";
import { drawChoices, drawSetup, newGame } from "./setup.js";
import { ending, hintOf, outcomeOf, plateText } from "./telling.js";
import { drawTrip } from "./trip.js";

const POLL_MS = { timed: 500, solo: 3000 };
const POLL_PATIENCE_MS = 5000;
const REACTION_MS = 250; // a key that comes sooner than this after a time-out was meant for the last plate
const GONE = 404;
const page = addressed({ code: "" }, arrive);
let game = null;
let deadline = 0;
let isCutOff = false;
let spillsUntil = 0;
let requests = Promise.resolve();

const me = () => game.players[game.you];
const rival = () => game.players.find((_, place) => place !== game.you);
const withoutClock = (view) => JSON.stringify(view, (key, value) => (key === "seconds_left" ? null : value));

/** Requests go one at a time, so that an old view of the game never lands on a newer one. */
function send(request) {
  const done = requests.then(request).then(show);
  requests = done.catch(() => {});
  return done;
}

/** The reply to a request about a seat, which is given up if the server no longer has its game. */
async function about(seat, request) {
  try {
    return await request(`plates/games/${seat.token}`);
  } catch (error) {
    if (error.status === GONE) {
      forget(seat);
      toSetup();
    }
    throw error;
  }
}

const resume = (seat) => send(() => about(seat, get));
const move = (name, body) => about(game, (path) => post(`${path}/${name}`, body));
const play = (name, body) => send(() => game && move(name, body));

/** The address may name a race. Without one, a tab goes back to its own game, or to one whose tab was closed. */
async function arrive({ code }) {
  const isMeant = (seat) => seat && (code ? seat.code === code.trim().toUpperCase() : !seed || seat.seed === seed);
  const seat = [ownSeat(), ...(await freeSeats())].find(isMeant);
  if (seat) return resume(seat);
  try {
    if (code) await get("plates/invitation", { code });
  } catch (error) {
    await send(error.status === GONE ? toSetup : () => null);
    throw error.status === GONE ? new Refusal("that race is full or over. Ask for a new link, or start a game of your own.") : error;
  }
  await send(() => null);
  if (code) $("name").focus();
}

function toSetup() {
  page.note({ code: "" });
  $("code").value = "";
  show(null);
}

function show(view) {
  const before = game;
  game = view;
  $("setup").hidden = Boolean(game);
  $("game").hidden = !game;
  if (!game) {
    release();
    return drawSetup(page.state.code, openSeats(), resume);
  }
  deadline = performance.now() + 1000 * (game.puzzle?.seconds_left ?? 0);
  drawTimer();
  if (withoutClock(before) === withoutClock(game)) return;
  if (before?.token !== game.token) enterGame();
  take(game);
  drawTrip(game, notesOf);
  drawControls();
  if (before?.phase !== game.phase || before.puzzle?.number !== game.puzzle?.number) startScene();
  if (game.puzzle?.your_turn) tellTurn(game.puzzle.your_turn, `Waiting for ${rival().name}…`);
}

const isCalledOff = () => game.phase === "finished" && game.mode !== "solo" && !rival();
const notesOf = ({ is_done, is_away }) => [is_done && "ready", is_away && "away", isCalledOff() && "called off"].filter(Boolean);

function enterGame() {
  // In a race between friends the address is the invitation, and the way back.
  page.note({ code: game.phase === "waiting" || page.state.code.trim().toUpperCase() === game.code ? game.code : "" });
  scrollTo(0, 0);
}

function drawControls() {
  const { phase, seconds, reportable } = game;
  const { is_done, wants_pause } = me();
  const isAbsent = Boolean(rival()?.is_away);
  const isShown = {
    turn: phase === "playing",
    skip: phase === "playing",
    pause: phase === "playing" && seconds !== null,
    headline: phase !== "playing",
    resume: phase === "paused" && wants_pause,
    again: phase === "finished",
    leave: phase !== "finished",
    report: reportable,
    away: isAbsent,
    "carry-on": isAbsent && !rival().is_left_behind,
  };
  for (const [id, shown] of Object.entries(isShown)) $(id).hidden = !shown;
  $("word").readOnly = $("go").disabled = $("skip").disabled = is_done;
  $("pause").ariaPressed = wants_pause;
  $("leave").textContent = phase === "waiting" ? "Call it off" : "Give up";
  $("headline").textContent = phase === "playing" ? "" : headline();
  $("report").textContent = `Report “${reportable}” as missing`;
  if (isAbsent) $("absent").textContent = `${rival().name} is away, and can come back by the same address.`;
}

function headline() {
  const { phase } = game;
  if (phase === "waiting") return `Give your friend the code ${game.code}`;
  if (isCalledOff()) return "The race is called off";
  if (game.is_idle && phase === "paused") return me().wants_pause ? "Paused, as nobody was playing" : `Waiting for ${rival().name}`;
  if (phase === "paused") return me().wants_pause ? "Paused" : `Paused by ${rival().name}`;
  return rival()?.has_left ? `${rival().name} gave up` : ending(game);
}

/** A new plate, or a new phase of the game. */
function startScene() {
  const { phase, puzzle } = game;
  const plate = phase === "waiting" ? licencePlate(game.code, "Race code") : licencePlate(...plateText(game));
  const turn = game.rounds.at(-1)?.turns[game.you];
  plate.classList.toggle("long", phase === "waiting");
  $("plate").replaceChildren(plate);
  spillsUntil = turn?.outcome === "timed_out" && $("word").value ? performance.now() + REACTION_MS : 0;
  $("word").value = "";
  if (phase === "waiting") say($("message"), `Or send this address: ${location.origin}/?code=${game.code}`);
  else if (turn) tellTurn(turn, hintOf(turn));
  else say($("message"), "");
  $(puzzle ? "word" : "headline").focus({ preventScroll: true });
}

const tellTurn = (turn, more) => say($("message"), `${outcomeOf(turn)} ${more ?? ""}`, turn.miles ? "good" : "");

function drawTimer() {
  $("timer").hidden = !(game?.puzzle && game.seconds);
  if ($("timer").hidden) return;
  if (isCutOff) $("timer").textContent = "–";
  else showTimer($("timer"), Math.max(0, deadline - performance.now()) / 1000, game.seconds);
}

async function poll() {
  try {
    if (game && game.phase !== "finished") await send(() => game && about(game, (path) => get(path, {}, POLL_PATIENCE_MS)));
    if (isCutOff && game) showProblem("");
    isCutOff = false;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    isCutOff = error.status !== GONE;
    showProblem(error.status ? error.message : "the server does not answer. Your game will go on when it is back.");
  } finally {
    const left = deadline - performance.now(); // so that the next plate shows as soon as this one's time is up
    setTimeout(poll, game?.seconds === null && !isCutOff ? POLL_MS.solo : Math.min(POLL_MS.timed, left > 0 ? left + 10 : Infinity));
  }
}

$("turn").onsubmit = action(async () => {
  const answer = { word: $("word").value.trim(), number: game.puzzle.number };
  if (!answer.word || $("word").readOnly) return;
  let verdict;
  await send(async () => {
    const reply = game && (await move("answer", answer));
    verdict = reply?.verdict;
    return reply?.game;
  });
  spillsUntil = 0; // the word was finished, even if it came too late
  if (game?.puzzle?.number !== answer.number || $("word").readOnly) return; // the turn is over
  say($("message"), `“${verdict.spelling}”: ${verdict.reason}.`, "bad");
  if ($("word").value.trim() === answer.word) $("word").select();
});

$("word").oninput = ({ timeStamp }) => {
  if (timeStamp < spillsUntil) $("word").value = "";
  markHeldLetters($("plate"), game.puzzle.plate, $("word").value);
};

$("report").onclick = action(async () => {
  const { word } = await move("report");
  await resume(game);
  say($("message"), `Thank you: “${word}” is reported.`, "good");
  $("word").focus();
});

$("skip").onclick = action(() => play("skip", { number: game.puzzle.number }));
$("pause").onclick = $("resume").onclick = action(() => {
  $("word").focus();
  return play("pause", { is_wanted: !me().wants_pause });
});
$("carry-on").onclick = action(() => play("carry-on"));
$("leave").onclick = action(async () => {
  const question = rival() ? "Give up? That ends the race for both of you." : "Give up this drive?";
  if (game.phase === "waiting" || (await ask(question, "Give up"))) await play("leave");
});
$("again").onclick = $("decline").onclick = action(async () => {
  await send(toSetup);
  $("modes").querySelector(":checked")?.focus();
});

async function join() {
  const joining = { code: $("code").value, name: $("name").value.trim() || "Guest" };
  const seat = (await freeSeats()).find(({ code }) => code === joining.code.trim().toUpperCase());
  await (seat ? resume(seat) : send(() => game ?? post("plates/join", joining)));
  page.note({ code: game.code });
}

$("join").onsubmit = action(join);
$("new-game").onsubmit = action(() => {
  const isJoining = page.state.code || ($("code").value.trim() && document.activeElement === $("name"));
  return isJoining ? join() : send(() => game ?? post("plates/games", newGame()));
});

// A game in progress needs nothing from the current build, so it goes on even if that cannot be read.
await action(drawChoices)();
const trouble = $("problem").textContent;
await page.start();
if (trouble && !game) showProblem(trouble);
setInterval(drawTimer, 100);
poll();
