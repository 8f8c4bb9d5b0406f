// Reading the bundle. Parsing all its words would be most of a slow phone's wait, and a turn looks at few of them.

const WORDS_START = ',"words":[[';

/** What JSON.parse gives, but each of `words` is parsed when it is first read. */
export function parseBundle(text) {
  const start = text.indexOf(WORDS_START);
  if (start < 0) return JSON.parse(text); // someone has laid the file out anew
  const end = text.indexOf("]]", start);
  const rows = text.slice(start + WORDS_START.length, end).split("],[");
  const get = (_, key) => (typeof rows[key] === "string" ? (rows[key] = JSON.parse(`[${rows[key]}]`)) : rows[key]);
  return { ...JSON.parse(text.slice(0, start) + text.slice(end + 2)), words: new Proxy(rows, { get }) };
}
