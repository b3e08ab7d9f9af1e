import { activityDuring, countActivity } from "./support/activity.js";
import { COLOURS, expect, expectColour, expectMarks, setHidden, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { installClock, shiftWallClock, skipPause, skipTime, untilIdle } from "./support/time.js";

const loseContext = (page) =>
  page.evaluate(() =>
    document
      .querySelector("canvas")
      .getContext("webgl2")
      .getExtension("WEBGL_lose_context")
      .loseContext(),
  );

/** eframe panics when it cannot find the browser's clock. */
const panic = (page) =>
  page.evaluate(() => {
    Object.defineProperty(window, "performance", { value: undefined });
    dispatchEvent(new Event("resize"));
  });

test("the page recovers from a lost WebGL context, but does not reload for ever", async ({
  page,
  host,
}) => {
  const game = await new Game(page).open(host.url);
  await game.click(1, 5);
  for (let recovery = 0; recovery < 3; recovery++) {
    await Promise.all([page.waitForEvent("load"), loseContext(page)]);
    await game.ready();
    await expectColour(COLOURS.x, game.square(1));
  }
  await loseContext(page);
  await expect(page.getByText("The game keeps stopping")).toBeVisible();
  await page.getByRole("button", { name: "Try again" }).press("Enter");
  await game.ready();
  await expectMarks(game, "X...O....");
});

test("the page recovers from a panic, and counts it as a crash", async ({ page, host }) => {
  const game = await new Game(page).open(host.url);
  await game.click(1);
  await Promise.all([page.waitForEvent("load"), panic(page)]);
  await game.ready();
  await expectColour(COLOURS.x, game.square(1));
  expect(await page.evaluate(() => history.state.recoveries)).toHaveLength(1);
});

test("a hidden tab makes no move and skips no result", async ({ page, host }) => {
  await installClock(page);
  const game = await new Game(page).open(host.url);
  await game.load({ round: { opponent: "perfect", moves: [1, 5, 2, 3] } });
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.click(4);
  await setHidden(page, true);
  await page.clock.runFor(2000);
  expect(await game.marks()).toBe("XXOXO....");
  await setHidden(page, false);
  await page.clock.runFor(1100);
  await expect(game.status).toHaveText("Winner: O");

  await setHidden(page, true);
  await page.clock.runFor(3500);
  await setHidden(page, false);
  await page.clock.runFor(1500);
  await expect(game.text("Next round in 2 seconds")).toBeVisible();
  await page.clock.runFor(2000);
  await expectMarks(game, ".........");
});

test("a hidden tab with nothing to do sets no timer, and plays when shown", async ({
  page,
  host,
}) => {
  await installClock(page);
  const game = await new Game(page).open(host.url);
  // The app is woken once when it has heard from the host.
  await expect(page.locator("link[rel=manifest]")).toHaveCount(1);
  await setHidden(page, true);
  await page.clock.runFor("00:10");
  await page.evaluate(() => {
    const original = setTimeout;
    window.timers = 0;
    window.setTimeout = (...parameters) => ++window.timers && original(...parameters);
  });
  await page.clock.runFor("10:00");
  expect(await page.evaluate(() => window.timers)).toBe(0);
  await setHidden(page, false);
  await game.click(1);
  await expectColour(COLOURS.x, game.square(1));
});

test("a change of the clock moves the tea timer and nothing else", async ({ game, page }) => {
  await game.click("Vs computer", "Perfect", "Tea timer", "Herbal, 5 minutes", 1);
  await shiftWallClock(page, -3600);
  await skipPause(page);
  await expectMarks(game, "X...O....");
  await expect(game.text(/^Herbal (5:00|4:\d\d)$/)).toBeVisible();
  await shiftWallClock(page, 7200);
  await expect(game.announcer).toHaveText("Your tea is ready");
  await expectMarks(game, "X...O....");
});

test.describe("with its animations", () => {
  test.use({ reducedMotion: "no-preference", deviceScaleFactor: 1 });

  test("an idle page asks for no frame, and draws, changes and writes nothing", async ({
    page,
    host,
  }) => {
    await page.addInitScript(countActivity);
    const game = await new Game(page).open(host.url);
    const playing = await activityDuring(page, async () => {
      await game.click(1, 4, 2, 5, 3);
      await skipTime(page, 10);
      await untilIdle(page);
    });
    expect(Object.values(playing)).not.toContain(0);
    // In real time, since it is the browser's own frames that the page must not ask for.
    const idle = await activityDuring(page, () => page.waitForTimeout(1500));
    expect(idle).toEqual({ frames: 0, draws: 0, mutations: 0, writes: 0 });

    await page.setViewportSize({ width: 768, height: 1024 });
    await game.click("Restart", 9);
    await expectColour(COLOURS.x, game.square(9));
  });

  test("the first frame after a tap paints its mark", async ({ game, page }) => {
    await untilIdle(page);
    const colour = await game.square(5).evaluate(async (square) => {
      square.click();
      await Promise.resolve();
      await new Promise(requestAnimationFrame);
      // Where the first stroke of an X begins.
      const { x, y, width } = square.getBoundingClientRect();
      const gl = document.querySelector("canvas").getContext("webgl2");
      const pixel = new Uint8Array(4);
      gl.readPixels(
        x + width * 0.3,
        innerHeight - y - width * 0.3,
        1,
        1,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        pixel,
      );
      return [...pixel];
    });
    expect(`#${Buffer.from(colour.slice(0, 3)).toString("hex")}`).toBe(COLOURS.x);
  });
});
