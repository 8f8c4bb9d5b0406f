// What the scene says. The served game keeps this English, and a static site brings its own wording.

let locale = "en";
let plurals;
let phrases = {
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
  ready: "ready",
  asked_to_pause: "asked to pause",
  away: "away",
};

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
