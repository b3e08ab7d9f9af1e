// The set-up page: each edit goes to the game in the preview, whose answer makes the link.

import { asAnswer } from "../game/shop/file.js";
import { find, showNotice } from "./dom.js";
import { fillForm, onEdit, readForm, showColourOf } from "./form.js";
import { findGamePage } from "./game-page.js";
import { handOver } from "./handover.js";
import { showMarks } from "./marks.js";
import { gameDefaults, judge, show, startPreview } from "./preview-frame.js";
import { onReopen } from "./reopen.js";
import { renameUsualTeas, withoutFormKeys } from "./teas.js";

const RECOMMENDED = { kiosk: true };
const TYPING_PAUSE_MS = 300;
const SLOW_START_MS = 20_000;

const results = find("#results", HTMLElement);
const hostProblem = find("#host-problem", HTMLElement);
const gamePage = findGamePage();
let pause = 0;

async function refresh() {
  const draft = readForm();
  // The tab's history keeps the work through a reload, and leaves the game's storage alone.
  history.replaceState({ draft }, "");
  const thisPause = pause;
  const json = JSON.stringify({ ...draft, teas: draft.teas?.map(withoutFormKeys) });
  const verdict = await judge(asAnswer(new TextEncoder().encode(json)));
  const page = await gamePage;
  if (thisPause !== pause || !page) return;
  if (verdict.document !== null && renameUsualTeas(verdict.teaNames)) return refreshAfter(0);

  showMarks(verdict.marks);
  const heading = verdict.problems.length > 0 ? "Not in your link yet" : "";
  showNotice(find("#problems", HTMLElement), heading, verdict.problems);
  if (verdict.document !== null) {
    show(verdict.document);
    showColourOf(JSON.parse(verdict.document));
    handOver(verdict.document, page.address);
  }
  results.removeAttribute("aria-busy");
}

/** @param {number} delay */
function refreshAfter(delay) {
  results.setAttribute("aria-busy", "true");
  clearTimeout(pause);
  pause = setTimeout(refresh, delay);
}

/** @param {import("./form.js").Shop} shop */
function edit(shop) {
  fillForm(shop);
  refreshAfter(0);
}

/** There can be no link without the game, so the page says why if that does not start. */
async function startGame() {
  const slowStart = setTimeout(() => {
    showNotice(hostProblem, "The game has not started, and your link needs it", [
      "The preview may say why. Check the connection, and that the whole folder was uploaded.",
    ]);
  }, SLOW_START_MS);
  const page = await gamePage;
  if (page) {
    startPreview(page);
    await gameDefaults;
    showNotice(hostProblem);
  } else {
    showNotice(hostProblem, "The game is not beside this page, and your link needs it", [
      "Its index.html is missing, out of reach or from another release. Upload the folder again.",
    ]);
  }
  clearTimeout(slowStart);
}

onEdit(() => refreshAfter(TYPING_PAUSE_MS));
onReopen(edit);
edit(history.state?.draft ?? RECOMMENDED);
// Until now, whatever was typed would have been wiped by that.
find("#shop", HTMLFormElement).inert = false;
startGame();
