import { expect, expectMarks, test } from "./support/fixtures.js";

const ULTIMATE_GAME = [13, 31, 15, 51, 17, 72, 23, 32, 25, 52, 27, 73, 34, 43, 35, 53, 36];

/** What is said when a control is pressed, once it matches. */
async function answerTo(game, control, pattern) {
  await game.click(control);
  await expect(game.announcer).toContainText(pattern, { timeout: 30_000 });
  return game.announcer.textContent();
}

test("hints and reviews are the same with the processor slowed six times", async ({
  game,
  page,
}) => {
  test.slow();
  const session = await page.context().newCDPSession(page);
  const advice = [];
  for (const rate of [1, 6]) {
    await game.load({ round: { rules: "ultimate", moves: ULTIMATE_GAME, shown: 7 } });
    await session.send("Emulation.setCPUThrottlingRate", { rate });
    const said = [await answerTo(game, "Hint", /column \d: /)];
    said.push(await answerTo(game, "Review", /here\. The/));
    const work = await page.evaluate(() => performance.getEntriesByName("search").at(-1).detail);
    advice.push([...said, work.evaluations]);
  }
  expect(advice[1]).toEqual(advice[0]);
});

test("Show me plays a forced win and leaves the game and the save alone", async ({ game }) => {
  await game.click(5, 2, 1, 9, "Hint");
  await expect.poll(() => game.saved()).toContain('"advice": "hint"');
  const saved = await game.saved();
  await game.click("Show me");
  await expect(game.announcer).toContainText("X wins");
  await expect(game.text("Preview")).toBeHidden();
  await expectMarks(game, "XO..X...O");
  expect(await game.saved()).toBe(saved);
});

test("a review's turning point survives a reload", async ({ game }) => {
  await game.load({ round: { opponent: "easy", moves: [5, 2, 1, 3, 4, 6, 9] } });
  await game.click("Review", "Next turning point");
  await expect(game.text("Your best move")).toBeVisible();
  await game.reload();
  await expect(game.text("Turning point 2 of 3")).toBeVisible();
});
