// What every page shares, with or without a server. Text reaches a page only as text nodes, never as HTML.
import { keepFocus } from "./focus.js";

export const $ = (id) => document.getElementById(id);

/** An element. Properties that start with "--" are CSS variables, and empty children are left out. */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("--")) element.style.setProperty(name, value);
    else element[name] = value;
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const sentence = (text) => text[0].toUpperCase() + text.slice(1);
/** Never 0% or 100% for what is not certain. */
export const percent = (share) =>
  share > 0 && share < 0.005 ? "<1%" : share >= 0.995 && share < 1 ? ">99%" : `${Math.round(100 * share)}%`;
export const bar = (share) => make("span", { className: "bar", "--share": share });
export const tableRow = (...cells) => make("tr", {}, cells.map((cell) => make("td", {}, cell)));

/** Radio buttons, each drawn as a card, from rows of [value, title, detail]. The first is chosen. */
export const choices = (name, rows) =>
  rows.map(([value, title, detail], place) => {
    const input = make("input", { type: "radio", name, value, checked: place === 0, autocomplete: "off" });
    return make("label", { className: "choice" }, input, make("b", {}, title), make("small", {}, detail));
  });

export function say(element, text, tone = "") {
  element.textContent = text;
  element.className = `message ${tone}`;
}

export function showTimer(element, left, total) {
  element.textContent = Math.ceil(left);
  element.style.setProperty("--share", left / total);
  element.classList.toggle("urgent", left <= total / 5);
}

/** Why something cannot be done, in a player's words. `status` is the server's, if it answered. */
export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** The line at the top of the page. A screen reader speaks it each time that it is set. */
export function showProblem(text) {
  const line = text && sentence(text);
  if ($("problem").textContent !== line) $("problem").textContent = line;
}

const valueOf = (control) => (control.type === "checkbox" ? control.checked : control.value);

/** What these controls hold, by id. */
export const values = (...ids) => Object.fromEntries(ids.map((id) => [id, valueOf($(id))]));

/** An event handler that shows a refusal at the top of the page. While it works, the same press again does nothing. */
export function action(work) {
  const underway = new Set();
  return async (event) => {
    if (event?.type === "submit") event.preventDefault();
    const press = pressOf(event);
    if (underway.has(press)) return;
    underway.add(press);
    showProblem("");
    try {
      await work(event);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      showProblem(error.message);
    } finally {
      underway.delete(press);
    }
  };
}

/** Equal for two clicks on one button, and for two submissions of the same values. */
function pressOf(event) {
  if (event?.type === "submit") return JSON.stringify([...event.target.elements].map(valueOf));
  return event?.type === "click" && !repeats(event.target) ? event.currentTarget : Symbol();
}

/** Wraps a loader. A slow reply never overwrites a later one, and on a refusal `clear` takes the old advice away. */
export function latest(load, show, clear = () => {}) {
  let newest = 0;
  return async (...given) => {
    const mine = ++newest;
    let reply;
    try {
      reply = await load(...given);
    } catch (error) {
      if (mine !== newest && error instanceof Refusal) return;
      clear();
      throw error;
    }
    if (mine === newest) show(reply);
  };
}

/**
 * A page's state, kept in its address, so that a reload, Back and a link all show the same.
 *
 * `defaults` names the keys, and gives each its type: text, number or boolean. A control whose id is a key is set
 * to that key's value. `draw(state)` shows a state, and runs on `start`, on `go`, and on Back and Forward.
 */
export function addressed(defaults, draw) {
  const controlOf = (key) => ($(key)?.matches("input, select, textarea") ? $(key) : null);

  function parse(key, text) {
    const usual = defaults[key];
    const options = controlOf(key)?.options;
    if (text === null || (options && ![...options].some(({ value }) => value === text))) return usual;
    if (typeof usual === "boolean") return !["0", "false"].includes(text);
    if (typeof usual === "number") return text.trim() && Number.isFinite(Number(text)) ? Number(text) : usual;
    return text;
  }

  function read() {
    const query = new URLSearchParams(location.search);
    return Object.fromEntries(Object.keys(defaults).map((key) => [key, parse(key, query.get(key))]));
  }

  function write(changes, method) {
    const address = new URL(location);
    for (const [key, value] of Object.entries(changes)) {
      if (String(value ?? defaults[key]) === String(defaults[key])) address.searchParams.delete(key);
      else address.searchParams.set(key, typeof value === "boolean" ? Number(value) : value);
    }
    if (address.href !== location.href) history[method](null, "", address);
  }

  function show(keys = Object.keys(defaults)) {
    const state = read();
    for (const key of keys.filter(controlOf)) {
      $(key).setAttribute("autocomplete", "off"); // or Back would bring its old value over ours
      $(key)[$(key).type === "checkbox" ? "checked" : "value"] = state[key];
    }
    return draw(state);
  }

  const showAll = action(() => show());
  return {
    get state() {
      return read();
    },
    start() {
      addEventListener("popstate", showAll);
      return showAll();
    },
    /** Change some keys and draw. Back undoes it, unless it is to `replace` the present state. */
    go(changes, { replace = false } = {}) {
      write(changes, replace ? "replaceState" : "pushState");
      return show(Object.keys(changes));
    },
    /** Record what the page shows already. */
    note: (changes) => write(changes, "replaceState"),
  };
}

