// Keeps the offline screen, and answers a click on a notification. It keeps neither the page itself nor any
// answer of the API, so it can show nothing stale.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The page puts its version in the worker's address, so each version installs a worker of its own. */
const CACHE = `offline${location.search}`;
/** Only what is asked for under this path comes from the cache. */
const OFFLINE = "/offline/";
/** How long the page may take to come, in milliseconds. */
const PATIENCE = 10_000;
/** A browser lets a click open a window for only a second or so. */
const ANSWER_WAIT = 500;
/** What a proxy answers while the gateway behind it is down. */
const GATEWAY_DOWN = [502, 503, 504];
const FILES = [
  "offline.html",
  "offline.js",
  "art/art.css",
  "art/characters.js",
  "art/icon.svg",
  "art/pond.svg",
  "art/shapes.js",
  "browser/dom.js",
  "browser/gateway.js",
  "browser/storage.js",
  "language/catalogue.js",
  "language/choice.js",
  "language/messages.js",
  "languages.json",
  "screens/error/error.css",
  "screens/error/offline.js",
  "styles/base.css",
  "styles/panels.css",
  "styles/tokens.css",
];

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderFiles()));

worker.addEventListener("fetch", (event) => {
  const { pathname, search } = new URL(event.request.url);
  if (pathname.startsWith(OFFLINE)) event.respondWith(kept(pathname.slice(OFFLINE.length) || FILES[0]));
  else if (pathname === "/" && event.request.mode === "navigate")
    event.respondWith(pageOrOffline(event.request, search));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(new URL(event.notification.data?.url ?? "/", location.origin)));
});

async function keepFiles() {
  const languages = await (await fetch("languages.json")).json();
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES, ...Object.keys(languages).map((tag) => `messages/${tag}.json`)]);
  await worker.skipWaiting();
}

async function dropOlderFiles() {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {string} path */
async function kept(path) {
  const response = (await caches.match(path, { cacheName: CACHE })) ?? (await fetch(`./${path}`));
  // A copy forgets where it came from, so that what it imports is asked for under `OFFLINE` too.
  return new Response(response.body, response);
}

/**
 * The browser carries the address's "#" part over the redirect.
 * @param {Request} request
 * @param {string} search
 */
async function pageOrOffline(request, search) {
  /** @type {Response | undefined} */
  const response = await new Promise((resolve) => {
    fetch(request).then(resolve, () => resolve(undefined));
    setTimeout(resolve, PATIENCE);
  });
  return response && !GATEWAY_DOWN.includes(response.status) ? response : Response.redirect(OFFLINE + search);
}

/**
 * A window that shows something else is left alone, since it may hold a seat at another table.
 * @param {URL} address
 */
async function bringUp(address) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const screens = await Promise.all(windows.map(screenIn));
  const showing = windows[screens.indexOf(address.hash.split("?")[0])];
  await (showing ? showing.focus() : worker.clients.openWindow(address));
}

/**
 * A window's `url` is only the one that it was opened at, so it is asked. One that is frozen cannot answer.
 * @param {WindowClient} client
 * @returns {Promise<string | undefined>} Such as "#/stats".
 */
function screenIn(client) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    client.postMessage("Which screen?", [port2]);
    setTimeout(resolve, ANSWER_WAIT);
  });
}
