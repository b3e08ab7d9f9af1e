import { expect, expectMarks, test } from "./support/fixtures.js";
import { Game, cached } from "./support/game.js";
import { RELEASE_NAME, cachedWasm } from "./support/releases.js";
import { serve } from "./support/server.js";

test.use({ serviceWorkers: "allow" });

const deleteCaches = (page) =>
  page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });

async function expectToStartOffline(game, host) {
  await host.stop();
  await game.reload();
  await game.click(5);
  await expectMarks(game, "....X....");
}

test("hosted in a folder, it reloads with the server stopped", async ({ page }) => {
  const host = await serve({ path: "/tea/games/" });
  const game = await new Game(page).open(host.url);
  await game.click(5);
  await cached(page);
  await host.stop();
  await game.reload();
  await game.click(1);
  await game.open(`${host.url}?kiosk`);
  await expectMarks(game, "O...X....");
});

test("Settings names the build, and says when it becomes ready offline", async ({ page, host }) => {
  const build = RELEASE_NAME.slice(0, 7);
  host.overrides["service-worker.js"] = null;
  const game = await new Game(page).open(host.url);
  await game.click("Settings");
  await expect(game.text(/^Version /)).toContainText(`(${build}). Not ready offline yet.`);

  host.overrides = {};
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(game.text(/^Version /)).toContainText(`(${build}). Ready offline.`);
});

test("Settings says when the address cannot work offline", async ({ page, host }) => {
  // As over plain HTTP.
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const game = await new Game(page).open(host.url);
  await game.click("Settings");
  await expect(game.text("This address cannot work offline.")).toBeVisible();
});

test("a page that loaded past the worker is taken under it", async ({ game, page }) => {
  await cached(page);
  const session = await page.context().newCDPSession(page);
  await Promise.all([
    page.waitForEvent("load"),
    session.send("Page.reload", { ignoreCache: true }),
  ]);
  await game.ready();
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
});

test("a deleted copy is rebuilt at the next visit", async ({ game, page, host }) => {
  await cached(page);
  await deleteCaches(page);
  await game.reload();
  await expect.poll(() => cachedWasm(page)).toHaveLength(1);
  await expectToStartOffline(game, host);
});

test("Settings reports a deleted copy that cannot be rebuilt", async ({ game, page, host }) => {
  await game.click("Settings");
  await expect(game.text("Ready offline.")).toContainText(". Ready offline.");
  await game.click("Close");
  await host.stop();
  await deleteCaches(page);
  await game.click("Settings");
  await expect(game.text("Not ready offline yet.")).toBeVisible();
});

test("a host that refuses manifests and recompresses icons still gets a copy", async ({
  page,
  host,
}) => {
  host.overrides = {
    "app.webmanifest": null,
    "kiosk.webmanifest": null,
    "icon-192.png": "smaller",
  };
  const game = await new Game(page).open(host.url);
  await cached(page);
  await expectToStartOffline(game, host);
  expect(await page.evaluate(async () => (await fetch("icon-192.png")).text())).toBe("smaller");
});

test("taking over from the site's own worker is no reason to reload", async ({ page, host }) => {
  host.overrides = { "shop.html": "<p>Tea", "shop-worker.js": "// Does nothing." };
  await page.goto(`${host.url}shop.html`);
  await page.evaluate(async () => {
    await navigator.serviceWorker.register("shop-worker.js");
    await navigator.serviceWorker.ready;
  });
  let loads = 0;
  page.on("load", () => loads++);
  const game = await new Game(page).open(host.url);
  await cached(page);
  await game.click("Settings");
  await expect(game.text(". Ready offline.")).toBeVisible();
  expect(loads).toBe(1);
});
