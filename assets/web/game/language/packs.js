// Downloads each language's catalogue and fonts: the one in use at once, and the rest later.
/* global pageWords */

import * as address from "../address.js";
import { notifyApp } from "../dom.js";
import * as offlineCopy from "../offline/offline-copy.js";

/** After a failure, the app's requests for that language are ignored for this long. */
const COOL_DOWN_MS = 2000;
const AUTOMATIC_RETRY_MS = 60_000;
/** How long a start may wait for its language, before it makes do with English. */
const START_TIMEOUT_MS = 3000;

/** @type {Map<string, Uint8Array[]>} */
const downloaded = new Map();
/** @type {Map<string, Promise<void>>} */
const downloads = new Map();
/**
 * The languages that the app has asked for and not yet had.
 * @type {Set<string>}
 */
const awaited = new Set();

/** @param {{ path: string, integrity: string }} file */
async function fetchFile({ path, integrity }) {
  return new Uint8Array(await (await fetch(path, { integrity })).arrayBuffer());
}

/** @param {string} tag */
async function fetchPack(tag) {
  try {
    downloaded.set(tag, await Promise.all(pageWords.languages[tag].files.map(fetchFile)));
    if (awaited.delete(tag)) notifyApp();
  } catch (error) {
    console.info(`The language ${tag} has not arrived:`, error);
    setTimeout(() => downloads.delete(tag), COOL_DOWN_MS);
    // An idle app does not ask again, so its language would change under the next guest's finger.
    if (awaited.has(tag)) setTimeout(() => download(tag), AUTOMATIC_RETRY_MS);
  }
}

/**
 * Resolves when the language is here or has failed.
 * @param {string} tag
 */
export function download(tag) {
  if (!downloads.has(tag)) downloads.set(tag, fetchPack(tag));
  return downloads.get(tag);
}

export function downloadAll() {
  Object.keys(pageWords.languages).forEach(download);
}

/** Waits for the service worker to have the files, so that none is downloaded twice. */
function downloadAllIfCached() {
  if (offlineCopy.state() !== "not yet" && !address.isPreview()) downloadAll();
}

/** Call it once the game can be played, so that the other languages do not delay that. */
export function downloadRestInBackground() {
  downloadAllIfCached();
  addEventListener("platformchange", downloadAllIfCached);
  addEventListener("online", downloadAll);
}

/**
 * Returns whether a language is here. If it is not, the app is notified when it arrives.
 * @param {string} tag
 */
export function request(tag) {
  if (downloaded.has(tag)) {
    if (!address.isPreview()) offlineCopy.markLanguageUsed(tag);
    return true;
  }
  awaited.add(tag);
  download(tag);
  return false;
}

/**
 * A language's catalogue is at index 0, and its fonts follow.
 * @param {string} tag
 * @param {number} index
 */
export const file = (tag, index) => downloaded.get(tag)?.[index];

/** Resolves when the languages that the app has asked for are here, have failed or are late. */
export async function waitForRequested() {
  if (awaited.size === 0) return;
  const requested = Promise.all([...awaited].map((tag) => downloads.get(tag)));
  await Promise.race([requested, new Promise((resolve) => setTimeout(resolve, START_TIMEOUT_MS))]);
}
