// Serves the page from a cache that holds exactly one release.
//
// A page of an earlier release may still be running when this worker takes over, so the messages
// between the two must keep their fields. It may also be half loaded, and the host no longer has
// its scripts. So the earlier cache stays until a message shows that a page's scripts are running.

/** @typedef {{ path: string, integrity: string }} CheckedFile */

/**
 * @typedef {object} Release
 * @property {string} name which the page carries too
 * @property {CheckedFile[]} essentials the files that the game needs to start
 * @property {string[]} extras the files that it can do without
 * @property {Record<string, CheckedFile[]>} packs those of `packs.js`, by their names
 */

/** @type {Release} */
const RELEASE = JSON.parse("build: release");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies hosted under different paths of one site share the browser's caches.
const CACHE_PREFIX = `tic-tac-toe ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE.name;
const PACK_FILES = Object.values(RELEASE.packs).flat();
/** How long an installation waits for files that the game can do without. */
const OPTIONAL_FILES_TIMEOUT_MS = 5000;

/** @param {string} path */
const findInCache = (path, cacheName = CACHE) =>
  caches.match(path, { cacheName, ignoreVary: true });

async function cachesOfOtherReleases() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** @param {CheckedFile[]} files */
async function missingOf(files) {
  const found = await Promise.all(files.map(({ path }) => findInCache(path)));
  return files.filter((_, index) => !found[index]);
}

/**
 * Fails unless the host's file belongs to this release.
 * @param {CheckedFile} file
 */
async function fetchChecked({ path, integrity }) {
  if (path === "index.html") {
    // Some hosts add to a page as they serve it, so the page is known by its name, not its hash.
    const page = await (await fetch(path, { cache: "no-cache" })).text();
    if (!page.includes(RELEASE.name)) throw new Error("index.html is from another release");
    return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
  return fetch(path, { integrity, cache: "force-cache" }).catch(() =>
    fetch(path, { integrity, cache: "reload" }),
  );
}

/**
 * Caches all of the files or none, so that a half-uploaded release leaves the old one in place.
 * @param {CheckedFile[]} files
 */
async function cacheChecked(files) {
  const responses = await Promise.all(files.map(fetchChecked));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path }, index) => cache.put(path, responses[index])));
}

/** Takes whatever the host gives, since hosts recompress icons and some refuse a manifest. */
async function cacheExtras() {
  const cache = await caches.open(CACHE);
  /** @param {string} path */
  async function addIfMissing(path) {
    if (!(await findInCache(path))) await cache.add(new Request(path, { cache: "no-cache" }));
  }
  await waitWithTimeout(RELEASE.extras.map(addIfMissing));
}

/** A file that fails keeps no other out, and is tried again at the next `verify`. */
async function cachePacks() {
  const missing = await missingOf(PACK_FILES);
  await Promise.allSettled(missing.map((file) => cacheChecked([file])));
}

/** @param {Promise<unknown>[]} downloads */
function waitWithTimeout(downloads) {
  const timeout = new Promise((resolve) => setTimeout(resolve, OPTIONAL_FILES_TIMEOUT_MS));
  return Promise.race([Promise.allSettled(downloads), timeout]);
}

/**
 * The path of an empty entry in the cache, which tells the next release's worker that the table
 * has used a pack. Earlier releases wrote it too, when every pack was a language.
 * @param {string} name
 */
const usedPackMarker = (name) => `used-languages/${name}`;

/** @param {string[]} names */
async function markPacksUsed(names) {
  for (const name of names) {
    const cache = await caches.open(CACHE);
    await cache.put(usedPackMarker(name), new Response());
  }
}

/** This release's files for the packs that the table has used under the last one. */
async function usedPackFiles() {
  const files = [];
  for (const [name, packFiles] of Object.entries(RELEASE.packs)) {
    if (await caches.match(usedPackMarker(name))) files.push(...packFiles);
  }
  return files;
}

async function install() {
  await cacheChecked([...RELEASE.essentials, ...(await usedPackFiles())]);
  await waitWithTimeout([cacheExtras(), cachePacks()]);
  await worker.skipWaiting();
}

async function deleteEarlierReleases() {
  const names = await cachesOfOtherReleases();
  // One of them may belong to a later release, which is about to take over.
  if (worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(names.map((name) => caches.delete(name)));
}

/**
 * Tells a page whether the cache is complete, and refills it if not: any script on the site can
 * delete the cache, and other workers do so as they tidy up.
 * @param {ExtendableMessageEvent["source"]} page
 */
async function verify(page) {
  const report = async () => {
    const canStart = (await missingOf(RELEASE.essentials)).length === 0;
    const isComplete = canStart && (await missingOf(PACK_FILES)).length === 0;
    page?.postMessage({ release: RELEASE.name, canStart, isComplete });
    return { canStart, isComplete };
  };
  const { canStart, isComplete } = await report();
  if (isComplete) return;
  if (!canStart) {
    await cacheChecked(await missingOf(RELEASE.essentials));
    await cacheExtras();
  }
  await cachePacks();
  await report();
}

/**
 * The owner's file is no part of a release, and a preview must match the set-up page around it.
 * @param {Request} request
 */
function isLeftToHost(request) {
  const { pathname, searchParams } = new URL(request.url);
  return pathname.endsWith("/shop.json") || searchParams.has("preview");
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.split(/[?#]/)[0];
  const path = address === worker.registration.scope ? "index.html" : address;
  const current = await findInCache(path);
  if (current) return current;
  // Only code can come from another release, since its folder's name tells the releases apart.
  if (address.startsWith(`${worker.registration.scope}code-`)) {
    for (const name of await cachesOfOtherReleases()) {
      const earlier = await findInCache(path, name);
      if (earlier) return earlier;
    }
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  // A page that was still loading when this worker took over has not been claimed yet.
  if (event.data?.release === RELEASE.name) event.waitUntil(worker.clients.claim());
  const marking = markPacksUsed(event.data?.languages ?? []);
  event.waitUntil(marking.finally(() => verify(event.source)));
  event.waitUntil(deleteEarlierReleases());
});
worker.addEventListener("fetch", (event) => {
  if (!isLeftToHost(event.request)) event.respondWith(respond(event.request));
});
