import { build } from "esbuild";

import { COLOURS, expect, expectColour, expectMarks, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { skipTime, untilIdle } from "./support/time.js";

test("a game is painted and mirrored, and its disabled squares take no click", async ({
  game,
  page,
}) => {
  await expectColour(COLOURS.card, game.square(1));
  await game.click(1, 5);
  await expectColour(COLOURS.x, game.square(1));
  await expectColour(COLOURS.o, game.square(5), 0.75);
  await game.square(5).click({ force: true });
  await expect(game.status).toHaveText("Next player: X");

  await game.click(2, 9, 3);
  await expect(game.status).toHaveText("Winner: X");
  await expect(page.getByText(/Winner|Next player/)).toHaveCount(1);
  await expect(page.getByRole("listitem")).toHaveCount(6);
  await expect(game.board.locator("button:enabled")).toHaveCount(0);
  await game.square(4).click({ force: true });
  await expectMarks(game, "XXX.O...O");

  await game.click("Go to move 1", 3);
  await expectMarks(game, "X.O......");
  await expect(page.getByRole("listitem")).toHaveCount(3);
  await expect(game.board.locator("button:enabled")).toHaveCount(7);
  await expect(game.square(2)).toHaveAccessibleDescription("empty");
  await expect(game.square(3)).toHaveAccessibleDescription("O");
});

test("the theme and motion follow the browser, even while the game is idle", async ({
  game,
  page,
}) => {
  await untilIdle(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectColour(COLOURS.darkCard, game.square(1));
  await game.click("Settings");
  await expect(game.control("Reduce motion")).toBeChecked();
  await untilIdle(page);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(game.control("Reduce motion")).not.toBeChecked();
  await game.control("Light").check();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(243, 234, 216)");
});

test("every kind of click acts exactly once", async ({ game, page }) => {
  const { outputFiles } = await build({
    stdin: {
      contents: 'import user from "@testing-library/user-event"; window.user = user;',
      resolveDir: import.meta.dirname,
    },
    bundle: true,
    write: false,
  });
  await page.addScriptTag({ content: outputFiles[0].text });
  for (const key of "123456") await page.keyboard.press(key);
  const undo = game.control("Undo");
  const { x, y } = await undo.boundingBox();
  const clicks = [
    () => undo.click(),
    () => undo.evaluate((button) => button.click()),
    () => undo.evaluate((button) => window.user.setup().click(button)),
    async () => {
      await page.mouse.move(x + 20, y + 20);
      await page.mouse.down();
      await skipTime(page, 1.2);
      await page.mouse.up();
    },
    () => undo.press("Space"),
  ];
  for (const [index, click] of clicks.entries()) {
    await click();
    await untilIdle(page);
    expect(await game.marks()).toBe("XOXOX".slice(0, 5 - index).padEnd(9, "."));
  }
});

test("a click that comes with a pointer's lift is that pointer's, whatever it says", async ({
  game,
  page,
}) => {
  await page.evaluate(() => Object.defineProperty(PointerEvent.prototype, "detail", { value: 0 }));
  await game.click(1, 2, 3, "Undo");
  await expectMarks(game, "XO.......");
});

test("a long history scrolls to whichever entry is clicked", async ({ game }) => {
  const moves = Array.from({ length: 60 }, (_, index) => [1, 2, 3, 5, 8, 7, 4][index % 7]);
  await game.load({ round: { rules: "three_marks", moves } });
  await expect(game.status).toHaveText("Draw");
  await expect(game.control("Go to move 60")).toBeInViewport({ ratio: 0.95 });
  for (const entry of ["Go to move 2", "Go to move 41", "Go to game start"]) {
    await game.click(entry);
    await expect(game.control(entry)).toHaveAttribute("aria-current", "step");
  }
});

// Each needs a browser of its own, and the fraction is the likeliest to go wrong.
for (const [deviceScaleFactor, tag] of [
  [1.5, []],
  [1, "@release"],
  [2, "@release"],
  [3, "@release"],
]) {
  test(
    `the canvas has one pixel for each of the screen's at ratio ${deviceScaleFactor}`,
    { tag },
    async ({ playwright, launchOptions, host }) => {
      // A real ratio: an emulated one is hidden from the observer that sizes the canvas.
      const args = [
        ...launchOptions.args,
        `--force-device-scale-factor=${deviceScaleFactor}`,
        "--window-size=800,700",
      ];
      const browser = await playwright.chromium.launch({ ...launchOptions, args });
      const page = await browser.newPage({ viewport: null, deviceScaleFactor: undefined });
      const game = await new Game(page).open(host.url);
      await game.click(5);
      await expectColour(COLOURS.x, game.square(5));
      const ratio = await page
        .locator("canvas")
        .evaluate((canvas) => canvas.width / canvas.clientWidth);
      expect(ratio).toBeCloseTo(deviceScaleFactor);
      await browser.close();
    },
  );
}

test.describe("on an emulated high-density screen", () => {
  test.use({ deviceScaleFactor: 2 });

  test("the page still fills the window", async ({ game }) => {
    expect((await game.board.boundingBox()).width).toBeGreaterThan(500);
    await game.click(9);
    await expectColour(COLOURS.x, game.square(9));
  });
});
