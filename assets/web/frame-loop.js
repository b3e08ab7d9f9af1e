/* exported frameLoop */

/**
 * Parks eframe's frame loop while the app has nothing to do.
 *
 * eframe asks for an animation frame sixty times a second even when idle, and has no switch
 * for that. But a `visibilitychange` on its canvas makes it cancel its request and make a new
 * one. That restarts a stopped loop, and tells us which request to cancel to stop it. If eframe
 * ever drops the behaviour, the loop simply keeps running.
 */
const frameLoop = (() => {
  const SHORTEST_REST_MS = 50;
  /** A longer timeout would overflow, and only "never" is longer. */
  const LONGEST_REST_MS = 2 ** 31 - 1;
  let isParked = false;
  let alarm = 0;

  function renewRequest() {
    document.getElementById("canvas")?.dispatchEvent(new Event("visibilitychange"));
  }

  /** Handles count up by one, so any between these two are eframe's. */
  function park() {
    const before = requestAnimationFrame(() => {});
    renewRequest();
    const after = requestAnimationFrame(() => {});
    for (let handle = before; handle <= after; handle++) cancelAnimationFrame(handle);
    isParked = true;
  }

  function unpark() {
    clearTimeout(alarm);
    if (isParked) renewRequest();
    isParked = false;
  }

  // Both wait for a microtask, because eframe ignores events while the app is running.
  return {
    wake: () => queueMicrotask(unpark),

    /** @param {number} seconds until the next frame is needed */
    rest(seconds) {
      queueMicrotask(() => {
        const rest = seconds * 1000;
        if (rest < SHORTEST_REST_MS) return unpark();
        park();
        clearTimeout(alarm);
        if (rest < LONGEST_REST_MS) alarm = setTimeout(unpark, rest);
      });
    },
  };
})();
