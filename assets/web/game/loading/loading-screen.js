// The screen that covers the game while it loads, and again if it cannot run.
/* global browserCheck, pageWords */

import { element } from "../dom.js";

export function showLoading() {
  element("message").textContent ||= pageWords.get("page-loading");
  element("empty-board").setAttribute("aria-label", pageWords.get("page-empty-board"));
}

/**
 * Says why there is no game, unless the browser check has already found the cause.
 * @param {string} key a message's id in the catalogues
 * @param {() => void} retry
 */
export function showFailure(key, retry) {
  if (browserCheck.passed) browserCheck.showFailure(key, retry);
}

/** Takes the game's controls away until the page is reloaded. */
export function disableGame() {
  element("mirror").hidden = true;
}

export function hide() {
  if (browserCheck.passed && !element("mirror").hidden) element("curtain").hidden = true;
}
