// Pauses eframe's frame loop while the app has nothing to do.
//
// eframe asks for an animation frame sixty times a second even when idle, and has no switch for
// that. But a `visibilitychange` on its canvas makes it cancel its request and make a new one.
// That restarts a stopped loop, and tells us which request to cancel to stop it. If eframe ever
// drops the behaviour, the loop simply keeps running. In a hidden tab its request is a timer, and
// the loop stays paused: `device/hidden-tab.js` does all that is needed there.
//
// `resume` and `pauseFor` wait for a microtask, because eframe ignores events while the app is running.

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
  const [request, cancel] = document.hidden
    ? [setTimeout, clearTimeout]
    : [requestAnimationFrame, cancelAnimationFrame];
  // Handles count up by one, so any between these two are eframe's.
  const before = request(() => {});
  renewFrameRequest();
  const after = request(() => {});
  for (let handle = before; handle <= after; handle++) cancel(handle);
  isPaused = true;
}

function resumeNow() {
  clearTimeout(resumeTimer);
  if (document.hidden) return pauseNow();
  if (isPaused) renewFrameRequest();
  isPaused = false;
}

/** On the window, so that this comes after eframe has answered the same event with a request. */
export function listen() {
  addEventListener("visibilitychange", resumeNow);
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
