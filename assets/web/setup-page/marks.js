// Shows each mistake at its own field.

import { find, make } from "./dom.js";
import { teaField } from "./teas.js";

/** @typedef {import("../game/shop/preview.js").Mark} Mark */

const form = find("#shop", HTMLFormElement);

/**
 * What takes away each of the marks now on show.
 * @type {(() => void)[]}
 */
let removers = [];

/** @param {Mark} mark */
function fieldOf({ tea, key }) {
  return tea === null ? form.querySelector(`[name="${key}"]`) : teaField(tea, key);
}

/**
 * The game's words are about a file. On this page they need no heading, and use a field's label.
 * @param {string} message
 * @param {Mark[]} marks
 */
export function inFormWords(message, marks) {
  const words = message.replace(/^Shop set-up: /, "");
  const mark = marks.find((mark) => mark.message === message && mark.tea === null);
  const field = /** @type {HTMLInputElement | null} */ (mark ? fieldOf(mark) : null);
  const label = field?.labels?.[0]?.textContent;
  if (mark && label) return words.replace(`“${mark.key}”`, label);
  return words
    .replace(/^“teas”/, "Your menu")
    .replace(/^[a-z](?!hop\.json)/, (first) => first.toUpperCase());
}

/**
 * @param {HTMLInputElement} field
 * @param {string} words
 */
function addMark(field, words) {
  const note = make("p", words);
  note.className = "mistake";
  note.id = `mistake-${removers.length}`;
  const teaRow = field.closest(".tea");
  if (teaRow) teaRow.append(note);
  else (field.closest(".row") ?? field).after(note);

  const help = field.getAttribute("aria-describedby") ?? "";
  field.setAttribute("aria-describedby", `${note.id} ${help}`);
  field.setAttribute("aria-invalid", "true");
  removers.unshift(() => {
    note.remove();
    field.setAttribute("aria-describedby", help);
    field.removeAttribute("aria-invalid");
  });
}

/** @param {Mark[]} marks in place of those on show */
export function showMarks(marks) {
  for (const remove of removers) remove();
  removers = [];
  for (const mark of marks) {
    const field = fieldOf(mark);
    if (field instanceof HTMLInputElement) addMark(field, inFormWords(mark.message, marks));
  }
}
