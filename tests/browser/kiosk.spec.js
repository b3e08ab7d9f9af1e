import { expect, expectMarks, setHidden, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { shiftWallClock } from "./support/time.js";

test("?kiosk locks kiosk mode on, goes full screen and keeps taking the wake lock", async ({
  page,
  host,
}) => {
  // Headless Chromium has no screen to keep awake, and refuses the real lock.
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => window.locks[window.locks.push(new EventTarget()) - 1];
  });
  const game = await new Game(page).open(`${host.url}?kiosk`);
  await game.click("Settings");
  await expect(game.control("Kiosk mode")).toBeChecked();
  await expect(game.control("Kiosk mode")).toBeDisabled();
  await expect(page.locator(":fullscreen")).toHaveCount(1);
  expect(await page.evaluate(() => window.locks.length)).toBe(1);

  await setHidden(page, true);
  await page.evaluate(() => window.locks[0].dispatchEvent(new Event("release")));
  await setHidden(page, false);
  expect(await page.evaluate(() => window.locks.length)).toBe(2);
});

test("the Kiosk mode setting asks for full screen and lasting storage, and lets go", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    window.requests = 0;
    navigator.storage.persist = async () => window.requests++;
  });
  const game = await new Game(page).open(host.url);
  await game.click("Settings");
  expect(await page.evaluate(() => window.requests)).toBe(0);
  await game.click("Kiosk mode", "Close");
  expect(await page.evaluate(() => window.requests)).toBe(1);
  await expect(page.locator(":fullscreen")).toHaveCount(1);
  await game.click("Settings", "Kiosk mode");
  await expect(page.locator(":fullscreen")).toHaveCount(0);
});

const NO_FULL_SCREEN = {
  "in an iPad's Safari": () => {
    Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (Macintosh) Safari/605" });
    Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
  },
  "on an iPad's Home Screen": () => (navigator.standalone = true),
  "when installed": () => {
    const match = matchMedia;
    window.matchMedia = (query) => match(query.replace("standalone", "browser"));
  },
};

for (const [place, pretend] of Object.entries(NO_FULL_SCREEN)) {
  test(`full screen is not asked for ${place}`, async ({ page, host }) => {
    await page.addInitScript(pretend);
    await page.addInitScript(() => {
      window.requests = 0;
      Element.prototype.requestFullscreen = async () => window.requests++;
    });
    const game = await new Game(page).open(`${host.url}?kiosk`);
    await game.click(5, 1);
    expect(await page.evaluate(() => window.requests)).toBe(0);
  });
}

const HOUR = 3600;

test("the morning's first guest gets a clear table, though the page slept", async ({
  page,
  host,
}) => {
  const game = await new Game(page).open(`${host.url}?kiosk`);
  await game.click(5);
  await setHidden(page, true);
  // A sleeping tablet stops the page's steady clock, so only the wall clock moves.
  await shiftWallClock(page, 10 * HOUR);
  await setHidden(page, false);
  await expectMarks(game, ".........");
});

test("the first guest gets a clear table after a night with the page closed", async ({
  page,
  host,
}) => {
  const game = await new Game(page).open(`${host.url}?kiosk`);
  await game.click(5);
  await page.goto("about:blank");
  await page.clock.setSystemTime(Date.now() + 10 * HOUR * 1000);
  await game.open(`${host.url}?kiosk`);
  await expectMarks(game, ".........");
});
