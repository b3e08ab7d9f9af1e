// Pauses eframe's frame loop while the app has nothing to do.
//
// eframe asks for an animation frame sixty times a second even when idle, and has no switch for
// that. But a `visibilitychange` on its canvas makes it cancel its request and make a new one.
// That restarts a stopped loop, and tells us which request to cancel to stop it. If eframe ever
// drops the behaviour, the loop simply keeps running.
//
// Both exports wait for a microtask, because eframe ignores events while the app is running.

import { element } from "../dom.js";

const MIN_PAUSE_MS = 50;
/** A longer timeout would overflow, and the app asks for one only to mean "never". */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

let isPaused = false;
let resumeTimer = 0;

function renewFrameRequest() {
  element("canvas").dispatchEvent(new Event("visibilitychange"));
}

function pauseNow() {
  // Handles count up by one, so any between these two are eframe's.
  const before = requestAnimationFrame(() => {});
  renewFrameRequest();
  const after = requestAnimationFrame(() => {});
  for (let handle = before; handle <= after; handle++) cancelAnimationFrame(handle);
  isPaused = true;
}

function resumeNow() {
  clearTimeout(resumeTimer);
  if (isPaused) renewFrameRequest();
  isPaused = false;
}

export function resume() {
  queueMicrotask(resumeNow);
}

/** @param {number} seconds until the next frame is needed */
export function pauseFor(seconds) {
  queueMicrotask(() => {
    const pause = seconds * 1000;
    if (pause < MIN_PAUSE_MS) return resumeNow();
    pauseNow();
    clearTimeout(resumeTimer);
    if (pause < MAX_TIMEOUT_MS) resumeTimer = setTimeout(resumeNow, pause);
  });
}
