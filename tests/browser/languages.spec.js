import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { expectNoViolations } from "./support/axe.js";
import { expect, test, withOfflineCopy } from "./support/fixtures.js";
import { Game, cached } from "./support/game.js";
import { TAGS } from "./support/languages.js";
import { DIST, ROOT } from "./support/server.js";
import { linkTo } from "./support/shops.js";
import { installClock, skipTime } from "./support/time.js";

const FILES = readdirSync(join(DIST, "languages"));
const filesOf = (tag) => FILES.filter((file) => file.includes(`-${tag}.`));

const expectLanguage = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);

/** Everything that a screen reader could meet, but for the marks. */
const words = (page) =>
  page.locator("#mirror *").evaluateAll((elements) => {
    const own = (element) => (element.children.length ? "" : element.textContent);
    const all = elements.flatMap((it) => [own(it), it.ariaLabel, it.ariaDescription]);
    return all.join(" ").replaceAll(/\b[XO]\b/g, "");
  });

withOfflineCopy("with no network", () => {
  test("a guest changes language in mid-game, and a clear restores the shop's", async ({
    page,
    host,
  }) => {
    const game = await new Game(page).open(linkTo(host, { language: "de", kiosk: true }));
    await expectLanguage(page, "de");
    await cached(page);
    await game.click("Optionen");
    await expect(game.text(/^Version /)).toContainText(/\. Offline spielbar\.$/);
    await page.keyboard.press("Escape");
    await host.stop();
    await game.reload();

    await page.keyboard.press("5");
    await page.keyboard.press("1");
    await game.click("Sprache");
    await expect(async () => {
      await game.click("日本語");
      await expect(page.locator("html")).toHaveAttribute("lang", "ja", { timeout: 1000 });
    }).toPass();
    await expect(game.control("日本語")).toBeFocused();
    await expect(page).toHaveTitle("マルバツゲーム");
    await page.goBack();
    await expect(game.dialog).toHaveCount(0);
    await expect(page.locator("#mirror button:disabled").filter({ hasText: /^[XO]$/ })).toHaveText([
      "O",
      "X",
    ]);
    expect((await words(page)).replaceAll("CPU", "")).not.toMatch(/[a-z]/i);

    await skipTime(page, 3600);
    await skipTime(page, 20);
    await expectLanguage(page, "de");
    await expect(game.control("Sprache")).toBeVisible();
  });
});

test("each language is about 100 KB at most", () => {
  for (const tag of TAGS.slice(1)) {
    const sizes = filesOf(tag).map(
      (file) => gzipSync(readFileSync(join(DIST, "languages", file))).length,
    );
    expect(sizes.length, tag).toBeGreaterThan(0);
    expect(
      sizes.reduce((sum, size) => sum + size),
      tag,
    ).toBeLessThan(100_000);
  }
});

test("English starts without the others, and one that has not arrived says so", async ({
  page,
  host,
}) => {
  await installClock(page);
  for (const file of FILES) host.overrides[`languages/${file}`] = "<p>Not what was asked for";
  const game = await new Game(page).open(host.url);
  await game.click(5, "Language", "한국어");
  await expect(game.text("한국어 has not arrived yet")).toBeVisible();
  await expect(game.control("English")).toBeChecked();

  host.overrides = {};
  await expect(async () => {
    // A language that has failed is not asked for again at once.
    await page.clock.fastForward("00:03");
    await game.click("한국어");
    await expect(game.control("한국어")).toBeChecked({ timeout: 2000 });
  }).toPass();
});

test("an unknown language is English, with the tags that exist", async ({ page, host }) => {
  const game = await new Game(page).open(`${host.url}?lang=<b>sv`);
  await expect(game.text(TAGS.join(", "))).toBeVisible();
  await expectLanguage(page, "en");
});

test.describe("on a Brazilian tablet", () => {
  test.use({ locale: "pt-BR" });

  test("Português is spoken and comes first, and the page's own words remember the choice", async ({
    page,
    host,
  }) => {
    const game = await new Game(page).open(host.url);
    await game.click("Idioma");
    await expect(game.dialog.getByRole("radio").first()).toHaveText("Português");
    await expect(async () => {
      await game.click("Français");
      await expect(page).toHaveTitle("Morpion", { timeout: 1000 });
    }).toPass();
    await page.route("**/*.wasm", (route) => route.abort());
    await page.reload();
    await expectLanguage(page, "fr");
    await expect(page).toHaveTitle("Morpion");
    await expect(page.getByRole("button")).toHaveText("Réessayer");
    await expect(page.locator("#message")).toContainText("connexion");
  });
});

test.describe("on a tablet in Hong Kong", () => {
  test.use({ locale: "zh-HK" });

  test("the page picks the right Chinese before the game has loaded", async ({ page, host }) => {
    await page.route("**/*.wasm", (route) => route.abort());
    const scripts = {
      "zh-Hant": ["device", "zh-TW", "ZH_mo", "zh-hant-CN"],
      zh: ["zh", "zh-CN", "zh-SG", "zh-Hans-HK"],
    };
    for (const [tag, spellings] of Object.entries(scripts)) {
      for (const typed of spellings) {
        await page.goto(`${host.url}?lang=${typed}`);
        await expectLanguage(page, tag);
      }
    }
  });

  test("the game speaks Traditional Chinese as the device's language", async ({ page, host }) => {
    const game = await new Game(page).open(`${host.url}?lang=device`);
    await expect(game.control("重新開始")).toBeVisible();
    await expect(page).toHaveTitle("井字遊戲");
  });
});

test("Arabic runs right to left, and axe finds no violation", async ({ page, host }) => {
  await new Game(page).open(`${host.url}?lang=ar-EG`);
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  const squares = page.getByRole("group").first().getByRole("button");
  await squares.first().click();
  await expect(squares.first()).toHaveText("X");
  expect((await squares.first().boundingBox()).x).toBeLessThan(
    (await squares.nth(1).boundingBox()).x,
  );
  await expectNoViolations(page);
});

test("Chromium sets mixed directions in the order that the game does", async ({ page }) => {
  const cases = JSON.parse(readFileSync(join(ROOT, "tests/fixtures/word-order.json")));
  // A bracket's place is compared, and not which way it faces.
  const unfaced = (text) => text.replaceAll(/[()]/g, "|").replaceAll(/[«»]/g, '"');
  for (const [direction, text, fragments] of cases) {
    const seen = await page.evaluate(
      ([dir, text]) => {
        const line = Object.assign(document.createElement("pre"), { dir, textContent: text });
        document.body.append(line);
        const letters = [...text].map((letter, index) => {
          const range = new Range();
          range.setStart(line.firstChild, index);
          range.setEnd(line.firstChild, index + 1);
          const { left, right } = range.getBoundingClientRect();
          return { letter, middle: left + right };
        });
        letters.sort((one, other) => one.middle - other.middle);
        return letters
          .map(({ letter }) => letter)
          .join("")
          .replaceAll(/[\u2068\u2069]/g, "");
      },
      [direction, text],
    );
    const leftToRight = (it) => (/\p{sc=Arabic}/u.test(it) ? [...it].reverse().join("") : it);
    expect(unfaced(seen)).toBe(unfaced(fragments.map(leftToRight).join("")));
  }
});
