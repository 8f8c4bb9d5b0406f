// The service worker. It keeps one export's files together, so that the game opens offline and never mixes two.
const FILES = ["icon.svg", "index.html", "lexmill-play.json", "plates/car.svg", "plates/hills.svg", "plates/site.css", "plates/site.js", "plates/van.svg"];
const PREFIX = "lexmill " + registration.scope + " ";
const CACHE = PREFIX + "ddc15251a74fc50f";

async function install() {
  const cache = await caches.open(CACHE);
  // A host may redirect index.html to its folder, so the page is kept by the folder's address.
  await cache.addAll(FILES.map((name) => new Request(name === "index.html" ? "./" : name, { cache: "no-cache" })));
  await skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname;
  const key = address === registration.scope + "index.html" ? registration.scope : address;
  return (await caches.match(key, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(respond(event.request)));
