// The page's side of the service worker, which only an https or a local address has.
import { facts } from "./facts.js";

/** A newer export takes over before the player has touched the page, or once `isIdle()`. */
export async function keepOffline(isIdle) {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let isTouched = false;
  for (const type of ["keydown", "pointerdown", "input"]) addEventListener(type, () => (isTouched = true), true);
  let hadWorker = Boolean(workers.controller);
  workers.oncontrollerchange = () => {
    if (hadWorker) setInterval(() => (!isTouched || isIdle()) && location.reload(), 1000);
    hadWorker = true;
  };
  workers.onmessage = () => (document.documentElement.dataset.offline = "ready");
  await workers.register("offline.js");
  const registration = await workers.ready;
  const keep = (addresses) => registration.active.postMessage(addresses);
  keep([new URL(`${facts.game}/site.js`, location).href]);
  new PerformanceObserver((loaded) => keep(loaded.getEntries().map(({ name }) => name))).observe({ type: "resource", buffered: true });
  // A tab may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}
