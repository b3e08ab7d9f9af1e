import { expect, expectMarks, test } from "./support/fixtures.js";
import { Game, SHEET } from "./support/game.js";

let game;

test.beforeEach(async ({ page, host }) => {
  host.overrides["shop.html"] = "<title>The shop</title>";
  await page.goto(`${host.url}shop.html`);
  game = await new Game(page).open(host.url);
});

const goBack = (page) => page.evaluate(() => history.back());

async function expectBackToLeave(page) {
  await goBack(page);
  await expect(page).toHaveTitle("The shop");
}

test("Back closes one dialog at a time, and then leaves", async ({ page }) => {
  await game.click(5, "Settings", "Reset scores");
  await goBack(page);
  await expect(game.control("Reset scores")).toBeFocused();
  await goBack(page);
  await expect(game.dialog).toHaveCount(0);
  await expect(game.control("Settings")).toBeFocused();
  await expectMarks(game, "....X....");
  await expectBackToLeave(page);
});

test("on a phone, Back goes from Language to the sheet, and then to the game", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await game.click(5, SHEET, "Language");
  await expect(game.dialog).toHaveAccessibleName("Language");
  await goBack(page);
  await expect(game.dialog).toHaveAccessibleName(SHEET);
  await expect(game.control("Language")).toBeFocused();
  await goBack(page);
  await expect(game.dialog).toHaveCount(0);
  await expect(game.control(SHEET)).toBeFocused();
  await expectMarks(game, "....X....");
  await expectBackToLeave(page);
});

test("dialogs closed in other ways do not stand in Back's way", async ({ page }) => {
  await game.click("Tea timer", "Green, 2 minutes", "Settings", "Reset scores", "Cancel", "Close");
  await game.click("Settings");
  await goBack(page);
  await expect(game.dialog).toHaveCount(0);
  await expectBackToLeave(page);
});

test("nor does one closed by a reload", async ({ page }) => {
  await game.click("Settings");
  await game.reload();
  await expectBackToLeave(page);
});

test("Forward opens nothing, and Back still works after it", async ({ page }) => {
  await game.click("Settings");
  await page.goBack();
  await page.goForward();
  await expect(game.dialog).toHaveCount(0);
  await game.click("Tea timer");
  await goBack(page);
  await expect(game.dialog).toHaveCount(0);
  await expectBackToLeave(page);
});
