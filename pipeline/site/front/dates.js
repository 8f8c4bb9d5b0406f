// Days, as YYYY-MM-DD by the player's own clock, so that the puzzle changes at their midnight.
import { locale } from "../phrases.js";

export const dateOf = (time) => new Date(time - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
export const today = () => dateOf(new Date());
export const noonOf = (date) => new Date(`${date}T12:00`);
export const dayName = (date, style = { dateStyle: "medium" }) => noonOf(date).toLocaleDateString(locale, style);

/** Calls back with the day that ended. A sleeping device stops timers, so the clock is read again and again. */
export function onNewDay(listener) {
  let day = today();
  setInterval(() => {
    const ended = day;
    if ((day = today()) !== ended) listener(ended);
  }, 1000);
}
