// Keeps one whole release of the static site, and serves it with or without a network.

/**
 * The release's name, and each file's integrity hash by its path. The site's build fills this in.
 * @type {{ name: string, files: Record<string, string> }}
 */
const RELEASE = { name: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Caches belong to the whole origin, which may hold other sites or other copies of this one.
const CACHE_PREFIX = `fortyfive ${SCOPE} `;
const CACHE = CACHE_PREFIX + RELEASE.name;

/** Fails on a file of another release, so a half-published site is never kept. */
async function storeRelease() {
  const cache = await caches.open(CACHE);
  const stored = Object.entries(RELEASE.files).map(async ([path, hash]) => {
    // Some hosts add their own lines to pages.
    const integrity = path.endsWith(".html") ? "" : hash;
    const response = await fetch(SCOPE + path, { cache: "no-cache", integrity });
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    // A copy, since a response that a host redirected may not answer a navigation.
    await cache.put(SCOPE + path, new Response(await response.blob()));
  });
  await Promise.all(stored);
}

async function dropOlderReleases() {
  const names = await caches.keys();
  const older = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * The release's file at an address, if it has one. Some hosts leave `.html` out.
 * @param {string} address
 */
function fileAt(address) {
  if (!address.startsWith(SCOPE)) return undefined;
  const path = address.slice(SCOPE.length).replace(/[?#].*/, "") || "index.html";
  return [path, `${path}.html`].find((name) => Object.hasOwn(RELEASE.files, name));
}

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));

worker.addEventListener("message", (event) => {
  if (event.data === "activate") worker.skipWaiting();
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOlderReleases().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" && fileAt(event.request.url);
  if (!path) return;
  const stored = caches.match(SCOPE + path, { cacheName: CACHE });
  event.respondWith(stored.then((response) => response ?? fetch(event.request)));
});
