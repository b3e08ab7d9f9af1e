import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { colourAt, expect, expectMarks, setHidden, test } from "./support/fixtures.js";
import { Game, cached } from "./support/game.js";
import { DIST, serve } from "./support/server.js";
import { JUNIPER, bandColour, heading, leaveUntilCleared, linkTo } from "./support/shops.js";

const NO_SHOP = "Tic-tac-toe";

const publish = (host, shop) => (host.overrides["shop.json"] = JSON.stringify(shop));
const expectShop = (game, name) => expect(heading(game)).toHaveText(name);

/** Makes the host hang on shop.json. Returns the way to answer at last. */
function holdBack(host) {
  let answer;
  host.overrides["shop.json"] = new Promise((resolve) => (answer = resolve));
  return answer;
}

/** Wakes the tablet, and waits until the host has answered for shop.json. */
async function wake(page) {
  const answer = page.waitForResponse("**/shop.json");
  await setHidden(page, true);
  await setHidden(page, false);
  await answer;
  await page.waitForTimeout(300);
}

test("a shop is in force from the first frame, though its file is slow", async ({ page, host }) => {
  await page.addInitScript(() => {
    window.headings = new Set();
    const note = () =>
      document.querySelectorAll("h1").forEach((h1) => window.headings.add(h1.textContent));
    new MutationObserver(note).observe(document, { subtree: true, childList: true });
  });
  const answer = holdBack(host);
  await Promise.all([page.waitForResponse("**/*.wasm"), page.goto(host.url)]);
  await page.waitForTimeout(500);
  answer(JSON.stringify(JUNIPER));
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

test("a running kiosk takes up an edit at the clear, on waking and within the hour", async ({
  page,
  host,
}) => {
  await page.clock.install();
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
  for (const missing of [null, 410, readFileSync(join(DIST, "index.html"))]) {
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

const MAINTENANCE_PAGE = "<!doctype html><style>p { color: red }</style><p>Back soon";
const USELESS_ANSWERS = [
  [{ status: 200, body: "" }, "The shop file is empty"],
  [{ status: 200, contentType: "text/html", body: MAINTENANCE_PAGE }, "A web page was found"],
  [{ status: 204 }, "The shop file is empty"],
  [{ status: 202, contentType: "text/html", body: "Are you human?" }, "A web page was found"],
];

test.describe("a useless answer", () => {
  // Playwright can stand in for the host only where there is no worker.
  test.use({ serviceWorkers: "block" });

  test("is reported, and never replaces a good copy", async ({ page, host }) => {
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

  test("means no shop, and no notice, where there never was one", async ({ game, page }) => {
    for (const [answer] of USELESS_ANSWERS) {
      await page.route("**/shop.json", (route) => route.fulfill(answer));
      await wake(page);
      await expectShop(game, NO_SHOP);
      await expect(game.text(/shop/i)).toHaveCount(0);
    }
  });
});

test("a locked shop outlasts its file going missing, and {} ends it", async ({ page, host }) => {
  publish(host, JUNIPER);
  const game = await new Game(page).open(host.url);
  host.overrides["shop.json"] = null;
  for (const lookAgain of [() => wake(page), () => game.reload()]) {
    await lookAgain();
    await expect(game.text("shop.json is missing")).toBeVisible();
    await expectShop(game, JUNIPER.name);
  }
  await game.click("Settings");
  await expect(game.control("Kiosk mode")).toBeDisabled();
  publish(host, {});
  await game.reload();
  await expectShop(game, NO_SHOP);
});

test("a file that is not UTF-8 is said not to be, and still locks", async ({ page, host }) => {
  const text = '{"name": "Café", "kiosk": true}';
  for (const [file, name] of [
    [Buffer.from(text, "latin1"), NO_SHOP],
    [Buffer.from(text, "utf16le"), NO_SHOP],
    [Buffer.from(`\ufeff${text}`, "utf16le"), "Café"],
    [Buffer.from(`\ufeff${text}`, "utf16le").swap16(), "Café"],
    [Buffer.concat([Buffer.from("// é\n", "latin1"), Buffer.from(text)]), "Café"],
  ]) {
    host.overrides["shop.json"] = file;
    const game = await new Game(page).open(host.url);
    await expect(game.text("as UTF-8")).toHaveCount(Number(name === NO_SHOP));
    await expectShop(game, name);
    await game.click("Settings");
    await expect(game.control("Kiosk mode")).toBeDisabled();
    await page.evaluate(() => localStorage.clear());
  }
});

test("punctuation after a link is no part of it", async ({ page, host }) => {
  const game = new Game(page);
  const plainJson = `${host.url}?shop=${encodeURIComponent(JSON.stringify(JUNIPER))}`;
  const links = [".", '"),', ">_*", "。»…"].map((end) => linkTo(host, JUNIPER) + end);
  for (const link of [...links, `${plainJson}.`]) {
    await game.open(link);
    await expectShop(game, JUNIPER.name);
  }
  await game.open(`${host.url}?kiosk).`);
  await game.click("Settings");
  await expect(game.control("Kiosk mode")).toBeDisabled();
  await game.open(`${host.url}?lang=fr!`);
  await expect(game.control("Rejouer")).toBeVisible();
});

test("the first manifest has the shop's name, however late its file is", async ({ page, host }) => {
  // WebKit reads no other.
  const answer = holdBack(host);
  const game = await new Game(page).open(host.url);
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

test("each folder of a site has its own last good copy", async ({ page }, info) => {
  const folder = info.outputPath("site");
  for (const branch of ["north", "south"]) cpSync(DIST, join(folder, branch), { recursive: true });
  const host = await serve({ folder });
  host.overrides = { "north/shop.json": JSON.stringify(JUNIPER), "south/shop.json": 503 };
  const game = await new Game(page).open(`${host.url}north/index.html`);
  await expectShop(game, JUNIPER.name);
  await game.open(`${host.url}south/index.html`);
  await expectShop(game, NO_SHOP);
  await host.stop();
});

test.describe("until the WASM arrives", () => {
  test.use({ serviceWorkers: "block" });

  test("a shop's colour shows at its own address alone", async ({ page, host }) => {
    const game = await new Game(page).open(linkTo(host, JUNIPER));
    await expect.poll(() => bandColour(game)).toBe(JUNIPER.colour);
    await page.route("**/*.wasm", () => {});
    const bandAt = async (address) => {
      await page.goto(address, { waitUntil: "commit" });
      return colourAt(page.locator(".first-band"));
    };
    const usualBand = await bandAt(host.url);
    expect(usualBand).not.toBe(JUNIPER.colour);
    expect([usualBand, JUNIPER.colour]).not.toContain(await bandAt(linkTo(host, { name: "B" })));
    expect(await bandAt(linkTo(host, JUNIPER))).toBe(JUNIPER.colour);
  });
});

test("an installed page keeps the shop, its name and its lock", async ({
  playwright,
  launchOptions,
  host,
}, info) => {
  // Chromium refuses to install from the private windows that tests otherwise get.
  const context = await playwright.chromium.launchPersistentContext(
    info.outputPath("profile"),
    launchOptions,
  );
  await context.addInitScript(() => {
    navigator.storage.persist = async () => (window.isStorageLasting = true);
  });
  const game = new Game(await context.newPage());
  const session = await context.newCDPSession(game.page);
  publish(host, JUNIPER);
  for (const address of [linkTo(host, JUNIPER), host.url, `${host.url}?kiosk`]) {
    await game.open(address);
    await expect(game.page.locator("link[rel=manifest]")).toHaveCount(1);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    const { manifest, errors } = await session.send("Page.getAppManifest");
    expect([...installabilityErrors, ...errors]).toEqual([]);
    expect(manifest).toMatchObject({
      startUrl: address,
      name: JUNIPER.name,
      display: "kFullscreen",
    });
    expect(await game.page.evaluate(() => window.isStorageLasting)).toBe(true);
  }
  await context.close();
});
