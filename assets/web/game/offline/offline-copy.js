// The page's side of `service-worker.js`: registers it, and tracks whether its cache is complete.

import { notifyApp } from "../dom.js";

const SCRIPT = new URL("service-worker.js", location.href).href;
/** Errors that trying again will not mend, unlike a failure of the network. */
const PERMANENT_ERRORS = ["SecurityError", "NotSupportedError"];

/** @typedef {"ready" | "not yet" | "unavailable"} State */

const workers = findWorkers();
/** @type {State} */
let currentState = workers ? "not yet" : "unavailable";
/** @type {Set<string>} */
const usedPacks = new Set();
let hasVerified = false;

/** Browsers offer service workers only over HTTPS or on localhost, and with storage allowed. */
function findWorkers() {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    return undefined;
  }
}

export const state = () => currentState;

/** @param {State} newState */
function setState(newState) {
  if (currentState === newState) return;
  currentState = newState;
  notifyApp();
}

/** The name that the build gave this page's release. */
export const release = () => document.querySelector("meta[name=release]")?.getAttribute("content");

/** The site may have a worker of its own, which serves this page until ours takes over. */
export const isServingPage = () => workers?.controller?.scriptURL === SCRIPT;

/** Asks the worker to replace whatever is missing from its cache, and to report. */
export async function verify() {
  hasVerified = true;
  const registration = await workers?.getRegistration().catch(() => undefined);
  const worker = registration?.active;
  const message = { release: release(), languages: [...usedPacks] };
  if (worker?.scriptURL === SCRIPT) worker.postMessage(message);
  else if (currentState === "ready") setState("not yet");
}

/**
 * Tells the worker to take no later release without this pack.
 * @param {string} name
 */
export function markPackUsed(name) {
  if (usedPacks.has(name)) return;
  usedPacks.add(name);
  if (hasVerified) verify();
}

/** Makes sure that there is a copy, and that it is of the host's latest release. */
export async function refresh() {
  await verify();
  try {
    const registration = await workers?.register(SCRIPT);
    if (registration?.active) await registration.update();
    // A page at an address outside the first worker's scope hears of it in no other way.
    const first = registration?.active ? undefined : registration?.installing;
    first?.addEventListener("statechange", () => first.state === "activated" && verify());
  } catch (error) {
    console.info("The offline copy was not refreshed:", error);
    const isPermanent = error instanceof DOMException && PERMANENT_ERRORS.includes(error.name);
    if (isPermanent && !isServingPage()) setState("unavailable");
  }
}

/**
 * @param {object} listeners
 * @param {() => void} listeners.onReplaced a new worker has taken over from an earlier one
 * @param {(release: string) => void} listeners.onServing a reload would bring this release
 */
export function listen({ onReplaced, onServing }) {
  let wasServingPage = isServingPage();
  workers?.addEventListener("controllerchange", () => {
    if (wasServingPage) onReplaced();
    wasServingPage = isServingPage();
    verify();
  });
  workers?.addEventListener("message", ({ source, data }) => {
    if (!(source instanceof ServiceWorker) || source.scriptURL !== SCRIPT) return;
    setState(data.isComplete ? "ready" : "not yet");
    if (data.canStart && isServingPage()) onServing(data.release);
  });
}
