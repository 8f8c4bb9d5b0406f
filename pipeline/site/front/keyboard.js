// Letters from the real keyboard, and from one on the screen.
import { $, make } from "../common.js";
import { locale, phrase } from "../phrases.js";
import { alphabet, fold, letters, upper } from "./language.js";

/** Or the next Enter would press whichever button was used last. */
const focusBoard = () => $("board").focus({ preventScroll: true });

/** Calls `letter(folded, asTyped)`, `enter()` and `erase()`. Enter on a control is left to that control. */
export function onKeys({ letter, enter, erase }) {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (isShortcut || target.closest("dialog, input[type=text], textarea, select")) return;
    const typed = [...key].length === 1 ? [...fold(key)].filter((each) => letters.includes(each)) : [];
    const press = { Enter: !target.closest("a, button, summary") && enter, Backspace: erase }[key];
    if (!typed.length && !press) return;
    event.preventDefault();
    focusBoard();
    if (press) press();
    for (const each of typed) letter(each, typed.length === 1 ? alphabet.lower(key) : each);
  });
}

/**
 * Draws the language's keys in the element. `mark({ a: "hit" })` gives keys their classes.
 * Where a slip cannot be erased, the keys are a finger wide, and so stand in the alphabet's order and wrap.
 */
export function keyboard(element, handlers) {
  function key(name, text, press, more = {}) {
    const onclick = ({ detail }) => {
      if (detail) focusBoard();
      press();
    };
    const button = make("button", { type: "button", className: "key", onclick, ...more }, text);
    button.dataset.key = name;
    return button;
  }

  const keys = new Map(letters.map((letter) => [letter, key(letter, upper(letter), () => handlers.letter(letter))]));
  const layout = handlers.erase ? alphabet.keyboard : [letters.toSorted(new Intl.Collator(locale).compare)];
  const rows = layout.map((row) => [...row].map((letter) => keys.get(letter)));
  const wide = (name, sign, what) => handlers[what] && key(name, sign, handlers[what], { className: "key wide", ariaLabel: phrase(what) });
  const [enter, erase] = [wide("Enter", "↵", "enter"), wide("Backspace", "⌫", "erase")];
  const most = Math.max(...rows.map((row) => row.length));
  const lastWidth = rows.at(-1).length + 1.5 * [enter, erase].filter(Boolean).length;
  rows.push([enter, ...rows.pop(), erase]);
  element.classList.add("keyboard");
  element.classList.toggle("wrapping", !handlers.erase);
  element.dataset.repeats = "";
  element.style.setProperty("--across", Math.max(most, lastWidth));
  element.replaceChildren(...rows.map((row) => make("div", {}, row)));
  onKeys(handlers);

  return {
    mark(classes) {
      for (const [letter, button] of keys) button.className = `key ${(classes instanceof Map ? classes.get(letter) : classes[letter]) ?? ""}`;
    },
  };
}
