// What an owner takes away from the set-up page: the tablets' link, shop.json and the table cards.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { expect, withOfflineCopy } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { unpackHandout } from "./support/releases.js";
import { DIST, ROOT, serve } from "./support/server.js";
import { SetupPage, test } from "./support/setup.js";
import { JUNIPER, heading, readCodes, shopIn } from "./support/shops.js";
import { skipTime } from "./support/time.js";

const MENU = readFileSync(`${ROOT}tests/fixtures/menu.tsv`, "utf8");

/** Prints the page, which must make one sheet, and returns its words and its codes. */
async function print(page, format, file) {
  await page.pdf({ path: file, format });
  const run = (...words) => execFileSync(words[0], words.slice(1), { encoding: "utf8" });
  expect(run("pdfinfo", file)).toMatch(/^Pages: +1$/m);
  run("pdftoppm", "-r", "150", "-png", "-singlefile", file, file);
  return { words: run("pdftotext", file, "-"), codes: readCodes(readFileSync(`${file}.png`)) };
}

test("the cards are one sheet of four, on A4 and on Letter", async ({
  setup,
  page,
  host,
}, info) => {
  const name = "Mrs Featherstonehaugh's Wharf Tea Rooms!";
  await setup.fill({ ...JUNIPER, name });
  await setup.field("Language").selectOption("Deutsch");
  await setup.link();
  await page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
  await setup.press("Print table cards");
  expect(await page.evaluate(() => window.hasPrinted)).toBe(true);
  for (const format of ["A4", "Letter"]) {
    const { words, codes } = await print(page, format, info.outputPath(`${format}.pdf`));
    expect(words.match(/Featherstonehaugh|Keine App/g)).toHaveLength(8);
    expect(words).not.toContain("Set up");
    expect(codes).toEqual(Array(4).fill(codes[0]));
    expect(codes[0].startsWith(`${host.url}?guest&`)).toBe(true);
    expect(shopIn(codes[0])).toEqual({ name, colour: JUNIPER.colour, teas: JUNIPER.teas });
  }
});

withOfflineCopy("a tea house has four tablets, their cards, and a change a week later", () => {
  test.use({ locale: "fr-FR", deviceScaleFactor: 1 });

  for (const [source, unpack, tag] of [
    ["the built page", () => DIST, []],
    ["the zip", unpackHandout, "@release"],
  ]) {
    test(`from ${source}`, { tag }, async ({ browser, page }, info) => {
      test.slow();
      const host = await serve({ folder: unpack(info.outputPath("site")), path: "/salon/jeu/" });
      const setup = await new SetupPage(page).open(host);
      await expect(setup.field("Language")).toHaveValue("fr");
      await setup.field("Shop name").fill("Le Cœur du Thé");
      await setup.paste(MENU);
      await expect(page.getByText("so we recommend shop.json")).toBeVisible();
      await expect(setup.problems).toBeEmpty();
      async function upload() {
        const file = await setup.download();
        await expect(page.getByText("does not have this set-up yet")).toBeVisible();
        host.overrides["shop.json"] = file;
        await page.evaluate(() => dispatchEvent(new Event("focus")));
        await expect(page.getByText("Your site has this set-up")).toBeVisible();
        return JSON.parse(file);
      }
      const { teas, ...rest } = await upload();
      expect(rest).toEqual({ name: "Le Cœur du Thé", language: "fr" });
      expect(teas).toHaveLength(14);
      const times = "0:15, 0:20, 0:25, 0:30, 0:45, 1:00";
      expect(teas[5]).toEqual({ name: "Da Hong Pao", time: times, note: "95 °C" });

      const link = await setup.scan();
      expect(link).toBe(`${host.url}?kiosk`);
      const open = async (link, viewport) =>
        new Game(await browser.newPage({ viewport, deviceScaleFactor: 0.5 })).open(link);
      const tablets = [];
      while (tablets.length < 4) tablets.push(await open(link, { width: 1024, height: 768 }));
      const { words, codes } = await print(page, "A4", info.outputPath("cards.pdf"));
      expect(words).toContain("Jouez au morpion");
      expect(codes).toEqual(Array(4).fill(`${host.url}?guest`));
      const phone = await open(codes[0], { width: 390, height: 664 });
      await expect(heading(phone)).toHaveText("Le Cœur du Thé");

      await page.goto("about:blank");
      await setup.open(host);
      await setup.press("Open shop.json");
      await setup.field("Tea 9 time").fill("4 min 30");
      expect(await upload()).toEqual({ ...rest, teas: teas.with(8, { ...teas[8], time: "4:30" }) });
      expect(await setup.link()).toBe(link);
      for (const game of [...tablets, phone]) {
        // Nobody reloads a tablet, which looks for itself when it wakes.
        await skipTime(game.page, 7 * 86_400);
        const looked = game.page.waitForResponse(/shop\.json/);
        await game.page.evaluate(() => dispatchEvent(new Event("online")));
        await (await looked).finished();
        await expect(async () => {
          await game.page.keyboard.press("Escape");
          await skipTime(game.page, 400);
          await game.click("Minuteur à thé");
          await expect(game.control(/^Assam, 4 minutes.* 30/)).toBeVisible({ timeout: 1000 });
        }).toPass({ timeout: 20_000 });
        await game.page.close();
      }
      await host.stop();
    });
  }
});

test("a file that locks keeps its lock, and one that does not gets none", async ({
  setup,
  host,
  page,
}) => {
  for (const lock of [{ kiosk: true }, {}]) {
    await setup.reopenFile(JSON.stringify({ name: "Juniper", ...lock }));
    await setup.field("Shop name").fill("Larch");
    await setup.link();
    await page.reload();
    expect(await setup.link()).toBe(`${host.url}?kiosk`);
    expect(JSON.parse(await setup.download())).toEqual({ name: "Larch", ...lock });
  }
});

test("a link that is copied in the same instant as an edit has it", async ({ setup, page }) => {
  const copied = await setup.field("Shop name").evaluate((field) => {
    let text;
    navigator.clipboard.writeText = async (link) => void (text = link);
    field.value = "Juniper";
    field.dispatchEvent(new Event("input", { bubbles: true }));
    document.getElementById("copy").click();
    return text;
  });
  expect(shopIn(copied).name).toBe("Juniper");
  await expect(page.getByText("Copied")).toBeVisible();
});

test.describe("a long menu", () => {
  test.use({ deviceScaleFactor: 1 });

  test("leads to shop.json, and in a link has a code that fits, or none", async ({
    setup,
    page,
    host,
  }) => {
    const menu = (count) =>
      Array.from(
        { length: count },
        (_, index) => `दार्जिलिंग की पहली तुड़ाई की खास सुगंधित हरी चाय, ${index + 1} min`,
      );
    await page.setViewportSize({ width: 1280, height: 900 });
    await setup.paste(menu(8).join("\n"));
    expect(await setup.scan()).toBe(await setup.link());
    await expect(page.getByText("too long for a small QR code")).toBeVisible();

    await setup.paste(menu(12).join("\n"));
    expect(await setup.link()).toBe(`${host.url}?kiosk`);
    await expect(page.getByText("Some hosts refuse a link as long")).toBeVisible();

    await setup.field("In the link").check();
    await expect(page.getByText("so it leaves them out")).toBeVisible();
    await page.setViewportSize({ width: 660, height: 330 });
    expect((await setup.qrCode.boundingBox()).height).toBeLessThan(330);

    await setup.paste(menu(30).join("\n"));
    expect((await setup.shop()).teas).toHaveLength(30);
    await expect(setup.qrCode).toBeHidden();
  });
});
