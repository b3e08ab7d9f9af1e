import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect, expectMarks, test } from "./support/fixtures.js";
import { Game, cached } from "./support/game.js";
import { DIST, ROOT, serve } from "./support/server.js";

const DOWNLOAD_LIMIT = 1_150_000;

/** A second release, whose hashed files have new names as a rebuild would give them. */
function nextRelease(folder) {
  cpSync(DIST, folder, { recursive: true });
  const rename = (text) =>
    text.replaceAll(/tic-tac-toe-[0-9a-f]+/g, "tic-tac-toe-0123456789abcdef");
  for (const file of readdirSync(folder))
    renameSync(join(folder, file), join(folder, rename(file)));
  const page = join(folder, "index.html");
  writeFileSync(page, rename(readFileSync(page, "utf8")).replace("<title>", "<title>New "));
  execFileSync("bash", [join(ROOT, "scripts/lib/finish-dist.sh"), folder]);
  return folder;
}

test("a first visit stays within the download limit and on its own origin", async ({
  context,
  page,
  host,
}) => {
  const origins = new Set();
  context.on("request", (request) => origins.add(new URL(request.url()).origin));
  await new Game(page).open(host.url);
  await cached(page);
  const bytes = host.sent.reduce((sum, file) => sum + file.bytes, 0);
  console.log(`A first visit downloads ${bytes} bytes.`);
  expect(host.sent.filter(({ name }) => name.endsWith(".wasm"))).toHaveLength(1);
  expect(bytes).toBeLessThanOrEqual(DOWNLOAD_LIMIT);
  expect([...origins]).toEqual([new URL(host.url).origin]);
});

for (const path of ["/", "/tea/games/"]) {
  test(`hosted at ${path}, it reloads with the server stopped`, async ({ page }) => {
    const host = await serve({ path });
    const game = await new Game(page).open(host.url);
    await game.click(5);
    await cached(page);
    await host.stop();
    await game.reload();
    await game.click(1);
    await game.open(`${host.url}?kiosk`);
    await expectMarks(game, "O...X....");
  });
}

test("a new release replaces the old at the next load and keeps the game", async ({
  game,
  page,
  host,
}, info) => {
  await game.click(1, 5);
  await cached(page);
  host.folder = nextRelease(info.outputPath("release"));
  await page.reload();
  await expect(page).toHaveTitle("New Tic-tac-toe");
  await game.ready();

  await host.stop();
  await game.reload();
  await expectMarks(game, "X...O....");
  const files = await page.evaluate(async () => {
    const contents = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(contents)).flat().map((request) => request.url.split("/").pop());
  });
  expect(files.filter((file) => file.endsWith(".wasm"))).toEqual([
    "tic-tac-toe-0123456789abcdef_bg.wasm",
  ]);
});

test("a half-uploaded release leaves the old one running", async ({ game, page, host }, info) => {
  await cached(page);
  host.folder = nextRelease(info.outputPath("release"));
  rmSync(join(host.folder, "tic-tac-toe-0123456789abcdef_bg.wasm"));
  const ending = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
  });
  expect(ending).toBe("redundant");
  await game.reload();
  await game.click(5);
  await expect(page).toHaveTitle("Tic-tac-toe");
});

for (const query of ["", "?kiosk"]) {
  test(`the page at ./${query} installs, and opens there again`, async ({
    playwright,
    launchOptions,
    host,
  }, info) => {
    // Chromium refuses to install from the private windows that tests otherwise get.
    const context = await playwright.chromium.launchPersistentContext(
      info.outputPath("profile"),
      launchOptions,
    );
    const { page } = await new Game(await context.newPage()).open(host.url + query);
    const session = await context.newCDPSession(page);
    expect(await session.send("Page.getInstallabilityErrors")).toEqual({
      installabilityErrors: [],
    });
    const { manifest, errors } = await session.send("Page.getAppManifest");
    expect([manifest.startUrl, errors]).toEqual([host.url + query, []]);
    await context.close();
  });
}

test("the board's outline shows before the WASM arrives", async ({ page, host }) => {
  const download = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto(host.url, { waitUntil: "commit" });
  await expect(page.getByRole("img", { name: "An empty board" })).toBeVisible();
  await (await download).abort();
  await expect(page.getByText("The game could not be loaded")).toBeVisible();
});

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
    args: ["--disable-3d-apis"],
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
