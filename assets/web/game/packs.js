// Downloads what the game can start without: each language, and Ultimate's puzzles. A pack comes
// at once if the app asks for it, and otherwise later. A language's pack is named by its tag.
/* global pageWords */

import * as address from "./address.js";
import { notifyApp } from "./dom.js";
import * as offlineCopy from "./offline/offline-copy.js";

/** After a failure, the app's requests for that pack are ignored for this long. */
const COOL_DOWN_MS = 2000;
const AUTOMATIC_RETRY_MS = 60_000;
/** How long a start may wait for its language, before it makes do with English. */
const START_TIMEOUT_MS = 3000;

/** @type {Record<string, { files: { path: string, integrity: string }[] }>} */
const packs = {
  ...pageWords.languages,
  puzzles: JSON.parse(document.getElementById("puzzles")?.textContent ?? ""),
};
/** @type {Map<string, Uint8Array[]>} */
const downloaded = new Map();
/** @type {Map<string, Promise<void>>} */
const downloads = new Map();
/**
 * The packs that the app has asked for and not yet had.
 * @type {Set<string>}
 */
const awaited = new Set();

/** @param {{ path: string, integrity: string }} file */
async function fetchFile({ path, integrity }) {
  return new Uint8Array(await (await fetch(path, { integrity })).arrayBuffer());
}

/** @param {string} name */
async function fetchPack(name) {
  try {
    downloaded.set(name, await Promise.all(packs[name].files.map(fetchFile)));
    if (awaited.delete(name)) notifyApp();
  } catch (error) {
    console.info(`The pack ${name} has not arrived:`, error);
    setTimeout(() => downloads.delete(name), COOL_DOWN_MS);
    // An idle app does not ask again, so its language would change under the next guest's finger.
    if (awaited.has(name)) setTimeout(() => download(name), AUTOMATIC_RETRY_MS);
  }
}

/**
 * Resolves when the pack is here or has failed.
 * @param {string} name
 */
export function download(name) {
  if (!downloads.has(name)) downloads.set(name, fetchPack(name));
  return downloads.get(name);
}

export function downloadAll() {
  Object.keys(packs).forEach(download);
}

/** Waits for the service worker to have the files, so that none is downloaded twice. */
function downloadAllIfCached() {
  if (offlineCopy.state() !== "not yet" && !address.isPreview()) downloadAll();
}

/** Call it once the game can be played, so that the other packs do not delay that. */
export function downloadRestInBackground() {
  downloadAllIfCached();
  addEventListener("platformchange", downloadAllIfCached);
  addEventListener("online", downloadAll);
}

/**
 * Returns whether a pack is here. If it is not, the app is notified when it arrives.
 * @param {string} name
 */
export function request(name) {
  if (downloaded.has(name)) {
    if (!address.isPreview()) offlineCopy.markPackUsed(name);
    return true;
  }
  awaited.add(name);
  download(name);
  return false;
}

/**
 * A language's catalogue is at index 0, and its fonts follow.
 * @param {string} name
 * @param {number} index
 */
export const file = (name, index) => downloaded.get(name)?.[index];

/** Resolves when the packs that the app has asked for are here, have failed or are late. */
export async function waitForRequested() {
  if (awaited.size === 0) return;
  const requested = Promise.all([...awaited].map((name) => downloads.get(name)));
  await Promise.race([requested, new Promise((resolve) => setTimeout(resolve, START_TIMEOUT_MS))]);
}
