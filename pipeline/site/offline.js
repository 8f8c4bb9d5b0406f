// The service worker. It keeps the front page and each game that has been opened, so that they open offline.
// Files are kept under their hashes, so a new export costs a player only those that changed.
const HASHES = $hashes;
const ALWAYS = $always;
const GAMES = $games;
// Not by the site's address: itch.io gives each upload a new one.
const CACHE = "lexmill site " + $id;

const SCOPE = registration.scope;
const addressOf = (name) => new URL(name.split("/").map(encodeURIComponent).join("/"), SCOPE).href;
const keyOf = (name) => addressOf(name).replace(SCOPE, location.origin + "/") + "?" + encodeURIComponent(HASHES[name]);
const pathOf = (address) => decodeURIComponent(address.split(/[?#]/)[0].replace(SCOPE, "").replace(location.origin + "/", ""));

/** The site's file at this address, if any. Some hosts drop "index.html" or ".html". */
function nameAt(address) {
  const path = address.startsWith(SCOPE) ? pathOf(address) : null;
  return [path, path + "index.html", path + ".html"].find((name) => Object.hasOwn(HASHES, name));
}

/** Hosts alter pages and pictures, but a script and its data must be this export's. */
async function download(name) {
  const integrity = /\.js(on)?\b/.test(name) ? "sha256-" + HASHES[name] : "";
  const response = await fetch(addressOf(name), { cache: "no-cache", integrity });
  if (!response.ok) throw new Error(name + ": " + response.status);
  // A copy, since a browser opens no page from a response that was redirected.
  return new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/** These files, and the whole of each game that has one of them. Nothing is kept unless all of it arrives. */
async function keep(names) {
  const games = Object.values(GAMES).filter((files) => files.some((name) => names.includes(name)));
  const wanted = new Set([...ALWAYS, ...games.flat(), ...names.filter((name) => Object.hasOwn(HASHES, name))]);
  const cache = await caches.open(CACHE);
  const held = (await cache.keys()).map(({ url }) => url);
  const lacking = [...wanted].filter((name) => !held.includes(keyOf(name)));
  const responses = await Promise.all(lacking.map(download));
  await Promise.all(lacking.map((name, place) => cache.put(keyOf(name), responses[place])));
}

/** Those of exports that had no id. */
const cachesByAddress = async () => (await caches.keys()).filter((name) => name.startsWith("lexmill " + SCOPE + " "));

async function install() {
  const kept = await Promise.all([CACHE, ...(await cachesByAddress())].map(async (name) => (await caches.open(name)).keys()));
  await keep(kept.flat().map(({ url }) => pathOf(url)));
  await skipWaiting();
}

async function activate() {
  const [cache, current] = [await caches.open(CACHE), Object.keys(HASHES).map(keyOf)];
  await Promise.all((await cache.keys()).map((request) => current.includes(request.url) || cache.delete(request)));
  await Promise.all((await cachesByAddress()).map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));

// A page sends the addresses of all that it has loaded, which takes in the maker's fonts and pictures.
addEventListener("message", (event) => event.waitUntil(keep(event.data.map(nameAt)).then(() => event.source.postMessage("kept"))));

addEventListener("fetch", (event) => {
  const name = event.request.method === "GET" && nameAt(event.request.url);
  // What is not kept is asked of the host afresh, as the browser's own cache may hold another export's.
  const afresh = () => fetch(event.request, { cache: "no-cache" });
  if (name) event.respondWith(caches.match(keyOf(name), { cacheName: CACHE }).then((kept) => kept ?? afresh()));
});
