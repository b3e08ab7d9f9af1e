// Hands the app the game or the puzzle in the address, once.

import * as address from "./address.js";
import * as packs from "./packs.js";

let unread = address.link();
let isInAddress = unread !== undefined;
const needsPuzzles = /^puzzle=.*ultimate/i.test(unread ?? "");

/** The first frame then waits for Ultimate's list, and has the link's puzzle on the board. */
export function prepare() {
  if (needsPuzzles) packs.request("puzzles");
}

/** The link leaves the address once it can be opened, so that only until then a reload repeats it. */
export function take() {
  if (isInAddress && (!needsPuzzles || packs.request("puzzles"))) {
    isInAddress = false;
    history.replaceState(history.state, "", address.lastingQuery());
  }
  const link = unread;
  unread = undefined;
  return link;
}
