import { expect, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { exposeMemory } from "./support/memory.js";

// The fonts' atlas grows with the pixels.
test.use({ deviceScaleFactor: 1 });

test(
  "growing the window step by step keeps the memory under 25 MB",
  { tag: "@release" },
  async ({ page, host }) => {
    test.slow();
    await page.addInitScript(exposeMemory);
    const game = await new Game(page).open(host.url);
    for (let step = 1; step <= 75; step += 1) {
      const before = await game.square(1).boundingBox();
      await page.setViewportSize({ width: 1024 + 4 * step, height: 768 + 3 * step });
      await expect.poll(() => game.square(1).boundingBox()).not.toEqual(before);
    }
    expect(await page.evaluate(() => window.wasmMemory.buffer.byteLength)).toBeLessThan(25e6);
  },
);
