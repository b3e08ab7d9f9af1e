// The form's list of teas.

import { find } from "./dom.js";
import { gameDefaults } from "./preview-frame.js";

/**
 * @typedef {object} Tea
 * @property {string} [name]
 * @property {string} [time]
 * @property {string} [colour]
 * @property {string} [usual] its index among the game's own teas, until the owner renames it
 */

const KEYS = /** @type {const} */ (["name", "time", "colour"]);

const list = find("#teas", HTMLOListElement);
const addButton = find("#add-tea", HTMLButtonElement);
const template = find("#tea-row", HTMLTemplateElement);
/**
 * The game's own teas enter the document only once the owner changes the list.
 * @type {{ teas: Tea[], teaColour: string }}
 */
let defaults = { teas: [], teaColour: "#000000" };
let isShopsOwn = false;

/**
 * @param {Element} row
 * @param {keyof Tea} key
 */
const field = (row, key) => find(`[data-key=${key}]`, HTMLInputElement, row);

function numberRows() {
  [...list.children].forEach((row, index) => {
    for (const key of KEYS) field(row, key).setAttribute("aria-label", `Tea ${index + 1} ${key}`);
    find("button", HTMLElement, row).setAttribute("aria-label", `Remove tea ${index + 1}`);
  });
}

/** @param {Tea} tea */
function addRow(tea) {
  const row = find("li", HTMLElement, document.importNode(template.content, true));
  // A colour picker cannot be empty, so its default stands for no colour at all.
  if (!tea.colour) field(row, "colour").defaultValue = defaults.teaColour;
  for (const key of KEYS) field(row, key).value = tea[key] ?? field(row, key).defaultValue;
  if (tea.usual) row.dataset.usual = tea.usual;
  field(row, "name").oninput = () => delete row.dataset.usual;
  find("button", HTMLElement, row).onclick = () => removeRow(row);
  list.append(row);
  numberRows();
  return row;
}

/** @param {Element} row */
function removeRow(row) {
  const nextStop = row.nextElementSibling?.querySelector("button") ?? addButton;
  row.remove();
  nextStop.focus();
  numberRows();
  list.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {HTMLElement} row
 * @returns {Tea}
 */
function readRow(row) {
  const typed = KEYS.map((key) => /** @type {const} */ ([key, field(row, key)]))
    .filter(([, input]) => input.value.trim() !== input.defaultValue)
    .map(([key, input]) => [key, input.value]);
  return { ...Object.fromEntries(typed), usual: row.dataset.usual };
}

/**
 * A tea as a shop's document has it.
 * @param {Tea} tea
 */
export const withoutFormKeys = ({ name, time, colour }) => ({ name, time, colour });

/** A row with neither a name nor a time is no tea yet. */
function filledRows() {
  const rows = [...list.querySelectorAll("li")];
  return rows.filter((row) => field(row, "name").value.trim() || field(row, "time").value.trim());
}

/**
 * @param {number} number counted from 1, as in the document
 * @param {string} key
 */
export const teaField = (number, key) =>
  filledRows()[number - 1]?.querySelector(`[data-key="${key}"]`);

/**
 * Guests see a shop's own list as it is written, so it must be written in their language.
 * Returns whether any name has changed.
 * @param {string[]} names those of the game's own teas
 */
export function renameUsualTeas(names) {
  let hasChanged = false;
  for (const row of list.querySelectorAll("li")) {
    const name = row.dataset.usual && names[Number(row.dataset.usual)];
    if (!name || field(row, "name").value === name) continue;
    field(row, "name").value = name;
    hasChanged = true;
  }
  return hasChanged;
}

/** Nothing, while the list is still the game's own. */
export function readTeas() {
  if (!isShopsOwn) return undefined;
  return filledRows().map(readRow);
}

/** @param {Tea[] | undefined} teas */
export function fillTeas(teas) {
  isShopsOwn = teas !== undefined;
  list.replaceChildren();
  const usualTeas = defaults.teas.map((tea, index) => ({ ...tea, usual: String(index) }));
  (teas ?? usualTeas).forEach(addRow);
}

list.addEventListener("input", () => (isShopsOwn = true));
addButton.onclick = () => field(addRow({}), "name").focus();
gameDefaults.then((arrived) => {
  defaults = arrived;
  // Any rows that are here already come from a draft, and need the default colour.
  fillTeas(readTeas());
  addButton.disabled = false;
});
