// Gets the page going again after a crash, without reloading for ever.

import * as historyState from "../history-state.js";
import * as loadingScreen from "./loading-screen.js";

const MAX_RELOADS = 3;
const RELOAD_WINDOW_MS = 5 * 60_000;
const AUTOMATIC_RETRY_MS = 15 * 60_000;

let retryTimer = 0;
let isRecovering = false;

function recentRecoveries() {
  const times = historyState.read().recoveries ?? [];
  return times.filter((time) => Math.abs(Date.now() - time) < RELOAD_WINDOW_MS);
}

/** @param {number[]} recoveries */
function reload(recoveries) {
  historyState.update({ recoveries });
  // A hidden tab waits, so that it cannot reload over and over unseen.
  if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
  else location.reload();
}

const retry = () => reload([]);

/**
 * Shows a failure. Nobody may come to press Try again, so the page also retries by itself after
 * a long wait, or when the network returns.
 * @param {string} key the message that says why
 */
export function giveUp(key) {
  loadingScreen.showFailure(key, retry);
  addEventListener("online", retry);
  clearTimeout(retryTimer);
  retryTimer = setTimeout(retry, AUTOMATIC_RETRY_MS);
}

export function cancelRetries() {
  removeEventListener("online", retry);
  clearTimeout(retryTimer);
}

/** Reloads after a crash, unless there have been too many of late. */
export function recover() {
  if (isRecovering) return;
  isRecovering = true;
  const recent = recentRecoveries();
  // Tablets routinely take WebGL from a hidden page, so that does not count as a crash.
  if (document.hidden) return reload(recent);
  if (recent.length < MAX_RELOADS) return reload([...recent, Date.now()]);
  loadingScreen.disableGame();
  giveUp("page-keeps-stopping");
}

export const isUnderWay = () => isRecovering;

export const hasJustRecovered = () => recentRecoveries().length > 0;
