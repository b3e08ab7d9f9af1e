// Between the form and a shop's document. Values pass as typed, for the game's reader to judge.

import { find } from "./dom.js";
import { fillTeas, readTeas } from "./teas.js";

/** @typedef {Record<string, any>} Shop a document, parsed */
/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

const form = find("#shop", HTMLFormElement);
const colour = find("#colour", HTMLInputElement);
const colourPicker = find("#colour-picker", HTMLInputElement);
const language = find("#language", HTMLSelectElement);
const fields = /** @type {Field[]} */ ([...form.querySelectorAll("[name]:not([name=hide])")]);
const hideBoxes = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name=hide]")]);

/**
 * The fields that the owner has had a say in. The document is silent about the rest.
 * @type {Set<EventTarget | null>}
 */
const chosen = new Set();

/**
 * @param {Field} field
 * @returns {field is HTMLInputElement & { type: "checkbox" }}
 */
const isCheckbox = (field) => field.type === "checkbox";

export function readForm() {
  /** @type {Shop} */
  const shop = {};
  for (const field of fields.filter((field) => chosen.has(field) && field.value.trim())) {
    const value = isCheckbox(field) ? field.checked : field.value;
    const [key, innerKey] = field.name.split(".");
    shop[key] = innerKey ? { ...shop[key], [innerKey]: value } : value;
  }
  shop.teas = readTeas();
  shop.hide = hideBoxes.filter((box) => box.checked).map((box) => box.value);
  return shop;
}

/** @param {Shop} shop */
export function fillForm(shop) {
  form.reset();
  chosen.clear();
  // That is what a document means if it names none.
  language.value = "device";
  for (const field of fields) {
    const value = field.name.split(".").reduce((part, key) => part?.[key], shop);
    if (value !== undefined) fillField(field, value);
  }
  fillTeas(shop.teas);
  if (shop.address) find("#program", HTMLDetailsElement).open = true;
  for (const box of hideBoxes) box.checked = shop.hide?.includes(box.value) ?? false;
  colourPicker.value = colour.value || colour.placeholder;
}

/**
 * @param {Field} field
 * @param {unknown} value
 */
function fillField(field, value) {
  chosen.add(field);
  if (isCheckbox(field)) field.checked = value === true;
  else field.value = String(value);
  // A document may hold a choice that the form does not offer, which must not be lost.
  if (field instanceof HTMLSelectElement && field.selectedIndex < 0) {
    field.add(new Option(String(value), String(value), false, true));
  }
}

/**
 * Brings the picker into line with a typed colour.
 * @param {Shop} shop as the reader understood it
 */
export function showColourOf(shop) {
  if (document.activeElement !== colourPicker)
    colourPicker.value = shop.colour ?? colour.placeholder;
}

/**
 * Makes a choice for the owner, who can change it.
 * @param {string} tag
 */
export const preselectLanguage = (tag) => fillField(language, tag);

/** @param {() => void} listener */
export function onEdit(listener) {
  form.addEventListener("input", ({ target }) => {
    if (target === colourPicker) colour.value = colourPicker.value;
    chosen.add(target === colourPicker ? colour : target);
    listener();
  });
}
