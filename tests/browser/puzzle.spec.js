import { expect, expectMarks, skipTime, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";

// Still Sunday in London, and already Monday 28 December 2026 here.
const MONDAY = Date.parse("2026-12-27T20:00Z");
test.use({ timezoneId: "Asia/Tokyo" });

test("the local date gives the window's puzzle, which survives a reload", async ({
  page,
  host,
}) => {
  await page.addInitScript((monday) => {
    const [now, shift] = [Date.now, monday - Date.now()];
    Date.now = () => now() + shift;
  }, MONDAY);
  const game = await new Game(page).open(host.url);
  await game.click(5, "Daily puzzle");
  await expectMarks(game, ".OXO.OXX.");
  await expect(game.text("X to play and win in 2 moves")).toBeVisible();

  await game.click(1, "Take back", 9);
  await game.reload();
  await game.click(6);
  await expect(game.status).toHaveText("Winner: X");
  await expect(game.text("Solved here today: 1")).toBeAttached();
  await game.click("Leave puzzle");
  await expectMarks(game, "....X....");
  await expect(game.text("Player 1 (X): 0")).toBeVisible();
});

test("the week says which days are solved, and midnight opens the next", async ({ page, host }) => {
  await page.addInitScript((monday) => {
    const [now, shift] = [Date.now, monday - Date.now()];
    Date.now = () => now() + shift;
  }, MONDAY);
  const game = await new Game(page).open(host.url);
  await game.click("Daily puzzle", 9, 6);
  await expect(game.control("Monday's puzzle")).toHaveAccessibleDescription("solved");
  await expect(game.control("Tuesday's puzzle")).toBeDisabled();

  await skipTime(page, 24 * 3600);
  await expect(game.text("This puzzle is from another day")).toBeVisible();
  await game.click("Today's puzzle");
  await expect(game.text("Tuesday's puzzle: gentle")).toBeVisible();
});
