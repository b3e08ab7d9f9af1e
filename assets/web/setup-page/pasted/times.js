// Finds what looks like a time in pasted text. Only the game says what really is one.

import { game } from "../preview-frame.js";

const BARE_NUMBER = /^[\p{Nd}.,]+$/u;
/** A small number, a dash or a short word, and then another number with its unit. */
const TWO_AMOUNTS =
  /(?<![\p{Nd}:.,])[0-5]?\p{Nd}(?:[:.,]\p{Nd}+)? ?(?:[-–~〜]|\p{L}{1,3} ) ?(\p{Nd}[\p{Nd}:.,]* ?\p{L}*)/gu;

/** @param {string} text */
export const isBareNumber = (text) => BARE_NUMBER.test(text.trim());

/**
 * A time that nobody would take for a price or a weight.
 * @param {string} text
 */
export const isClearTime = (text) => game.isTime(text) && /[\p{L}:'’"”]/u.test(text);

/**
 * Something like `3-4 min` or `3 or 4 min`, which is left for the owner to settle.
 * @param {string} text
 */
export const findRange = (text) =>
  [...text.matchAll(TWO_AMOUNTS)].find(([whole, last]) => isClearTime(last) && !game.isTime(whole));

/**
 * The unit of time that a heading names, as `Time (s)` and `Minutes` do.
 * @param {string} heading
 */
export const unitIn = (heading) =>
  heading
    .split(/[^\p{L}\p{M}]+/u)
    .reverse()
    .find((word) => word && game.isTime(`10 ${word}`));
