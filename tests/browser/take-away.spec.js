// A game that leaves the table: its code, its link, and the guest's address that it leads to.

import { readFileSync } from "node:fs";

import { expect, expectMarks, setHidden, test, withOfflineCopy } from "./support/fixtures.js";
import { Game, LONGEST_GAME, SAVE_KEY, cached } from "./support/game.js";
import { ROOT } from "./support/server.js";
import { JUNIPER, bandColour, heading, linkTo, photograph, shopIn } from "./support/shops.js";
import { skipTime } from "./support/time.js";

const TAKE = "Take it with you";
const PHONE = { viewport: { width: 390, height: 664 } };

/** A phone with nothing stored. */
async function openPhone(browser, link, options = {}) {
  return new Game(await browser.newPage({ ...PHONE, ...options })).open(link);
}

const storage = (game) => game.page.evaluate(() => ({ ...localStorage }));

withOfflineCopy("a camera reads the longest game from a locked tablet", () => {
  test.use({ deviceScaleFactor: 1 });

  for (const colorScheme of ["light", "dark"]) {
    test(`in the ${colorScheme} theme, and a phone finishes it offline`, async ({
      browser,
      page,
      host,
    }) => {
      await page.emulateMedia({ colorScheme });
      const shop = { ...JUNIPER, name: "Mrs Featherstonehaugh's Wharf Tea Rooms!" };
      const tablet = await new Game(page).open(linkTo(host, shop));
      await tablet.load({ round: { rules: "ultimate", moves: LONGEST_GAME.slice(0, -1) } });
      await tablet.click(TAKE);
      await expect(tablet.dialog.getByRole("button")).toHaveText(["Close"]);
      await expect(tablet.dialog.getByRole("link")).toHaveCount(0);
      const link = await photograph(page);
      expect(shopIn(link)).toEqual({ name: shop.name, colour: shop.colour });

      const phone = await openPhone(browser, link);
      await expect(heading(phone)).toHaveText(shop.name);
      await cached(phone.page);
      await host.stop();
      await phone.open(link);
      await phone.click(LONGEST_GAME.at(-1));
      await phone.reload();
      await expect(phone.status).toHaveText(/^(Winner|Draw)/);
      const { round, earlier, results } = JSON.parse(await phone.saved());
      expect([round.moves, earlier, results.length]).toEqual([LONGEST_GAME, [], 1]);
      await phone.page.close();
    });
  }
});

test("two phones play a whole game by links, and each has it once", async ({ browser, host }) => {
  const options = { permissions: ["clipboard-read", "clipboard-write"] };
  const phones = [];
  let link = `${host.url}?guest`;
  for (const [turn, square] of [5, 1, 9, 3, 2, 7, 8, undefined].entries()) {
    const phone = (phones[turn % 2] ??= await openPhone(browser, link, options));
    await phone.open(link);
    if (!square) break;
    await phone.click(square, TAKE, "Copy link");
    await expect(phone.announcer).toHaveText("Copied");
    link = await phone.page.evaluate(() => navigator.clipboard.readText());
  }
  expect(link).toBe(`${host.url}?game=classic.friend.5.1.9.3.2.7.8`);
  for (const phone of phones) {
    await phone.open(link);
    await expectMarks(phone, "OXO.X.OXX");
    await expect(phone.text("Player 1 (X): 1")).toBeVisible();
    await expect(phone.control("Earlier games")).toHaveCount(0);
    await phone.page.close();
  }
});

test("Share is called within the tap, and a refused Copy link goes away", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    navigator.share = async ({ url }) => (window.shared = [url, window.event?.type]);
    navigator.clipboard.writeText = () => Promise.reject(new Error("not in this frame"));
  });
  host.overrides["shop.json"] = JSON.stringify({ name: "Juniper" });
  const game = await new Game(page).open(`${host.url}?lang=en`);
  await game.click(5, TAKE, "Share");
  const link = `${host.url}?game=classic.friend.5`;
  expect(await page.evaluate(() => window.shared)).toEqual([link, "pointerup"]);
  await game.click("Copy link");
  await expect(game.control("Copy link")).toHaveCount(0);
});

test("a link is played once, among a message's punctuation, and only in sight", async ({
  game,
  page,
  host,
}) => {
  await game.open(`${host.url}?game=Classic,+Friend,%205.1).&lang=en`);
  await expectMarks(game, "O...X....");
  expect(page.url()).toBe(`${host.url}?guest&lang=en`);
  await game.click("Restart", 3);
  await game.reload();
  await expectMarks(game, "..X......");

  await page.addInitScript(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
  });
  await page.goto(`${host.url}?game=classic.friend.3.4`);
  await page.waitForLoadState("networkidle");
  expect(page.url()).toContain("game=");
  await setHidden(page, false);
  await expectMarks(game, "..XO.....");
});

test("a link with a mistake says so as text, and changes nothing", async ({ game, page, host }) => {
  await game.open(`${host.url}?game=classic.friend.5.1`);
  const before = await game.saved();
  for (const [text, words] of [
    ["classic.friend.<img/src=x>.5", "wrong word: “<img/src=x>”"],
    ["classic.friend.5.1.1", "move 3, “1”, cannot be played"],
    ["5.".repeat(4000), "longer than any game"],
  ]) {
    await game.open(`${host.url}?game=${text}`);
    await expect(game.text(words)).toBeVisible();
    await expectMarks(game, "O...X....");
    expect(await game.saved()).toBe(before);
  }
  await expect(page.locator("img")).toHaveCount(0);
});

test("a guest's address is never locked, and leaves the shop's table alone", async ({
  page,
  host,
}) => {
  const hiding = { ...JUNIPER, hide: ["settings"], language: "fr" };
  host.overrides["shop.json"] = JSON.stringify(hiding);
  await page.goto(`${host.url}icon.svg`);
  const oldSave = readFileSync(`${ROOT}tests/fixtures/save-v3.json`, "utf8");
  await page.evaluate((save) => localStorage.setItem("tic-tac-toe/save", save), oldSave);

  const game = new Game(page);
  for (const link of [`${host.url}?kiosk&guest`, `${linkTo(host, hiding)}&guest&kiosk`]) {
    await game.open(link);
    await expect.poll(() => bandColour(game)).toBe(JUNIPER.colour);
    await game.click(5, "Settings");
    await expect(game.control("Kiosk mode")).toHaveCount(0);
    await skipTime(page, 86_400);
    await skipTime(page, 30);
    await game.reload();
    await expectMarks(game, "....X....");
    await game.click("Tea timer", "Assam, 4 minutes");
    expect(await page.evaluate(() => document.fullscreenElement)).toBeNull();
  }
  const stored = await storage(game);
  expect([stored["tic-tac-toe/save"], stored[SAVE_KEY]]).toEqual([oldSave, undefined]);
});

test("a guest who finds shop.json gone does not end the locked table's shop", async ({
  page,
  host,
}) => {
  host.overrides["shop.json"] = JSON.stringify(JUNIPER);
  const game = await new Game(page).open(host.url);
  await expect(heading(game)).toHaveText(JUNIPER.name);
  host.overrides["shop.json"] = null;
  await expect(heading(await game.open(`${host.url}?guest`))).toHaveText("Tic-tac-toe");
  await expect(heading(await game.open(host.url))).toHaveText(JUNIPER.name);
});
