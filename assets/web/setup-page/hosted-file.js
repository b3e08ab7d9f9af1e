// The site's own shop.json: the offer to open it, and whether the owner's upload has arrived.

import * as shopFile from "../game/shop/file.js";
import { find, showNotice } from "./dom.js";
import { memory, remember } from "./memory.js";
import { game, gameReady } from "./preview-frame.js";

/** @typedef {import("../game/shop/preview.js").Verdict} Verdict */

const offer = find("#hosted-file", HTMLElement);

/** @type {Verdict | undefined} */
let hosted;
/** @type {string | undefined} */
let expected;

function show() {
  const isUploaded = expected !== undefined && hosted?.document === expected;
  if (isUploaded && memory.knownFile !== expected) remember({ knownFile: expected });
  // An owner who comes back to a blank or outdated form could otherwise overwrite the shop with it.
  offer.hidden = find("#overwrites", HTMLElement).hidden =
    !hosted || hosted.document === memory.knownFile;
  const status = find("#upload", HTMLElement);
  if (expected === undefined) showNotice(status);
  else if (isUploaded)
    showNotice(status, "Your site has this set-up. The link and the cards are ready.");
  else {
    showNotice(status, "Your site does not have this set-up yet", [
      "Download shop.json, and upload it to the game's folder, beside index.html.",
      "This page checks again when you come back to it.",
    ]);
  }
}

async function look() {
  await gameReady;
  shopFile.setSizeLimit(game.maxBytes);
  const answer = await shopFile.download().catch(() => undefined);
  if (!answer) return;
  const verdict = game.judge(answer);
  hosted = verdict.isAbsent ? undefined : verdict;
  show();
}

/** @param {string | undefined} file what the site should have, if the set-up is kept there */
export function checkUpload(file) {
  expected = file;
  show();
}

/** @param {(verdict: Verdict) => void} open */
export function offerHostedFile(open) {
  find("button", HTMLElement, offer).onclick = () => {
    if (!hosted) return;
    open(hosted);
    show();
  };
  addEventListener("focus", look);
  look();
}
