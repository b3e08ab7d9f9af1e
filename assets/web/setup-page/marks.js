// Shows each mistake at its own field.

import { find, make } from "./dom.js";
import { teaField } from "./teas.js";

/**
 * @typedef {object} Mark
 * @property {number | null} tea which one, counted from 1 in the document
 * @property {string} key
 * @property {string} message
 */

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
 * The game's words are about a file. Beside a field they need no heading, and use its label.
 * @param {Mark} mark
 * @param {HTMLInputElement} field
 */
function wordsFor({ key, message }, field) {
  const words = message.replace(/^Shop set-up: /, "").replace(/^tea/, "Tea");
  const label = field.labels?.[0]?.textContent;
  return label ? words.replace(`“${key}”`, label) : words;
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
    if (field instanceof HTMLInputElement) addMark(field, wordsFor(mark, field));
  }
}
