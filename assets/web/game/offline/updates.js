// Looks for a new release while the page runs, and switches to it when no guest would notice.
//
// The service worker swaps its cache as soon as the new one is whole. A running page has all that
// it needs in memory, so it can take its time.

import * as historyState from "../history-state.js";
import * as recovery from "../loading/recovery.js";
import * as shopSource from "../shop/source.js";
import * as offlineCopy from "./offline-copy.js";

const CHECK_INTERVAL_MS = 60 * 60_000;
const SWITCH_RETRY_MS = 10_000;
const START_TIMEOUT_MS = 3000;

/** There is nobody to disturb until the app has started, and replaces this. */
let canSwitchUnnoticed = () => true;
let switchTimer = 0;

/** @param {() => boolean} isUnnoticed whether a reload now would disturb nobody */
export function switchOnlyIf(isUnnoticed) {
  canSwitchUnnoticed = isUnnoticed;
}

function switchWhenIdle() {
  clearTimeout(switchTimer);
  // A crashed app cannot answer, and the new release may be its cure.
  if (recovery.isUnderWay() || canSwitchUnnoticed()) location.reload();
  else switchTimer = setTimeout(switchWhenIdle, SWITCH_RETRY_MS);
}

/**
 * Catches a swap that happened while this page was loading, and so sent it no event.
 * @param {string} served the release that the worker now holds
 */
function switchIfOutdated(served) {
  // Each release gets one reload, in case this address is one that the worker does not serve.
  if (served === offlineCopy.release() || served === historyState.read().switchedTo) return;
  historyState.update({ switchedTo: served });
  switchWhenIdle();
}

function checkHost() {
  offlineCopy.refresh();
  shopSource.refresh();
}

/**
 * @param {Promise<void>} appLoading resolves when the WASM has been downloaded
 * @param {Promise<void>} firstFrame
 */
export async function watch(appLoading, firstFrame) {
  offlineCopy.listen({ onReplaced: switchWhenIdle, onServing: switchIfOutdated });
  // A first visit waits for the WASM, which the worker then finds in the browser's cache.
  if (!offlineCopy.isServingPage()) await appLoading;
  setInterval(checkHost, CHECK_INTERVAL_MS);
  addEventListener("online", checkHost);
  // An installed page wakes without loading, and its timers slept with it.
  document.addEventListener("visibilitychange", () => document.hidden || checkHost());
  // The worker's checks would slow the start, but a release that cannot start must be replaced too.
  await Promise.race([firstFrame, new Promise((resolve) => setTimeout(resolve, START_TIMEOUT_MS))]);
  offlineCopy.refresh();
}
