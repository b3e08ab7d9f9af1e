import { activityDuring, countActivity } from "./support/activity.js";
import {
  COLOURS,
  expect,
  expectColour,
  expectMarks,
  setHidden,
  shiftWallClock,
  test,
} from "./support/fixtures.js";
import { cached, Game } from "./support/game.js";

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

for (const [fault, cause] of [
  ["a lost WebGL context", loseContext],
  ["a panic", panic],
]) {
  test(`the page recovers from ${fault}, but does not reload for ever`, async ({ page, host }) => {
    const game = await new Game(page).open(host.url);
    await game.click(1, 5);
    for (let recovery = 0; recovery < 3; recovery++) {
      await Promise.all([page.waitForEvent("load"), cause(page)]);
      await game.ready();
      await expectColour(COLOURS.x, game.square(1));
    }
    await cause(page);
    await expect(page.getByText("The game keeps stopping")).toBeVisible();
    await page.getByRole("button", { name: "Try again" }).press("Enter");
    await game.ready();
    await expectMarks(game, "X...O....");
  });
}

test("a hidden tab makes no move and skips no result", async ({ game, page }) => {
  await game.load({ round: { opponent: "perfect", moves: [1, 5, 2, 3] } });
  await game.click(4);
  await setHidden(page, true);
  await page.waitForTimeout(2000);
  await expectMarks(game, "XXOXO....");
  await setHidden(page, false);
  await expect(game.status).toHaveText("Winner: O");

  await setHidden(page, true);
  await page.waitForTimeout(3500);
  await setHidden(page, false);
  await expect(game.text("Next round in 2 seconds")).toBeVisible();
  await expectMarks(game, ".........");
});

test("a hidden tab with nothing to do sets no timer, and plays when shown", async ({
  game,
  page,
}) => {
  // The app is woken once when its offline copy is ready.
  await cached(page);
  await setHidden(page, true);
  await page.waitForTimeout(300);
  await page.evaluate(() => {
    const original = setTimeout;
    window.timers = 0;
    window.setTimeout = (...parameters) => ++window.timers && original(...parameters);
  });
  await page.waitForTimeout(1500);
  expect(await page.evaluate(() => window.timers)).toBe(0);
  await setHidden(page, false);
  await game.click(1);
  await expectColour(COLOURS.x, game.square(1));
});

test("a change of the clock moves the tea timer and nothing else", async ({ game, page }) => {
  await game.click("Vs computer", "Perfect", "Tea timer", "Herbal, 5 minutes", 1);
  await shiftWallClock(page, -3600);
  await expectMarks(game, "X...O....");
  await expect(game.text(/^Herbal 4:5\d$/)).toBeVisible();
  await shiftWallClock(page, 7200);
  await expect(game.announcer).toHaveText("Your tea is ready");
  await expectMarks(game, "X...O....");
});

test("an idle page asks for no frame, and draws, changes and writes nothing", async ({
  page,
  host,
}) => {
  await page.addInitScript(countActivity);
  const game = await new Game(page).open(host.url);
  const playing = await activityDuring(page, async () => {
    await game.click(1, 4, 2, 5, 3);
    await page.waitForTimeout(4000);
  });
  expect(Object.values(playing)).not.toContain(0);
  const idle = await activityDuring(page, () => page.waitForTimeout(3000));
  expect(idle).toEqual({ frames: 0, draws: 0, mutations: 0, writes: 0 });

  await page.setViewportSize({ width: 768, height: 1024 });
  await game.click("Restart", 9);
  await expectColour(COLOURS.x, game.square(9));
});

test("the first frame after a tap paints its mark", async ({ game, page }) => {
  await page.waitForTimeout(1000);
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
