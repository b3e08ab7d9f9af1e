// The game itself, in a frame. It shows each document, and its reader is the only judge of one.

import { find } from "./dom.js";
import { loadPreview } from "./game-page.js";

/** @typedef {import("../game/shop/preview.js").Game} Game */

const frame = find("#screen iframe", HTMLIFrameElement);

/**
 * Set once the game has started, and again if it reloads after a crash.
 * @type {Game}
 */
export let game;

/** @type {Promise<unknown>} */
export const gameReady = new Promise((resolve) => {
  frame.addEventListener("gameready", (event) => {
    game = /** @type {CustomEvent<Game>} */ (event).detail;
    resolve(undefined);
  });
});

/**
 * @param {import("./game-page.js").GamePage} page
 * @param {() => void} onStart called for each start, since a reloaded game has forgotten the shop
 */
export function startPreview(page, onStart) {
  // The game is still in the middle of starting when it says so.
  frame.addEventListener("gameready", () => queueMicrotask(onStart));
  loadPreview(frame, page);
}

new ResizeObserver(([screen]) => {
  frame.style.transform = `scale(${screen.contentRect.width / frame.offsetWidth})`;
}).observe(find("#screen", HTMLElement));
