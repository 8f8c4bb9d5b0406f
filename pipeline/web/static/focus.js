// When the control that has the focus is hidden, disabled or redrawn, the focus goes to the one that took its place.
// Otherwise a keyboard or a screen reader would start again from the top of the page.

const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex]:not([tabindex='-1'])";
const isUsable = (element) => element.isConnected && !element.matches(":disabled") && element.checkVisibility();
const controlsIn = (element) => [...element.querySelectorAll(CONTROLS)];

export function keepFocus() {
  let held = null;
  let homes = []; // each ancestor of `held`, with its place among that one's controls

  function mend() {
    if (!held || isUsable(held) || ![document.body, held].includes(document.activeElement)) return;
    const within = document.querySelector("dialog[open]");
    for (const [home, place] of homes.filter(([home]) => home.isConnected && (within?.contains(home) ?? true))) {
      const controls = controlsIn(home);
      const next = controls.slice(place).find(isUsable) ?? controls.findLast(isUsable);
      if (next) return next.focus({ preventScroll: true });
    }
  }

  addEventListener("focusin", ({ target }) => {
    [held, homes] = [target, []];
    for (let home = target.parentElement; home; home = home.parentElement) homes.push([home, Math.max(0, controlsIn(home).indexOf(target))]);
  });
  addEventListener("pointerdown", () => (held = null), true);
  addEventListener("click", () => document.activeElement === document.body || (held ??= document.activeElement), true);
  // A frame later, so that a page may put the focus where it knows best.
  new MutationObserver(() => held && requestAnimationFrame(mend)).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "disabled", "class", "open"],
  });
}
