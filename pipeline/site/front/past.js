// The dialog of past days: a month at a time, with the player's results.
import { make, showPanel } from "../common.js";
import { locale, phrase } from "../phrases.js";
import { dateOf, dayName, noonOf, today } from "./dates.js";

const A_MONDAY = new Date(2024, 0, 1, 12);
const daysAfter = (time, count) => new Date(time.getFullYear(), time.getMonth(), time.getDate() + count, 12);

/** `isOpen(date)` is whether a day can be played, and `pick(date)` goes there. */
export function showPastDays(days, shown, isOpen, pick) {
  const [results, page] = [days.results(), make("div", { className: "stack tight" })];

  function dayButton(time) {
    const date = dateOf(time);
    const outcome = results[date] && (results[date][0] ? "day_won" : "day_lost");
    const ariaLabel = [dayName(date, { dateStyle: "long" }), outcome && phrase(outcome)].filter(Boolean).join(": ");
    const onclick = () => {
      panel.close();
      pick(date);
    };
    const marks = { value: date, className: outcome ?? "", ariaCurrent: date === today() ? "date" : null };
    return make("button", { ...marks, ariaLabel, onclick, disabled: !isOpen(date) }, time.getDate());
  }

  function draw(year, month) {
    const [first, last] = [new Date(year, month, 1, 12), new Date(year, month + 1, 0, 12)];
    const name = (by) => new Date(year, month + by, 1).toLocaleDateString(locale, { month: "long", year: "numeric" });
    const turn = (by, sign, disabled) => make("button", { ariaLabel: name(by), disabled, onclick: () => draw(year, month + by) }, sign);
    const weekdays = Array.from({ length: 7 }, (_, place) => make("small", {}, daysAfter(A_MONDAY, place).toLocaleDateString(locale, { weekday: "narrow" })));
    const gap = Array.from({ length: (first.getDay() + 6) % 7 }, () => make("span"));
    const buttons = Array.from({ length: last.getDate() }, (_, place) => dayButton(daysAfter(first, place)));
    const turns = [turn(-1, "‹", dateOf(first) <= days.first), make("b", {}, name(0)), turn(1, "›", dateOf(last) >= today())];
    page.replaceChildren(make("div", { className: "site-month" }, turns), make("div", { className: "site-days" }, weekdays, gap, buttons));
    for (const button of turns) button.dataset.repeats = "";
  }

  draw(noonOf(shown).getFullYear(), noonOf(shown).getMonth());
  const panel = showPanel(phrase("past_days"), phrase("close"), [page]);
}
