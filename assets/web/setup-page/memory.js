// The owner's work. The tab's history keeps it through a reload, and leaves the game's storage alone.

/**
 * @typedef {object} Memory
 * @property {import("./form.js").Shop} [draft] the form, as it was typed
 * @property {"link" | "file"} [route] where the owner has chosen to keep the set-up
 * @property {boolean} [fileLocks] whether it came from a file that holds the lock itself
 * @property {boolean} [hasHostedFile] whether it came from this site's shop.json, or has become it
 */

/** @type {Memory} */
export const memory = { ...history.state };

/** @param {Memory} changes */
export function remember(changes) {
  Object.assign(memory, changes);
  history.replaceState(memory, "");
}
