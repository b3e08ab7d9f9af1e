// What the computer's search needs in order to share the main thread.

// A message comes back at once, where a timeout would be held for 4 ms.
const channel = new MessageChannel();
/** @type {((value: void) => void)[]} */
const waiting = [];
channel.port1.onmessage = () => waiting.shift()?.();

/** Resolves in a later task, so that the browser can handle input and paint in between. */
export function yieldToBrowser() {
  channel.port2.postMessage(null);
  return new Promise((resolve) => waiting.push(resolve));
}

/**
 * Leaves the size of the last search on the performance timeline, for profilers and the benchmark.
 * @param {number} evaluations
 * @param {number} seconds by the clock, with the pauses between slices
 */
export function markFinished(evaluations, seconds) {
  performance.clearMarks("search");
  performance.mark("search", { detail: { evaluations, seconds } });
}
