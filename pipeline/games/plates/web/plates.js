// The plate game. The server holds the game and its clock; this page shows it and sends moves.
import { $, Refusal, action, counted, get, kept, make, post, say, seed, sentence, showTimer } from "../common.js";
import { licencePlate, places } from "./plate.js";
import { drawTrip } from "./trip.js";

const POLL_MS = 500;
const GONE = 404;
const token = kept("plates");
let game = null;
let deadline = 0;
let requests = Promise.resolve();

/** Requests go one at a time, so that an old view of the game never lands on a newer one. */
function send(request) {
  const done = requests.then(request).then(show, (error) => {
    if (error.status === GONE) show(null);
    throw error;
  });
  requests = done.catch(() => {});
  return done;
}

const look = () => send(() => token.load() && get(`plates/games/${token.load()}`));
const move = (name, body) => post(`plates/games/${token.load()}/${name}`, body);
const withoutClock = (view) => JSON.stringify(view, (key, value) => (key === "seconds_left" ? null : value));

function show(view) {
  const before = game;
  game = view;
  token.save(game?.token ?? null);
  $("setup").hidden = Boolean(game);
  $("game").hidden = !game;
  if (!game) return;
  deadline = performance.now() + 1000 * (game.puzzle?.seconds_left ?? 0);
  drawTimer();
  if (withoutClock(before) === withoutClock(game)) return;
  drawTrip(game);
  drawControls();
  if (before?.phase !== game.phase || before.puzzle?.number !== game.puzzle?.number) startScene();
  if (game.players[game.you].is_done) say($("message"), `Waiting for ${rival().name}…`);
}

const rival = () => game.players.find((_, place) => place !== game.you);

function drawControls() {
  const { phase, seconds } = game;
  const me = game.players[game.you];
  const isShown = {
    turn: phase === "playing",
    skip: phase === "playing",
    pause: phase === "playing" && seconds !== null,
    headline: phase !== "playing",
    resume: phase === "paused" && me.wants_pause,
    again: phase === "finished",
    leave: phase !== "finished",
  };
  for (const [id, shown] of Object.entries(isShown)) $(id).hidden = !shown;
  $("word").readOnly = $("go").disabled = $("skip").disabled = me.is_done;
  $("pause").ariaPressed = me.wants_pause;
  $("headline").textContent = phase === "playing" ? "" : headline();
}

function headline() {
  const { phase, players, rounds } = game;
  const me = players[game.you];
  if (phase === "waiting") return `Give your friend the code ${game.code}`;
  if (phase === "paused") return me.wants_pause ? "Paused" : `Paused by ${rival().name}`;
  const puzzles = counted(rounds.at(-1)?.number ?? 0, "puzzle");
  if (me.has_left) return `You stopped at mile ${me.miles}`;
  if (!rival()) return `You arrived in ${puzzles}!`;
  if (rival().has_left) return `${rival().name} gave up`;
  if (me.has_arrived && rival().has_arrived) return `A dead heat, in ${puzzles}!`;
  return me.has_arrived ? `You win, in ${puzzles}!` : `${rival().name} wins, in ${puzzles}`;
}

/** A new plate, or a new phase of the game. */
function startScene() {
  const { phase, puzzle } = game;
  const [letters, motto] = {
    waiting: [game.code, "Race code"],
    playing: [puzzle?.plate, `Puzzle ${puzzle?.number} · Tier ${puzzle?.tier}`],
    paused: ["ZZZ", "Rest stop"],
    finished: ["END", "Of the road"],
  }[phase];
  const plate = licencePlate(letters, motto);
  plate.classList.toggle("long", phase === "waiting");
  $("plate").replaceChildren(plate);
  $("word").value = "";
  if (phase === "waiting") say($("message"), `Or send this address: ${location.origin}/?code=${game.code}`);
  else tellLastTurn();
  if (!game.rounds.length) $("report").hidden = true;
  $(puzzle ? "word" : "headline").focus({ preventScroll: true });
}

