// Finds the shop's document, in the address or else in `shop.json`, and hands each new one to the
// app. Only the app reads a document: see src/platform/web/shop_source.rs.

import * as address from "../address.js";
import { notifyApp } from "../dom.js";
import * as skeleton from "../loading/skeleton.js";
import * as offlineCopy from "../offline/offline-copy.js";
import * as base64url from "./base64url.js";
import * as shopFile from "./file.js";
import * as lastGood from "./last-good.js";

/** @typedef {import("./file.js").Answer} Answer */

/** How long a start may wait for the host, when there is no last good copy to start from. */
const FIRST_VISIT_TIMEOUT_MS = 3000;
const LATER_VISIT_TIMEOUT_MS = 300;

/** Until the host answers, the app goes by the last good copy, as it would if the host were down. */
let latest = /** @type {Answer} */ ({ status: 503, contentType: "", body: new Uint8Array() });
let isTaken = false;
let isWaiting = address.usesShopFile();
let firstDownload = Promise.resolve();

export const latestAnswer = () => latest;

/** Drops the last good copy, and has the app read the host's answer again without it. */
export function forget() {
  lastGood.set(undefined);
  offer(latest);
}

/** Whether `shop.json` has yet to arrive, or to fail, for the first time since the page loaded. */
export const isWaitingForHost = () => isWaiting;

export function start() {
  if (address.hasShop()) {
    offer(shopFile.asAnswer(base64url.decode(address.shop())));
    skeleton.expectShop();
  }
  firstDownload = refresh();
}

/** @param {Answer} answer for the app to take, even if it has had it before */
export function offer(answer) {
  latest = answer;
  isTaken = false;
}

/** @param {Answer} answer */
function isLatest({ status, contentType, body }) {
  if (status !== latest.status || contentType !== latest.contentType) return false;
  return body.length === latest.body.length && body.every((byte, at) => byte === latest.body[at]);
}

/** Downloads `shop.json` again, and notifies the app of the first outcome and of each change. */
export async function refresh() {
  if (!address.usesShopFile()) return;
  let answer = latest;
  try {
    answer = await shopFile.download();
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    console.info("The shop was not refreshed:", error);
  }
  if (!isWaiting && isLatest(answer)) return;
  isWaiting = false;
  offer(answer);
  if (answer.status === 200) skeleton.expectShop();
  notifyApp();
}

/** Resolves when the app may start without showing the wrong shop first. */
export async function waitForFirst() {
  if (lastGood.exists()) return;
  const timeout = offlineCopy.isServingPage() ? LATER_VISIT_TIMEOUT_MS : FIRST_VISIT_TIMEOUT_MS;
  await Promise.race([firstDownload, new Promise((resolve) => setTimeout(resolve, timeout))]);
}

/** Returns the latest answer, unless the app has already had it. */
export function take() {
  if (isTaken) return undefined;
  isTaken = true;
  return latest;
}
