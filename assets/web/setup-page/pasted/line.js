// Reads one line of a typed list, such as `1. Sencha: 70 °C, 2 min`.

import { game } from "../preview-frame.js";
import { findRange, isBareNumber } from "./times.js";

/** A bullet, or a number with its point or bracket. */
export const LIST_MARK = /^\s*(?:[-–*•·]|\d+[.)])\s+/;
/** What sets a name and a note apart. */
const GAP = /[,;:|]\s|\s[-–—|/·]\s|[，、；：،]/;
const GAPS_AT_ENDS = /^[\s,;:|–—\-/·，、；：،)）]+|[\s,;:|–—\-/·，、；：،(（]+$/g;
const IN_BRACKETS = /^\s*[(（](.*)[)）]$/;
/** A number that is not the tail of another, or of a name like `No. 5`. */
const START_OF_TIME = /(?<![\p{Nd}.,#°]|\p{Nd}:|\p{Script=Latin}|N[or]\. )\p{Nd}/gu;
const END_OF_TIME = /[\s,;()（），、]|$/gu;
const ENDS_IN_NUMBER = /(^|[\s,;])[\p{Nd}.]+$/u;
const NUMBER_AFTER_UNIT = /[\p{L}:].*[,;]\s*[\p{Nd}.]+$/u;
const END_OF_PART = /^($|[;)），]|,\s|\s[-–(])/;

/** @param {string} text */
const trimmed = (text) => text.replace(GAPS_AT_ENDS, "");

/**
 * How likely a run of words is to be the whole time: the longer the better, and 0 if it is none.
 * @param {string} run
 * @param {string} rest of the line
 */
function worth(run, rest) {
  // In `1 min 30 °C` the number belongs to what follows, and in `5 min, 3.5` it is a price.
  const takesTooMuch =
    ENDS_IN_NUMBER.test(run) && (!END_OF_PART.test(rest) || NUMBER_AFTER_UNIT.test(run));
  if (takesTooMuch || !game.isTime(run)) return 0;
  return isBareNumber(run) ? 1 : 1 + run.length;
}

/**
 * @param {string} text
 * @returns {[string, string, string]} what comes before its time, the time, and the rest
 */
export function splitAtTime(text) {
  const places = (/** @type {RegExp} */ pattern) =>
    [...text.matchAll(pattern)].map(({ index }) => index);
  const range = findRange(text);
  let best = range
    ? { start: range.index, end: range.index + range[0].length, worth: Infinity }
    : { start: text.length, end: text.length, worth: 0 };
  for (const start of places(START_OF_TIME).filter((start) => start > 0)) {
    for (const end of places(END_OF_TIME).filter((end) => end > start)) {
      const run = { start, end, worth: worth(trimmed(text.slice(start, end)), text.slice(end)) };
      if (run.worth > best.worth) best = run;
    }
  }
  return [
    text.slice(0, best.start),
    trimmed(text.slice(best.start, best.end)),
    text.slice(best.end),
  ];
}

/**
 * @param {string} line
 * @returns {import("../../game/shop/preview.js").Tea}
 */
export function readLine(line) {
  const [before, time, after] = splitAtTime(line.replace(LIST_MARK, "").trim());
  const [name, ...notes] = before.split(GAP);
  const note = [...notes, after.replace(IN_BRACKETS, "$1")].map(trimmed).filter(Boolean).join(", ");
  return { name: trimmed(name), time, note };
}
