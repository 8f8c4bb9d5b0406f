// The credits, which are fetched when they are first opened.
import { $, make } from "../common.js";
import { phrase } from "../phrases.js";
import { fetched } from "./facts.js";

const LONGEST_OPEN_CREDIT = 200;

/** Licences are in English, whatever the site's language. */
function credit({ source, licence }) {
  if (licence.length <= LONGEST_OPEN_CREDIT) return make("p", { lang: "en" }, make("b", {}, source), ": ", licence);
  return make("details", { lang: "en" }, make("summary", {}, source), make("p", {}, licence));
}

export function setUpCredits() {
  const [panel, sources] = [$("site-credits"), $("site-sources")];
  const drawn = (credits) => [make("p", {}, phrase("credits_code")), make("p", {}, phrase("credits_words")), ...credits.map(credit)];
  panel.hidden = false;
  panel.ontoggle = async () => {
    if (!panel.open) return;
    const parts = await fetched("credits.json").then((response) => response.json()).then(drawn, () => [phrase("load_failed")]);
    sources.replaceChildren(...parts);
  };
  return panel;
}
