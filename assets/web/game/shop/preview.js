// The game's half of the set-up page's preview. `setup-page/preview-frame.js` is the other.
/* global pageWords */

import * as packs from "../packs.js";
import { asAnswer } from "./file.js";
import * as shopSource from "./source.js";

/**
 * @typedef {object} Tea as the form holds it
 * @property {string | null} [name]
 * @property {string | null} [time]
 * @property {string | null} [note]
 * @property {string | null} [colour]
 */

/**
 * @typedef {object} Mark a problem that belongs to one field
 * @property {number | null} tea which one, counted from 1 in the document
 * @property {string} key
 * @property {string} message
 * @property {boolean} losesTea whether the tea is left out for it
 */

/**
 * @typedef {object} Verdict
 * @property {string | null} document what the reader understood, as JSON, unless that is nothing
 * @property {boolean} isAbsent whether it found no file, an empty one or a web page
 * @property {string | null} language the tag of the catalogue that the document asks for
 * @property {string[]} problems
 * @property {Mark[]} marks
 * @property {Record<string, any>} typed the values that `document` had to leave out
 * @property {Tea[]} teas the time and colour that a guest gets for each in `document`
 */

/**
 * @typedef {object} Words in one language
 * @property {Tea[]} teas those of a shop that lists none
 * @property {string} title
 * @property {string} invitation
 * @property {string} howTo
 * @property {boolean} isRightToLeft
 */

/**
 * What the game does for the set-up page. It answers at once, so that no link is ever out of date.
 * @typedef {object} Game
 * @property {number} maxBytes the size of the largest document that the reader takes
 * @property {string} deviceLanguage the tag of the catalogue that suits this browser
 * @property {(answer: import("./file.js").Answer) => Verdict} judge
 * @property {(text: string) => boolean} isTime
 * @property {(tag: string) => Words} wordsIn which are English until the language is downloaded
 * @property {(tag: string) => Promise<void> | undefined} download
 * @property {(document: string) => void} show
 */

let restartApp = () => {};

/**
 * @param {number} maxBytes
 * @param {(status: number, contentType: string, body: Uint8Array) => string} judge returns JSON
 * @param {(text: string) => boolean} isTime
 * @param {(tag: string) => string} wordsIn returns JSON
 */
export function connect(maxBytes, judge, isTime, wordsIn) {
  /** @type {Game} */
  const game = {
    maxBytes,
    deviceLanguage: pageWords.deviceLanguage,
    judge: ({ status, contentType, body }) => JSON.parse(judge(status, contentType, body)),
    isTime,
    wordsIn: (tag) => JSON.parse(wordsIn(tag)),
    download: packs.download,
    show(document) {
      shopSource.offer(asAnswer(new TextEncoder().encode(document)));
      restartApp();
    },
  };
  // There is none if the page around this one is another site's.
  frameElement?.dispatchEvent(new CustomEvent("gameready", { detail: game }));
}

/** @param {() => void} restart replaces the app with a new one, which takes the new shop */
export function restartWith(restart) {
  restartApp = restart;
}
