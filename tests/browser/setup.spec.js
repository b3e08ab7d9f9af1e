import axe from "axe-core";

import { expect, expectMarks, withOfflineCopy } from "./support/fixtures.js";
import { Game, cached } from "./support/game.js";
import { unpackHandout } from "./support/releases.js";
import { DIST, serve } from "./support/server.js";
import { SetupPage, test } from "./support/setup.js";
import { JUNIPER, bandColour, heading, leaveUntilCleared, linkTo } from "./support/shops.js";
import { installClock } from "./support/time.js";

const SHARP_ENOUGH_TO_SCAN = { deviceScaleFactor: 1 };

const EVERY_KEY = {
  ...JUNIPER,
  language: "device",
  start: { rules: "three_marks", opponent: "medium" },
  settings: {
    take_turns_starting: true,
    start_next_round_automatically: false,
    face_to_face: true,
    reduce_motion: true,
    game_sounds: true,
    tea_chime: false,
    theme: "dark",
  },
  hide: ["settings", "hint", "tea_timer", "daily_puzzle", "take_it_with_you"],
  idle_minutes: 12,
  address: "https://example.com/game/",
};

withOfflineCopy("an owner goes to a locked tablet that works offline", () => {
  test.use(SHARP_ENOUGH_TO_SCAN);

  for (const [source, unpack, tag] of [
    ["the built page", () => DIST, []],
    ["the zip", unpackHandout, "@release"],
  ]) {
    test(`from ${source}`, { tag }, async ({ browser, context, page }, info) => {
      const host = await serve({ folder: unpack(info.outputPath("site")), path: "/tea/game/" });
      const origins = new Set();
      context.on("request", (request) => origins.add(new URL(request.url()).origin));
      const setup = await new SetupPage(page).open(host);
      await setup.fill(JUNIPER);
      await setup.field("Opponent").selectOption("Computer: Perfect (Strong in Ultimate)");
      await expect(heading(setup.preview)).toHaveText(JUNIPER.name);
      const scanned = await setup.scan();
      expect(scanned).toBe(await setup.link());
      expect([...origins]).toEqual([new URL(host.url).origin]);
      await page.close();

      const tablet = await browser.newPage();
      const game = await new Game(tablet).open(scanned);
      async function expectShopsOwnTable() {
        await expect(tablet).toHaveTitle(JUNIPER.name);
        await expect(heading(game)).toHaveText(JUNIPER.name);
        await expect.poll(() => bandColour(game)).toBe(JUNIPER.colour);
        await expect(game.control("Perfect")).toBeChecked();
        await game.click("Tea timer");
        await expect(game.control("Sencha, 1 minute 30 seconds")).toBeVisible();
        await expect(game.control("Assam, 4 minutes")).toBeVisible();
        await expect(game.control("Green, 2 minutes")).toHaveCount(0);
        await tablet.keyboard.press("Escape");
        await game.click("Settings");
        await expect(game.control("System")).toBeChecked();
        await expect(game.control("Kiosk mode")).toBeChecked();
        await expect(game.control("Kiosk mode")).toBeDisabled();
        await game.click("Close");
      }
      await expectShopsOwnTable();

      await cached(tablet);
      await host.stop();
      await game.reload();
      await game.click("Two players", "Settings", "Dark", "Close", 5);
      await expectMarks(game, "....X....");
      await leaveUntilCleared(game);
      await expectShopsOwnTable();
      await tablet.close();
    });
  }
});

test("the form has every key, and its file, its link and a reload each bring them back", async ({
  setup,
  page,
}) => {
  expect(await setup.shop()).toEqual({ language: "en", kiosk: true });
  await setup.fill(JUNIPER);
  await page.getByText("For the Windows or Linux program").click();
  await setup.field("The game's web address").fill("example.com/game/");
  await setup.field("Minutes before it clears").fill("12");
  const choices = {
    Language: "The device's own",
    Game: "Three marks",
    Opponent: "Computer: Medium",
    Theme: "Dark",
    Motion: "Reduced",
  };
  for (const [name, choice] of Object.entries(choices))
    await setup.field(name).selectOption(choice);
  for (const box of await page.locator("[type=checkbox]:not(#kiosk)").all()) await box.click();
  const link = await setup.link();
  expect(await setup.shop()).toEqual(EVERY_KEY);
  const file = await setup.download();
  expect(JSON.parse(file)).toEqual({ ...EVERY_KEY, kiosk: undefined });

  const waysBack = [
    () => page.reload(),
    () => setup.reopenLink(link),
    () => setup.reopenFile(file),
  ];
  for (const comeBack of waysBack) {
    await comeBack();
    await expect.poll(() => setup.shop()).toEqual(EVERY_KEY);
    await setup.reopenFile('{ "language": "pt-BR" }');
    await expect.poll(() => setup.shop()).toEqual({ language: "pt-BR", kiosk: true });
  }
  await setup.field("Lock the table (recommended)").uncheck();
  await expect(page.getByText("The table is not locked")).toBeVisible();
});

