// The game itself, in a frame. It shows each document, and its reader is the only judge of one.

import { find } from "./dom.js";
import { loadPreview } from "./game-page.js";

/**
 * @typedef {object} Verdict
 * @property {string | null} document what the reader understood, as JSON, unless that is nothing
 * @property {boolean} isAbsent whether it found no file, an empty one or a web page
 * @property {string | null} language the tag of the catalogue that the document asks for
 * @property {string[]} teaNames those of the game's own teas, in that language
 * @property {string[]} problems
 * @property {import("./marks.js").Mark[]} marks the problems that belong to one field
 * @property {import("./form.js").Shop} typed the values that `document` had to leave out
 */

/**
 * @typedef {object} GameDefaults
 * @property {import("./teas.js").Tea[]} teas those of a shop that lists none
 * @property {string} teaColour that of a tea that is given none
 * @property {number} maxBytes the size of the largest document that the reader takes
 */

const frame = find("#screen iframe", HTMLIFrameElement);
/** @type {string | undefined} */
let shownDocument;

/**
 * Resolves when the game is ready for documents.
 * @type {Promise<GameDefaults>}
 */
export const gameDefaults = new Promise((resolve) => {
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== location.origin || !data?.defaults) return;
    resolve(data.defaults);
    // A game that has reloaded after a crash has forgotten the shop.
    if (shownDocument) show(shownDocument);
  });
});

/** @param {import("./game-page.js").GamePage} page */
export const startPreview = (page) => loadPreview(frame, page);

/**
 * @param {import("../game/shop/file.js").Answer} answer
 * @returns {Promise<Verdict>}
 */
export async function judge(answer) {
  await gameDefaults;
  const { port1: verdicts, port2: reply } = new MessageChannel();
  frame.contentWindow?.postMessage({ judge: answer }, location.origin, [reply]);
  return new Promise((resolve) => (verdicts.onmessage = ({ data }) => resolve(data)));
}

/** @param {string} document a verdict's */
export function show(document) {
  shownDocument = document;
  frame.contentWindow?.postMessage({ show: document }, location.origin);
}

new ResizeObserver(([screen]) => {
  frame.style.transform = `scale(${screen.contentRect.width / frame.offsetWidth})`;
}).observe(find("#screen", HTMLElement));
