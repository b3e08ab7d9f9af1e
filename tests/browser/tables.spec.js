// Each shop on a site has a table of its own, and one of them takes over the site's old save.

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { expect, expectMarks, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { DIST, ROOT, serve } from "./support/server.js";
import { JUNIPER, heading, leaveUntilCleared, linkTo } from "./support/shops.js";
import { skipPause, stopClock } from "./support/time.js";

const LARCH = { name: "Larch" };
const OLD_KEY = "tic-tac-toe/save";
const copyKey = (table) => `tic-tac-toe/save ${table}.before-upgrade`;
const OLD_SAVE = JSON.stringify({ version: 3, round: { moves: [5, 1] } });
const OLD_MARKS = "O...X....";
const EMPTY = ".........";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Leaves nothing in the site's storage but these entries. */
async function store(page, host, entries) {
  await page.goto(`${host.url}icon.svg`);
  await page.evaluate((entries) => {
    localStorage.clear();
    Object.assign(localStorage, entries);
  }, entries);
}

/** Plays at both at once. The first must be Juniper's, which is locked, and the second Larch's. */
async function expectApart(context, addresses) {
  const games = [];
  for (const address of addresses) {
    const game = await new Game(await context.newPage()).open(address);
    await game.click("Vs computer", "Perfect");
    games.push(game);
  }
  const [juniper, larch] = games;
  // Each computer answers, though the other tab was used since.
  await stopClock(juniper.page);
  await juniper.click(1);
  await larch.click(9);
  for (const game of games) await skipPause(game.page);
  await expectMarks(juniper, "X...O....");
  await expectMarks(larch, "....O...X");

  await juniper.reload();
  await expect(heading(juniper)).toHaveText(JUNIPER.name);
  await expectMarks(juniper, "X...O....");
  await leaveUntilCleared(juniper);
  await larch.reload();
  await expect(heading(larch)).toHaveText(LARCH.name);
  await expectMarks(larch, "....O...X");
}

test("two links' shops run at once, each at its own table", async ({ context, host }) => {
  await expectApart(context, [linkTo(host, JUNIPER), linkTo(host, LARCH)]);
});

test("so do the shops in two folders", async ({ context }, info) => {
  const folder = info.outputPath("site");
  for (const branch of ["north", "south"]) cpSync(DIST, join(folder, branch), { recursive: true });
  const host = await serve({ folder });
  host.overrides["north/shop.json"] = JSON.stringify(JUNIPER);
  host.overrides["south/shop.json"] = JSON.stringify(LARCH);
  await expectApart(context, [`${host.url}north/index.html`, `${host.url}south/index.html`]);

  await test.step("and each has its own last good copy", async () => {
    host.overrides = { "north/shop.json": 503, "south/shop.json": 503 };
    for (const [index, { name }] of [JUNIPER, LARCH].entries()) {
      const game = new Game(context.pages()[index]);
      await game.reload();
      await expect(heading(game)).toHaveText(name);
    }
  });
  await host.stop();
});

test("a table goes by the link's name, and the plain address shares one with ?kiosk", async ({
  game,
  host,
}) => {
  await game.load({ round: { moves: [5] }, saved_at_ms: Date.now() - 600_000 });
  await game.open(linkTo(host, LARCH));
  await game.click(1);
  for (const [address, marks] of [
    [linkTo(host, JUNIPER), EMPTY],
    [linkTo(host, { kiosk: true }), EMPTY],
    [linkTo(host, { ...LARCH, colour: "red" }), "X........"],
    [`${host.url}?kiosk`, "....X...."],
    [`${host.url}index.html`, "....X...."],
  ]) {
    await game.open(address);
    expect(await game.marks(), address).toBe(marks);
  }
});

test.describe("the site's old save", () => {
  test("goes whole to the first address, and no other", async ({ page, host }) => {
    const fixture = readFileSync(join(ROOT, "tests/fixtures/save-v3.json"), "utf8");
    // In English, and at the time of the save, so that no kiosk clears it.
    const save = fixture.replace('"pt"', "null");
    await page.clock.setFixedTime(1_798_199_900_000);
    await store(page, host, { [OLD_KEY]: save });
    const game = await new Game(page).open(linkTo(host, LARCH));
    await game.click("Earlier games");
    await expect(game.dialog.getByRole("button", { name: /move/ })).toHaveCount(5);
    expect(await stored(page)).toMatchObject({ [copyKey('/ "Larch"')]: save });
    expect(await stored(page)).not.toHaveProperty([OLD_KEY]);

    await expectMarks(await game.open(host.url), EMPTY);

    // A folder that is upgraded later has written the old key again.
    await page.goto(`${host.url}icon.svg`);
    await page.evaluate(([key, text]) => (localStorage[key] = text), [OLD_KEY, OLD_SAVE]);
    await game.open(linkTo(host, LARCH));
    expect(await stored(page)).toMatchObject({ [OLD_KEY]: OLD_SAVE });
    await expectMarks(await game.open(host.url), OLD_MARKS);
  });

  test("goes to a locked address only if it was a kiosk's, and never to the preview", async ({
    page,
    host,
  }) => {
    await store(page, host, { [OLD_KEY]: OLD_SAVE });
    const game = new Game(page);
    const startsWithUltimate = { ...JUNIPER, start: { rules: "ultimate" } };
    for (const address of [`${host.url}?kiosk`, linkTo(host, startsWithUltimate)]) {
      await game.open(address);
      await expect(game.control("Go to move 1")).toBeHidden();
    }
    await page.goto(`${host.url}setup.html`);
    await page.frameLocator("iframe").getByText("Next player: X").waitFor({ state: "attached" });
    expect(await stored(page)).toMatchObject({ [OLD_KEY]: OLD_SAVE });
    await expectMarks(await game.open(linkTo(host, { ...JUNIPER, kiosk: false })), OLD_MARKS);

    const onceLocked = { kiosk_settings: {}, kiosk_was_locked: true };
    for (const [keys, marks] of [
      [{ kiosk_settings: {} }, OLD_MARKS],
      [{ ...onceLocked, idle_since_ms: Date.now() }, OLD_MARKS],
      [onceLocked, EMPTY],
    ]) {
      await store(page, host, { [OLD_KEY]: JSON.stringify({ ...JSON.parse(OLD_SAVE), ...keys }) });
      await expectMarks(await game.open(linkTo(host, JUNIPER)), marks);
    }
  });

  test("is not lost, wherever the move is cut off", { tag: "@release" }, async ({ page, host }) => {
    // After so many changes to a save, storage takes no more, as if the browser had died.
    await page.addInitScript(() => {
      let changesLeft = Number(location.hash.slice(1) || Infinity);
      for (const method of ["setItem", "removeItem"]) {
        const original = Storage.prototype[method];
        Storage.prototype[method] = function (key, value) {
          if (key.includes("/save") && changesLeft-- <= 0) throw new Error("cut off");
          original.call(this, key, value);
        };
      }
    });
    const game = new Game(page);
    for (const changes of [0, 1, 2]) {
      await store(page, host, { [OLD_KEY]: OLD_SAVE });
      await expectMarks(await game.open(`${host.url}?cut#${changes}`), OLD_MARKS);
      await expectMarks(await game.open(host.url), OLD_MARKS);
      expect(Object.values(await stored(page))).toContain(OLD_SAVE);
      expect(await stored(page)).not.toHaveProperty([OLD_KEY]);
    }
  });
});

test("an old last good copy opens as it did, and is text from then on", async ({ page, host }) => {
  const text = '{"name": "Café", "kiosk": true}';
  host.overrides["shop.json"] = 503;
  const copy = Buffer.from(text, "latin1").toString("base64url");
  await store(page, host, { "tic-tac-toe/shop /": copy });
  const game = await new Game(page).open(host.url);
  await expect(heading(game)).toHaveText("Café");
  expect(await stored(page)).toMatchObject({ "tic-tac-toe/last-good /": text });
  expect(await stored(page)).not.toHaveProperty(["tic-tac-toe/shop /"]);
});
