// Loads the app, and says what went wrong if it does not start.

import { element } from "../dom.js";
import * as webgl from "../eframe/webgl.js";
import * as packs from "../packs.js";
import * as loadingScreen from "./loading-screen.js";
import * as recovery from "./recovery.js";

/** How long a browser is given to bring WebGL back after losing it. */
const WEBGL_RETRY_MS = 2000;

let hasStarted = false;
let onFirstFrame = () => {};

/**
 * Resolves once the game can be played.
 * @type {Promise<void>}
 */
export const firstFrame = new Promise((resolve) => (onFirstFrame = resolve));

/** @param {unknown} error */
function onUncaughtError(error) {
  if (recovery.isUnderWay()) return;
  if (error instanceof WebAssembly.RuntimeError) recovery.recover();
  else if (!hasStarted) recovery.giveUp("page-not-loaded");
}

/**
 * Resolves once the WASM is downloaded and running. The app reports the rest of its start.
 * @param {() => Promise<unknown>} runWasm
 */
export async function loadApp(runWasm) {
  addEventListener("error", ({ error }) => error && onUncaughtError(error));
  addEventListener("unhandledrejection", ({ reason }) => onUncaughtError(reason));
  loadingScreen.showLoading();
  // This overlaps the download. It blocks the page, so it waits for the empty board to be painted.
  requestAnimationFrame(() => setTimeout(webgl.prepare, 100));
  await runWasm();
}

export function onStarted() {
  hasStarted = true;
  webgl.restoreExtensions();
  // An error while loading may have come from one of the host's own scripts.
  recovery.cancelRetries();
  // This runs after the first frame, which eframe has just asked for.
  requestAnimationFrame(() => setTimeout(onFirstFrame));
  firstFrame.then(packs.downloadRestInBackground);
  element("canvas").addEventListener("webglcontextlost", recovery.recover);
}

/** @param {unknown} error */
export function onStartFailed(error) {
  console.error(error);
  if (recovery.hasJustRecovered()) setTimeout(recovery.recover, WEBGL_RETRY_MS);
  else recovery.giveUp("page-no-webgl");
}
