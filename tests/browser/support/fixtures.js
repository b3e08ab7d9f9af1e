import { test as base, expect } from "@playwright/test";
import { PNG } from "pngjs";

import { Game } from "./game.js";
import { serve } from "./server.js";

export { expect };

export const test = base.extend({
  /** How many times slower the processor runs, once the `game` has started. */
  slowdown: [1, { option: true }],

  // Playwright reads a fixture's needs from this pattern, so it must be there even when empty.
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = await serve();
    await use(host);
    await host.stop();
  },

  /** A fresh game, which must get through the test with no uncaught error. */
  game: async ({ page, host, slowdown }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("cannot update the page")) errors.push(message.text());
    });
    const game = await new Game(page).open(host.url);
    if (slowdown > 1) {
      const session = await page.context().newCDPSession(page);
      await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    }
    await use(game);
    expect(errors).toEqual([]);
  },
});

/** Tests in this group get the service worker, which the others do without. */
export function withOfflineCopy(title, declareTests) {
  test.describe(title, () => {
    test.use({ serviceWorkers: "allow" });
    declareTests();
  });
}

export const expectMarks = (game, marks) => expect.poll(() => game.marks()).toEqual(marks);

/** The colour really on screen at a point of an element, given as shares of its size. */
export async function colourAt(locator, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  // Two wide, which is one pixel at the scale that most tests have.
  const clip = { x: x + width * across, y: y + height * down, width: 2, height: 2 };
  const { data } = PNG.sync.read(await locator.page().screenshot({ clip }));
  return `#${data.subarray(0, 3).toString("hex")}`;
}

export const COLOURS = {
  card: "#fffbf2",
  pressed: "#e6d7b9",
  x: "#a63820",
  o: "#17635e",
  win: "#f6cf63",
  darkCard: "#2b241e",
};

export const expectColour = (colour, ...place) =>
  expect.poll(() => colourAt(...place)).toBe(colour);

/** Headless Chromium never hides a tab, so this tells the page that it has. */
export function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}
