// The text of the `shop.json` beside the page, as it was when last readable.

import * as address from "../address.js";
import * as base64url from "./base64url.js";

/** A guest's address drops its copy when the file goes, which must not unlock a kiosk. */
const PLACE = address.folder() + (address.isGuest() ? " guest" : "");
const KEY = `tic-tac-toe/last-good ${PLACE}`;
/** Older releases kept the file's own bytes here, in base64url. */
const OLD_KEY = `tic-tac-toe/shop ${PLACE}`;

let copy = readStored(KEY);
let oldCopy = readStored(OLD_KEY);

/** @param {string} key */
function readStored(key) {
  try {
    return address.usesShopFile() ? (localStorage.getItem(key) ?? undefined) : undefined;
  } catch {
    return undefined;
  }
}

export const exists = () => (copy ?? oldCopy) !== undefined;

export const text = () => copy;

export const oldBytes = () => (oldCopy === undefined ? undefined : base64url.decode(oldCopy));

/** @param {string | undefined} newCopy nothing, to forget the copy */
export function set(newCopy) {
  if (!address.usesShopFile() || (newCopy === copy && oldCopy === undefined)) return;
  [copy, oldCopy] = [newCopy, undefined];
  try {
    if (copy === undefined) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, copy);
    localStorage.removeItem(OLD_KEY);
  } catch {
    // Storage is blocked or full, so the copy lasts only as long as the page.
  }
}
