import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

import { expect, expectMarks, setHidden, test } from "./support/fixtures.js";
import { Game, cached } from "./support/game.js";
import { CODE_FOLDER, NEXT_TITLE, NEXT_WASM, cachedWasm, nextRelease } from "./support/releases.js";
import { installClock } from "./support/time.js";

test.use({ serviceWorkers: "allow" });

const publish = (host) => (host.folder = nextRelease(test.info().outputPath("release")));

/**
 * A request that reaches the old worker just as it stops makes Chromium put the swap off until that
 * worker next stops, which it does not while a debugger is attached. This stops it, and only it:
 * if the new worker is stopped as it takes over, the page's requests can go straight to the host.
 */
async function stopWorkerIfSwapWaits(page) {
  const waits = async () => (await navigator.serviceWorker.ready).waiting !== null;
  if (!(await page.evaluate(waits))) return;
  const session = await page.context().newCDPSession(page);
  const listing = new Promise((resolve) =>
    session.once("ServiceWorker.workerVersionUpdated", resolve),
  );
  await session.send("ServiceWorker.enable");
  const { versions } = await listing;
  const withStatus = (status) => versions.find((version) => version.status === status);
  const [old, next] = [withStatus("activated"), withStatus("installed")];
  if (old && next) await session.send("ServiceWorker.stopWorker", { versionId: old.versionId });
}

function pollThroughSwap(page, look) {
  // An idle page reloads as soon as the swap is made, which cuts a look short.
  const poll = () => stopWorkerIfSwapWaits(page).then(look).catch(String);
  return expect.poll(poll, { timeout: 30_000 });
}

const expectSwitch = (page) => pollThroughSwap(page, () => page.title()).toBe(NEXT_TITLE);
const expectNextCached = (page) =>
  pollThroughSwap(page, () => cachedWasm(page)).toEqual([NEXT_WASM]);

async function wake(page) {
  await setHidden(page, true);
  await setHidden(page, false);
}

/** Has the browser look for a new worker, and returns the state that this ends in. */
const tryToInstall = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
  });

/** Lets time pass, and checks that the page has not reloaded. */
async function expectNoSwitchFor(page, time) {
  await page.evaluate(() => {
    window.isStaying = true;
    // This fires as a reload is asked for, long before the page goes.
    window.navigation.addEventListener("navigate", () => (window.isStaying = false));
  });
  await page.clock.fastForward(time);
  expect(await page.evaluate(() => window.isStaying)).toBe(true);
  expect(await page.title()).toBe("Tic-tac-toe");
}

test("a new release replaces the old at the next load and keeps the game", async ({
  game,
  page,
  host,
}) => {
  await game.click(1, 5);
  await cached(page);
  publish(host);
  await page.reload();
  await expectSwitch(page);
  await game.ready();

  await host.stop();
  await game.reload();
  await expectMarks(game, "X...O....");
  await expectNextCached(page);
});

test("a half-uploaded release leaves the old one running", async ({ game, page, host }) => {
  await cached(page);
  publish(host);
  rmSync(join(host.folder, NEXT_WASM));
  expect(await tryToInstall(page)).toBe("redundant");
  await game.reload();
  await game.click(5);
  await expect(page).toHaveTitle("Tic-tac-toe");
});

test("a release waits for the language in use, and for no other", async ({ page, host }) => {
  // As if each had changed, so that the browser's cache cannot stand in for the host.
  host.headers["Cache-Control"] = "no-store";
  const game = await new Game(page).open(`${host.url}?lang=fr`);
  await cached(page);
  await game.reload();
  publish(host);
  const files = readdirSync(join(host.folder, "languages"));
  const pathOf = (name) => `languages/${files.find((file) => file.endsWith(name))}`;

  host.overrides = { [pathOf("-fr.txt")]: null };
  expect(await tryToInstall(page)).toBe("redundant");
  await game.reload();
  await expect(page).toHaveTitle("Morpion");

  host.overrides = { [pathOf("-ko.txt")]: null };
  await wake(page);
  await expectNextCached(page);
});

test("a release that cannot start is replaced", async ({ page, host }) => {
  await new Game(page).open(host.url);
  await cached(page);
  await page.addInitScript(() => {
    WebAssembly.instantiateStreaming = () => Promise.reject(new Error("broken"));
  });
  await page.reload();
  await expect(page.getByText("The game could not be loaded")).toBeVisible();
  publish(host);
  await wake(page);
  await expectSwitch(page);
});

test("a page that has missed its worker's swap still switches", async ({ page, host }) => {
  await page.addInitScript(() =>
    navigator.serviceWorker.addEventListener("controllerchange", (event) => {
      event.stopImmediatePropagation();
      window.missedSwaps = (window.missedSwaps ?? 0) + 1;
    }),
  );
  await new Game(page).open(host.url);
  await cached(page);
  publish(host);
  await wake(page);
  // The first was the first worker's.
  await pollThroughSwap(page, () => page.evaluate(() => window.missedSwaps)).toBe(2);
  await wake(page);
  await expectSwitch(page);
});

test("a page that is half loaded at the swap still gets its scripts", async ({ page, host }) => {
  await new Game(page).open(host.url);
  await cached(page);
  // Like a half-loaded page, this one has the worker and runs none of the game's scripts.
  await page.goto(`${host.url}icon.svg`);
  publish(host);
  await page.evaluate(async () => {
    navigator.serviceWorker.oncontrollerchange = () => (window.hasSwapped = true);
    await (await navigator.serviceWorker.ready).update();
  });
  await pollThroughSwap(page, () => page.evaluate(() => window.hasSwapped)).toBe(true);
  const script = `${CODE_FOLDER}/game/main.js`;
  expect(await page.evaluate(async (path) => (await fetch(path)).status, script)).toBe(200);
  await page.goto(host.url);
  await expectSwitch(page);
  await expectNextCached(page);
});

test.describe("a tablet that is never reloaded", () => {
  let game;

  test.beforeEach(async ({ page, host }) => {
    await installClock(page);
    game = await new Game(page).open(host.url);
    await cached(page);
    publish(host);
  });

  test("finds a release within the hour", async ({ page }) => {
    await game.click(5);
    await page.clock.fastForward("01:00:00");
    await expectSwitch(page);
    await expectMarks(game, "....X....");
  });

  test("finds one on waking, and plays on until its guests have gone", async ({ page }) => {
    await game.click(5);
    await wake(page);
    await expectNextCached(page);
    await expectNoSwitchFor(page, "00:30");
    await game.click(1);
    await page.clock.fastForward("10:00");
    await expectSwitch(page);
    await expectMarks(game, "O...X....");
  });
});
