// Finds the teas in rows from a spreadsheet, or in a typed list. The game says what is a time.

/** @typedef {import("../game/shop/preview.js").Tea} Tea */
/** @typedef {(text: string) => boolean} IsTime */

const BARE_NUMBER = /^[\p{Nd}.,]+$/u;
const RANGE =
  /(?<!\p{Nd})\p{Nd}{1,3}(?:[:.,]\p{Nd}+)? ?(?:[-–~à]|to|bis) ?(\p{Nd}[\p{Nd}:.,]* ?\p{L}*)/gu;
const COLOUR = /^#[0-9a-f]{6}$/i;
/** A bullet, or a number with its point or bracket. */
const LIST_MARK = /^\s*(?:[-–*•·]|\d+[.)])\s+/;
/** What sets a name, a time and a note apart in a line of text. */
const GAP = /[,;:|]\s|\s[-–—|/·]\s|[，、；：،]/;

/** @param {string} text */
const trimmed = (text) =>
  text.replace(/^[\s,;:|–—\-/·，、；：،)）]+|[\s,;:|–—\-/·，、；：،(（]+$/g, "");

const oneLine = (text = "") => text.replace(/\s+/g, " ");

/**
 * A time like `3-4 min`, which is left for the owner to settle.
 * @param {string} text
 * @param {IsTime} isTime
 */
const findRange = (text, isTime) =>
  [...text.matchAll(RANGE)].find(([, last]) => isTime(last) && !BARE_NUMBER.test(last.trim()));

/**
 * What separates the cells, if this is a table.
 * @param {string[]} lines
 * @param {IsTime} isTime
 */
function separatorOf(lines, isTime) {
  if (lines.some((line) => /\S\t/.test(line.replace(LIST_MARK, "")))) return "\t";
  /** @param {string} cell */
  const hasTime = (cell) => {
    const { start, end } = findTime(cell, isTime);
    return start < end && !BARE_NUMBER.test(cell.slice(start, end));
  };
  // In `Rou Gui 20s,30s` it separates only the times.
  const follows = (/** @type {string} */ mark) =>
    !lines.some((line) => hasTime(line.split(mark)[0]));
  if (lines.every((line) => line.includes(";")) && follows(";")) return ";";
  return lines.every((line) => /\D,\S|,[^\s\d]/.test(line)) && follows(",") ? "," : undefined;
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
 * A heading like `Time (s)` gives its unit to the bare numbers under it.
 * @param {string} cell
 * @param {string} heading
 */
function withUnit(cell, heading = "") {
  const unit = /[([（](.+)[)\]）]|(°[CF]|℃)/.exec(heading);
  return unit && BARE_NUMBER.test(cell) ? `${cell} ${unit[1] ?? unit[2]}` : cell;
}

/**
 * @param {string[][]} rows
 * @param {IsTime} isTime
 */
function fromTable(rows, isTime) {
  // A title may stand above the headings, which are the last row before any cell has a figure.
  const isTea = (/** @type {string[]} */ row) =>
    row.some((cell) => isTime(cell) || BARE_NUMBER.test(cell) || Boolean(findRange(cell, isTime)));
  const firstTea = Math.max(0, rows.findIndex(isTea));
  const headings = rows[firstTea - 1] ?? [];
  const body = rows
    .slice(firstTea)
    .map((row) => row.map((cell, at) => withUnit(cell, headings[at])));
  const columns = Array.from({ length: Math.max(...body.map((row) => row.length)) }, (_, at) => at);
  /** @param {(cell: string) => boolean} test */
  const mostly = (test) =>
    columns.filter((at) => {
      const cells = body.map((row) => row[at]).filter(Boolean);
      return cells.length > 0 && 2 * cells.filter(test).length >= cells.length;
    });

  const [name] = mostly((cell) => /\p{L}{2}|[^\p{ASCII}°℃\p{Nd}]/u.test(cell) && !isTime(cell));
  const clearTimes = mostly(
    (cell) =>
      Boolean(findRange(cell, isTime)) ||
      (isTime(cell.replaceAll("\n", ";")) && !BARE_NUMBER.test(cell)),
  );
  // A number before the name counts the rows, and one after the time is a price or a temperature.
  const times =
    clearTimes.length > 0
      ? clearTimes
      : mostly(isTime)
          .filter((at) => at > name)
          .slice(0, 1);
  const notes = columns.filter((at) => at > name && !times.includes(at));
  const teas = body.map((row) => {
    const cells = notes.map((at) =>
      BARE_NUMBER.test(row[at]) && headings[at] ? `${headings[at]} ${row[at]}` : row[at],
    );
    return {
      name: oneLine(row[name]),
      time: times
        .map((at) => row[at])
        .filter(Boolean)
        .join("; ")
        .replace(/\s*\n\s*/g, "; "),
      note: oneLine(cells.filter((cell) => cell && !COLOUR.test(cell)).join(", ")),
      colour: row.find((cell) => COLOUR.test(cell)),
    };
  });
  return { teas, headings: rows.slice(0, firstTea).flat().filter(Boolean) };
}

/**
 * The longest run of words that reads as a time. A bare number must end the line or a part of it.
 * @param {string} text
 * @param {IsTime} isTime
 */
function findTime(text, isTime) {
  const range = findRange(text, isTime);
  if (range) return { start: range.index, end: range.index + range[0].length };
  const places = (/** @type {RegExp} */ pattern) =>
    [...text.matchAll(pattern)].map(({ index }) => index);
  const starts = places(/(?<=[\s(（，、：])\p{Nd}/gu);
  const ends = places(/[\s,;)），、]|$/gu);
  const runs = starts.flatMap((start) =>
    ends.filter((end) => end > start).map((end) => ({ start, end })),
  );
  /** @param {{ start: number, end: number }} run */
  const worth = ({ start, end }) => {
    const time = trimmed(text.slice(start, end));
    // In `1 min 30 °C` and in `2,5`, the number belongs to what follows it.
    const isCutShort =
      /(^|\s)\p{Nd}+$/u.test(time) && !/^($|[;)），]|,\s|\s[-–(])/.test(text.slice(end));
    if (isCutShort || !isTime(time)) return 0;
    return BARE_NUMBER.test(time) ? 1 : 1 + time.length;
  };
  return runs.reduce((best, run) => (worth(run) > worth(best) ? run : best), {
    start: text.length,
    end: text.length,
  });
}

/**
 * @param {string} line
 * @param {IsTime} isTime
 * @returns {Tea}
 */
function fromLine(line, isTime) {
  const text = line.replace(LIST_MARK, "").trim();
  const { start, end } = findTime(text, isTime);
  const [name, ...before] = text.slice(0, start).split(GAP);
  const after = text.slice(end).replace(/^\s*[(（](.*)[)）]$/, "$1");
  const note = [...before, after].map(trimmed).filter(Boolean).join(", ");
  return { name: trimmed(name), time: trimmed(text.slice(start, end)), note };
}

/**
 * @param {string} pasted
 * @param {IsTime} isTime
 * @returns {{ teas: Tea[], headings: string[] }} and the row that was left out as the headings
 */
export function readPasted(pasted, isTime) {
  const text = pasted.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const lines = text.split("\n").filter((line) => line.trim());
  const separator = lines.length > 0 ? separatorOf(lines, isTime) : undefined;
  if (separator) return fromTable(cellsOf(text, separator), isTime);
  return { teas: lines.map((line) => fromLine(line, isTime)), headings: [] };
}
