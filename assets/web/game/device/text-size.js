// The browser's default text size, as measured by an element that is one em wide.

import { element, notifyApp } from "../dom.js";

const STANDARD_SIZE_PX = 16;

/** The default size, as a multiple of the standard one. */
export const scale = () =>
  parseFloat(getComputedStyle(element("text-gauge")).fontSize) / STANDARD_SIZE_PX;

/** No event tells of a change to the setting, but the element's size changes with it. */
export function watch() {
  new ResizeObserver(notifyApp).observe(element("text-gauge"));
}