function tellLastTurn() {
  const turn = game.rounds.at(-1)?.turns[game.you];
  if (!turn) return say($("message"), "");
  const told = { answered: `“${turn.word}” went ${counted(turn.miles, "mile")}.`, skipped: "Skipped.", timed_out: "Out of time." };
  const further = turn.word ? turn.further_miles : counted(turn.further_miles ?? 0, "mile");
  const hint = turn.further_word ? `“${turn.further_word}” would have gone ${further}.` : "";
  say($("message"), `${told[turn.outcome]} ${hint}`, turn.word ? "good" : "");
}

function drawTimer() {
  $("timer").hidden = !(game?.puzzle && game.seconds);
  if (!$("timer").hidden) showTimer($("timer"), Math.max(0, deadline - performance.now()) / 1000, game.seconds);
}

async function poll() {
  if (game?.seconds && game.phase !== "finished") {
    // A lost poll is not worth a message, since the next one may land.
    await look().catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      if (error.status === GONE) $("problem").textContent = sentence(error.message);
    });
  }
  setTimeout(poll, POLL_MS);
}

$("turn").onsubmit = action(async () => {
  const answer = { word: $("word").value.trim(), number: game.puzzle.number };
  if (!answer.word || $("word").readOnly) return;
  let verdict;
  await send(async () => {
    const reply = await move("answer", answer);
    verdict = reply.verdict;
    return reply.game;
  });
  $("report").hidden = true;
  if (game.puzzle?.number !== answer.number || $("word").readOnly) return; // the turn is over
  say($("message"), `“${verdict.word}”: ${verdict.reason}.`, "bad");
  $("report").hidden = !verdict.is_reportable;
  $("report").textContent = `Report “${verdict.word}” as missing`;
  $("word").select();
});

$("word").oninput = () => {
  const held = places(game.puzzle.plate, $("word").value).length;
  $("plate").querySelectorAll(".plate-letters span").forEach((letter, place) => {
    letter.classList.toggle("held", place < held);
  });
};

$("report").onclick = action(async () => {
  $("report").hidden = true;
  $("word").focus();
  const { word } = await move("report");
  say($("message"), `Thank you: “${word}” is reported.`, "good");
});

$("skip").onclick = action(() => {
  const { number } = game.puzzle;
  return send(() => move("skip", { number }));
});
$("pause").onclick = $("resume").onclick = action(() => {
  $("word").focus();
  return send(() => move("pause", { is_wanted: !game.players[game.you].wants_pause }));
});
$("leave").onclick = action(() => send(() => move("leave")));
$("again").onclick = action(async () => {
  await send(() => null);
  $("modes").querySelector(":checked").focus();
});

$("new-game").onchange = () => ($("rival-field").hidden = $("new-game").elements.mode.value === "solo");
$("new-game").onsubmit = action(() => {
  const { mode, route } = Object.fromEntries(new FormData($("new-game")));
  const driver = (mode !== "solo" && $("rival").value) || null;
  const name = $("name").value.trim() || (mode === "solo" || driver ? "You" : "Host");
  return send(() => game ?? post("plates/games", { name, mode, route, driver, seed }));
});
$("join").onsubmit = action(async () => {
  await send(() => game ?? post("plates/join", { code: $("code").value, name: $("name").value.trim() || "Guest" }));
  history.replaceState(null, "", "/");
  $("code").value = "";
});

function choices(name, details) {
  return details.map(([value, detail], place) => {
    const input = make("input", { type: "radio", name, value, checked: place === 0 });
    return make("label", { className: "choice" }, input, make("b", {}, value), make("small", {}, detail));
  });
}

await action(async () => {
  const { min_length, seconds, routes, drivers } = await get("plates/options");
  const timed = Object.entries(seconds).map(([mode, limit]) => [mode, `${limit} s a plate`]);
  $("min-length").textContent = min_length;
  $("sample").append(licencePlate("ABT", "The word state"));
  $("modes").append(...choices("mode", [["solo", "No timer"], ...timed]));
  $("routes").append(...choices("route", routes.map(({ name, miles }) => [name, counted(miles, "mile")])));
  const computers = make("optgroup", { label: "Computer" }, drivers.map((name) => new Option(`The ${name}`, name)));
  $("rival").append(computers, new Option("A friend", ""));
  $("code").value = new URLSearchParams(location.search).get("code") ?? "";
  await look();
  if (!game && $("code").value) $("code").focus();
})();
setInterval(drawTimer, 100);
poll();
