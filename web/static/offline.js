// The service worker. The build fills in the two constants.
const VERSION = "@version@";
const FILES = "@files@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Several copies of the app may share one origin, under different paths.
const PREFIX = `thermograph ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => {
  // The page may be stale in the HTTP cache. The other files have the version in their path.
  const requests = [new Request("./", { cache: "no-cache" }), ...FILES];
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOldVersions().then(() => worker.clients.claim()));
});

// The version before this one stays, because a tab that is still open may need its worker again.
async function dropOldVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).href.split(/[?#]/)[0];
  if (request.mode !== "navigate") {
    event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
  } else if ([worker.registration.scope, `${worker.registration.scope}index.html`].includes(path)) {
    event.respondWith(newestPage(path));
  }
});

/**
 * The page from the network if that answers in time, so that a new deployment shows at once.
 * @param {string} path
 */
async function newestPage(path) {
  const fresh = fetch(path, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) });
  const response = await fresh.catch(() => undefined);
  if (response?.ok && !response.redirected) {
    return response;
  }
  return (await caches.match("./", { cacheName: CACHE })) ?? fetch(path, { redirect: "manual" });
}
