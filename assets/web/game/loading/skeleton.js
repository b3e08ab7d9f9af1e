// The app's colours, which the loading screen and the page's margins copy.
// They are remembered for the next visit, and reach the style sheets as custom properties.

import * as address from "../address.js";

const KEY = "tic-tac-toe/backdrop";
const COLOURS = ["paper", "ink", "card", "grid", "rim", "band"];

/**
 * @typedef {object} Skeleton
 * @property {string[]} colours in the order of `COLOURS`
 * @property {boolean} followsSystem whether the colours change with the system's theme
 */

const root = document.documentElement;
let hasColours = false;

/** A remembered skeleton is right only while these are as they were. */
const conditions = () => ({
  shop: `${address.folder()}?${address.shop()}`,
  isSystemDark: matchMedia("(prefers-color-scheme: dark)").matches,
});

/** @param {unknown} list */
const areColours = (list) =>
  Array.isArray(list) &&
  list.length === COLOURS.length &&
  list.every((value) => typeof value === "string" && /^#[0-9a-f]{6}$/.test(value));

/** @param {string[]} colours */
function setColours(colours) {
  COLOURS.forEach((name, index) => root.style.setProperty(`--${name}`, colours[index]));
  hasColours = true;
}

function tintBrowserBars() {
  const paper = getComputedStyle(root).getPropertyValue("--paper").trim();
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
}

/** Checks every value, since any script on this site may have written the record. */
function applyRemembered() {
  const last = JSON.parse(localStorage.getItem(KEY) ?? "{}");
  const now = conditions();
  if (last.shop !== now.shop) return;
  const isSameTheme = last.followsSystem === false || last.isSystemDark === now.isSystemDark;
  if (isSameTheme && areColours(last.colours)) setColours(last.colours);
}

/** @param {Skeleton} skeleton */
function remember(skeleton) {
  const record = JSON.stringify({ ...skeleton, ...conditions() });
  if (record !== localStorage.getItem(KEY)) localStorage.setItem(KEY, record);
}

/** @param {() => void} useStorage */
function withStorage(useStorage) {
  if (address.isPreview()) return;
  try {
    useStorage();
  } catch {
    // Storage is blocked, full or damaged, so the style sheets' defaults stand.
  }
}

/** Applies the last visit's colours, if they are still right. */
export function restore() {
  withStorage(applyRemembered);
  tintBrowserBars();
}

/** Leaves the band blank rather than show the default colour to a shop that may have its own. */
export function expectShop() {
  if (!hasColours) root.style.setProperty("--band", "var(--card)");
}

/**
 * @param {string} json a `Skeleton`
 * @param {boolean} shouldRemember
 */
export function set(json, shouldRemember) {
  /** @type {Skeleton} */
  const skeleton = JSON.parse(json);
  setColours(skeleton.colours);
  tintBrowserBars();
  if (shouldRemember) withStorage(() => remember(skeleton));
}
