// Puts an earlier link or file back into the form, and offers the site's own shop.json.

import { isOn, parseQuery } from "../game/query.js";
import * as base64url from "../game/shop/base64url.js";
import * as shopFile from "../game/shop/file.js";
import { find, showNotice } from "./dom.js";
import { gameDefaults, judge } from "./preview-frame.js";

/** @typedef {import("./preview-frame.js").Verdict} Verdict */

const linkField = find("#earlier-link", HTMLInputElement);
const fileField = find("#earlier-file", HTMLInputElement);
const outcome = find("#reopened", HTMLElement);
const offer = find("#hosted-file", HTMLElement);
const overwriteWarning = find("#overwrites", HTMLElement);

/** @type {(shop: import("./form.js").Shop) => void} */
let edit = () => {};

/**
 * Leaves the form as it is, unless there is a shop to put in it.
 * @param {Verdict} verdict
 * @param {import("./form.js").Shop} [extraKeys]
 */
function open({ document, typed, problems }, extraKeys) {
  if (document === null) return showNotice(outcome, "That file could not be opened.", problems);
  edit({ ...JSON.parse(document), ...typed, ...extraKeys });
  const heading = problems.length > 0 ? "Opened. Check this below:" : "Opened. Change it below.";
  showNotice(outcome, heading, problems);
}

async function openLink() {
  // Some of the message that the link came in may have been pasted with it.
  const search = linkField.value.split(/\s/).find((word) => /[?&]shop=/.test(word)) ?? "";
  const query = parseQuery(search.split(/[?#]/)[1] ?? "");
  const shop = query.get("shop");
  if (!shop) {
    return showNotice(outcome, "That link holds no set-up. Paste all of it, with its ?shop= part.");
  }
  const verdict = await judge(shopFile.asAnswer(base64url.decode(shop)));
  if (verdict.document === null) return showNotice(outcome, "That link is cut short or damaged.");
  open(verdict, isOn(query, "kiosk") ? { kiosk: true } : {});
}

async function openChosenFile() {
  const { maxBytes } = await gameDefaults;
  // One byte past the limit is enough for the reader to tell that a file is too long.
  const bytes = await fileField.files?.[0]?.slice(0, maxBytes + 1).arrayBuffer();
  // So that the same file can be chosen again, once mended.
  fileField.value = "";
  if (bytes) open(await judge(shopFile.asAnswer(new Uint8Array(bytes))));
}

/** An owner who comes back to a blank form could otherwise overwrite the shop with it. */
async function offerHostedFile() {
  shopFile.setSizeLimit((await gameDefaults).maxBytes);
  const answer = await shopFile.download().catch(() => undefined);
  const verdict = answer && (await judge(answer));
  if (!verdict || verdict.isAbsent) return;
  offer.hidden = overwriteWarning.hidden = false;
  find("button", HTMLElement, offer).onclick = () => {
    find("#reopen", HTMLDetailsElement).open = true;
    find("#reopen summary", HTMLElement).focus();
    offer.hidden = true;
    overwriteWarning.hidden = verdict.document !== null;
    open(verdict);
  };
}

/** @param {typeof edit} listener is given each shop that is opened */
export function onReopen(listener) {
  edit = listener;
  find("#reopen-form", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    openLink();
  };
  fileField.onchange = openChosenFile;
  offerHostedFile();
}
