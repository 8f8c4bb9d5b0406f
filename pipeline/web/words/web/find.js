// The word finder. The address holds the question.
import { get } from "../api.js";
import { $, action, addressed, counted, latest, make, values } from "../common.js";

const FIRST_ROWS = 50;
const MOST_ROWS = 1000;
const page = addressed({ pattern: "", letters: "", all: false, sensitive: false, rows: FIRST_ROWS }, latest(load, show, clear));

async function load({ pattern, letters, all, sensitive, rows }) {
  if (!(pattern + letters).trim()) return null;
  const query = { pattern, letters, use_all: all && Boolean(letters.trim()), limit: rows, show_sensitive: sensitive };
  return { ...(await get("words/find", query)), sensitive };
}

function clear() {
  for (const id of ["summary", "words"]) $(id).replaceChildren();
  $("more").hidden = $("reveal").hidden = true;
}

function entry({ spelling, is_rare: isRare, definition }) {
  return make("div", {}, make("dt", {}, spelling, isRare && make("small", {}, "rarer")), make("dd", {}, definition));
}

function show(found) {
  clear();
  if (!found) return void ($("summary").textContent = "Give a pattern, some letters, or both.");
  const { words, count, held_back: heldBack, sensitive } = found;
  $("summary").textContent = [
    count ? `${counted(count, "word")} ${count === 1 ? "fits" : "fit"}.` : !heldBack && "No word fits.",
    words.length < count && `These are the ${words.length.toLocaleString("en")} best known.`,
    heldBack && `${counted(heldBack, "sensitive word")} ${heldBack === 1 ? "is" : "are"} held back.`,
  ].filter(Boolean).join(" ");
  $("words").replaceChildren(...words.map(entry));
  $("more").hidden = words.length === Math.min(count, MOST_ROWS);
  $("reveal").hidden = !heldBack && !sensitive;
}

$("ask").onsubmit = action(async () => {
  await page.go({ ...values("pattern", "letters", "all"), rows: FIRST_ROWS });
  $("summary").scrollIntoView({ block: "nearest" });
});
$("sensitive").onchange = action(() => page.go(values("sensitive")));
$("more").onclick = action(async () => {
  const firstNew = $("words").children.length;
  await page.go({ rows: Math.min(4 * firstNew, MOST_ROWS) }, { replace: true });
  Object.assign($("words").children[firstNew] ?? $("summary"), { tabIndex: -1 }).focus();
});
await page.start();
