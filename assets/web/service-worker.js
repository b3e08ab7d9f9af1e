// Serves the page from a cache that holds exactly one release.

/**
 * The build writes both of these: the release's name, and each file's hash.
 * @type {{ name: string, files: Record<string, string> }}
 */
const RELEASE = { name: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies hosted under different paths of one site share the browser's caches.
const CACHE_PREFIX = `tic-tac-toe ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE.name;

/**
 * Fetches one file, and fails unless it belongs to this release.
 * @param {string} file
 * @returns {Promise<[string, Response]>}
 */
async function fetchOwn(file) {
  if (file === "index.html") {
    // Some hosts add to a page as they serve it, so it is known by its stamp, not its hash.
    const page = await (await fetch("./index.html", { cache: "no-cache" })).text();
    if (!page.includes(RELEASE.name)) throw new Error("index.html is from another release");
    return [file, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } })];
  }
  const integrity = RELEASE.files[file];
  const response = await fetch(file, { integrity, cache: "force-cache" }).catch(() =>
    fetch(file, { integrity, cache: "reload" }),
  );
  return [file, response];
}

/** All or nothing: a half-uploaded release leaves the old one in place. */
async function install() {
  const files = await Promise.all(Object.keys(RELEASE.files).map(fetchOwn));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([file, response]) => cache.put(file, response)));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE,
  );
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const file = address === worker.registration.scope ? "index.html" : address;
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
