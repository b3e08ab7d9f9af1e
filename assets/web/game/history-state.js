// State kept in the tab's history entry, which outlives a reload even when storage is blocked.

/**
 * @typedef {object} State
 * @property {number[]} [recoveries] when the page reloaded after a crash
 * @property {string} [switchedTo] the release that the page last reloaded for
 * @property {number} [depth] how many entries `back-button.js` had added, counting this one
 */

/** @returns {State} */
export const read = () => history.state ?? {};

/** @param {State} changes */
export const update = (changes) => history.replaceState({ ...history.state, ...changes }, "");

/**
 * Adds a history entry, which inherits the rest of the state.
 * @param {State} changes
 */
export const push = (changes) => history.pushState({ ...history.state, ...changes }, "");
