// Puts an earlier link or file back into the form.

import { isForGuest, isOn, parseQuery } from "../game/query.js";
import * as base64url from "../game/shop/base64url.js";
import { asAnswer } from "../game/shop/file.js";
import { find, showNotice } from "./dom.js";
import { offerHostedFile } from "./hosted-file.js";
import { inFormWords } from "./marks.js";
import { memory, remember } from "./memory.js";
import { game, gameReady } from "./preview-frame.js";

/** @typedef {import("../game/shop/preview.js").Verdict} Verdict */

const linkField = find("#earlier-link", HTMLInputElement);
const fileField = find("#earlier-file", HTMLInputElement);
const outcome = find("#reopened", HTMLElement);
const goBack = find("#go-back", HTMLElement);

/** @type {(shop: import("./form.js").Shop) => void} */
let edit = () => {};

/**
 * @param {Verdict} verdict one that has a document
 * @param {import("./memory.js").Memory} source what to remember of where it came from
 * @param {boolean} isLockedByAddress
 * @param {string[]} remarks
 */
function open({ document, typed, problems, marks }, source, isLockedByAddress, remarks = []) {
  const before = { route: undefined, fileLocks: false, knownFile: undefined, ...memory };
  goBack.hidden = !before.isEdited;
  goBack.onclick = () => {
    goBack.hidden = true;
    remember(before);
    edit(before.draft ?? {});
    showNotice(outcome, "What you had typed is back.");
  };
  remember({ ...source, isEdited: false });
  edit({ ...JSON.parse(document ?? "{}"), ...typed, ...(isLockedByAddress && { kiosk: true }) });
  const heading = problems.length > 0 ? "Opened. Check this below:" : "Opened. Change it below.";
  showNotice(outcome, heading, [
    ...problems.map((problem) => inFormWords(problem, marks)),
    ...remarks,
  ]);
}

/** @param {Verdict} verdict */
function openFile(verdict) {
  if (verdict.document === null) {
    return showNotice(outcome, "That file could not be opened.", verdict.problems);
  }
  const fileLocks = JSON.parse(verdict.document).kiosk === true;
  const remark =
    "The file leaves the lock to the tablets' link. If yours has no ?kiosk, untick Lock the table.";
  open(
    verdict,
    { route: "file", fileLocks, knownFile: verdict.document },
    true,
    fileLocks ? [] : [remark],
  );
}

async function openLink() {
  // Some of the message that the link came in may have been pasted with it.
  const search = linkField.value.split(/\s/).find((word) => /[?&]shop=/.test(word)) ?? "";
  const query = parseQuery(search.split(/[?#]/)[1] ?? "");
  const shop = query.get("shop");
  if (!shop) {
    return showNotice(outcome, "That link holds no set-up.", [
      "Paste all of it, with its ?shop= part. If it has none, open your shop.json instead.",
    ]);
  }
  if (isForGuest(query)) {
    return showNotice(outcome, "That is a guest's link, which holds only a part of your set-up.", [
      "Paste the tablets' link instead.",
    ]);
  }
  await gameReady;
  const verdict = game.judge(asAnswer(base64url.decode(shop)));
  if (verdict.document === null) return showNotice(outcome, "That link is cut short or damaged.");
  open(verdict, { route: "link", fileLocks: false, knownFile: undefined }, isOn(query, "kiosk"));
}

async function openChosenFile() {
  await gameReady;
  // One byte past the limit is enough for the reader to tell that a file is too long.
  const bytes = await fileField.files?.[0]?.slice(0, game.maxBytes + 1).arrayBuffer();
  // So that the same file can be chosen again, once mended.
  fileField.value = "";
  if (bytes) openFile(game.judge(asAnswer(new Uint8Array(bytes))));
}

/** @param {typeof edit} listener is given each shop that is opened */
export function onReopen(listener) {
  edit = listener;
  find("#reopen-form", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    openLink();
  };
  fileField.onchange = openChosenFile;
  offerHostedFile((verdict) => {
    find("#reopen", HTMLDetailsElement).open = true;
    find("#reopen summary", HTMLElement).focus();
    openFile(verdict);
  });
}
