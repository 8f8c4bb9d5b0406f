const { $, make, counted, sentence, percent, bar, tableRow, choices, say, showTimer, Refusal, showProblem, values, action, latest, addressed, ask, kept, seed } = (() => {
// What every page shares, with or without a server. Text reaches a page only as text nodes, never as HTML.

const $ = (id) => document.getElementById(id);

/** An element. Properties that start with "--" are CSS variables, and empty children are left out. */
function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("--")) element.style.setProperty(name, value);
    else element[name] = value;
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const sentence = (text) => text[0].toUpperCase() + text.slice(1);
/** Never 0% or 100% for what is not certain. */
const percent = (share) =>
  share > 0 && share < 0.005 ? "<1%" : share >= 0.995 && share < 1 ? ">99%" : `${Math.round(100 * share)}%`;
const bar = (share) => make("span", { className: "bar", "--share": share });
const tableRow = (...cells) => make("tr", {}, cells.map((cell) => make("td", {}, cell)));

/** Radio buttons, each drawn as a card, from rows of [value, title, detail]. The first is chosen. */
const choices = (name, rows) =>
  rows.map(([value, title, detail], place) => {
    const input = make("input", { type: "radio", name, value, checked: place === 0, autocomplete: "off" });
    return make("label", { className: "choice" }, input, make("b", {}, title), make("small", {}, detail));
  });

function say(element, text, tone = "") {
  element.textContent = text;
  element.className = `message ${tone}`;
}

function showTimer(element, left, total) {
  element.textContent = Math.ceil(left);
  element.style.setProperty("--share", left / total);
  element.classList.toggle("urgent", left <= total / 5);
}

/** Why something cannot be done, in a player's words. `status` is the server's, if it answered. */
class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** The line at the top of the page. A screen reader speaks it each time that it is set. */
function showProblem(text) {
  const line = text && sentence(text);
  if ($("problem").textContent !== line) $("problem").textContent = line;
}

const valueOf = (control) => (control.type === "checkbox" ? control.checked : control.value);

/** What these controls hold, by id. */
const values = (...ids) => Object.fromEntries(ids.map((id) => [id, valueOf($(id))]));

/** An event handler that shows a refusal at the top of the page. While it works, the same press again does nothing. */
function action(work) {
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
function latest(load, show, clear = () => {}) {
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
function addressed(defaults, draw) {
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

/** Asks before something that cannot be undone, and resolves to whether the player agreed. */
function ask(question, yes, no = "Keep playing") {
  const buttons = [
    make("button", { value: "", className: "primary", autofocus: true }, no),
    make("button", { value: "yes" }, yes),
  ];
  const form = make("form", { method: "dialog", className: "stack" }, make("p", {}, question), make("div", { className: "row" }, buttons));
  const dialog = make("dialog", { className: "card", ariaLabel: question }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}

/**
 * A value that outlives a reload of this tab or, in "localStorage", the tab itself. If the browser refuses to store
 * it, `onRefused` is called, and the value lasts until the page closes.
 */
function kept(name, storage = "sessionStorage", onRefused = () => {}) {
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
        window[storage].setItem(key, unsaved);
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
const seed = seedFrom(new URLSearchParams(location.search).get("seed"));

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

addEventListener("mousedown", (event) => isSecondClick(event) && swallow(event), true); // it would move the focus
addEventListener("click", (event) => (isSecondClick(event) ? swallow(event) : notePress(event)), true);
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && swallow(event), true);
return { $, make, counted, sentence, percent, bar, tableRow, choices, say, showTimer, Refusal, showProblem, values, action, latest, addressed, ask, kept, seed };
})();

const { codedColumn, frontCodedColumn } = (() => {
// Reading the columns that exports/packing.py wrote. Each gives a row's value by its place.

const [FIRST_DIGIT, BASE] = [35, 92];

function codedColumn({ values, width, codes }) {
  function indexAt(place) {
    let index = 0;
    for (let at = place * width; at < (place + 1) * width; at++) index = index * BASE + codes.charCodeAt(at) - FIRST_DIGIT;
    return index;
  }

  /** The rows that hold this value. */
  function placesOf(value) {
    const index = values.indexOf(value);
    const digits = Array.from({ length: width }, (_, power) => FIRST_DIGIT + (Math.floor(index / BASE ** power) % BASE));
    const [code, places] = [String.fromCharCode(...digits.reverse()), []];
    for (let at = -1; index >= 0 && (at = codes.indexOf(code, at + 1)) >= 0; ) if (at % width === 0) places.push(at / width);
    return places;
  }

  return { at: (place) => values[indexAt(place)], placesOf };
}

function frontCodedColumn({ length, block, blocks }) {
  const [packed, unpacked] = [blocks.split(" "), []];

  function unpack(text) {
    const parts = text.match(/\d+|\D+/g);
    const texts = [];
    for (let part = 0, last = ""; part < parts.length; part += 2) texts.push((last = last.slice(0, parts[part]) + parts[part + 1]));
    return texts;
  }

  function at(place) {
    const number = Math.floor(place / block);
    return (unpacked[number] ??= unpack(packed[number]))[place % block];
  }

  return { length, at };
}
return { codedColumn, frontCodedColumn };
})();

const { fold, holds, plateGame } = (() => {
// The rules of the plate game, played from a bundle that `lexmill export --format json` wrote.
// It imports nothing and needs no browser.

/**
 * @typedef {object} Puzzle
 * @property {string} puzzle The plate, in capitals.
 * @property {number} tier From 1 (easiest) to 6.
 * @property {boolean} is_drawable
 * @property {string | null} easiest_word A hint: the answer that comes to mind first.
 * @property {string | null} best_word A hint: the most familiar of the answers that travel furthest.
 * @property {number[]} mile_scores A word travels 1 mile, and one more for each of these that its score reaches.
 */

/**
 * @typedef {object} Bundle The keys marked as optional are missing from the bundles of earlier releases.
 * @property {number} format_version
 * @property {[word: string, score: number, sensitivity: number][]} words In order.
 * @property {Puzzle[]} puzzles In order.
 * @property {{ tier: number, draw_weight: number }[]} tiers
 * @property {{ min_length: number, max_length: number }} rules
 * @property {{ code: string, own_letters: string }} [language]
 * @property {{ date: string, puzzle: string }[]} [calendar]
 * @property {string[]} [accents]
 */

/** @typedef {"not_a_word" | "too_short" | "too_long" | "missing_letters" | "out_of_order" | "unknown_word"} Reason */

/**
 * @typedef {object} Verdict
 * @property {string} word The typed text, folded.
 * @property {number} miles 0 if the word is rejected.
 * @property {Reason | null} reason Why it is rejected.
 * @property {string[]} missing The plate's letters that the word lacks.
 */

const NEWEST_FORMAT = 1;
const OUTER_SPACE = /^[\p{White_Space}\x1c-\x1f]+|[\p{White_Space}\x1c-\x1f]+$/gu;
/** @type {Record<string, string>} */
const SPELLED_OUT = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d" };

/**
 * Unicode sorts every accent ahead of U+0345, and JavaScript has no other way to ask which marks are accents.
 * @param {string} mark
 */
const isAccent = (mark) => `\u0345${mark}`.normalize("NFD")[0] !== "\u0345";

/**
 * The text in lower case, without the accents that the language's alphabet lacks.
 * @param {string} text
 * @param {string} [ownLetters] The language's letters beside a to z.
 * @returns {string}
 */
function fold(text, ownLetters = "") {
  return text.normalize("NFC").toLowerCase().replace(/[^\0-\x7f]/gu, (letter) => {
    if (ownLetters.includes(letter)) return letter;
    const parts = [...letter.normalize("NFKD").toLowerCase()].filter((mark) => !isAccent(mark));
    return parts.map((part) => SPELLED_OUT[part] ?? part).join("");
  });
}

/**
 * Whether the folded word holds the plate's letters in order.
 * @param {string} plate
 * @param {string} word
 */
function holds(plate, word) {
  let after = 0;
  for (const letter of plate.toLowerCase()) {
    after = word.indexOf(letter, after) + 1;
    if (!after) return false;
  }
  return true;
}

/**
 * A key's place among sorted rows, or -1. An index would be quicker, but would delay a game's first plate.
 * @template Row
 * @param {Row[]} rows
 * @param {(row: Row) => string} keyOf
 * @param {string} key
 */
function search(rows, keyOf, key) {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keyOf(rows[middle]) < key) low = middle + 1;
    else high = middle;
  }
  return low < rows.length && keyOf(rows[low]) === key ? low : -1;
}

/** @param {Bundle} bundle */
function plateGame(bundle) {
  if (bundle.format_version > NEWEST_FORMAT) throw new Error("This bundle needs a newer game.");
  const { words, rules, accents = [] } = bundle;
  const ownLetters = bundle.language?.own_letters ?? "";
  const wordPattern = new RegExp(`^[a-z${ownLetters}]+$`, "u");
  const calendar = new Map(bundle.calendar?.map((day) => [day.date, day.puzzle]));
  const tiers = new Map(bundle.tiers.map((each) => [each.tier, { weight: each.draw_weight, plates: /** @type {Puzzle[]} */ ([]) }]));
  bundle.puzzles.forEach((each) => each.is_drawable && tiers.get(each.tier)?.plates.push(each));
  const pools = [...tiers.values()].filter(({ weight, plates }) => weight && plates.length);

  /** @param {string} typed */
  const folded = (typed) => fold(typed.replace(OUTER_SPACE, ""), ownLetters);
  /** @param {string | Puzzle} plate */
  const lettersOf = (plate) => (typeof plate === "string" ? folded(plate).toUpperCase() : plate.puzzle);

  /**
   * Where a folded word stands in the bundle's `words`, or -1.
   * @param {string} word
   */
  const placeOf = (word) => search(words, (row) => row[0], word);

  /**
   * A plate's row of the bundle, or null if no word answers it.
   * @param {string | Puzzle} plate
   */
  const puzzle = (plate) => bundle.puzzles[search(bundle.puzzles, (row) => row.puzzle, lettersOf(plate))] ?? null;

  /**
   * How far a word travels as a player typed it, or 0 if it is rejected.
   * @param {string | Puzzle} plate
   * @param {string} typed
   */
  function miles(plate, typed) {
    const [row, word] = [puzzle(plate), folded(typed)];
    const place = row && holds(row.puzzle, word) ? placeOf(word) : -1;
    return row && place >= 0 ? 1 + row.mile_scores.filter((least) => words[place][1] >= least).length : 0;
  }

  /**
   * A word's miles, or why it has none.
   * @param {string | Puzzle} plate
   * @param {string} typed
   * @returns {Verdict}
   */
  function judge(plate, typed) {
    const [letters, word, distance] = [lettersOf(plate), folded(typed), miles(plate, typed)];
    const spare = [...word.toUpperCase()];
    const missing = [...letters].filter((letter) => !spare.includes(letter) || !spare.splice(spare.indexOf(letter), 1));
    /** @returns {Reason} */
    function reason() {
      if (!wordPattern.test(word)) return "not_a_word";
      if (word.length < rules.min_length) return "too_short";
      if (rules.max_length && word.length > rules.max_length) return "too_long";
      if (missing.length) return "missing_letters";
      return holds(letters, word) ? "unknown_word" : "out_of_order";
    }
    return { word, miles: distance, reason: distance ? null : reason(), missing };
  }

  /**
   * A tier by its weight, then any of its drawable puzzles.
   * @param {() => number} [random] From 0 up to 1.
   * @param {Set<string>} [seen] Plates to pass over, for as long as there are others.
   * @returns {Puzzle}
   */
  function draw(random = Math.random, seen) {
    if (!pools.length) throw new Error("This bundle has no puzzle to draw.");
    const isNew = (/** @type {Puzzle} */ each) => !seen?.has(each.puzzle);
    const unseen = pools.filter(({ plates }) => plates.some(isNew));
    const open = unseen.length ? unseen : pools;
    let left = random() * open.reduce((sum, { weight }) => sum + weight, 0);
    const { plates } = open.find(({ weight }) => (left -= weight) < 0) ?? open[open.length - 1];
    const anyOf = (/** @type {Puzzle[]} */ some) => some[Math.floor(random() * some.length)];
    const first = anyOf(plates); // most often it is new, and the pool need not be sifted
    return isNew(first) || !unseen.length ? first : anyOf(plates.filter(isNew));
  }

  /**
   * The day's plate, or null outside the calendar.
   * @param {string} date As YYYY-MM-DD.
   */
  const daily = (date) => calendar.get(date) ?? null;

  /**
   * A folded word as players write it, with its accents.
   * @param {string} word
   */
  function spelling(word) {
    const letters = [...word];
    for (const [, place, letter] of [...(accents[placeOf(word)] ?? "").matchAll(/(\d+)(\D)/gu)].reverse()) {
      letters.splice(Number(place), fold(letter, ownLetters).length, letter);
    }
    return letters.join("");
  }

  return { draw, miles, daily, judge, spelling, puzzle, placeOf };
}
return { fold, holds, plateGame };
})();

const { deckOf } = (() => {
// The rules, over the site's packed words and puzzles, and what play needs beyond them: hints, the computer's
// drivers, and which words are forms of one.

/** A list for the rules to index, whose rows are made when they are read. */
const lazyList = (length, at) => new Proxy([], { get: (_, key) => (key === "length" ? length : at(Number(key))) });

/** Each row reads its columns when it is asked, as a trip meets few of the plates. */
function puzzleRows(packed) {
  const plates = frontCodedColumn(packed.text);
  const [tiers, drawable, ladders] = [packed.tiers, packed.drawable, packed.ladders].map(codedColumn);
  class Row {
    constructor(place) {
      this.place = place;
    }
    get puzzle() {
      return plates.at(this.place);
    }
    get tier() {
      return tiers.at(this.place);
    }
    get is_drawable() {
      return drawable.at(this.place);
    }
    get mile_scores() {
      return ladders.at(this.place);
    }
  }
  return new Array(plates.length).fill().map((_, place) => new Row(place));
}

function deckOf(play) {
  const words = frontCodedColumn(play.words.text);
  const [scores, accents, bands, kin] = ["scores", "accents", "bands", "kin"].map((name) => codedColumn(play.words[name]));
  const rules = plateGame({
    ...play,
    words: lazyList(words.length, (place) => [words.at(place), scores.at(place)]),
    accents: lazyList(words.length, accents.at),
    puzzles: puzzleRows(play.puzzles),
  });
  const placesByBand = []; // found when first needed, as most hints are in the first few bands
  const familyAt = (place) => place - kin.at(place);
  let definitions = "";

  /** The one of these played words that is a form of the same word as this, if any is. */
  function earlierForm(word, played) {
    const family = familyAt(rules.placeOf(word));
    return played.find((other) => familyAt(rules.placeOf(other)) === family);
  }

  /** A plate's hintable answers from the most familiar down, without the forms of those that were played. */
  function* hints(plate, played, leastScore = 0) {
    const used = new Set(played.map((word) => familyAt(rules.placeOf(word))));
    for (const [band, familiarity] of play.band_familiarities.entries()) {
      for (const place of (placesByBand[band] ??= bands.placesOf(band))) {
        const score = scores.at(place);
        if (score < leastScore || !holds(plate, words.at(place)) || used.has(familyAt(place))) continue;
        yield { word: words.at(place), score, familiarity };
      }
    }
  }

  /** The most familiar hint that travels further than this. */
  function furtherWord(plate, miles, played) {
    const needed = [0, ...rules.puzzle(plate).mile_scores][miles];
    return needed === undefined ? null : (hints(plate, played, needed).next().value?.word ?? null);
  }

  /** The best of the first few answers that come to a computer driver's mind. */
  function driverWord(plate, driver, random, played) {
    let [best, ideas] = [null, 0];
    for (const hint of hints(plate, played)) {
      if (random() >= hint.familiarity * driver.recall) continue;
      if (!best || hint.score > best.score) best = hint;
      if (++ideas === driver.ideas) break;
    }
    return best?.word ?? null;
  }

  const define = (lines) => void (definitions = lines);
  const definition = (word) => definitions.match(new RegExp(`\n${word}\t(.*)`))?.[1] ?? null;

  return { ...rules, earlierForm, furtherWord, driverWord, define, definition };
}
return { deckOf };
})();

const { engineOf } = (() => {
// One trip, from its first plate to the end of the road. It touches no page and no clock.
// A trip is plain data, so that it can be stored, in the shape of the served game's view, so that trip.js draws it.

const ROUNDS_KEPT = 20;
const REFUSED_KEPT = 20;

const randomId = () => [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** Numbers from 0 up to 1 that follow from the text, so that a reload changes no draw. */
function randomFrom(text) {
  let state = [...text].reduce((hash, letter) => Math.imul(hash ^ letter.codePointAt(0), 0x01000193), 0x811c9dc5);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((again ^ (again >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** `record(trip, turn)` is called for each turn that the person takes, while its puzzle is still open. */
function engineOf(deck, record) {
  /** `players` are the person and any rival, who has a `driver`. A trip with a `date` is that day's one plate. */
  function start({ mode, route, players, seconds = null, seed = null, repeatWords = true, date = null }) {
    const trip = {
      code: randomId(),
      seat: randomId(),
      seed: seed ?? randomId(),
      mode,
      route,
      seconds,
      date,
      repeatWords,
      you: 0,
      players: players.map((player) => ({ ...player, miles: 0, played: [] })),
      phase: "paused",
      puzzle: null,
      rounds: [],
      seen: [],
    };
    deal(trip);
    return trip;
  }

  function deal(trip) {
    if (trip.phase !== "paused") return;
    const number = (trip.rounds.at(-1)?.number ?? 0) + 1;
    const row = trip.date ? deck.puzzle(deck.daily(trip.date)) : deck.draw(randomFrom(`${trip.seed} ${number}`), new Set(trip.seen));
    trip.seen.push(row.puzzle);
    trip.puzzle = { number, plate: row.puzzle, tier: row.tier, spent: 0, rejected: 0, refused: [] };
    trip.phase = "playing";
    trip.players[trip.you].wants_pause = false;
  }

  /** A trip that an earlier export began goes on, with another plate if this one no longer has answers. */
  function adopt(trip) {
    if (!trip?.puzzle || deck.puzzle(trip.puzzle.plate)) return trip;
    if (trip.date) return null;
    trip.phase = "paused";
    deal(trip);
    return trip;
  }

  /** A rejected word costs only time. */
  function answer(trip, typed) {
    const { puzzle } = trip;
    const verdict = deck.judge(puzzle.plate, typed);
    const earlier = verdict.miles ? deck.earlierForm(verdict.word, trip.players[trip.you].played) : undefined;
    if (verdict.miles && !earlier) {
      finish(trip, "answered", verdict.word);
      return verdict;
    }
    puzzle.rejected += 1;
    if (verdict.reason === "unknown_word") puzzle.refused = [...new Set([...puzzle.refused, verdict.word])].slice(0, REFUSED_KEPT);
    return earlier ? { ...verdict, miles: 0, reason: "already_played", earlier } : verdict;
  }

  /** Charge time to the open puzzle. True if that ended it. */
  function spend(trip, seconds) {
    if (!trip.puzzle) return false;
    trip.puzzle.spent = Math.min(trip.puzzle.spent + seconds, trip.seconds ?? Infinity);
    if (trip.puzzle.spent !== trip.seconds) return false;
    finish(trip, "timed_out");
    return true;
  }

  function turnOf({ puzzle: { plate, number, spent }, seed }, { driver, played }, outcome, word) {
    if (driver) {
      word = deck.driverWord(plate, driver, randomFrom(`${seed} ${number} luck`), played);
      outcome = word ? "answered" : "skipped";
    }
    const miles = word ? deck.miles(plate, word) : 0;
    const further = driver ? null : deck.furtherWord(plate, miles, played);
    return {
      outcome,
      word,
      miles,
      seconds: Math.round(100 * spent) / 100,
      spelling: word && deck.spelling(word),
      further_word: further,
      further_spelling: further && deck.spelling(further),
      further_miles: further && deck.miles(plate, further),
    };
  }

  function finish(trip, outcome, word = null) {
    const { players, puzzle } = trip;
    const turns = players.map((player) => turnOf(trip, player, outcome, word));
    record(trip, turns[trip.you]);
    players.forEach((player, place) => {
      player.miles += turns[place].miles;
      player.has_arrived = player.miles >= trip.route.miles;
      if (turns[place].word && !trip.repeatWords) player.played.push(turns[place].word);
    });
    trip.rounds = [...trip.rounds, { number: puzzle.number, plate: puzzle.plate, tier: puzzle.tier, turns }].slice(-ROUNDS_KEPT);
    trip.puzzle = null;
    trip.phase = trip.date || players.some((player) => player.has_arrived) ? "finished" : "paused";
    // After a time-out the next plate waits, or what the player is still typing would land on it.
    if (outcome !== "timed_out" && !players[trip.you].wants_pause) deal(trip);
  }

  function leave(trip) {
    if (trip.phase === "finished") return;
    trip.players[trip.you].has_left = true;
    [trip.phase, trip.puzzle] = ["finished", null];
  }

  return { start, adopt, deal, answer, skip: (trip) => finish(trip, "skipped"), spend, leave };
}
return { engineOf };
})();

const { ENGLISH, usePhrases, phraseParts, phrase, inMiles, named } = (() => {
// What the scene says. The served game keeps this English, and a static site brings its own wording.

const ENGLISH = {
  miles: { one: "{count} mile", other: "{count} miles" },
  title: "Lexmill",
  plate_label: "Plate {letters}. {motto}",
  route_name: "{start} to {end}",
  standing: "{miles} of {total}",
  to_next_stop: "{miles} to {stop}",
  arrived: "Arrived",
  gave_up: "gave up",
  skipped: "skipped",
  timed_out: "out of time",
  speaker: "{name}: ",
  further: "{word} would have gone {miles}",
  asked_to_pause: "asked to pause",
  example: "For {plate}, {easy} will do, and {best} goes further.",
  puzzle_motto: "Puzzle {number} · Tier {tier}",
  pause_motto: "Rest stop",
  end_plate: "END",
  end_motto: "Of the road",
  told_answered: "“{word}” went {miles}.",
  told_skipped: "Skipped.",
  told_timed_out: "Out of time.",
  told_further: "“{word}” would have gone {miles}.",
  stopped: "You stopped at mile {mile}",
  solo_end: { one: "You arrived in {count} puzzle!", other: "You arrived in {count} puzzles!" },
  you_win: { one: "You win, in {count} puzzle!", other: "You win, in {count} puzzles!" },
  rival_wins: { one: "{name} wins, in {count} puzzle", other: "{name} wins, in {count} puzzles" },
  both_win: { one: "A dead heat: you both arrived in {count} puzzle!", other: "A dead heat: you both arrived in {count} puzzles!" },
};
let [phrases, locale, plurals] = [{ ...ENGLISH, ready: "ready", away: "away" }, "en", null]; // only a friend is ever these

function usePhrases(wording, language) {
  [phrases, locale, plurals] = [wording, language, null];
}

/** A phrase as a list, with its {blanks} filled by text or by elements. `count` picks the plural form. */
function phraseParts(key, values = {}) {
  const forms = phrases[key];
  const text = typeof forms === "string" ? forms : (forms[(plurals ??= new Intl.PluralRules(locale)).select(values.count)] ?? forms.other);
  return text.split(/{(\w+)}/).map((part, place) => (place % 2 ? values[part] : part));
}

const phrase = (key, values) => phraseParts(key, values).join("");
const inMiles = (count) => phrase("miles", { count });

/** The name of a route, a stop or a driver, translated if the wording has it. */
const named = (name) => (Object.hasOwn(phrases.names ?? {}, name) ? phrases.names[name] : name);
return { ENGLISH, usePhrases, phraseParts, phrase, inMiles, named };
})();

const { markedWord, exampleParts, markHeldLetters, licencePlate, milesSign } = (() => {
// Drawing a licence plate, and words and miles against it.

/**
 * For as many of the plate's letters as the word holds, which of its characters first does: é holds E, and ß two
 * of S. `ownLetters` are those that fold to no other, such as ñ in Spanish.
 */
function places(plate, word, ownLetters = "") {
  const wanted = plate.toLowerCase();
  const found = [];
  [...word.normalize("NFC")].forEach((written, place) => {
    for (const letter of fold(written, ownLetters + wanted)) if (letter === wanted[found.length]) found.push(place);
  });
  return found;
}

/** The word as it is spelled, with the plate's letters marked. */
function markedWord(plate, spelling, folded = "") {
  const marked = places(plate, spelling, folded);
  const letters = [...spelling.normalize("NFC")].map((letter, place) => (marked.includes(place) ? make("mark", {}, letter) : letter));
  return make("span", { className: "word" }, letters);
}

/** The sentence that shows the rule by a near answer and a far one. It is empty without both. */
function exampleParts({ plate, words }) {
  const [easy, best] = words.map(({ word, spelling }) => markedWord(plate, spelling, word));
  return best ? phraseParts("example", { plate, easy, best }) : [];
}

/** On the plate that is drawn in this element, mark the letters that the typed text holds so far. */
function markHeldLetters(element, plate, typed, ownLetters) {
  const held = places(plate, typed, ownLetters).length;
  element.querySelectorAll(".plate-letters span").forEach((letter, place) => letter.classList.toggle("held", place < held));
}

function licencePlate(letters, motto) {
  const spans = [...letters].map((letter) => make("span", {}, letter));
  return make(
    "div",
    { className: "plate", role: "img", ariaLabel: phrase("plate_label", { letters: [...letters].join(" "), motto }) },
    make("span", { className: "plate-state" }, phrase("title")),
    make("span", { className: "plate-letters" }, spans),
    make("span", { className: "plate-motto", "--length": motto.length }, motto),
  );
}

const milesSign = (miles) => make("span", { className: `miles ${miles ? "" : "none"}` }, inMiles(miles));
return { markedWord, exampleParts, markHeldLetters, licencePlate, milesSign };
})();

const { setUpMenu, drawMenu, chosenTrip, dailyTrip } = (() => {
// The first screen: the rules, the choice of a trip, the player's records and the credits.

const LONGEST_OPEN_CREDIT = 600;

function credit({ source, licence }) {
  if (licence.length <= LONGEST_OPEN_CREDIT) return make("p", {}, make("b", {}, source), " ", licence);
  return make("details", {}, make("summary", {}, source), make("p", {}, licence));
}

/** A licence's sources stand together. */
function credits(play) {
  const sources = new Map([[play.credit, []]]);
  for (const { source, licence } of play.credits) sources.set(licence, [...(sources.get(licence) ?? []), source]);
  return [...sources].map(([licence, names]) => credit({ source: names.join(", "), licence }));
}

function setUpMenu({ play, records }) {
  const timed = Object.entries(play.seconds).map(([mode, seconds]) => [mode, phrase(mode), phrase("time_limit", { seconds })]);
  $("sample").append(licencePlate(play.example.plate, phrase("motto")));
  $("how").append(phrase("how", { shortest: play.rules.min_length }), " ", ...exampleParts(play.example));
  $("modes").append(...choices("mode", [["solo", phrase("solo"), phrase("no_timer")], ...timed]));
  $("routes").append(...choices("route", play.routes.map(({ name, miles }, place) => [place, named(name), inMiles(miles)])));
  $("rival").append(...play.drivers.map(({ name }, place) => new Option(named(name), place)));
  $("credits").ontoggle = () => $("sources").replaceChildren(...credits(play));
  $("new-game").onchange = () => ($("rival-field").hidden = $("new-game").elements.mode.value === "solo");
  $("save-log").hidden = !play.is_logged;
  $("save-log").onclick = records.saveLog;
  $("save-reports").onclick = records.saveReports;
}

/** `daily` is the day's trip if it has been played, and `hasPlate` whether the day has one at all. */
function drawMenu({ records }, { trip, daily, hasPlate }) {
  const isUnderWay = Boolean(trip) && trip.phase !== "finished";
  $("continue").hidden = !isUnderWay;
  $("quick").hidden = isUnderWay;
  $("today").hidden = !(hasPlate || daily);
  $("today").textContent = daily?.phase === "finished" ? phrase("daily_done", { miles: inMiles(daily.players[0].miles) }) : phrase("daily");
  for (const [id, key, { length: count }] of [["save-log", "save_log", records.plays()], ["save-reports", "save_reports", records.reports()]]) {
    $(id).textContent = phrase(key, { count });
    $(id).disabled = !count;
  }
}

/** The trip that the form describes. */
function chosenTrip(play) {
  const { mode, route } = Object.fromEntries(new FormData($("new-game")));
  const driver = play.drivers[$("rival").value];
  const rivals = mode === "solo" ? [] : [{ name: named(driver.name), driver }];
  const players = [{ name: phrase("you") }, ...rivals];
  return { mode, route: play.routes[route], players, seconds: play.seconds[mode], repeatWords: !$("once").checked };
}

/** The day's plate, on a road as long as a word can travel. */
function dailyTrip({ most_miles: miles }, date) {
  const stops = Array.from({ length: miles + 1 }, (_, mile) => ({ name: String(mile), mile }));
  return { mode: "daily", date, route: { miles, stops }, players: [{ name: phrase("you") }] };
}
return { setUpMenu, drawMenu, chosenTrip, dailyTrip };
})();

const { stored } = (() => {
// What outlives a reload. Each site on a host keeps its own, under the name of its folder.

const FOLDER = new URL("..", import.meta.url).pathname;

const stored = (name) => kept(FOLDER + name, "localStorage", () => showProblem(phrase("not_stored")));
return { stored };
})();

const { recordsOf } = (() => {
// The play log and the reports of missing words, which a player can save in the served game's formats.

const FORMAT_VERSION = 1;
const PLAYS_KEPT = 5000; // about a third of what a browser lets a host store
const REPORT_COLUMNS = ["word", "plate", "time", "build", "format_version"];

const now = () => new Date().toISOString().replace(/\.\d+/, "");

function download(name, lines) {
  const href = URL.createObjectURL(new Blob(lines.map((line) => `${line}\n`), { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function recordsOf({ build, is_logged }) {
  const [storedPlays, storedReports] = [stored("plays"), stored("reports")];
  const plays = () => storedPlays.load() ?? [];
  const reports = () => storedReports.load() ?? [];
  const isReported = (word) => reports().some((report) => report.word === word);

  function logTurn({ mode, puzzle, code, seat, seconds: limit }, { outcome, word, miles, seconds }) {
    if (!is_logged) return;
    const { plate, tier, rejected, refused } = puzzle;
    const play = { format_version: FORMAT_VERSION, time: now(), build, mode, plate, tier, outcome, word, miles, seconds };
    storedPlays.save([...plays(), { ...play, game: code, seat, time_limit: limit, rejected, refused }].slice(-PLAYS_KEPT));
  }

  /** Only a word of letters is ever reported, so no cell needs quoting. */
  function report(word, plate) {
    if (!isReported(word)) storedReports.save([...reports(), { word, plate, time: now(), build, format_version: FORMAT_VERSION }]);
  }

  const saveLog = () => download("plays.jsonl", plays().map((play) => JSON.stringify(play)));

  function saveReports() {
    const rows = reports().map((each) => REPORT_COLUMNS.map((column) => each[column]));
    download("reports.tsv", [REPORT_COLUMNS, ...rows].map((row) => row.join("\t")));
  }

  return { plays, reports, isReported, logTurn, report, saveLog, saveReports };
}
return { recordsOf };
})();

const { plateText, ending, outcomeOf, hintOf } = (() => {
// What the plate and the lines under it say of a game, on the server's page and on the static site.

/** The plate's letters and its caption. */
function plateText({ phase, puzzle }) {
  if (puzzle) return [puzzle.plate, phrase("puzzle_motto", puzzle)];
  return phase === "paused" ? ["ZZZ", phrase("pause_motto")] : [phrase("end_plate"), phrase("end_motto")];
}

/** How a game ended that somebody won, or that this player gave up. */
function ending({ rounds, players, you }) {
  const [me, rival] = [players[you], players[1 - you]];
  if (me.has_left) return phrase("stopped", { mile: me.miles });
  const count = rounds.at(-1).number;
  if (!rival) return phrase("solo_end", { count });
  if (me.has_arrived && rival.has_arrived) return phrase("both_win", { count });
  return me.has_arrived ? phrase("you_win", { count }) : phrase("rival_wins", { count, name: rival.name });
}

const outcomeOf = ({ outcome, spelling, miles }) => phrase(`told_${outcome}`, { word: spelling, miles: inMiles(miles) });

const hintOf = ({ further_spelling: word, further_miles: miles }) => word && phrase("told_further", { word, miles: inMiles(miles) });
return { plateText, ending, outcomeOf, hintOf };
})();

const { drawTrip } = (() => {
// The road, the standings and the trip log, each drawn from a view of a game.

const vehicle = (place) => make("img", { src: new URL(`${place ? "van" : "car"}.svg`, import.meta.url), alt: "", width: 52, height: 24 });

function drawTrip(game) {
  const { stops } = game.route;
  $("route-name").textContent = phrase("route_name", { start: named(stops[0].name), end: named(stops.at(-1).name) });
  drawRoad(game);
  $("standings").replaceChildren(...game.players.map((player, place) => standing(game, player, place)));
  $("no-rounds").hidden = game.rounds.length > 0;
  $("rounds").replaceChildren(...game.rounds.map((round) => logEntry(game, round)).reverse());
}

/** The cars stay in the page from turn to turn, so that they drive and do not jump. */
function drawRoad({ code, route, players }) {
  const road = $("road");
  const layout = `${code} ${players.length}`;
  if (road.dataset.layout !== layout) {
    road.dataset.layout = layout;
    const signs = route.stops.map(({ name, mile }) =>
      make("div", { className: "stop", "--share": mile / route.miles }, make("span", {}, named(name))),
    );
    const lanes = players.map((_, place) => make("div", { className: "lane" }, vehicle(place)));
    road.replaceChildren(make("div", { className: "stops" }, signs), ...lanes);
  }
  road.querySelectorAll("img").forEach((car, place) => {
    car.style.setProperty("--share", Math.min(1, players[place].miles / route.miles));
  });
}

function standing({ route }, player, place) {
  const next = route.stops.find((stop) => stop.mile > player.miles);
  const where = next ? phrase("to_next_stop", { miles: inMiles(next.mile - player.miles), stop: named(next.name) }) : phrase("arrived");
  const states = { ready: player.is_done, asked_to_pause: player.wants_pause, away: player.is_away, gave_up: player.has_left };
  const notes = Object.keys(states).filter((key) => states[key]).map((key) => phrase(key));
  const miles = make("b", {}, Math.min(player.miles, route.miles));
  return make(
    "div",
    { className: "standing" },
    vehicle(place),
    make("b", {}, player.name),
    make("span", {}, phraseParts("standing", { miles, total: route.miles })),
    make("small", {}, [where, ...notes].join(" · ")),
  );
}

function logEntry({ players, you }, { plate, turns }) {
  const lines = turns.map((turn, place) => {
    const who = players.length > 1 && make("small", {}, phrase("speaker", { name: players[place].name }));
    const what = turn.word ? markedWord(plate, turn.spelling ?? turn.word, turn.word) : phrase(turn.outcome);
    return make("div", { className: "row spread" }, make("span", {}, who, what), milesSign(turn.miles));
  });
  const word = turns[you].further_spelling ?? turns[you].further_word;
  const hint = word && make("small", {}, phraseParts("further", { word: make("b", {}, word), miles: inMiles(turns[you].further_miles) }));
  return make("li", {}, make("span", { className: "tag" }, plate), make("div", {}, lines, hint));
}
return { drawTrip };
})();

const { drawScene, drawProgress, drawTimer, tellRefusal } = (() => {
// The screen of a trip: the plate, the controls, and what the game says.

const locale = document.documentElement.lang;
const dayName = (date) => new Date(`${date}T12:00`).toLocaleDateString(locale, { dateStyle: "medium" });

/** A new plate, or a new phase of the trip. */
function drawScene(trip, deck) {
  const { phase, seconds, date } = trip;
  const isPlaying = phase === "playing";
  const isShown = {
    turn: isPlaying,
    skip: isPlaying && !date,
    pause: isPlaying && seconds,
    headline: !isPlaying,
    resume: phase === "paused",
    result: date && !isPlaying,
    share: date && !isPlaying,
    again: phase === "finished",
    leave: phase !== "finished",
    progress: !date,
    report: false,
  };
  for (const [id, shown] of Object.entries(isShown)) $(id).hidden = !shown;
  $("again").className = date ? "" : "primary";
  $("plate").replaceChildren(date ? licencePlate(trip.seen[0], dayName(date)) : licencePlate(...plateText(trip)));
  $("headline").textContent = isPlaying ? "" : headline(trip);
  $("result").textContent = isShown.result ? resultText(trip) : "";
  $("word").value = "";
  drawProgress(trip);
  tellLastTurn(trip, deck);
  // Not a button, which keys that were meant for the last plate would press.
  $(isPlaying ? "word" : "headline").focus({ preventScroll: true });
}

function drawProgress(trip) {
  $("pause").ariaPressed = Boolean(trip.players[trip.you].wants_pause);
  drawTrip(trip);
  drawTimer(trip);
}

function drawTimer({ puzzle, seconds }) {
  $("timer").hidden = !(puzzle && seconds);
  if (puzzle && seconds) showTimer($("timer"), seconds - puzzle.spent, seconds);
}

function tellRefusal({ word, reason, missing, earlier }, plate, { deck, play }) {
  const why = phrase(reason, {
    shortest: play.rules.min_length,
    longest: play.rules.max_length,
    count: missing.length,
    letters: new Intl.ListFormat(locale).format(missing),
    order: [...plate].join(" → "),
    earlier: earlier && deck.spelling(earlier),
  });
  const shown = deck.placeOf(word) < 0 ? $("word").value.trim().toLowerCase() : deck.spelling(word);
  say($("message"), phrase("refused", { word: shown, why }), "bad");
  $("definition").hidden = true;
  $("report").textContent = phrase("report", { word: shown });
  $("word").focus({ preventScroll: true });
  $("word").select();
}

function headline(trip) {
  if (trip.phase === "paused") return phrase("paused");
  return trip.date ? phrase("daily_result", { miles: inMiles(trip.players[0].miles), most: trip.route.miles }) : ending(trip);
}

/** It shows how far the word went, and not the word. */
function resultText({ date, seen: [plate], route, players: [{ miles }] }) {
  const road = "■".repeat(miles) + "□".repeat(route.miles - miles);
  return `${phrase("title")} · ${dayName(date)}\n${plate} ${road} ${miles}/${route.miles}\n${location.origin}${location.pathname}`;
}

function tellLastTurn({ rounds, you, date, players }, deck) {
  const turns = rounds.at(-1)?.turns;
  const turn = turns?.[you];
  const explained = turn?.further_word ?? turn?.word;
  const definition = explained && deck.definition(explained);
  $("definition").hidden = !definition;
  $("definition").textContent = definition ? phrase("definition", { word: deck.spelling(explained), definition }) : "";
  if (!turn) return say($("message"), date ? phrase("daily_rule") : "");
  const told = [outcomeOf(turn), hintOf(turn)].filter(Boolean);
  if (turns[1]?.word) told.push(phrase("told_rival", { name: players[1].name, word: turns[1].spelling, miles: inMiles(turns[1].miles) }));
  say($("message"), told.join(" "), turn.word ? "good" : "");
}
return { drawScene, drawProgress, drawTimer, tellRefusal };
})();

const { runGame } = (() => {
// The page: which screen shows, the clock, and what each control does. The address says which trip is open.

const TICK_MS = 100;
const saved = { trip: stored("trip"), daily: stored("daily") };

/** By the player's own clock, so that the plate changes at their midnight. */
function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function runGame(play, deck) {
  const records = recordsOf(play);
  const site = { play, deck, records };
  const engine = engineOf(deck, records.logTurn);
  let trip = null;
  let lastTick = 0;
  let missing = null;

  const save = () => trip && saved[trip.date ? "daily" : "trip"].save(trip);

  function open() {
    const date = today();
    const [underWay, lastDaily] = [saved.trip, saved.daily].map((each) => engine.adopt(each.load()));
    const daily = lastDaily?.date === date ? lastDaily : null;
    const hasPlate = Boolean(deck.puzzle(deck.daily(date) ?? ""));
    trip = location.hash === "#trip" ? underWay : null;
    if (location.hash === "#daily") trip = daily ?? (hasPlate ? engine.start(dailyTrip(play, date)) : null);
    lastTick = performance.now();
    $("setup").hidden = Boolean(trip);
    $("game").hidden = $("home").hidden = !trip;
    if (trip) drawScene(trip, deck);
    else drawMenu(site, { trip: underWay, daily, hasPlate });
    scrollTo(0, 0);
  }

  function go(hash) {
    save();
    history.pushState(null, "", location.pathname + location.search + hash);
    open();
  }

  /** Only the time that the plate is on the screen counts. True if it ran out. */
  function tick() {
    const seconds = (performance.now() - lastTick) / 1000;
    lastTick = performance.now();
    if (!trip?.puzzle || document.hidden) return false;
    const isOver = engine.spend(trip, seconds);
    if (isOver) moved();
    else drawTimer(trip);
    return isOver;
  }

  function moved() {
    save();
    drawScene(trip, deck);
  }

  /** A handler for a move, which counts only while there is time for it. */
  const move = (work) => action(() => trip?.puzzle && !tick() && work());

  async function begin() {
    const isUnderWay = !$("continue").hidden;
    if (isUnderWay && !(await ask(phrase("ask_restart"), phrase("start"), phrase("cancel")))) return;
    saved.trip.save(engine.start({ ...chosenTrip(play), seed }));
    go("#trip");
  }

  function answer() {
    const { plate } = trip.puzzle;
    if (!$("word").value.trim()) return $("word").focus();
    const verdict = engine.answer(trip, $("word").value);
    if (verdict.miles) return moved();
    save();
    tellRefusal(verdict, plate, site);
    missing = [verdict.word, plate];
    $("report").hidden = verdict.reason !== "unknown_word" || records.isReported(verdict.word);
  }

  function report() {
    records.report(...missing);
    $("report").hidden = true;
    say($("message"), phrase("reported"), "good");
    $("word").focus();
  }

  function skip() {
    engine.skip(trip);
    moved();
  }

  function pause() {
    const me = trip.players[trip.you];
    me.wants_pause = !me.wants_pause;
    save();
    drawProgress(trip);
    say($("message"), me.wants_pause ? phrase("pause_next") : "");
    $("word").focus();
  }

  function resume() {
    engine.deal(trip);
    lastTick = performance.now();
    moved();
  }

  async function leave() {
    if (!(await ask(phrase("ask_give_up"), phrase("give_up"), phrase("keep_playing"))) || !trip) return;
    if (!trip.date) engine.leave(trip);
    else if (trip.puzzle) engine.skip(trip);
    moved();
  }

  async function share() {
    const text = $("result").textContent;
    try {
      if (navigator.share) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      say($("message"), phrase("copied"), "good");
    } catch (error) {
      if (error.name === "AbortError") return;
      getSelection().selectAllChildren($("result"));
      say($("message"), phrase("copy_by_hand"));
    }
  }

  setUpMenu(site);
  $("new-game").onsubmit = $("quick").onclick = action(begin);
  $("continue").onclick = () => go("#trip");
  $("today").onclick = () => go("#daily");
  $("home").onclick = $("again").onclick = () => go("");
  $("turn").onsubmit = move(answer);
  $("word").oninput = () => markHeldLetters($("plate"), trip.puzzle.plate, $("word").value, play.language.own_letters);
  $("skip").onclick = move(skip);
  $("pause").onclick = move(pause);
  $("report").onclick = action(report);
  $("resume").onclick = action(resume);
  $("leave").onclick = action(leave);
  $("share").onclick = action(share);
  saved.trip.onChange(() => !trip?.date && open());
  saved.daily.onChange(() => (!trip || trip.date) && open());
  addEventListener("popstate", () => {
    save();
    open();
  });
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", () => {
    lastTick = performance.now();
    if (!trip) open(); // it may be another day by now
    else if (document.hidden) save();
  });
  setInterval(tick, TICK_MS);
  open();
}
return { runGame };
})();

{
// Loading the site. The export joins these scripts with the served game's, whose scene they share.

async function load(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.text();
}

/** A newer export takes over as soon as no plate is on the screen. */
function keepOffline() {
  const workers = navigator.serviceWorker; // only an https or a local address has them
  if (workers?.controller) {
    workers.oncontrollerchange = () => setInterval(() => $("game").hidden && location.reload(), 1000);
  }
  workers?.register("offline.js").catch(console.warn);
}

try {
  const play = JSON.parse(await load("lexmill-play.json"));
  const deck = deckOf(play);
  usePhrases(play.wording, document.documentElement.lang);
  runGame(play, deck);
  // They are several times the rest, and the game can do without them.
  if (play.has_definitions) load("definitions.txt").then(deck.define, console.warn);
} catch (error) {
  showProblem($("loading").dataset.failure);
  throw error;
} finally {
  $("loading").hidden = true;
  keepOffline();
}
}
