// The plate games that this browser has a seat in. A tab holds one, and a seat whose tab has closed is free.
import { kept } from "../common.js";

const MOST_SEATS = 6;
const own = kept("plates.seat");
const all = kept("plates.seats", localStorage);

export const ownSeat = own.load;

/** The seats in open games, the latest first. */
export const openSeats = () => all.load() ?? [];

const others = ({ token }) => openSeats().filter((seat) => seat.token !== token);

function markOwn(isHeld) {
  const token = ownSeat()?.token;
  all.save(openSeats().map((seat) => (seat.token === token ? { ...seat, isHeld } : seat)));
}

export function take({ token, code, mode, phase, players, you, route }) {
  const seat = { token, code, mode, name: players[you].name, goal: route.stops.at(-1).name, isHeld: true };
  own.save(seat);
  all.save(phase === "finished" ? others(seat) : [seat, ...others(seat)].slice(0, MOST_SEATS));
}

export function release() {
  markOwn(false);
  own.save(null);
}

export const forget = (seat) => all.save(others(seat));

addEventListener("pagehide", () => markOwn(false));
addEventListener("pageshow", () => markOwn(true));
