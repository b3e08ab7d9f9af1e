import { expect, test as base } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { JUNIPER, linkTo } from "./support/shops.js";

const test = base.extend({
  // Chromium refuses to install from the private windows that tests otherwise get.
  page: async ({ playwright, launchOptions }, use, info) => {
    const profile = info.outputPath("profile");
    const context = await playwright.chromium.launchPersistentContext(profile, launchOptions);
    await use(await context.newPage());
    await context.close();
  },
});

test.use({ serviceWorkers: "allow" });

/** Opens an address, checks that it can be installed, and returns its manifest. */
async function installableManifest(page, address) {
  await new Game(page).open(address);
  await expect(page.locator("link[rel=manifest]")).toHaveCount(1);
  const session = await page.context().newCDPSession(page);
  // The browser hears of a new link a moment after the page has it.
  const verdict = () => session.send("Page.getInstallabilityErrors");
  await expect.poll(verdict).toEqual({ installabilityErrors: [] });
  const { manifest, errors } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  return manifest;
}

test("the page installs, locked or not, and opens at the same address", async ({ page, host }) => {
  for (const address of [host.url, `${host.url}?kiosk`]) {
    expect(await installableManifest(page, address)).toMatchObject({ startUrl: address });
  }
});

test("a guest's page installs as a guest's, with no game and no lock", async ({ page, host }) => {
  host.overrides["shop.json"] = JSON.stringify(JUNIPER);
  for (const query of ["?guest&kiosk", "?game=classic.friend.5"]) {
    const manifest = await installableManifest(page, host.url + query);
    expect(manifest).toMatchObject({ startUrl: `${host.url}?guest`, display: "kStandalone" });
  }
});

test("an installed page keeps the shop, its name and its lock", async ({ page, host }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.isStorageLasting = true);
  });
  host.overrides["shop.json"] = JSON.stringify(JUNIPER);
  for (const address of [linkTo(host, JUNIPER), host.url, `${host.url}?kiosk`]) {
    expect(await installableManifest(page, address)).toMatchObject({
      startUrl: address,
      name: JUNIPER.name,
      display: "kFullscreen",
    });
    await expect.poll(() => page.evaluate(() => window.isStorageLasting)).toBe(true);
  }
});
