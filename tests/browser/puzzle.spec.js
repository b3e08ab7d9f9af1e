import { expect, expectMarks, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { skipTime } from "./support/time.js";

// Still Sunday in London, and already Monday 28 December 2026 here.
const MONDAY = Date.parse("2026-12-27T20:00Z");
test.use({ timezoneId: "Asia/Tokyo" });

test("the local date gives the puzzle, and midnight opens the next", async ({ page, host }) => {
  await page.addInitScript((monday) => {
    const [now, shift] = [Date.now, monday - Date.now()];
    Date.now = () => now() + shift;
  }, MONDAY);
  const game = await new Game(page).open(host.url);
  await game.click("Daily puzzle");
  await expectMarks(game, ".OXO.OXX.");
  await expect(game.control("Tuesday's puzzle")).toBeDisabled();

  // It is five in the morning here, so this is still Monday in London.
  await skipTime(page, 20 * 3600);
  await expect(game.control("Tuesday's puzzle")).toBeEnabled();
});
