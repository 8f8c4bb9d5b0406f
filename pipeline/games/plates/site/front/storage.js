// What outlives a reload. Each site on a host keeps its own, under the name of its folder and the format's version.
import { showProblem } from "../common.js";
import { phrase } from "./phrases.js";

const PREFIX = `lexmill.1.${new URL("..", import.meta.url).pathname}`;

/** If the browser refuses to store it, the player is told, and the value lasts until the page closes. */
export function stored(name) {
  const key = PREFIX + name;
  let unsaved = null;
  return {
    load() {
      try {
        return unsaved ?? JSON.parse(localStorage.getItem(key));
      } catch {
        return null;
      }
    },
    save(value) {
      try {
        localStorage.setItem(key, JSON.stringify(value));
        unsaved = null;
      } catch {
        unsaved = value;
        showProblem(phrase("not_stored"));
      }
    },
    /** Another tab changed it. */
    onChange: (listener) => addEventListener("storage", (event) => event.key === key && listener()),
  };
}
