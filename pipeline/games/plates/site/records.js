// The play log and the reports of missing words, which a player can save in the served game's formats.
import { make } from "../common.js";
import { fold } from "../language.js";
import { inherit, stored } from "../storage.js";

const FORMAT_VERSION = 1;
const PLAYS_KEPT = 500; // about 130 kB: on itch.io all games share the 5 MB that a browser gives a host
const REPORT_COLUMNS = ["word", "plate", "time", "build", "format_version"];

const now = () => new Date().toISOString().replace(/\.\d+/, "");

function download(name, lines) {
  const href = URL.createObjectURL(new Blob(lines.map((line) => `${line}\n`), { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function recordsOf({ build, is_logged }) {
  const [storedPlays, storedReports] = [stored("plays"), stored("reports")];
  const plays = () => storedPlays.load() ?? [];
  const reports = () => storedReports.load() ?? [];
  const isReported = (word) => reports().some((report) => fold(report.word) === fold(word));
  inherit("plays", storedPlays.save);
  inherit("reports", storedReports.save);

  function logTurn({ mode, puzzle, code, seat, seconds: limit }, { outcome, word, miles, seconds }) {
    if (!is_logged) return;
    const { plate, tier, rejected, refused } = puzzle;
    const play = { format_version: FORMAT_VERSION, time: now(), build, mode, plate, tier, outcome, word, miles, seconds };
    const earlier = plays();
    storedPlays.save([...earlier.slice(earlier.length < PLAYS_KEPT ? 0 : 1), { ...play, game: code, seat, time_limit: limit, rejected, refused }]);
  }

  /** Only a word of letters is ever reported, so no cell needs quoting. */
  function report(word, plate) {
    if (!isReported(word)) storedReports.save([...reports(), { word, plate, time: now(), build, format_version: FORMAT_VERSION }]);
  }

  const saveLog = () => download("plays.jsonl", plays().map((play) => JSON.stringify(play)));

  function saveReports() {
    const rows = reports().map((each) => REPORT_COLUMNS.map((column) => each[column]));
    download("reports.tsv", [REPORT_COLUMNS, ...rows].map((row) => row.join("\t")));
  }

  return { plays, reports, isReported, logTurn, report, saveLog, saveReports };
}