/** Back closes it, since it would otherwise stand over another screen. */
function showDialog(label, className, content) {
  const dialog = make("dialog", { className: `card ${className}`, ariaLabel: label }, content);
  const close = () => dialog.close();
  document.body.append(dialog);
  dialog.showModal();
  addEventListener("popstate", close);
  dialog.addEventListener("close", () => {
    removeEventListener("popstate", close);
    dialog.remove();
  });
  return dialog;
}

/** Asks before something that cannot be undone, and resolves to whether the player agreed. */
export function ask(question, yes, no = "Keep playing") {
  const buttons = [
    make("button", { value: "", className: "primary", autofocus: true }, no),
    make("button", { value: "yes" }, yes),
  ];
  const form = make("form", { method: "dialog", className: "stack" }, make("p", {}, question), make("div", { className: "row" }, buttons));
  const dialog = showDialog(question, "question", form);
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

/** A dialog that only shows something. */
export function showPanel(title, closeLabel, parts) {
  const close = make("button", { className: "quiet", ariaLabel: closeLabel, onclick: () => dialog.close() }, "✕");
  const dialog = showDialog(title, "panel", make("div", { className: "stack" }, make("header", {}, make("h1", {}, title), close), parts));
  dialog.setAttribute("closedby", "any");
  return dialog;
}

/**
 * A value that outlives a reload of this tab or, in "localStorage", the tab itself. If the browser refuses to store
 * it, `onRefused` is called, and the value lasts until the page closes.
 */
export function kept(name, storage = "sessionStorage", onRefused = () => {}) {
  const key = `lexmill.1.${name}`;
  let unsaved;
  return {
    load() {
      try {
        return JSON.parse(unsaved ?? window[storage].getItem(key));
      } catch {
        return null;
      }
    },
    save(value) {
      unsaved = JSON.stringify(value);
      try {
        if (value === null) window[storage].removeItem(key);
        else window[storage].setItem(key, unsaved);
        unsaved = null;
      } catch {
        onRefused();
      }
    },
    /** Another tab changed it. */
    onChange: (listener) => addEventListener("storage", (event) => event.key === key && listener()),
  };
}

function seedFrom(text) {
  if (!text || /^-?\d{1,30}$/.test(text)) return text || null;
  return String([...text].reduce((hash, letter) => (hash * 31 + letter.codePointAt(0)) >>> 0, 0));
}

/** `?seed=N` in the address repeats a game. Any other text stands for a number of its own. */
export const seed = seedFrom(new URLSearchParams(location.search).get("seed"));

// A double click on a button acts once, wherever its second click lands. Buttons that are meant to be pressed
// in quick succession, such as tiles, carry `data-repeats` or stand inside an element that does.
const DOUBLE_CLICK_MS = 700;
const DOUBLE_TAP = { ms: 350, pixels: 30 };
const repeats = (element) => Boolean(element.closest("[data-repeats]"));
let pressed = null;

function isSecondClick(event) {
  if (!pressed || !event.detail || (pressed.repeats && repeats(event.target))) return false;
  const gap = event.timeStamp - pressed.time;
  if (event.detail > 1) return gap < DOUBLE_CLICK_MS;
  // Not every phone counts taps.
  return pressed.isTap && gap < DOUBLE_TAP.ms && Math.hypot(event.screenX - pressed.x, event.screenY - pressed.y) < DOUBLE_TAP.pixels;
}

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function notePress(event) {
  const { target, timeStamp: time, screenX: x, screenY: y, pointerType } = event;
  const isButton = event.detail && target.closest("a, button, summary");
  pressed = isButton ? { time, x, y, isTap: pointerType === "touch", repeats: repeats(target) } : null;
}

keepFocus();
addEventListener("mousedown", (event) => isSecondClick(event) && swallow(event), true); // it would move the focus
addEventListener("click", (event) => (isSecondClick(event) ? swallow(event) : notePress(event)), true);
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && swallow(event), true);
