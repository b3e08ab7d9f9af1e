// A link as a QR code.

import * as leanQr from "./vendor/lean-qr.js";

/** @type {(text: string) => { size: number, get(x: number, y: number): boolean }} */
const generate = /** @type {any} */ (leanQr.generate);

const QUIET_ZONE = 4;

/**
 * @param {string} outline
 * @param {string} fill
 */
function path(outline, fill) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", "path");
  element.setAttribute("d", outline);
  element.setAttribute("fill", fill);
  element.setAttribute("shape-rendering", "crispEdges");
  return element;
}

/**
 * Draws it black on white in both themes, which every camera can read.
 * @param {SVGElement} picture
 * @param {string} link
 * @returns {number} how many squares it has across, or 0 if the link is more than a code can hold
 */
export function drawQrCode(picture, link) {
  let code;
  try {
    code = generate(link);
  } catch {
    return 0;
  }
  let squares = "";
  for (let y = 0; y < code.size; y++) {
    for (let x = 0; x < code.size; x++) {
      if (code.get(x, y)) squares += `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z`;
    }
  }
  const side = code.size + 2 * QUIET_ZONE;
  picture.setAttribute("viewBox", `0 0 ${side} ${side}`);
  picture.replaceChildren(path(`M0 0H${side}V${side}H0z`, "#fff"), path(squares, "#000"));
  return side;
}
