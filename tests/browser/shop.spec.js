import { readFileSync } from "node:fs";
import { join } from "node:path";

import {
  colourAt,
  expect,
  expectMarks,
  setHidden,
  test,
  withOfflineCopy,
} from "./support/fixtures.js";
import { Game, cached } from "./support/game.js";
import { exposeMemory } from "./support/memory.js";
import { DIST } from "./support/server.js";
import { JUNIPER, bandColour, heading, leaveUntilCleared, linkTo } from "./support/shops.js";
import { installClock, skipTime } from "./support/time.js";

const NO_SHOP = "Tic-tac-toe";

const publish = (host, shop) => (host.overrides["shop.json"] = JSON.stringify(shop));
const expectShop = (game, name) => expect(heading(game)).toHaveText(name);

/** Makes the host hang on shop.json. Returns the way to answer at last. */
function holdBack(host) {
  let answer;
  host.overrides["shop.json"] = new Promise((resolve) => (answer = resolve));
  return answer;
}

/** Wakes the tablet, and waits until the app has had the host's new answer for shop.json. */
async function wake(page) {
  await page.evaluate(() => {
    window.hasAnswer = false;
    addEventListener("platformchange", () => (window.hasAnswer = true), { once: true });
  });
  const answer = page.waitForResponse("**/shop.json");
  await setHidden(page, true);
  await setHidden(page, false);
  await answer;
  await expect.poll(() => page.evaluate(() => window.hasAnswer)).toBe(true);
  await skipTime(page, 0);
}

