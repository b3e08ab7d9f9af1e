import { expect, expectMarks, test, withOfflineCopy } from "./support/fixtures.js";
import { Game, cached } from "./support/game.js";
import { installClock, skipTime } from "./support/time.js";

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

const isList = ({ name }) => name.startsWith("puzzles/");

test("a link's puzzle is a guest's, and is put on the board once", async ({ page, host }) => {
  const game = await new Game(page).open(`${host.url}?puzzle=2026-12-30.ultimate&kiosk`);
  await game.click(56);
  expect(new URL(page.url()).search).toBe("?guest");
  await expect(game.text("X to play and win in 2 moves")).toBeAttached();
  await game.reload();
  await expect(game.text("X to play and win in 2 moves")).toBeAttached();
});

test("a puzzle waits for a list that is late, and takes no other file for it", async ({
  page,
  host,
}) => {
  await installClock(page);
  await page.route("**/puzzles/*", (route) => route.fulfill({ body: "55 51\n" }));
  const game = await new Game(page).open(host.url);
  await game.click("Daily puzzle", "Ultimate puzzle");
  await expect(game.text("Waiting for the puzzle")).toBeAttached();
  await page.unroute("**/puzzles/*");
  await page.clock.fastForward(61_000);
  await expect(game.control("Three marks puzzle")).toBeAttached();
});

test("a link to a puzzle that cannot start yet outlasts a reload", async ({ page, host }) => {
  await page.route("**/puzzles/*", (route) => route.abort());
  const game = await new Game(page).open(`${host.url}?puzzle=2027-03-01.ultimate`);
  await expect(game.text("Waiting for the puzzle")).toBeAttached();
  await page.unroute("**/puzzles/*");
  await game.reload();
  await expect(game.text("X to play and win in 2 moves")).toBeAttached();
});

test("Ultimate's list is no part of a first visit", async ({ page, host }) => {
  const game = await new Game(page).open(host.url);
  await game.click(5);
  expect(host.sent.filter(isList)).toEqual([]);
  await game.click("Daily puzzle", "Ultimate puzzle");
  await expect(game.control("Three marks puzzle")).toBeAttached();
  expect(host.sent.filter(isList)).toHaveLength(1);
});

withOfflineCopy("with its offline copy", () => {
  test("Ultimate's puzzle opens with the server stopped", async ({ page, host }) => {
    const game = await new Game(page).open(host.url);
    await cached(page);
    await host.stop();
    await game.open(`${host.url}?puzzle=2027-03-01.ultimate`);
    await expect(game.text("X to play and win in 2 moves")).toBeAttached();
  });
});
