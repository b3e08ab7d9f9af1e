// Reads rows from a spreadsheet, whose columns may come in any order, with or without headings.

import { game } from "../preview-frame.js";
import { findRange, isBareNumber, isClearTime, unitIn } from "./times.js";

/** @typedef {{ heading: string, unit?: string, cells: string[] }} Column */

const COLOUR = /^#[0-9a-f]{6}$/i;
const HAS_WORD = /\p{L}{2}|[^\p{ASCII}°℃\p{Nd}]/u;
const PRODUCT_CODE = /^[A-Z]{1,4}[-_]?\d+$/;
/** It begins with a number, but not as `1st` does. */
const FIGURE = /^\p{Nd}(?!\p{Nd}*\p{L}{1,4}( |$))/u;
const UNIT_OF_NOTE = /[([（](.+)[)\]）]|(°[CF]|℃)/;

/** @param {string} text */
const oneLine = (text) => text.replace(/\s+/g, " ");

/**
 * @param {Column} column
 * @param {(cell: string) => unknown} test
 */
function isMostly({ cells }, test) {
  const filled = cells.filter(Boolean);
  return filled.length > 0 && 2 * filled.filter(test).length >= filled.length;
}

/**
 * The headings are the fullest row above the first figure, since a title may stand over them.
 * @param {string[][]} rows
 * @returns {number} its index, or -1
 */
function findHeadings(rows) {
  const figures = rows.findIndex((row) =>
    row.some((cell) => FIGURE.test(cell) || game.isTime(cell)),
  );
  const sizes = rows.slice(0, Math.max(figures, 0)).map((row) => row.filter(Boolean).length);
  return sizes.indexOf(Math.max(2, ...sizes));
}

/**
 * A cell as a time. A line break in it separates infusions, and its heading may give the unit.
 * @param {Column} column
 * @param {string} cell
 */
function asTime({ unit }, cell) {
  const time = cell.replace(/\s*\n\s*/g, "; ");
  return unit && /^[\p{Nd}.,;\s–-]+$/u.test(time) ? `${time} ${unit}` : time;
}

/**
 * A bare number means little in a note, so it takes its heading's unit, or else the heading.
 * @param {Column} column
 * @param {string} cell
 */
function asNote({ heading }, cell) {
  if (!isBareNumber(cell)) return cell;
  const unit = UNIT_OF_NOTE.exec(heading);
  return unit ? `${cell} ${unit[1] ?? unit[2]}` : `${heading} ${cell}`.trim();
}

/**
 * Not a column of kinds, such as `Green`, or of codes.
 * @param {Column[]} columns
 */
function findNames(columns) {
  const worded = columns.filter((column) =>
    isMostly(column, (cell) => HAS_WORD.test(cell) && !COLOUR.test(cell)),
  );
  const isVaried = (/** @type {Column} */ { cells }) => new Set(cells).size > 0.8 * cells.length;
  return (
    worded.find(
      (column) =>
        isVaried(column) &&
        !isMostly(column, (cell) => PRODUCT_CODE.test(cell) || FIGURE.test(cell)),
    ) ?? worded[0]
  );
}

/**
 * Several times in a row are infusions, unless they are one time's minutes and seconds.
 * @param {Column[]} columns
 * @param {number} row
 */
function timeIn(columns, row) {
  const times = columns.map((column) => asTime(column, column.cells[row])).filter(Boolean);
  const areParts =
    columns.every(({ heading, unit }) => heading === unit) && game.isTime(times.join(" "));
  return times.join(areParts ? " " : "; ");
}

/** @param {Column[]} columns */
const headingsOf = (columns) => columns.map(({ heading }) => `“${heading}”`).join(" and ");

/**
 * @param {string[][]} rows
 * @returns {import("./read.js").Reading}
 */
export function readTable(rows) {
  const headingRow = findHeadings(rows);
  const body = rows.slice(headingRow + 1);
  /** @type {Column[]} */
  const columns = Array.from({ length: Math.max(...rows.map((row) => row.length)) }, (_, at) => {
    const heading = rows[headingRow]?.[at] ?? "";
    return { heading, unit: unitIn(heading), cells: body.map((row) => row[at] ?? "") };
  });

  const isClear = (/** @type {Column} */ column) =>
    column.heading === column.unit ||
    isMostly(
      column,
      (cell) => isClearTime(asTime(column, cell)) || findRange(asTime(column, cell)),
    );
  const clearTimes = columns.filter(isClear);
  const names = findNames(columns.filter((column) => !clearTimes.includes(column)));
  if (!names) return { teas: [], remarks: ["No column holds the teas' names."] };
  // Numbers before the names only count the rows.
  const others = columns.filter(
    (column, at) =>
      column !== names &&
      (at > columns.indexOf(names) ||
        !isMostly(column, (cell) => isBareNumber(cell) && !UNIT_OF_NOTE.test(column.heading))),
  );
  const times =
    clearTimes.length > 0 ? clearTimes : others.filter((column) => isMostly(column, game.isTime));
  if (clearTimes.length === 0 && times.length > 1) {
    const remark =
      "Several columns could be the time. Put its unit in its heading, like Time (min).";
    return { teas: [], remarks: [remark] };
  }

  const notes = others.filter((column) => !times.includes(column));
  const teas = body.map((cells, row) => {
    const note = notes.map((column) => asNote(column, column.cells[row]));
    return {
      name: oneLine(names.cells[row]),
      time: timeIn(times, row),
      note: oneLine(note.filter((part) => part && !COLOUR.test(part)).join(", ")),
      colour: cells.find((cell) => COLOUR.test(cell)),
    };
  });
  const sources = `The names are from ${headingsOf([names])}, and the times from ${headingsOf(times) || "no column"}.`;
  return { teas, remarks: headingRow < 0 ? [] : [sources] };
}
