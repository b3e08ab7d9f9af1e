import { expect, expectMarks, test, withOfflineCopy } from "./support/fixtures.js";
import { Game, cached } from "./support/game.js";
import { serve } from "./support/server.js";
import { skipPause, stopClock } from "./support/time.js";

const DOWNLOAD_LIMIT = 1_300_000;

// Up to the first playable frame: the offline copy and the other languages come after it.
test("a first visit stays within the download limit", async ({ page, host }) => {
  await new Game(page).open(host.url);
  const bytes = host.sent.reduce((sum, file) => sum + file.bytes, 0);
  console.log(`A first visit downloads ${bytes} bytes.`);
  expect(bytes).toBeLessThanOrEqual(DOWNLOAD_LIMIT);
});

withOfflineCopy("with its offline copy", () => {
  test("a first visit downloads the game once, from its own origin", async ({
    context,
    page,
    host,
  }) => {
    const origins = new Set();
    context.on("request", (request) => origins.add(new URL(request.url()).origin));
    await new Game(page).open(host.url);
    await cached(page);
    expect(host.sent.filter(({ name }) => name.endsWith(".wasm"))).toHaveLength(1);
    expect([...origins]).toEqual([new URL(host.url).origin]);
  });

  for (const [answer, unknownAddress] of [
    ["404", (route) => route.fulfill({ status: 404 })],
    ["its home page", (route) => route.fulfill({ contentType: "text/html", body: "<p>Tea" })],
  ]) {
    test(`at /game with no redirect, on a host that answers ${answer} elsewhere`, async ({
      page,
    }) => {
      const host = await serve({ path: "/game/" });
      host.overrides["shop.json"] = '{ "name": "Juniper" }';
      await page.route(({ pathname }) => !pathname.startsWith("/game"), unknownAddress);
      const game = await new Game(page).open(`${host.url.slice(0, -1)}?kiosk`);
      await expect(page).toHaveURL(`${host.url}?kiosk`);
      await expect(page).toHaveTitle("Juniper");
      await game.click(5, "Settings");
      await expect(game.text(". Ready offline.")).toBeVisible();
      await host.stop();
      await game.reload();
      await expectMarks(game, "....X....");
    });
  }
});

test("an iPad finds the manifest's link right from the start, and is asked to fill the screen", async ({
  page,
  host,
}) => {
  // WebKit ignores a later change.
  await page.addInitScript(() => {
    window.changes = [];
    const note = (records) => window.changes.push(...records.map(({ oldValue }) => oldValue));
    const options = { subtree: true, attributeFilter: ["href"], attributeOldValue: true };
    new MutationObserver(note).observe(document, options);
  });
  await new Game(page).open(`${host.url}?kiosk`);
  await expect(page.locator("link[rel=manifest]")).toHaveAttribute("href", "kiosk.webmanifest");
  expect(await page.evaluate(() => window.changes)).toEqual([]);
  const meta = page.locator("meta[name=apple-mobile-web-app-capable]");
  await expect(meta).toHaveAttribute("content", "yes");
});

test.describe("in another page's frame", () => {
  let game;
  let field;

  test.beforeEach(async ({ page, host }) => {
    // Another origin, as a website builder would give it.
    const address = host.url.replace("127.0.0.1", "localhost");
    host.overrides["shop.html"] =
      `<input autofocus><iframe name="game" src="${address}" width="1000" height="700"></iframe>`;
    await page.goto(`${host.url}shop.html`);
    game = new Game(page.frame("game"));
    field = page.getByRole("textbox");
    await game.ready();
  });

  test("the game takes focus only when a guest turns to it", async ({ page }) => {
    await page.keyboard.type("15");
    await expect(field).toHaveValue("15");
    await game.click(5);
    await page.keyboard.press("1");
    await expectMarks(game, "O...X....");
  });

  test("the computer's move leaves focus with the host", async ({ page }) => {
    await stopClock(game.page);
    await game.click("Vs computer", "Perfect", 1);
    await field.focus();
    await skipPause(game.page);
    await expectMarks(game, "X...O....");
    await page.keyboard.type("9");
    await expect(field).toHaveValue("9");
  });

  test("a failure leaves focus with the host", async ({ page, host }) => {
    await page.context().route("**/*.wasm", (route) => route.abort());
    await page.goto(`${host.url}shop.html`);
    await expect(page.frame("game").getByRole("button", { name: "Try again" })).toBeVisible();
    await page.keyboard.type("tea");
    await expect(field).toHaveValue("tea");
  });
});
