// The form's list of teas.

import { find, showNotice } from "./dom.js";
import { readPasted } from "./pasted-teas.js";
import { game, gameReady } from "./preview-frame.js";

/**
 * `usual` is its index among the game's own teas, until the owner renames it.
 * @typedef {import("../game/shop/preview.js").Tea & { usual?: string }} Tea
 */

const KEYS = /** @type {const} */ (["name", "time", "note", "colour"]);
/** Room for some teas too many, so that the owner chooses which to remove. */
const MOST_PASTED_LINES = 60;
const LONGEST_PASTED_LINE = 400;

const list = find("#teas", HTMLOListElement);
const addButton = find("#add-tea", HTMLButtonElement);
const addPastedButton = find("#add-pasted", HTMLButtonElement);
const pasteBox = find("#pasted", HTMLTextAreaElement);
const template = find("#tea-row", HTMLTemplateElement);
/** The game's own teas enter the document only once the owner changes the list. */
let isShopsOwn = false;

/**
 * @param {Element} row
 * @param {keyof Tea} key
 */
const field = (row, key) => find(`[data-key=${key}]`, HTMLInputElement, row);

/**
 * @param {Element} row
 * @param {"up" | "down" | "remove"} does
 */
const button = (row, does) => find(`[data-does=${does}]`, HTMLButtonElement, row);

const rows = () => [...list.querySelectorAll("li")];

function numberRows() {
  rows().forEach((row, index) => {
    for (const key of KEYS) field(row, key).setAttribute("aria-label", `Tea ${index + 1} ${key}`);
    button(row, "up").setAttribute("aria-label", `Move tea ${index + 1} up`);
    button(row, "down").setAttribute("aria-label", `Move tea ${index + 1} down`);
    button(row, "remove").setAttribute("aria-label", `Remove tea ${index + 1}`);
    // A button that was really disabled would lose the focus that it has just been given.
    button(row, "up").setAttribute("aria-disabled", String(!row.previousElementSibling));
    button(row, "down").setAttribute("aria-disabled", String(!row.nextElementSibling));
  });
}

