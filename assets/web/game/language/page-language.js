// Keeps the page around the app in the app's language.
/* global pageWords */

import * as address from "../address.js";

/**
 * @param {string} tag
 * @param {boolean} isRightToLeft
 */
export function setLanguage(tag, isRightToLeft) {
  pageWords.setLanguage(tag);
  document.documentElement.dir = isRightToLeft ? "rtl" : "ltr";
  if (!address.isPreview()) pageWords.rememberLanguage(tag);
}
