import { readFileSync } from "node:fs";
import { join } from "node:path";

import { COLOURS, colourAt, expect, expectColour, expectMarks, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { CODE_FOLDER } from "./support/releases.js";
import { DIST } from "./support/server.js";

const SKELETON_KEY = "tic-tac-toe/backdrop";

test("an empty board shows before the WASM arrives", async ({ page, host }) => {
  const download = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto(host.url, { waitUntil: "commit" });
  await expect(page.getByRole("img", { name: "An empty board" })).toBeVisible();
  await (await download).abort();
  await expect(page.getByText("The game could not be loaded")).toBeVisible();
});

for (const file of ["main.js", "main.css", "tic-tac-toe_bg.wasm"]) {
  test(`without its ${file} the page says so, and Try again works`, async ({ page, host }) => {
    host.overrides[`${CODE_FOLDER}/game/${file}`] = null;
    await page.goto(host.url);
    await expect(page.getByText("The game could not be loaded")).toBeInViewport();
    host.overrides = {};
    await page.getByRole("button", { name: "Try again" }).click();
    await new Game(page).ready();
  });
}

test("a host's own broken scripts do not stop the game", async ({ page, host }) => {
  const extra = '<script src="missing.js"></script><script>throw new Error("theirs")</script>';
  const body = readFileSync(join(DIST, "index.html"), "utf8") + extra;
  await page.route(host.url, (route) => route.fulfill({ body, contentType: "text/html" }));
  const game = await new Game(page).open(host.url);
  await game.click(5);
  await expectMarks(game, "....X....");
});

test("without WebGL the page says so", async ({ playwright, launchOptions, host }) => {
  const browser = await playwright.chromium.launch({
    ...launchOptions,
    args: ["--disable-3d-apis", ...launchOptions.args],
  });
  const page = await browser.newPage();
  await page.goto(host.url);
  await expect(page.getByText("This game needs WebGL")).toBeVisible();
  await browser.close();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so", async ({ page, host }) => {
    await page.goto(host.url);
    await expect(page.locator("noscript p")).toBeVisible();
    expect(await page.locator("noscript p").textContent()).toContain("This game needs JavaScript");
  });
});

const OLD_BROWSERS = {
  "no WebAssembly": () => delete window.WebAssembly,
  "no reference types": () => (WebAssembly.validate = () => false),
  "no SIMD": () => {
    const V128_TYPE = 0x7b;
    WebAssembly.validate = (bytes) => !bytes.includes(V128_TYPE);
  },
  "no Array.at": () => delete Array.prototype.at,
  "no inert": () => delete HTMLElement.prototype.inert,
  "no lookbehind, like Safari 16.3": () => {
    const construct = (Original, [source, flags]) =>
      new Original(String(source).replace("(?<=", "(?"), flags);
    window.RegExp = new Proxy(RegExp, { construct });
  },
};

for (const [lack, makeOld] of Object.entries(OLD_BROWSERS)) {
  test(`a browser with ${lack} is told that WASM may be off, or it is too old`, async ({
    page,
    host,
  }) => {
    await page.addInitScript(makeOld);
    await page.goto(host.url, { waitUntil: "networkidle" });
    await expect(page.locator("#message")).toHaveText(
      /turned off.*too old.* 16\.7.*Chrome.*Firefox/,
    );
    await expect(page.locator("#message")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("#mirror")).toBeEmpty();
  });
}

test("a trap before the first frame reloads the page, as any crash does", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    if (history.state?.recoveries) return;
    WebAssembly.instantiateStreaming = async () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  const game = await new Game(page).open(host.url);
  await game.click(5);
  expect(await page.evaluate(() => history.state.recoveries.length)).toBe(1);
});

test("a browser that can parse no other script is told too", async ({ page, host }) => {
  host.overrides[`${CODE_FOLDER}/game/main.js`] = "=> =>";
  await page.addInitScript(OLD_BROWSERS["no WebAssembly"]);
  await page.goto(host.url);
  await expect(page.getByText("too old")).toBeVisible();
});

test.describe("until the WASM arrives", () => {
  /** Reloads, and holds the WASM back. Returns the empty board. */
  async function reloadSlowly(page) {
    await page.route("**/*.wasm", () => {});
    await page.reload({ waitUntil: "commit" });
    await expect(page.getByText("Setting the table")).toBeInViewport({ ratio: 1 });
    return page.getByRole("img", { name: "An empty board" });
  }

  test("the board has the last visit's chosen theme", async ({ game, page }) => {
    await game.click("Settings", "Dark", "Close");
    await expectColour(COLOURS.darkCard, game.square(5));
    const paper = await page.locator("meta[name=theme-color]").getAttribute("content");
    const board = await reloadSlowly(page);
    expect(await colourAt(board)).toBe(COLOURS.darkCard);
    await expect(page.locator("meta[name=theme-color]")).toHaveAttribute("content", paper);
  });

  for (const [width, height] of [
    [1024, 768],
    [768, 1024],
    [390, 664],
  ]) {
    test(`it is near the real board's place at ${width}x${height}`, async ({ page, host }) => {
      await page.setViewportSize({ width, height });
      const edges = async (board) => {
        const { x, y, width, height } = await board.boundingBox();
        return { left: x, top: y, right: x + width, bottom: y + height };
      };
      const real = await edges((await new Game(page).open(host.url)).board);
      for (const [edge, at] of Object.entries(await edges(await reloadSlowly(page)))) {
        expect(Math.abs(at - real[edge]), edge).toBeLessThanOrEqual(20);
      }
    });
  }

  test("it follows a system theme and a window that have changed since", async ({ game, page }) => {
    await expectColour(COLOURS.card, game.square(5));
    await page.route("**/*.wasm", () => {});
    await page.reload({ waitUntil: "commit" });
    await page.emulateMedia({ colorScheme: "dark" });
    await page.setViewportSize({ width: 400, height: 700 });
    const board = await reloadSlowly(page);
    await expect(board).toBeInViewport({ ratio: 1 });
    expect(await colourAt(board)).toBe(COLOURS.darkCard);
  });

  test("a remembered skeleton that is damaged is ignored", async ({ game, page, host }) => {
    await expectColour(COLOURS.card, game.square(5));
    const record = await page.evaluate((key) => localStorage[key], SKELETON_KEY);
    // Away from the game, which would write its own again.
    await page.route("**/*.wasm", () => {});
    await page.goto(host.url, { waitUntil: "commit" });
    const damaged = {
      "cut short": record.slice(0, 40),
      null: "null",
      "holding styles": record.replaceAll(/#\w{6}/g, "url(tracker.png)"),
    };
    for (const [damage, text] of Object.entries(damaged)) {
      await test.step(damage, async () => {
        await page.evaluate(([key, text]) => (localStorage[key] = text), [SKELETON_KEY, text]);
        const board = await reloadSlowly(page);
        await expect(board).toBeInViewport({ ratio: 1 });
        expect(await colourAt(board)).toBe(COLOURS.card);
      });
    }
  });
});
