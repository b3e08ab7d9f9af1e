import { expect, expectMarks, setHidden, test } from "./support/fixtures.js";
import { Game } from "./support/game.js";
import { linkTo } from "./support/shops.js";
import { installClock, skipTime, stopClock } from "./support/time.js";

const NOISY = { settings: { game_sounds: true } };

/** Notes each sound that the page really starts, in `window.sounds`. */
function listen() {
  window.sounds = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...parameters) {
    const samples = this.buffer.getChannelData(0);
    window.audio = this.context;
    window.sounds.push({
      state: this.context.state,
      peak: samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
      silentSeconds:
        samples.findIndex((sample) => Math.abs(sample) > 0.01) / this.buffer.sampleRate,
    });
    return start.apply(this, parameters);
  };
}

const sounds = (page) => page.evaluate(() => window.sounds);

test.beforeEach(({ page }) => page.addInitScript(listen));

test("the chime reaches the speaker whole, audible and unclipped", async ({ page, host }) => {
  const game = await new Game(page).open(host.url);
  await game.click("Tea timer", "Green, 2 minutes");
  await skipTime(page, 120);
  await expect.poll(() => sounds(page)).toHaveLength(1);

  const [chime] = await sounds(page);
  expect(chime.state).toBe("running");
  expect(chime.silentSeconds).toBeLessThan(0.02);
  expect(chime.peak).toBeGreaterThan(0.1);
  expect(chime.peak).toBeLessThan(0.9);
});

/** Keeps the audio asleep until `window.allowSound` is called. */
function holdSoundBack() {
  const { resume } = AudioContext.prototype;
  const allowed = new Promise((resolve) => (window.allowSound = resolve));
  AudioContext.prototype.resume = function () {
    return allowed.then(() => resume.call(this));
  };
}

test("a chime still sounds, once, when the audio is slow to wake", async ({ page, host }) => {
  await page.addInitScript(holdSoundBack);
  const game = await new Game(page).open(host.url);
  await stopClock(page);
  await game.click("Tea timer", "Green, 2 minutes");
  await skipTime(page, 120);
  await expect(game.control("Steep again")).toBeVisible();
  // The second chime falls due while the first is still waiting.
  for (let step = 0; step < 6; step++) await skipTime(page, 3);
  await page.evaluate(() => window.allowSound());
  await expect.poll(() => sounds(page)).toHaveLength(1);
});

test("a tick that the browser holds back is dropped, not played late", async ({ page, host }) => {
  await page.addInitScript(holdSoundBack);
  const game = await new Game(page).open(linkTo(host, NOISY));
  await stopClock(page);
  await game.click(1, 2);
  await skipTime(page, 0.7);
  await page.evaluate(() => window.allowSound());
  await game.click(3);
  await expect.poll(() => page.evaluate(() => window.audio?.state)).toBe("suspended");
  expect(await sounds(page)).toHaveLength(1);
});

test("a tea that is ready while the tab is hidden changes the title, and chimes", async ({
  context,
  page,
  host,
}) => {
  await installClock(page);
  const other = await context.newPage();
  await other.addInitScript(listen);
  await new Game(other).open(host.url);
  await other.keyboard.press("5");
  await setHidden(other, true);
  const game = await new Game(page).open(host.url);
  await game.click("Tea timer", "Green, 2 minutes");
  await setHidden(page, true);
  expect(await page.title()).toBe("Tic-tac-toe");

  await expect.poll(() => new Game(other).saved()).toBe(await game.saved());
  await context.clock.fastForward("02:00");
  for (const tab of [page, other]) {
    await expect(tab).toHaveTitle("Your tea is ready · Tic-tac-toe");
  }
  await expect.poll(() => sounds(page)).toHaveLength(1);
  expect(await sounds(other)).toEqual([]);

  await setHidden(page, false);
  await expect(page).toHaveTitle("Tic-tac-toe");
  await expect(game.control("Steep again")).toBeVisible();
});

test("a device with no sound plays on in silence", async ({ page, host }) => {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.addInitScript(() => delete window.AudioContext);
  const game = await new Game(page).open(linkTo(host, NOISY));
  await game.click(1, 4);
  await expectMarks(game, "X..O.....");
  expect([...errors, ...(await sounds(page))]).toEqual([]);
});

test("a steeping tea keeps the screen awake, without going full screen", async ({ page, host }) => {
  // Headless Chromium has no screen to keep awake, and refuses the real lock.
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return Object.assign(new EventTarget(), { release: () => window.locks-- });
    };
  });
  const game = await new Game(page).open(host.url);
  await game.click("Tea timer", "Green, 2 minutes");
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
  await expect(page.locator(":fullscreen")).toHaveCount(0);
  await game.click("Cancel timer");
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
});
