// Keeps one release of the static site, and serves it with or without a network. The first load is
// stored at once, and each other part when it is first used.

/**
 * The release's name, and by each file's path its integrity hash and the part that it loads with,
 * if not with the first. The site's build fills this in.
 * @type {{ name: string, files: Record<string, { hash: string, part?: string }> }}
 */
const RELEASE = { name: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Caches belong to the whole origin, which may hold other sites or other copies of this one.
const CACHE_PREFIX = `fortyfive ${SCOPE} `;
const CACHE = CACHE_PREFIX + RELEASE.name;

/** Pages that came from the host because it has a later release. So must all that they load. */
const laterPages = new Set();

/**
 * Fails on a file of another release, so a half-published site is never kept.
 * @param {string} path
 */
async function download(path) {
  // Some hosts add their own lines to pages.
  const integrity = path.endsWith(".html") ? "" : RELEASE.files[path].hash;
  const fresh = () => fetch(SCOPE + path, { cache: "no-cache", integrity });
  // The page has just fetched most files, and the hash shows whether the browser's copy will do.
  const response = await (integrity ? fetch(SCOPE + path, { integrity }).catch(fresh) : fresh());
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  // A copy, since a response that a host redirected may not answer a navigation.
  return new Response(await response.blob());
}

/**
 * Stores all the files of a part, or none.
 * @param {string} [part] without one, the first load
 */
async function store(part) {
  const paths = Object.keys(RELEASE.files).filter((path) => RELEASE.files[path].part === part);
  const responses = await Promise.all(paths.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, index) => cache.put(SCOPE + path, responses[index])));
}

/**
 * One of the release's files, whose part is stored first if need be.
 * @param {string} path
 */
async function kept(path) {
  const find = () => caches.match(SCOPE + path, { cacheName: CACHE });
  return (await find()) ?? store(RELEASE.files[path].part).then(find);
}

/** Whatever worked offline with the last release must work with this one. */
async function storeRelease() {
  /** @type {Set<string | undefined>} */
  const parts = new Set([undefined]);
  for (const [path, { part }] of Object.entries(RELEASE.files)) {
    if (part && (await caches.match(SCOPE + path))) parts.add(part);
  }
  await Promise.all([...parts].map(store));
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
  const path = typeof event.data?.keep === "string" && fileAt(event.data.keep);
  if (path) event.waitUntil(kept(path));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOlderReleases().then(() => worker.clients.claim()));
});

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function serve({ request, resultingClientId }, path) {
  const response = await kept(path).catch(() => undefined);
  if (!response && resultingClientId) laterPages.add(resultingClientId);
  return response ?? fetch(request);
}

worker.addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" && fileAt(event.request.url);
  if (path && !laterPages.has(event.clientId)) event.respondWith(serve(event, path));
});
