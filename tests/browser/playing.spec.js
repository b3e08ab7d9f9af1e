import { build } from "esbuild";

import { COLOURS, expect, expectColour, expectMarks, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

const CASES = [
  [[], ".........", "Next player: X"],
  [[1], "X........", "Next player: O"],
  [[1, 5], "X...O....", "Next player: X"],
  [[1, 4, 2, 5, 3], "XXXOO....", "Winner: X"],
  [[1, 2, 4, 5, 9, 8], "XO.XO..OX", "Winner: O"],
  [[1, 2, 5, 3, 9], "XOO.X...X", "Winner: X"],
  [[1, 3, 2, 5, 9, 7], "XXO.O.O.X", "Winner: O"],
  [[1, 2, 3, 5, 4, 6, 8, 7, 9], "XOXXOOOXX", "Draw"],
  [[1, 2, 3, 5, 4, 6, 8, 9, 7], "XOXXOOXXO", "Winner: X"],
  [[1, 5, 9, "Restart", 5], "....X....", "Next player: O"],
  [[1, 5, 9, "Go to move 1", 3], "X.O......", "Next player: X"],
];

for (const [clicks, marks, status] of CASES) {
  test(`${clicks.join(" ") || "nothing"} gives ${status}`, async ({ game, page }) => {
    await game.click(...clicks);
    await expect(game.status).toHaveText(status);
    await expect(page.getByText(/Winner|^Draw$|Next player/)).toHaveCount(1);
    await expect(page.getByRole("listitem")).toHaveCount(1 + marks.replaceAll(".", "").length);
    for (const [index, mark] of [...marks].entries()) {
      const square = game.square(index + 1);
      await expect(square).toBeEnabled({ enabled: mark === "." && status.startsWith("Next") });
      await expect(square).toHaveAccessibleDescription(mark === "." ? "empty" : mark);
      if (mark !== "." || !status.startsWith("Next")) await square.click({ force: true });
    }
    await expectMarks(game, marks);
  });
}

test("a round against the computer is scored, and the next starts by itself", async ({ game }) => {
  await game.click("Vs computer", "Perfect");
  await game.finishRound();
  await expect(game.status).toHaveText("Winner: O");
  await expect(game.text("Computer (O): 1")).toBeVisible();
  await expectMarks(game, ".........");
  await game.click("Review");
  await expect(game.text("would have held the tie")).toBeVisible();
});

test("the canvas really paints the marks", async ({ game }) => {
  await expectColour(COLOURS.card, game.square(1));
  await game.click(1, 5);
  await expectColour(COLOURS.x, game.square(1));
  await expectColour(COLOURS.o, game.square(5), 0.75);
});

test("the theme follows the browser, even while the game is idle", async ({ game, page }) => {
  await page.waitForTimeout(500);
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await expectColour(COLOURS.darkCard, game.square(1));
  await game.click("Settings");
  await expect(game.control("Reduce motion")).toBeChecked();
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
  await game.click(1, 2, 3, 4, 5, 6);
  const undo = game.control("Undo");
  const { x, y } = await undo.boundingBox();
  const clicks = [
    () => undo.click(),
    () => undo.evaluate((button) => button.click()),
    () => undo.evaluate((button) => window.user.setup().click(button)),
    () => page.mouse.click(x + 20, y + 20, { delay: 1200 }),
    () => undo.press("Space"),
  ];
  for (const [index, click] of clicks.entries()) {
    await click();
    await page.waitForTimeout(100);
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

test("Three marks, a hint and the tea timer work together and survive a reload", async ({
  game,
}) => {
  await game.click("Three marks", 1, 4, 2, 5, 9, 7, "Tea timer", "Green, 2 minutes", "Hint");
  await game.reload();
  await expect(game.square(1)).toHaveAccessibleDescription("X, goes next");
  await expect(game.text(/^Row \d, column \d: /)).toBeVisible();
  await expect(game.text(/^Green 1:5\d$/)).toBeVisible();
  await game.click(3, "Cancel timer");
  await expectMarks(game, ".XXOO.O.X");
  await expect(game.control("Tea timer")).toBeVisible();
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

for (const deviceScaleFactor of [1, 1.5, 2, 3]) {
  test(`the canvas has one pixel for each of the screen's at ratio ${deviceScaleFactor}`, async ({
    playwright,
    launchOptions,
    host,
  }) => {
    // A real ratio: an emulated one is hidden from the observer that sizes the canvas.
    const args = [
      ...launchOptions.args,
      `--force-device-scale-factor=${deviceScaleFactor}`,
      "--window-size=800,700",
    ];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    const game = await new Game(await browser.newPage({ viewport: null })).open(host.url);
    await game.click(5);
    await expectColour(COLOURS.x, game.square(5));
    const ratio = await game.page
      .locator("canvas")
      .evaluate((canvas) => canvas.width / canvas.clientWidth);
    expect(ratio).toBeCloseTo(deviceScaleFactor);
    await browser.close();
  });
}

test.describe("on an emulated high-density screen", () => {
  test.use({ deviceScaleFactor: 2 });

  test("the page still fills the window", async ({ game }) => {
    expect((await game.board.boundingBox()).width).toBeGreaterThan(500);
    await game.click(9);
    await expectColour(COLOURS.x, game.square(9));
  });
});

test("Review leaves a change to Two players alone", async ({ game }) => {
  await game.click("Vs computer", "Perfect");
  await game.finishRound();
  await expectMarks(game, ".........");
  await game.click("Two players");
  await game.control("Review").click({ force: true });
  await expect(game.control("Two players")).toBeChecked();
});

test("whose start it is outlasts a change of opponent, but not Reset scores", async ({ game }) => {
  await game.click("Settings", "Take turns starting", "Close", 1, 4, 2, 5, 3, "Restart");
  await game.click("Vs computer", "Two players");
  await expect(game.text("Player 2 (X): 0")).toBeVisible();
  await game.click("Settings", "Reset scores", "Reset");
  await expect(game.text("Player 1 (X): 0")).toBeVisible();
});

test("Reduce motion follows the device again once set back to match it", async ({ game, page }) => {
  await game.click("Settings", "Reduce motion", "Reduce motion");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(game.control("Reduce motion")).toBeChecked();
});

test("a finished game is in Earlier games after a reload, with its point", async ({ game }) => {
  await game.click(1, 4, 2, 5, 3, "Restart", 9);
  await game.reload();
  await game.click("Earlier games", "Classic, two players, 5 moves, X won");
  await expect(game.status).toHaveText("Winner: X");
  await expect(game.text("Player 1 (X): 1")).toBeVisible();
});