test("mistakes are told in the reader's words, and cost only themselves", async ({
  setup,
  host,
}) => {
  await setup.field("Shop name").fill("Juniper");
  await setup.field("Tea 1 time").fill("soon");
  await setup.field("Tea 2 time").fill("2,5 min");
  await expect(setup.problems).toContainText("“Green” needs a “time” like 3:30");
  expect((await setup.shop()).teas[0]).toMatchObject({ name: "Oolong", time: "2:30" });
  await setup.field("Tea 1 time").fill("90 s");
  await expect(setup.problems).toBeEmpty();

  await setup.reopenFile('{\n"name": "Other",\n"teas": ]');
  await expect(setup.reopened).toContainText("line 3");
  await setup.reopenLink(linkTo(host, JUNIPER).slice(0, -40));
  await expect(setup.reopened).toContainText("cut short");
  await setup.reopenLink(host.url);
  await expect(setup.reopened).toContainText("holds no set-up");
  await expect(setup.field("Shop name")).toHaveValue("Juniper");

  await setup.reopenFile(Buffer.from('\ufeff{ “Name”: “Café”, "colr": "red", }', "utf16le"));
  await expect(setup.reopened).toContainText("“colr”");
  await expect(setup.field("Shop name")).toHaveValue("Café");
});

test("the game's own teas take the shop's language, and the owner's are left alone", async ({
  setup,
  page,
}) => {
  const names = async () => (await setup.shop()).teas.map(({ name }) => name);
  await setup.field("Language").selectOption("Français");
  await setup.field("Tea 1 time").fill("2:30");
  expect(await names()).toEqual(["Vert", "Oolong", "Noir", "Tisane"]);

  await setup.field("Tea 2 name").fill("Green");
  await setup.link();
  await page.reload();
  await setup.field("Language").selectOption("Deutsch");
  expect(await names()).toEqual(["Grüntee", "Green", "Schwarztee", "Kräutertee"]);
});

test("an earlier set-up is reopened", async ({ setup, host }) => {
  await test.step("a file that holds no shop is refused, and the form is left alone", async () => {
    await setup.field("Shop name").fill("Juniper");
    for (const [contents, reason] of [
      ["", "is empty"],
      ["<!doctype html><title>Home</title>", "A web page"],
      ['{ "error": "Not found" }', "“error” is not a key"],
    ]) {
      await setup.reopenFile(contents);
      await expect(setup.reopened).toContainText(reason);
      await expect(setup.reopened).toContainText("could not be opened");
      expect(await setup.shop()).toEqual({ name: "Juniper", language: "en", kiosk: true });
    }
  });

  await test.step("a file's mistakes are in the form, marked, to be mended", async () => {
    const [sencha, assam] = JUNIPER.teas;
    const teas = [{ ...sencha, time: "3.30" }, assam];
    await setup.reopenFile(JSON.stringify({ ...JUNIPER, colour: "sky", teas }));
    await expect(setup.field("Tea 1 time")).toHaveValue("3.30");
    await expect(setup.field("Shop colour")).toHaveValue("sky");
    await expect(setup.invalidFields).toHaveCount(2);
    await setup.field("Tea 1 time").fill(sencha.time);
    await setup.field("Shop colour").fill(JUNIPER.colour);
    expect(await setup.shop()).toEqual(JUNIPER);
    await expect(setup.invalidFields).toHaveCount(0);
  });

  await test.step("a file that is not UTF-8 is said not to be, and opens as far as it can", async () => {
    await setup.reopenFile(Buffer.from('{"name": "Café", "colour": "#1d3461"}', "latin1"));
    await expect(setup.reopened).toContainText("Save it again as UTF-8");
    await expect(setup.field("Shop colour")).toHaveValue("#1d3461");
    await setup.field("Shop name").fill("Café");
    await expect.poll(() => setup.shop()).toMatchObject({ name: "Café" });
  });

  await test.step("a link is reopened from among a message's punctuation and words", async () => {
    for (const [before, after] of [
      ["", "."],
      ["<", ">,"],
      ["Is this it? (", "). Thanks!"],
    ]) {
      const shop = { name: `Juniper ${after}` };
      await setup.reopenLink(before + linkTo(host, shop) + after);
      await expect.poll(() => setup.shop()).toEqual(shop);
    }
  });

  await test.step("a guest's link is refused, as it would lose the rest", async () => {
    await setup.reopenLink(`${linkTo(host, { name: "Part" })}&guest`);
    await expect(setup.reopened).toContainText("a guest's link");
  });

  await test.step("a link that was locked by hand stays locked", async () => {
    await setup.reopenLink(`${linkTo(host, { name: "Locked" })}&kiosk`);
    await expect.poll(() => setup.shop()).toEqual({ name: "Locked", kiosk: true });
  });
});

