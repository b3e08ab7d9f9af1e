// The set-up page: each edit goes to the game in the preview, whose answer makes the links.

import { asAnswer } from "../game/shop/file.js";
import { showCards } from "./cards.js";
import { find, showNotice } from "./dom.js";
import { fillForm, onEdit, preselectLanguage, readForm, showColourOf } from "./form.js";
import { findGamePage } from "./game-page.js";
import { handOver, onRouteChange } from "./handover.js";
import { inFormWords, showMarks } from "./marks.js";
import { memory, remember } from "./memory.js";
import { game, gameReady, startPreview } from "./preview-frame.js";
import { onReopen } from "./reopen.js";
import { nameUsualTeas, showUnderstood, withoutFormKeys } from "./teas.js";

const RECOMMENDED = { kiosk: true };
const TYPING_PAUSE_MS = 300;
const SLOW_START_MS = 20_000;

const results = find("#results", HTMLElement);
const hostProblem = find("#host-problem", HTMLElement);
let gameAddress = "";
let edits = 0;

function judgeForm() {
  const draft = readForm();
  const json = JSON.stringify({ ...draft, teas: draft.teas?.map(withoutFormKeys) });
  return game.judge(asAnswer(new TextEncoder().encode(json)));
}

/** Brings all that the owner can take away up to date. Returns the verdict that it rests on. */
function updateResults() {
  let verdict = judgeForm();
  const language = verdict.language ?? game.deviceLanguage;
  const words = game.wordsIn(language);
  if (nameUsualTeas(words.teas)) verdict = judgeForm();
  showUnderstood(verdict);
  if (verdict.document !== null) {
    const shop = JSON.parse(verdict.document);
    showColourOf(shop);
    const route = handOver(shop, gameAddress);
    showCards(shop, route, gameAddress, { ...words, language });
  }
  return { ...verdict, language };
}

/** @param {number} pause how long mistakes and the preview wait for the typing to stop */
async function refresh(pause) {
  const thisEdit = ++edits;
  results.setAttribute("aria-busy", "true");
  const download = game && game.download(updateResults().language);
  await Promise.all([download, new Promise((resolve) => setTimeout(resolve, pause))]);
  if (thisEdit !== edits) return;
  const verdict = game && updateResults();
  remember({ draft: readForm() });
  if (!verdict) return;

  showMarks(verdict.marks);
  const problems = verdict.problems.map((problem) => inFormWords(problem, verdict.marks));
  showNotice(
    find("#problems", HTMLElement),
    problems.length > 0 ? "Check these first" : "",
    problems,
  );
  if (verdict.document !== null) game.show(verdict.document);
  results.removeAttribute("aria-busy");
}

/** @param {import("./form.js").Shop} shop */
function edit(shop) {
  fillForm(shop);
  refresh(0);
}

/** There can be no link without the game, so the page says why if that does not start. */
async function startGame() {
  const slowStart = setTimeout(() => {
    showNotice(hostProblem, "The game has not started, and your link needs it", [
      "The preview may say why. Check the connection, and that the whole folder was uploaded.",
    ]);
  }, SLOW_START_MS);
  const page = await findGamePage();
  if (page) {
    gameAddress = page.address;
    startPreview(page, () => refresh(0));
    await gameReady;
    showNotice(hostProblem);
  } else {
    showNotice(hostProblem, "The game is not beside this page, and your link needs it", [
      "Its index.html is missing, out of reach or from another release. Upload the folder again.",
    ]);
  }
  clearTimeout(slowStart);
}

onEdit(() => {
  if (!memory.isEdited) remember({ isEdited: true });
  refresh(TYPING_PAUSE_MS);
});
onRouteChange(() => refresh(0));
onReopen(edit);
// A set-up that was opened has a route, and if it names no language it must stay so.
gameReady.then(() => {
  if (!memory.route && !readForm().language) preselectLanguage(game.deviceLanguage);
});
edit(memory.draft ?? RECOMMENDED);
// Until now, whatever was typed would have been wiped by that.
find("#shop", HTMLFormElement).inert = false;
startGame();
