import {
  COLOURS,
  expect,
  expectColour,
  setHidden,
  test,
  withOfflineCopy,
} from "./support/fixtures.js";
import { Game, LONGEST_GAME, cached } from "./support/game.js";
import { skipTime, untilIdle } from "./support/time.js";

const searches = (page) =>
  page.evaluate(() => performance.getEntriesByName("search").map((it) => it.detail.evaluations));

test("each board is a group, with only the legal squares enabled", async ({ game, page }) => {
  await game.click("Ultimate", 13);
  const enabled = page.getByRole("group", { name: "Top right board" }).locator("button:enabled");
  await expect(enabled).toHaveCount(9);
  await expect(game.board.locator("button:enabled")).toHaveCount(9);

  const moves = [13, 31, 15, 51, 17, 72, 23, 32, 25, 52, 27, 73, 34, 43, 35, 53];
  await game.load({ round: { rules: "ultimate", moves } });
  await game.click(36);
  await expect(game.status).toHaveText("Winner: X");
  const won = page.getByRole("group", { name: "Top left board" });
  await expect(won).toHaveAccessibleDescription("won by X");
  // The stroke through the winning boards, beside the mark.
  await expectColour(COLOURS.win, won, 0.85);
});

withOfflineCopy("with no network", () => {
  test("Strong thinks, and the page answers while it does", async ({ game, page, host }) => {
    await cached(page);
    await host.stop();
    await game.reload();
    await game.click("Ultimate", "Vs computer", "Strong", 55);
    await expect(game.control("Go to move 2")).toBeVisible();
    await expect.poll(async () => (await searches(page))[0]).toBeGreaterThan(0);

    const statuses = await game.board.evaluate(async (board) => {
      const status = () => document.querySelector("p[aria-live]").textContent;
      board.querySelector("button:enabled").click();
      await new Promise((resolve) => setTimeout(resolve, 100));
      const whileThinking = status();
      document.querySelector("[aria-label=Undo]").click();
      return [whileThinking, status()];
    });
    expect(statuses).toEqual(["Next player: O", "Next player: X"]);
    await skipTime(page, 5);
    await untilIdle(page);
    await expect(page.getByRole("listitem")).toHaveCount(3);
  });
});

test("a hidden tab does not think, and moves once it is back", async ({ game, page }) => {
  await game.click("Ultimate", "Vs computer", "Strong");
  await game.square(55).evaluate((square) => {
    square.click();
    // In the same task, so that the search cannot finish first.
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await expect.poll(() => searches(page)).toHaveLength(1);
  await page.evaluate(() => performance.clearMarks());
  await skipTime(page, 5);
  expect([await searches(page), await page.getByRole("listitem").count()]).toEqual([[], 2]);
  await setHidden(page, false);
  await expect(game.control("Go to move 2")).toBeVisible();
});

test("two tabs make one move between them", async ({ game, page, context, host }) => {
  await game.click("Ultimate", "Vs computer", "Strong");
  const other = await new Game(await context.newPage()).open(host.url);
  await game.click(55);
  await other.control("Settings").click();
  await expect(other.control("Go to move 2")).toBeAttached();
  for (const tab of [other.page, page]) await skipTime(tab, 5);
  expect(JSON.parse(await game.saved()).round.moves).toHaveLength(2);
  await expect(page.getByRole("listitem")).toHaveCount(3);
});

test("a finger finds a move on the review's chart, and so does a program by its name", async ({
  game,
  page,
}) => {
  await game.load({ round: { rules: "ultimate", moves: LONGEST_GAME } });
  await game.click("Review");
  await game.control("Try again").waitFor();
  const { x, y, width, height } = await game.control("Go to move 40").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 15, y + height / 2);
  await page.mouse.up();
  await expect(game.control("Go to move 40")).toHaveAttribute("aria-current");
  await game.click("Go to move 7");
  await expect(game.control("Go to move 7")).toHaveAttribute("aria-current");
  await expect(game.control("Go to move 7")).toHaveAccessibleDescription(/ahead|level/);
});