function noteChange() {
  numberRows();
  list.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {Tea} tea */
function addRow(tea) {
  const row = find("li", HTMLElement, document.importNode(template.content, true));
  for (const key of KEYS) field(row, key).value = tea[key] ?? field(row, key).value;
  if (tea.usual) row.dataset.usual = tea.usual;
  // A colour picker cannot be empty, so until the owner picks one it shows the game's choice.
  row.toggleAttribute("data-has-colour", Boolean(tea.colour));
  field(row, "colour").oninput = () => row.toggleAttribute("data-has-colour", true);
  field(row, "name").oninput = () => delete row.dataset.usual;
  field(row, "name").onpaste = (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    if (addPasted(text)) addButton.focus();
  };
  // It is the neighbour that moves, so that the button keeps the focus.
  button(row, "up").onclick = () => move(row, row.previousElementSibling, "afterend");
  button(row, "down").onclick = () => move(row, row.nextElementSibling, "beforebegin");
  button(row, "remove").onclick = () => removeRow(row);
  list.append(row);
  return row;
}

/**
 * The page scrolls with the row, so that the next tap finds the same button.
 * @param {Element} row
 * @param {Element | null} neighbour
 * @param {InsertPosition} to
 */
function move(row, neighbour, to) {
  if (!neighbour) return;
  const { top } = row.getBoundingClientRect();
  row.insertAdjacentElement(to, neighbour);
  noteChange();
  scrollBy(0, row.getBoundingClientRect().top - top);
}

/** @param {Element} row */
function removeRow(row) {
  const next = row.nextElementSibling;
  row.remove();
  (next ? button(next, "remove") : addButton).focus();
  noteChange();
}

/**
 * Pasted teas take the place of the game's own and of any of the same name, and follow the rest.
 * @param {string} text
 * @returns {boolean} whether there were any
 */
function addPasted(text) {
  const outcome = find("#added", HTMLElement);
  const lines = text.split("\n").filter((line) => line.trim());
  if (lines.length > MOST_PASTED_LINES || lines.some((line) => line.length > LONGEST_PASTED_LINE)) {
    showNotice(outcome, "That is too long for a menu. Paste up to 30 teas, each on its own line.");
    return false;
  }
  const { teas, headings } = readPasted(text, game.isTime);
  if (teas.length === 0) {
    showNotice(outcome, "There is no tea in that. Paste one on each line, with its time.");
    return false;
  }
  const kept = filledRows().filter((row) => !row.dataset.usual);
  const replaced = kept.filter((row) => teas.some(({ name }) => name === field(row, "name").value));
  list.replaceChildren(...kept.filter((row) => !replaced.includes(row)));
  teas.forEach(addRow);
  noteChange();
  const points = [
    headings.length > 0 && `The headings were left out: ${headings.join(", ")}.`,
    replaced.length > 0 && `They replace the ${replaced.length} of the same name.`,
  ].filter((point) => typeof point === "string");
  const count = teas.length === 1 ? "1 tea" : `${teas.length} teas`;
  showNotice(outcome, `Added ${count}. Check each time below.`, points);
  return true;
}

/**
 * @param {HTMLElement} row
 * @returns {Tea}
 */
function readRow(row) {
  const isTyped = (/** @type {keyof Tea} */ key) =>
    key === "colour" ? row.hasAttribute("data-has-colour") : field(row, key).value.trim();
  const typed = KEYS.filter(isTyped).map((key) => [key, field(row, key).value]);
  return { ...Object.fromEntries(typed), usual: row.dataset.usual };
}

/**
 * A tea as a shop's document has it.
 * @param {Tea} tea
 */
export const withoutFormKeys = ({ name, time, note, colour }) => ({ name, time, note, colour });

/** A row with nothing typed in it is no tea yet. */
const filledRows = () =>
  rows().filter((row) => KEYS.some((key) => key !== "colour" && field(row, key).value.trim()));

/**
 * @param {number} number counted from 1, as in the document
 * @param {string} key
 */
export const teaField = (number, key) =>
  filledRows()[number - 1]?.querySelector(`[data-key="${key}"]`);

/**
 * Shows each tea's time as the game understood it, and the colour that the game gives it.
 * @param {import("../game/shop/preview.js").Verdict} verdict
 */
export function showUnderstood({ teas, marks }) {
  const isLost = (/** @type {number} */ index) =>
    marks.some((mark) => mark.losesTea && mark.tea === index + 1);
  const kept = filledRows().filter((_, index) => !isLost(index));
  for (const row of rows()) {
    const tea = isShopsOwn ? teas[kept.indexOf(row)] : readRow(row);
    const times = tea?.time?.split(", ") ?? [];
    const words =
      times.length > 1 ? `${times.length} infusions: ${tea.time}` : `Steeps for ${times[0]}`;
    find(".understood", HTMLElement, row).textContent = times.length > 0 ? words : "";
    if (!row.hasAttribute("data-has-colour"))
      field(row, "colour").value = tea?.colour ?? field(row, "colour").defaultValue;
  }
}

/**
 * Guests see a shop's own list as it is written, so it must be written in their language.
 * @param {Tea[]} usualTeas the game's own
 * @returns {boolean} whether the list has changed
 */
export function nameUsualTeas(usualTeas) {
  if (!isShopsOwn && rows().length === 0) {
    usualTeas.forEach((tea, index) => addRow({ ...tea, usual: String(index) }));
    numberRows();
  }
  let hasChanged = false;
  for (const row of rows()) {
    const name = row.dataset.usual && usualTeas[Number(row.dataset.usual)].name;
    if (!name || field(row, "name").value === name) continue;
    field(row, "name").value = name;
    hasChanged = true;
  }
  return hasChanged;
}

/** Nothing, while the list is still the game's own. */
export const readTeas = () => (isShopsOwn ? filledRows().map(readRow) : undefined);

/** @param {Tea[] | undefined} teas */
export function fillTeas(teas) {
  isShopsOwn = teas !== undefined;
  list.replaceChildren();
  teas?.forEach(addRow);
  numberRows();
  showNotice(find("#added", HTMLElement));
}

list.addEventListener("input", () => (isShopsOwn = true));
addButton.onclick = () => {
  const row = addRow({});
  numberRows();
  field(row, "name").focus();
};
addPastedButton.onclick = () => {
  if (addPasted(pasteBox.value)) pasteBox.value = "";
};
gameReady.then(() => (addButton.disabled = addPastedButton.disabled = false));
