// The service worker. The build fills in the two constants.
const VERSION = "@version@";
const FILES = "@files@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Several copies of the app may share one origin, under different paths.
const PREFIX = `thermograph ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => {
  event.waitUntil(keepThisVersion().then(() => worker.skipWaiting()));
});

async function keepThisVersion() {
  // The page may be stale in the HTTP cache. The other files have the version in their path.
  const requests = [new Request("./", { cache: "no-cache" }), ...FILES.map((path) => new Request(path))];
  const copies = await Promise.all(requests.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(requests.map((request, index) => cache.put(request, copies[index])));
}

/**
 * A copy without `Vary`, with which a cache would miss the file, or refuse it if that is `*`.
 * @param {Request} request
 */
async function download(request) {
  const response = await fetch(request, { redirect: "error" });
  if (!response.ok) {
    throw new Error(`${request.url} answered ${response.status}`);
  }
  const headers = new Headers(response.headers);
  headers.delete("vary");
  return new Response(await response.blob(), { headers });
}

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
    event.respondWith(newestPage(request.url));
  }
});

/**
 * The server's answer, be it a new deployment, a redirect or a refusal. The kept page stands in
 * only for a server that is unreachable, slow or broken.
 * @param {string} address
 */
async function newestPage(address) {
  const fresh = fetch(address, { cache: "no-cache", redirect: "manual" });
  /** @type {Promise<undefined>} */
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), patience]);
  // A redirect's status is hidden, and reads as 0.
  if (response && response.status < 500) {
    return response;
  }
  return (await caches.match("./", { cacheName: CACHE })) ?? fresh;
}
