import {
  expect,
  expectMarks,
  setHidden,
  shiftWallClock,
  skipTime,
  test,
} from "./support/fixtures.js";
import { Game } from "./support/game.js";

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

test("the Kiosk mode setting goes full screen, clears a table left alone, and lets go", async ({
  game,
  page,
}) => {
  await game.click("Settings", "Kiosk mode", "Close", 5);
  await expect(page.locator(":fullscreen")).toHaveCount(1);
  await skipTime(page, 300);
  await game.click("Keep playing");
  await skipTime(page, 300);
  await expect(game.control("Keep playing")).toBeVisible();
  await expectMarks(game, "....X....");
  await skipTime(page, 20);
  await expectMarks(game, ".........");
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

test("only kiosk mode asks for lasting storage", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.requests = 0;
    navigator.storage.persist = async () => window.requests++;
  });
  await game.reload();
  await game.click("Settings");
  expect(await page.evaluate(() => window.requests)).toBe(0);
  await game.click("Kiosk mode");
  expect(await page.evaluate(() => window.requests)).toBe(1);
});

const HOUR = 3600;

test("the morning's first guest gets a clear table, though the page slept", async ({
  page,
  host,
}) => {
  const game = await new Game(page).open(`${host.url}?kiosk`);
  await game.click(1, 4, 2, 5, 3, "Restart", 5);
  await setHidden(page, true);
  // A sleeping tablet stops the page's steady clock, so only the wall clock moves.
  await shiftWallClock(page, 10 * HOUR);
  await setHidden(page, false);
  await expectMarks(game, ".........");
  await expect(game.text("Player 1 (X): 0")).toBeVisible();
});

test("a clock set forward under a page that never slept brings the warning", async ({
  page,
  host,
}) => {
  const game = await new Game(page).open(`${host.url}?kiosk`);
  await game.click(5);
  await shiftWallClock(page, HOUR);
  await skipTime(page, 1);
  await expect(game.control("Keep playing")).toBeVisible();
  await expectMarks(game, "....X....");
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

async function leaveUntilCleared(game) {
  await game.click(5);
  await skipTime(game.page, HOUR);
  await skipTime(game.page, 20);
  await expectMarks(game, ".........");
}

test("merely opening the unlocked address leaves the owner's settings alone", async ({
  page,
  host,
}) => {
  const game = await new Game(page).open(`${host.url}?kiosk`);
  await game.click("Settings", "Dark", "Close");
  await game.open(host.url);
  await game.open(`${host.url}?kiosk`);
  await leaveUntilCleared(game);
  await game.click("Settings");
  await expect(game.control("System")).toBeChecked();
});

test("settings chosen before Kiosk mode is turned on are the owner's", async ({ game, host }) => {
  await game.click("Settings", "Dark", "Kiosk mode", "Close");
  await game.open(`${host.url}?kiosk`);
  await leaveUntilCleared(game);
  await game.click("Settings");
  await expect(game.control("Dark")).toBeChecked();
});