test("on a phone, each mistake is told at its field and covers nothing", async ({
  setup,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  // An empty row is not in the document, which must not put the later marks out of step.
  await setup.field("Tea 1 name").fill("");
  await setup.field("Tea 1 time").fill("");
  const mistakes = [
    ["Shop name", "x".repeat(41), /^Shop name must be text of up to 40/],
    ["Shop colour", "sky", /^Shop colour must be like/],
    ["Tea 2 time", "3.30", /^“Oolong” needs a “time”/],
    ["Tea 4 name", "", /needs a “name”/],
    ["Minutes before it clears", "99", /from 1 to 60/],
  ];
  for (const [label, typed] of mistakes) await setup.field(label).fill(typed);
  await expect(setup.invalidFields).toHaveCount(mistakes.length);
  for (const [label, , words] of mistakes) {
    await expect(setup.field(label)).toHaveAttribute("aria-invalid", "true");
    await expect(setup.field(label)).toHaveAccessibleDescription(words);
  }
  await expect(setup.problems).toContainText("Minutes before it clears must be a whole number");
  await setup.field("Shop name").scrollIntoViewIfNeeded();
  await expect(setup.problems).not.toBeInViewport();
});

test("it offers the site's own shop.json, and nothing that only stands in for one", async ({
  page,
  host,
}) => {
  const offer = page.getByRole("button", { name: "Open shop.json" });
  host.overrides["shop.json"] = "<!doctype html><title>Home</title>";
  const setup = await new SetupPage(page).open(host);
  await expect(offer).toBeHidden();

  host.overrides["shop.json"] = JSON.stringify(JUNIPER);
  await page.reload();
  await expect(page.getByText("which this one would replace")).toBeVisible();
  expect(await setup.shop()).toEqual({ language: "en", kiosk: true });
  await offer.click();
  expect(await setup.shop()).toEqual(JUNIPER);
  await expect(page.getByText("which this one would replace")).toBeHidden();
  const looked = page.waitForResponse(/shop\.json/);
  await page.reload();
  await (await looked).finished();
  await expect(page.getByText("Your site has this set-up")).toBeVisible();
  await expect(offer).toBeHidden();

  await setup.field("Shop name").fill("My own edit");
  await setup.link();
  host.overrides["shop.json"] = JSON.stringify({ name: "A colleague's edit" });
  await page.reload();
  await offer.click();
  await expect(setup.field("Shop name")).toHaveValue("A colleague's edit");
  await setup.press("Bring back what I had typed");
  expect(await setup.shop()).toEqual({ ...JUNIPER, name: "My own edit" });
  await expect(page.getByText("which this one would replace")).toBeVisible();
});

test.describe("on a difficult host", () => {
  for (const [what, folderAnswer] of [
    ["an error", { status: 403 }],
    ["a list of files", { contentType: "text/html", body: "<a href=index.html>index.html</a>" }],
  ]) {
    test(`whose folder gives ${what}, the link and its icon name the page`, async ({
      page,
      host,
    }) => {
      const isFolder = ({ pathname }) => pathname === "/";
      await page.route(isFolder, (route) => route.fulfill(folderAnswer));
      const setup = await new SetupPage(page).open(host);
      await setup.field("Shop name").fill("Juniper");
      const link = await setup.link();
      expect(link).toContain(`${host.url}index.html?`);
      await expect(heading(await new Game(page).open(link))).toHaveText("Juniper");
      const manifest = await page.locator("link[rel=manifest]").getAttribute("href");
      expect(await (await fetch(manifest)).json()).toMatchObject({ start_url: link });
    });
  }

  for (const [header, value] of [
    ["X-Frame-Options", "DENY"],
    ["Content-Security-Policy", "default-src 'self' 'wasm-unsafe-eval'; frame-ancestors 'none'"],
  ]) {
    test(`whose ${header} forbids frames, the preview and the link work`, async ({
      page,
      host,
    }) => {
      host.headers[header] = value;
      const setup = await new SetupPage(page).open(host);
      await setup.field("Shop name").fill("Juniper");
      await expect(heading(setup.preview)).toHaveText("Juniper");
      expect(await page.evaluate(() => localStorage.length)).toBe(0);
      await expect(heading(await new Game(page).open(await setup.link()))).toHaveText("Juniper");
    });
  }

  test("that lacks the game's page, it says so", async ({ page, host }) => {
    host.overrides["index.html"] = null;
    await page.goto(`${host.url}setup.html`);
    await expect(page.getByRole("alert")).toContainText("index.html is missing");
  });

  test("where the game never starts, it says so", async ({ page, host }) => {
    await installClock(page);
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto(`${host.url}setup.html`);
    await page.clock.fastForward("00:30");
    await expect(page.getByRole("alert")).toContainText("The game has not started");
  });
});

test("the preview follows the form even in play, and leaves no trace", async ({ page, host }) => {
  const game = await new Game(page).open(host.url);
  await game.click(5);
  await page.goto(`${host.url}icon.svg`);
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  await page.addInitScript(() => {
    const note = (request) => async () => void (top.requests ??= []).push(request);
    Element.prototype.requestFullscreen = note("full screen");
    navigator.wakeLock.request = note("wake lock");
    navigator.storage.persist = note("lasting storage");
    navigator.serviceWorker.register = note("offline copy");
  });

  const setup = await new SetupPage(page).open(host);
  await expectMarks(setup.preview, ".........");
  await setup.preview.click(1);
  await expectMarks(setup.preview, "X........");
  await setup.field("Shop name").pressSequentially("Juniper");
  await expect(heading(setup.preview)).toHaveText("Juniper");
  await expect(setup.field("Shop name")).toBeFocused();

  await expect(setup.preview.page.locator("link[rel=manifest]")).toHaveCount(0);
  expect(await page.evaluate(() => window.requests)).toBeUndefined();
  expect(await stored()).toEqual(before);
});

test("markup in a name is only text, in the form, the game and the title", async ({
  setup,
  page,
  host,
}) => {
  const name = "<img src=x onerror=alert(1)>";
  const shop = { name, teas: [{ name: "<img src=x>", time: "never" }], "<img src=x>": 1 };
  await setup.reopenLink(linkTo(host, shop));
  await expect(setup.field("Shop name")).toHaveValue(name);
  await expect(setup.reopened).toContainText("“<img src=x>” needs");
  await expect(heading(setup.preview)).toHaveText(name);
  await expect(page.locator("img[src=x]")).toHaveCount(0);

  const game = await new Game(page).open(await setup.link());
  await expect(heading(game)).toHaveText(name);
  await expect(page).toHaveTitle(name);
  await expect(page.locator("img")).toHaveCount(0);
});

test("it fits a phone, and axe finds no violation in either theme", async ({ page, host }) => {
  host.overrides["shop.json"] = "{}";
  const setup = await new SetupPage(page).open(host);
  await expect(page.getByRole("button", { name: "Open shop.json" })).toBeVisible();
  await setup.reopenFile('{ "colr": 1, "idle_minutes": 99 }');
  await expect(setup.reopened).toContainText("colr");
  await setup.field("Tea 1 time").fill("soon");
  await expect(setup.problems).toContainText("Green");
  await page.evaluate(axe.source);
  for (const [colorScheme, width] of [
    ["light", 1280],
    ["dark", 320],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 700 });
    await page.evaluate(() => scrollTo(0, 0));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    // The game in the frame has tests of its own.
    const { violations, passes } = await page.evaluate(() => window.axe.run({ iframes: false }));
    expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
    expect(passes.map(({ id }) => id)).toContain("color-contrast");
  }
});

test("the link is made even where the preview has no WebGL", async ({ page, host }) => {
  await page.addInitScript(() => {
    if (window !== top) HTMLCanvasElement.prototype.getContext = () => null;
  });
  const setup = new SetupPage(page);
  await page.goto(`${host.url}setup.html`);
  await expect(page.frameLocator("iframe").getByText("This game needs WebGL")).toBeVisible();
  await setup.field("Shop name").fill("Juniper");
  expect(await setup.shop()).toEqual({ name: "Juniper", language: "en", kiosk: true });
});

test("opened from a folder on the computer, it says to upload it", async ({ page, host }) => {
  await page.goto(`file://${host.folder}/setup.html`);
  await expect(page.getByText("Upload the whole folder")).toBeVisible();
});