test("a shop is in force from the first frame, though its file is slow", async ({ page, host }) => {
  await page.addInitScript(() => {
    window.headings = new Set();
    const note = () =>
      document.querySelectorAll("h1").forEach((h1) => window.headings.add(h1.textContent));
    new MutationObserver(note).observe(document, { subtree: true, childList: true });
  });
  // The page waits only so long, and a busy machine must not use that time up.
  await installClock(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.addInitScript(exposeMemory);
  const answer = holdBack(host);
  await page.goto(host.url);
  await expect.poll(() => page.evaluate(() => "wasmMemory" in window)).toBe(true);
  await page.clock.runFor(1000);
  answer(JSON.stringify(JUNIPER));
  await page.clock.resume();
  await new Game(page).ready();
  expect(await page.evaluate(() => [...window.headings])).toEqual([JUNIPER.name]);
});

test("a host that hangs gives the last good copy, and its late answer counts", async ({
  page,
  host,
}) => {
  publish(host, JUNIPER);
  const game = await new Game(page).open(host.url);
  const answer = holdBack(host);
  await game.reload();
  await expectShop(game, JUNIPER.name);
  answer('{ "name": "Late" }');
  await expectShop(game, "Late");
});

withOfflineCopy("with its offline copy", () => {
  test("a running kiosk takes up an edit at the clear, on waking and within the hour", async ({
    page,
    host,
  }) => {
    await installClock(page);
    publish(host, JUNIPER);
    const game = await new Game(page).open(host.url);
    await cached(page);
    await game.click(5);
    publish(host, { ...JUNIPER, name: "Spring menu" });
    await wake(page);
    await expectShop(game, JUNIPER.name);
    await expectMarks(game, "....X....");

    publish(host, { ...JUNIPER, name: "Summer menu", start: { rules: "three_marks" } });
    await leaveUntilCleared(game);
    await expectShop(game, "Summer menu");
    await expect(game.control("Three marks")).toBeChecked();

    publish(host, { ...JUNIPER, name: "Autumn menu" });
    await wake(page);
    await expectShop(game, "Autumn menu");

    publish(host, { ...JUNIPER, name: "Winter menu" });
    await page.clock.fastForward("01:00:00");
    await expect(page).toHaveTitle("Winter menu");
  });

  test("the last good copy outlasts bad edits, a failing host and no network", async ({
    page,
    host,
  }) => {
    publish(host, JUNIPER);
    const game = await new Game(page).open(host.url);
    await cached(page);

    host.overrides["shop.json"] = `{ "name": "Huge" }${" ".repeat(5_000_000)}`;
    await wake(page);
    await expect(game.text("the limit is 64 KB")).toBeVisible();
    host.overrides["shop.json"] = '{\n"name": "Broken",\n"teas": ]';
    await game.reload();
    await expect(game.text("line 3")).toBeVisible();
    await expectShop(game, JUNIPER.name);

    host.overrides["shop.json"] = 503;
    await wake(page);
    await expectShop(game, JUNIPER.name);
    await host.stop();
    await game.reload();
    await expectShop(game, JUNIPER.name);
    await expect(game.text("line 3")).toHaveCount(0);
  });

  test("a missing file, or the game's own page in its place, ends an unlocked shop", async ({
    game,
    page,
    host,
  }) => {
    await cached(page);
    for (const missing of [null, readFileSync(join(DIST, "index.html"))]) {
      publish(host, { ...JUNIPER, kiosk: false });
      await wake(page);
      await expectShop(game, JUNIPER.name);
      host.overrides["shop.json"] = missing;
      await wake(page);
      await expectShop(game, NO_SHOP);
      await expect(game.text(/shop/i)).toHaveCount(0);
    }
    await host.stop();
    await game.reload();
    await expect(page).toHaveTitle(NO_SHOP);
  });

  test("a link's shop applies to that address only", async ({ page, host }) => {
    publish(host, { name: "The site's" });
    const game = await new Game(page).open(linkTo(host, JUNIPER));
    await expectShop(game, JUNIPER.name);
    await cached(page);
    expect(host.sent.filter(({ name }) => /shop\.json|setup/.test(name))).toEqual([]);
    await host.stop();
    await game.open(host.url);
    await expectShop(game, NO_SHOP);

    await game.open(linkTo(host, JUNIPER).slice(0, -40));
    await expect(game.text("The shop link is cut short")).toBeVisible();
    await game.open(`${host.url}?shop=!!`);
    await expect(game.text("The shop link is cut short")).toBeVisible();
  });
});

const MAINTENANCE_PAGE = "<!doctype html><style>p { color: red }</style><p>Back soon";
const USELESS_ANSWERS = [
  [{ status: 200, body: "" }, "The shop file is empty"],
  [{ status: 200, contentType: "text/html", body: MAINTENANCE_PAGE }, "A web page was found"],
  [{ status: 204 }, "The shop file is empty"],
  [{ status: 202, contentType: "text/html", body: "Are you human?" }, "A web page was found"],
];

test("a useless answer is reported, and never replaces a good copy", async ({ page, host }) => {
  publish(host, JUNIPER);
  const game = await new Game(page).open(host.url);
  for (const [answer, notice] of USELESS_ANSWERS) {
    await page.route("**/shop.json", (route) => route.fulfill(answer));
    await wake(page);
    await expect(game.text(notice)).toBeVisible();
    await expectShop(game, JUNIPER.name);
  }
  await game.reload();
  await expectShop(game, JUNIPER.name);
  await expect(game.text("A web page was found")).toBeVisible();

  await page.unrouteAll();
  await wake(page);
  await expect(game.text("A web page was found")).toHaveCount(0);
  await game.click("Settings");
  await expect(game.control("Kiosk mode")).toBeDisabled();
});

test("a file's bytes reach the game as they are, whatever their encoding", async ({
  page,
  host,
}) => {
  host.overrides["shop.json"] = Buffer.from('\ufeff{"name": "Café"}', "utf16le");
  const game = await new Game(page).open(host.url);
  await expectShop(game, "Café");
  host.overrides["shop.json"] = Buffer.from('{"name": "Café"}', "latin1");
  await wake(page);
  await expect(game.text("as UTF-8")).toBeVisible();
});

test("a link may hold plain JSON, a word for off and a message's punctuation", async ({
  page,
  host,
}) => {
  const game = await new Game(page).open(`${linkTo(host, JUNIPER)}"),`);
  await expectShop(game, JUNIPER.name);
  await game.open(`${host.url}?kiosk=off&shop=${encodeURIComponent('{"name": "Larch"}')}.`);
  await expectShop(game, "Larch");
  await game.click("Settings");
  await expect(game.control("Kiosk mode")).toBeEnabled();
});

test("the first manifest has the shop's name, however late its file is", async ({ page, host }) => {
  // WebKit reads no other.
  await installClock(page);
  const answer = holdBack(host);
  await page.goto(host.url);
  const game = new Game(page);
  // The game starts without the file once it has waited long enough.
  await expect(async () => {
    await page.clock.fastForward("00:03");
    await expect(game.status).toBeAttached({ timeout: 500 });
  }).toPass();
  await expectShop(game, NO_SHOP);
  const link = page.locator("link[rel=manifest]");
  await expect(link).toHaveCount(0);
  answer(JSON.stringify(JUNIPER));
  await expect(link).toHaveAttribute("href", /Juniper/);
});

test("a host that fails on shop.json still gets a manifest", async ({ page, host }) => {
  await page.route("**/shop.json", (route) => route.abort());
  await new Game(page).open(host.url);
  await expect(page.locator("link[rel=manifest]")).toHaveAttribute("href", "app.webmanifest");
});

test("the manifest is asked for with the folder's password", async ({ browser, host }) => {
  host.password = `Basic ${btoa("owner:tea")}`;
  const page = await browser.newPage({ httpCredentials: { username: "owner", password: "tea" } });
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await new Game(page).open(host.url);
  await expect(page.locator("link[rel=manifest]")).toHaveCount(1);
  const session = await page.context().newCDPSession(page);
  expect((await session.send("Page.getAppManifest")).data).toContain("Tic-tac-toe");
  await page.close();
});

test("until the WASM arrives, a shop's colour shows at its own address alone", async ({
  page,
  host,
}) => {
  const game = await new Game(page).open(linkTo(host, JUNIPER));
  await expect.poll(() => bandColour(game)).toBe(JUNIPER.colour);
  await page.route("**/*.wasm", () => {});
  const bandAt = async (address) => {
    await page.goto(address, { waitUntil: "commit" });
    return colourAt(page.locator(".band"));
  };
  const usualBand = await bandAt(host.url);
  expect(usualBand).not.toBe(JUNIPER.colour);
  expect([usualBand, JUNIPER.colour]).not.toContain(await bandAt(linkTo(host, { name: "B" })));
  expect(await bandAt(linkTo(host, JUNIPER))).toBe(JUNIPER.colour);
});
