// What a page says. Its wording stands in the page: a game's English on the server, and any language on a site.

export const locale = document.documentElement.lang;
export const wording = JSON.parse(document.getElementById("wording").textContent);
let plurals;

/** A phrase as a list, with its {blanks} filled by text or by elements. `count` picks the plural form. */
export function phraseParts(key, values = {}) {
  const forms = wording[key];
  const text = typeof forms === "string" ? forms : (forms[(plurals ??= new Intl.PluralRules(locale)).select(values.count)] ?? forms.other);
  return text.split(/{(\w+)}/).map((part, place) => (place % 2 ? (values[part] ?? `{${part}}`) : part));
}

export const phrase = (key, values) => phraseParts(key, values).join("");
