import { COLOURS, expect, expectMarks, test as base } from "../support/fixtures.js";
import { NEXT_TITLE, nextRelease } from "../support/releases.js";
import { decodeQrCode, shopIn } from "../support/shops.js";
import { withBrowser, workaroundsFor } from "./browsers.js";
import { Game } from "./game.js";

const test = base.extend({
  workarounds: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use, { project }) => use(await workaroundsFor(project.name)),
    { scope: "worker" },
  ],

  game: ({ host, workarounds }, use, { project }) =>
    withBrowser(project.name, workarounds, async (browser) => {
      const game = new Game(browser);
      await game.open(host.url);
      // WebKit never finishes installing a worker whose page leaves just as that begins.
      await expect
        .poll(() => browser.executeScript(() => !!navigator.serviceWorker.controller))
        .toBe(true);
      await use(game);
    }),
});

const DIALOGS = "[role=dialog], [role=alertdialog]";

async function waitForOfflineCopy(game) {
  await game.click("Settings");
  await expect
    .poll(() => game.texts("#mirror p"))
    .toContainEqual(expect.stringContaining(". Ready offline."));
  await game.click("Close");
}

async function expectPainted(game, ...squaresAndColours) {
  for (const [square, colour] of squaresAndColours) {
    await expect.poll(() => game.coloursIn(square)).toContain(colour);
  }
}

test("a game is painted, survives a reload, and is won with the server stopped", async ({
  game,
  host,
}) => {
  expect(await game.coloursIn(1)).toEqual([COLOURS.card]);
  await game.click(1, 4);
  await expectPainted(game, [1, COLOURS.x], [4, COLOURS.o]);
  await game.reload();
  await expectMarks(game, "X..O.....");

  await waitForOfflineCopy(game);
  await host.stop();
  await game.browser.get("about:blank");
  await game.open(`${host.url}?offline`);
  await game.click(2, 5);
  await expectPainted(game, [2, COLOURS.x], [5, COLOURS.o]);
  await game.click(3);
  await expectMarks(game, "XXXOO....");
  expect(await game.texts("p[aria-live]")).toEqual(["Winner: X"]);
});

test("the mirror, Back, an update and the manifest work", async ({ game, host }, info) => {
  await test.step("squares are described, and Back closes one dialog at a time", async () => {
    await expect.poll(() => game.descriptionOf(5)).toBe("empty");
    await game.click(5);
    await expect.poll(() => game.descriptionOf(5)).toBe("X");

    await game.click("Settings", "Reset scores");
    await game.browser.navigate().back();
    await expect.poll(() => game.texts("button:focus")).toEqual(["Reset scores"]);
    await game.browser.navigate().back();
    await expect.poll(() => game.texts(DIALOGS)).toEqual([]);
    await expectMarks(game, "....X....");
  });

  await test.step("a new release replaces the old and keeps the game", async () => {
    await waitForOfflineCopy(game);
    host.folder = nextRelease(info.outputPath("release"));
    await game.browser.navigate().refresh();
    await expect(async () => {
      expect(await game.texts("title")).toEqual([NEXT_TITLE]);
      expect(await game.marks()).toBe("....X....");
    }).toPass();
  });

  await test.step("a locked page links to the locked manifest alone", async () => {
    await game.open(`${host.url}?kiosk`);
    const links = () =>
      [...document.querySelectorAll("link[rel=manifest]")].map((link) => link.href);
    expect(await game.browser.executeScript(links)).toEqual([`${host.url}kiosk.webmanifest`]);
  });
});

test(
  "the set-up form makes a link that opens the shop, online and offline",
  { tag: "@release" },
  async ({ game, host }) => {
    const { browser } = game;
    const name = "Café 茶 & Co";
    const link = () => browser.executeScript(() => document.getElementById("link").value);
    await browser.get(`${host.url}setup.html`);
    await expect.poll(link).toContain("?kiosk&shop=");
    await game.element("#name").sendKeys(name);
    await game.element("#colour").sendKeys("#1d3461");
    await expect(async () => {
      expect(shopIn(await link())).toEqual({ name, colour: "#1d3461", language: "en" });
    }).toPass({ timeout: 20_000 });
    const previewHeading = () => frames[0].document.querySelector("h1")?.textContent;
    await expect.poll(() => browser.executeScript(previewHeading)).toBe(name);
    await browser.executeScript(() => document.getElementById("qr-code").scrollIntoView());
    const scanned = await link();
    await expect.poll(async () => decodeQrCode(await game.screenshot())).toBe(scanned);

    await game.open(scanned);
    expect(await game.texts("title, h1")).toEqual([name, name]);
    const manifest = async () =>
      (await fetch(document.querySelector("[rel=manifest]").href)).json();
    await expect(async () => {
      expect(await browser.executeScript(manifest)).toMatchObject({ name, start_url: scanned });
    }).toPass();
    await waitForOfflineCopy(game);
    await host.stop();
    await game.reload();
    expect(await game.texts("h1")).toEqual([name]);
  },
);

test(
  "the set-up page has its preview on a host that forbids frames",
  { tag: "@release" },
  async ({ game, host }) => {
    const { browser } = game;
    host.headers["X-Frame-Options"] = "DENY";
    await browser.get(`${host.url}setup.html`);
    await expect
      .poll(() => browser.executeScript(() => document.getElementById("link").value))
      .toContain("?kiosk&shop=");
    await game.element("#name").sendKeys("Juniper");
    const previewHeading = () =>
      document.querySelector("iframe").contentDocument?.querySelector("h1")?.textContent;
    await expect.poll(() => browser.executeScript(previewHeading)).toBe("Juniper");

    // The game reloads like this after a crash.
    await browser.executeScript(() => {
      const preview = document.querySelector("iframe").contentDocument;
      preview?.querySelector("h1")?.remove();
      preview?.location.reload();
    });
    await expect.poll(() => browser.executeScript(previewHeading)).toBe("Juniper");
  },
);

test(
  "shop.json is read, and its last good copy serves offline",
  { tag: "@release" },
  async ({ game, host }) => {
    await waitForOfflineCopy(game);
    host.overrides["shop.json"] = '{ "name": "Juniper" }';
    await game.reload();
    await expect.poll(() => game.texts("h1")).toEqual(["Juniper"]);
    await host.stop();
    await game.reload();
    expect(await game.texts("h1")).toEqual(["Juniper"]);
  },
);
