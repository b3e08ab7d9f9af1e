// The form's list of teas.

import { find, showNotice } from "./dom.js";
import { readPasted } from "./pasted/read.js";
import { game, gameReady } from "./preview-frame.js";

/**
 * `usual` is its index among the game's own teas, until the owner renames it.
 * @typedef {import("../game/shop/preview.js").Tea & { usual?: string }} Tea
 */

const KEYS = /** @type {const} */ (["name", "time", "note", "colour"]);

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
 * A pasted tea updates the one of its name, or else joins the end. The game's own teas make way,
 * unless the owner has changed them.
 * @param {string} text
 * @returns {boolean} whether there were any
 */
function addPasted(text) {
  const { teas, remarks } = readPasted(text);
  const outcome = find("#added", HTMLElement);
  if (teas.length === 0) {
    showNotice(outcome, "No tea was added.", remarks);
    return false;
  }
  const earlier = filledRows().filter((row) => !isAsTheGameHasIt(row));
  list.replaceChildren(...earlier);
  for (const tea of teas) {
    const at = earlier.findIndex((row) => field(row, "name").value === tea.name);
    const [old] = at < 0 ? [] : earlier.splice(at, 1);
    const given = Object.entries(tea).filter(([, value]) => value);
    const row = addRow({ ...(old && readRow(old)), ...Object.fromEntries(given) });
    old?.replaceWith(row);
  }
  noteChange();
  const count = teas.length === 1 ? "1 tea" : `${teas.length} teas`;
  showNotice(outcome, `Took ${count}. Check each name and time below.`, remarks);
  return true;
}

/** @param {HTMLElement} row */
function isAsTheGameHasIt(row) {
  const usual = game.wordsIn("").teas[Number(row.dataset.usual)];
  const { time, note, colour } = readRow(row);
  return usual && time === usual.time && colour === usual.colour && !note;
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
