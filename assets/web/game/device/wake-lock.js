// Keeps the screen awake.

import * as address from "../address.js";

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let currentLock;

function acquire() {
  if (!isWanted || currentLock || document.hidden) return;
  const forget = () => {
    if (currentLock === request) currentLock = undefined;
    return undefined;
  };
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  const request = navigator.wakeLock?.request("screen").then((lock) => {
    lock.addEventListener("release", forget);
    return lock;
  }, forget);
  currentLock = request;
}

function release() {
  currentLock?.then((lock) => lock?.release());
  currentLock = undefined;
}

/** The browser drops the lock whenever the page is hidden, and Safari needs a tap or a key. */
export function listen() {
  document.addEventListener("visibilitychange", acquire);
  for (const gesture of ["pointerup", "click", "keyup"]) addEventListener(gesture, acquire);
}

/** @param {boolean} on */
export function setAwake(on) {
  isWanted = on && !address.isPreview();
  if (isWanted) acquire();
  else release();
}
