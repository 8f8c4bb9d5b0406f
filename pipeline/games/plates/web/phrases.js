// What the scene says. The served game keeps this English, and a static site brings its own wording.

export const ENGLISH = {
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

export function usePhrases(wording, language) {
  [phrases, locale, plurals] = [wording, language, null];
}

/** A phrase as a list, with its {blanks} filled by text or by elements. `count` picks the plural form. */
export function phraseParts(key, values = {}) {
  const forms = phrases[key];
  const text = typeof forms === "string" ? forms : (forms[(plurals ??= new Intl.PluralRules(locale)).select(values.count)] ?? forms.other);
  return text.split(/{(\w+)}/).map((part, place) => (place % 2 ? values[part] : part));
}

export const phrase = (key, values) => phraseParts(key, values).join("");
export const inMiles = (count) => phrase("miles", { count });

/** The name of a route, a stop or a driver, translated if the wording has it. */
export const named = (name) => (Object.hasOwn(phrases.names ?? {}, name) ? phrases.names[name] : name);
