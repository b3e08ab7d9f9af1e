import { COLOURS, colourAt, expect, setHidden, test } from "./support/fixtures.js";
import { Game, cached } from "./support/game.js";

const searches = (page) =>
  page.evaluate(() => performance.getEntriesByName("search").map((it) => it.detail.evaluations));

test("a game is won by touch, with only the legal squares enabled", async ({ game, page }) => {
  await game.click("Ultimate", 13);
  const enabled = page.getByRole("group", { name: "Top right board" }).locator("button:enabled");
  await expect(enabled).toHaveCount(9);
  await expect(game.board.locator("button:enabled")).toHaveCount(9);
  await game.click(31, 15, 51, 17, 72, 23, 32, 25, 52, 27, 73, 34, 43, 35, 53, 36);
  await expect(game.status).toHaveText("Winner: X");
  const won = page.getByRole("group", { name: "Top left board" });
  await expect(won).toHaveAccessibleDescription("won by X");
  await expect.poll(() => colourAt(won, 0.5, 0.2)).toBe(COLOURS.won);
});

test("digits play, and B reads the forced board", async ({ game, page }) => {
  await game.click("Ultimate");
  await game.square(11).focus();
  for (const key of "515b") await page.keyboard.press(key);
  await expect(game.square(15)).toHaveText("O");
  await expect(game.announcer).toContainText("Centre board. Row 1: X, empty, empty.");
});

test("Strong thinks offline, and the page answers while it does", async ({ game, page, host }) => {
  await cached(page);
  await host.stop();
  await game.reload();
  await game.click("Ultimate", "Vs computer", "Strong", 55);
  await expect(game.control("Go to move 2")).toBeVisible();
  await expect.poll(async () => (await searches(page))[0]).toBeGreaterThan(1000);

  const statuses = await game.board.evaluate(async (board) => {
    const status = () => document.querySelector("p[aria-live]").textContent;
    board.querySelector("button:enabled").click();
    await new Promise((resolve) => setTimeout(resolve, 100));
    const whileThinking = status();
    document.querySelector("[aria-label=Undo]").click();
    return [whileThinking, status()];
  });
  expect(statuses).toEqual(["Next player: O", "Next player: X"]);
  await page.waitForTimeout(1500);
  await expect(page.getByRole("listitem")).toHaveCount(3);
});

test("a hidden tab does not think, and moves once it is back", async ({ game, page }) => {
  await game.click("Ultimate", "Vs computer", "Strong");
  await game.square(55).evaluate((square) => square.click());
  await setHidden(page, true);
  await expect.poll(() => searches(page)).toHaveLength(1);
  await page.evaluate(() => performance.clearMarks());
  await page.waitForTimeout(1500);
  expect([await searches(page), await page.getByRole("listitem").count()]).toEqual([[], 2]);
  await setHidden(page, false);
  await expect(game.control("Go to move 2")).toBeVisible();
});

test("two tabs make one move between them", async ({ game, page, context, host }) => {
  await game.click("Ultimate", "Vs computer", "Strong");
  const other = await new Game(await context.newPage()).open(host.url);
  await game.click(55);
  await other.control("Settings").click();
  await page.waitForTimeout(2500);
  expect(JSON.parse(await game.saved()).round.moves).toHaveLength(2);
  await expect(page.getByRole("listitem")).toHaveCount(3);
});

test("the legal squares stay lit under forced colours", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.click("Ultimate", 53);
  await expect.poll(() => colourAt(game.square(35))).toBe(COLOURS.o);
  expect(await colourAt(game.square(75))).not.toBe(COLOURS.o);
});
