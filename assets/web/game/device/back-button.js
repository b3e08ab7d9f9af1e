// Makes the browser's or the tablet's Back close a dialog, by giving each one a history entry.
//
// A dialog that is closed in another way leaves its entry for the next to use. Removing the entry
// would be a navigation that nobody asked for, which in a frame could move the host page.

import * as historyState from "../history-state.js";

/**
 * The ids of the open dialog and those that it was opened from, outermost first.
 * @type {string[]}
 */
let dialogs = [];
let depth = historyState.read().depth ?? 0;
let closeDialog = () => {};

export function listen() {
  addEventListener("popstate", () => {
    const from = depth;
    const to = historyState.read().depth;
    depth = to ?? 0;
    if (to === undefined || to >= from) return;
    if (dialogs.length > 0) closeDialog();
    // The entry was left over from a closed dialog, so go on to where Back was meant to lead.
    else history.go(-depth - 1);
  });
}

/** @param {() => void} close */
export function closeDialogsWith(close) {
  closeDialog = close;
}

/** @param {string | undefined} id of the dialog now on show */
export function setOpenDialog(id) {
  if (id === undefined) dialogs = [];
  else if (dialogs.includes(id)) dialogs.length = dialogs.indexOf(id) + 1;
  else dialogs.push(id);
  if (depth >= dialogs.length) return;
  historyState.update({ depth });
  historyState.push({ depth: ++depth });
}
