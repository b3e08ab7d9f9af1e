// The game's half of the set-up page's preview. `setup-page/preview-frame.js` is the other.

import * as languagePacks from "../language/packs.js";
import { asAnswer } from "./file.js";
import * as shopSource from "./source.js";

let restartApp = () => {};

/**
 * Shows each shop that the set-up page sends, and gives the reader's verdict when asked for one.
 * @param {string} defaults JSON that tells the set-up page what the game would use by itself
 * @param {(status: number, contentType: string, body: Uint8Array) => string} validate returns the
 *   verdict, as JSON
 * @param {(tag: string) => string} nameTeas returns the names of the game's own teas, as JSON
 */
export function connect(defaults, validate, nameTeas) {
  /** @param {import("./file.js").Answer} answer */
  async function judge({ status, contentType, body }) {
    const verdict = JSON.parse(validate(status, contentType, body));
    if (verdict.language) await languagePacks.download(verdict.language);
    return { ...verdict, teaNames: JSON.parse(nameTeas(verdict.language ?? "")) };
  }

  addEventListener("message", async ({ source, origin, data, ports: [reply] }) => {
    if (source !== parent || origin !== location.origin) return;
    if (data?.judge) reply.postMessage(await judge(data.judge));
    if (data?.show) {
      shopSource.offer(asAnswer(new TextEncoder().encode(data.show)));
      restartApp();
    }
  });
  parent.postMessage({ defaults: JSON.parse(defaults) }, location.origin);
}

/** @param {() => void} restart replaces the app with a new one, which takes the new shop */
export function restartWith(restart) {
  restartApp = restart;
}
