// The card under a finished round: how it went, what its words mean, and the text to share.
import { $, action, make, say } from "../common.js";
import { locale, phrase, phraseParts } from "../phrases.js";
import { dayName, today } from "./dates.js";
import { definitionOf } from "./definitions.js";
import { facts } from "./facts.js";

const ADDRESS = facts.address || location.origin + location.pathname;

function wordLine(spelling) {
  const word = make("b", {}, spelling);
  const line = make("p", {}, word);
  definitionOf(spelling).then((definition) => definition && line.replaceChildren(...phraseParts("definition", { word, definition })));
  return line;
}

function timeToMidnight() {
  const minutes = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
  const parts = Object.entries({ hour: Math.floor(minutes / 60), minute: minutes % 60 }).filter(([, count]) => count);
  return parts.map(([unit, count]) => count.toLocaleString(locale, { style: "unit", unit })).join(" ");
}

/** Gives `show(result, date)`, which hides the card if there is no result. */
export function resultCard(days) {
  let [shown, shownDate, text] = ["null", null, ""];

  function drawWait() {
    const { current: count } = days.streaks();
    const notes = [count > 1 && phrase("streak", { count }), days.hasTomorrow() && phrase("next_in", { time: timeToMidnight() })];
    $("site-next").textContent = shownDate === today() ? notes.filter(Boolean).join(" · ") : "";
  }

  async function share() {
    try {
      if (navigator.share) return await navigator.share({ text });
    } catch (error) {
      if (error.name === "AbortError") return; // any other is a frame that may not share, as on itch.io
    }
    try {
      await navigator.clipboard.writeText(text);
      say($("site-shared"), phrase("copied"), "good");
    } catch {
      $("site-share-text").textContent = text;
      getSelection().selectAllChildren($("site-share-text"));
      say($("site-shared"), phrase("copy_by_hand"));
    }
  }

  $("site-share").onclick = action(share);
  setInterval(() => shownDate && drawWait(), 10_000);

  return function show(result, date) {
    const wasHidden = $("site-result").hidden;
    $("site-result").hidden = !result;
    $("board").classList.toggle("over", Boolean(result));
    shownDate = result && date;
    if (shown === (shown = JSON.stringify(result && [result, date])) || !result) return;
    const heading = [phrase("title"), phrase("name"), date && dayName(date)].filter(Boolean).join(" · ");
    text = [heading, result.share, ADDRESS].join("\n");
    $("site-headline").textContent = $("site-said").textContent = result.headline;
    $("site-words").replaceChildren(...(result.words ?? []).map(wordLine));
    $("site-share-text").textContent = result.share;
    $("site-share").className = date ? "primary" : "";
    $("site-again").className = date ? "" : "primary";
    $("site-again").textContent = phrase(date ? "free_play" : "again");
    say($("site-shared"), "");
    drawWait();
    if (wasHidden && !result.canGoOn) $("site-result").scrollIntoView({ block: "nearest" });
  };
}
