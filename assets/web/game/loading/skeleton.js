// The app's colours and main shapes, which the loading screen and the page's margins copy.
// They are remembered for the next visit, and reach the style sheets as custom properties.

import * as address from "../address.js";

const KEY = "tic-tac-toe/backdrop";
const COLOURS = ["paper", "ink", "card", "grid", "rim", "band"];
const SHAPES = ["board", "first-band", "second-band"];
const SIDES = ["left", "top", "width", "height"];
const MAX_LENGTH_PX = 20_000;

/**
 * @typedef {object} Skeleton
 * @property {string[]} colours in the order of `COLOURS`
 * @property {number[][]} shapes in the order of `SHAPES`, each in the order of `SIDES`
 * @property {boolean} followsSystem whether the colours change with the system's theme
 */

const root = document.documentElement;
let hasColours = false;

/** A remembered skeleton is right only while these are as they were. */
const conditions = () => ({
  shop: `${address.folder()}?${address.shop()}`,
  window: `${innerWidth}x${innerHeight}`,
  isSystemDark: matchMedia("(prefers-color-scheme: dark)").matches,
});

/**
 * @param {unknown} list
 * @param {unknown[]} names
 * @param {(item: unknown) => boolean} isValid
 */
const hasOneEach = (list, names, isValid) =>
  Array.isArray(list) && list.length === names.length && list.every(isValid);
/** @param {unknown} value */
const isColour = (value) => typeof value === "string" && /^#[0-9a-f]{6}$/.test(value);
/** @param {unknown} value */
const isLength = (value) => typeof value === "number" && Math.abs(value) < MAX_LENGTH_PX;
/** @param {unknown} value */
const isShape = (value) => hasOneEach(value, SIDES, isLength);

/** @param {string[]} colours */
function setColours(colours) {
  COLOURS.forEach((name, index) => root.style.setProperty(`--${name}`, colours[index]));
  hasColours = true;
}

/** @param {number[][]} shapes */
function setShapes(shapes) {
  SHAPES.forEach((shape, index) => {
    SIDES.forEach((side, sideIndex) => {
      root.style.setProperty(`--${shape}-${side}`, `${shapes[index][sideIndex]}px`);
    });
  });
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
  if (isSameTheme && hasOneEach(last.colours, COLOURS, isColour)) setColours(last.colours);
  if (last.window === now.window && hasOneEach(last.shapes, SHAPES, isShape)) {
    setShapes(last.shapes);
  }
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

/** Applies as much of the last visit's skeleton as is still right. */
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
