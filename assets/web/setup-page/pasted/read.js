// Finds the teas in pasted text, which is a table or a list.

import { LIST_MARK, readLine, splitAtTime } from "./line.js";
import { readTable } from "./table.js";
import { isClearTime } from "./times.js";

/**
 * @typedef {object} Reading
 * @property {import("../../game/shop/preview.js").Tea[]} teas
 * @property {string[]} remarks how it was read, or why it could not be
 */

/** Room for some teas too many, so that the owner chooses which to remove. */
const MOST_LINES = 60;
const LONGEST_LINE = 400;
/** Unlike a comma in a sentence or in a number. */
const COMMA_OF_CSV = /\D,\S|,[^\s\d]/;

/**
 * What separates the cells, if this is a table.
 * @param {string[]} lines
 */
function separatorOf(lines) {
  if (lines.some((line) => /\S\t/.test(line.replace(LIST_MARK, "")))) return "\t";
  const hasMark = {
    ";": lines.every((line) => line.includes(";")),
    ",": lines.every((line) => COMMA_OF_CSV.test(line)),
  };
  // In `Rou Gui 20s,30s` it separates only the times.
  const followsTime = (/** @type {string} */ mark) =>
    lines.some((line) => isClearTime(splitAtTime(line.split(mark)[0])[1]));
  return Object.entries(hasMark).find(([mark, isInAll]) => isInAll && !followsTime(mark))?.[0];
}

/**
 * A spreadsheet puts quotes around a cell that holds a separator, a quote or a line break.
 * @param {string} text
 * @param {string} separator
 */
function cellsOf(text, separator) {
  const cell = new RegExp(`(?:"((?:[^"]|"")*)"|([^${separator}\\n]*))(${separator}|\\n|$)`, "g");
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, plain, end] of text.matchAll(cell)) {
    rows.at(-1)?.push((quoted?.replaceAll('""', '"') ?? plain).trim());
    if (end !== separator) rows.push([]);
  }
  return rows.filter((row) => row.some(Boolean));
}

/**
 * @param {string} pasted
 * @returns {Reading}
 */
export function readPasted(pasted) {
  const text = pasted.normalize().replace(/\r\n?/g, "\n");
  const lines = text.split("\n").filter((line) => line.trim());
  if (lines.length === 0) return { teas: [], remarks: ["Paste one on each line, with its time."] };
  if (lines.length > MOST_LINES || lines.some((line) => line.length > LONGEST_LINE)) {
    return { teas: [], remarks: ["That is too long for a menu, which holds up to 30 teas."] };
  }
  const separator = separatorOf(lines);
  return separator
    ? readTable(cellsOf(text, separator))
    : { teas: lines.map(readLine), remarks: [] };
}
