// A visit that is being timed.

import { chromium } from "@playwright/test";

import { launchOptions } from "./chromium.js";

const NETWORK = {
  offline: false,
  latency: 20,
  downloadThroughput: 2_500_000,
  uploadThroughput: -1,
};

/** Resolves `window.playable` with the time at which the loading screen is hidden. */
function watchLoadingScreen() {
  window.playable = new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.getElementById("curtain")?.hidden) resolve(performance.now());
    }).observe(document, { attributeFilter: ["hidden"], subtree: true });
  });
}

/** A blank page in a browser of its own, at 20 Mbit/s with 20 ms of latency. */
export async function freshBrowser() {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 } });
  // A browser that has only just started is still busy with itself.
  await page.waitForTimeout(1500);
  await page.addInitScript(watchLoadingScreen);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  return { browser, page, session };
}

/** Milliseconds from the last navigation to the first playable frame. */
export const timeToPlayable = (page) => page.evaluate(() => window.playable);

export const median = (values) =>
  values.toSorted((first, second) => first - second)[values.length >> 1];
