// The share sheet and the clipboard. Each needs HTTPS, a frame's permission, and a tap under way.

import { notifyApp } from "../dom.js";

let wasCopyRefused = false;

export const canShare = () =>
  "share" in navigator && navigator.canShare?.({ url: location.href }) !== false;

/** @param {string} url */
export function share(url) {
  // Closing the sheet counts as a failure too.
  navigator.share({ url }).catch((error) => console.info("The link was not shared:", error));
}

/** A browser cannot be asked beforehand, so a refusal takes the button away. */
export const canCopy = () => Boolean(navigator.clipboard) && !wasCopyRefused;

/** @param {string} link */
export function copy(link) {
  navigator.clipboard.writeText(link).catch((error) => {
    console.info("The link was not copied:", error);
    wasCopyRefused = true;
    notifyApp();
  });
}
