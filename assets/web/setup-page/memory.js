// The owner's work. The tab's history keeps it through a reload, and leaves the game's storage alone.

/**
 * @typedef {object} Memory
 * @property {import("./form.js").Shop} [draft] the form, as it was typed
 * @property {"link" | "file"} [route] where the owner has chosen to keep the set-up
 * @property {boolean} [fileLocks] whether it came from a file that holds the lock itself
 * @property {string | null} [knownFile] the last shop.json that it came from or has become
 * @property {boolean} [isEdited] whether the owner has changed it since it was opened
 */

/** @type {Memory} */
export const memory = { ...history.state };

/** @param {Memory} changes */
export function remember(changes) {
  Object.assign(memory, changes);
  history.replaceState(memory, "");
}
