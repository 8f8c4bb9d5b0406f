// Requests to the server's JSON API.
import { Refusal } from "./common.js";

const PATIENCE_MS = 120_000;

async function request(path, { patience = PATIENCE_MS, ...options }) {
  let response, reply;
  try {
    response = await fetch(`/api/${path}`, { ...options, signal: AbortSignal.timeout(patience) });
    reply = await (response.ok ? response.json() : response.json().catch(() => ({})));
  } catch {
    throw new Refusal("the server does not answer. Check that it is running, and try again.");
  }
  if (response.ok) return reply;
  throw new Refusal(reply.message ?? "the server could not do that.", response.status);
}

/** Empty values are left out of the query. `patience` is how many milliseconds to wait for the reply. */
export function get(path, query = {}, patience) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  return request(`${path}?${new URLSearchParams(given)}`, { patience });
}

export const post = (path, body = {}, patience) =>
  request(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), patience });
