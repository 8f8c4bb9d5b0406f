// The plate games that this browser has a seat in. A tab holds one, and a seat whose tab has closed is free.
import { kept, seed } from "../common.js";

const MOST_SEATS = 6;
const own = kept("plates.seat");
const all = kept("plates.seats", "localStorage");
let lock = null;

export const ownSeat = own.load;

/** The seats in open games, the latest first. */
export const openSeats = () => all.load() ?? [];

const others = ({ token }) => openSeats().filter((seat) => seat.token !== token);

/** Those that no open tab holds. A browser has locks only for a secure address; elsewhere every seat seems free. */
export async function freeSeats() {
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  return openSeats().filter(({ token }) => !held.some(({ name }) => name === token));
}

export function take({ token, code, mode, phase, players, you, route }) {
  const seat = { token, code, mode, seed, name: players[you].name, goal: route.stops.at(-1).name };
  if (lock?.token !== token) {
    lock?.resolve();
    const { promise } = (lock = { token, ...Promise.withResolvers() });
    navigator.locks?.request(token, { mode: "shared" }, () => promise); // the browser ends it when the tab closes
  }
  own.save(seat);
  all.save(phase === "finished" ? others(seat) : [seat, ...others(seat)].slice(0, MOST_SEATS));
}

export function release() {
  lock?.resolve();
  lock = null;
  own.save(null);
}

export const forget = (seat) => all.save(others(seat));
