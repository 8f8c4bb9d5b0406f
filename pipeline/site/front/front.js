// The front page, which marks the games that have been played today.
import { $ } from "../common.js";
import { phrase } from "../phrases.js";
import { setUpCredits } from "./credits.js";
import { dayName, onNewDay, today } from "./dates.js";
import { resultsOf } from "./days.js";
import { keepOffline } from "./updates.js";

const cards = [...document.querySelectorAll(".site-game")].map((card) => [card, resultsOf(card.dataset.game)]);

function draw() {
  $("site-date").textContent = dayName(today(), { weekday: "long", day: "numeric", month: "long" });
  for (const [card, results] of cards) {
    const isDone = card.classList.toggle("done", Boolean(results.load()?.[today()]));
    card.querySelector(".site-status").textContent = phrase(isDone ? "done_today" : "play");
  }
}

draw();
onNewDay(draw);
addEventListener("pageshow", draw);
for (const [, results] of cards) results.onChange(draw);
setUpCredits();
keepOffline(() => true).catch(console.warn);
