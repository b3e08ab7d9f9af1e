import { activityDuring, countActivity } from "./support/activity.js";
import { expect, expectMarks, setHidden, test } from "./support/fixtures.js";
import { Game, SAVE_KEY } from "./support/game.js";
import { skipPause, skipTime, stopClock } from "./support/time.js";

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23, index = 0; size >= 1; index++) {
      try {
        localStorage.setItem(`filler ${index}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });

test("neither a reload nor a crashed tab loses anything", async ({ game, page, context, host }) => {
  await game.click(1, 4, "Go to move 1");
  await game.reload();
  await expectMarks(game, "X........");
  await expect(game.control("Go to move 2")).toBeVisible();

  await game.click(5);
  const session = await context.newCDPSession(page);
  const crash = page.waitForEvent("crash");
  session.send("Page.crash").catch(() => {});
  await crash;
  await expectMarks(await new Game(await context.newPage()).open(host.url), "X...O....");
});

for (const [cause, record] of [
  ["is not JSON", "<img src=x onerror=alert(1)>"],
  ["is too large", " ".repeat(3_000_000)],
]) {
  test(`a save that ${cause} is set aside`, async ({ game, page }) => {
    await game.load(record);
    await expect(game.text("was damaged, so you got a fresh board")).toBeVisible();
    await game.click(5, "Got it");
    await expect(page.getByText("was damaged")).toHaveCount(0);
    expect(JSON.parse(await game.saved()).round.moves).toEqual([5]);
    expect((await game.setAside()) === record).toBe(true);
  });
}

test("a save cut short under an open game is written again at once", async ({
  game,
  context,
  host,
}) => {
  await game.click(1, 5);
  host.overrides["shop.html"] = "<p>Tea";
  const other = await context.newPage();
  await other.goto(`${host.url}shop.html`);
  const stump = await other.evaluate(
    (key) => (localStorage[key] = localStorage[key].slice(0, 30)),
    SAVE_KEY,
  );
  await expect(game.text("was damaged, so this one was saved again")).toBeVisible();
  expect(JSON.parse(await game.saved()).round.moves).toEqual([1, 5]);
  expect(await game.setAside()).toBe(stump);
  await game.reload();
  await expectMarks(game, "X...O....");
});

test("a save cut short from a second tab always brings a notice", async ({
  game,
  context,
  host,
}) => {
  const idle = await new Game(await context.newPage()).open(host.url);
  await game.click(1, 5);
  await expectMarks(idle, "X...O....");
  // The tab in use dawdles between setting the record aside and writing the next, so that the
  // idle one is sure to find no record there.
  await game.page.evaluate(() => {
    const { removeItem } = Storage.prototype;
    Storage.prototype.removeItem = function (key) {
      removeItem.call(this, key);
      for (const end = Date.now() + 500; Date.now() < end;);
    };
  });
  await idle.page.addScriptTag({ content: `(${countActivity})()` });
  await idle.page.evaluate((key) => (localStorage[key] = localStorage[key].slice(0, 30)), SAVE_KEY);
  for (const tab of [idle, game]) {
    await expect(tab.text("was damaged, so this one was saved again")).toBeVisible();
  }
  expect(await idle.page.evaluate(() => window.activity.writes)).toBe(0);
  expect(JSON.parse(await game.saved()).round.moves).toEqual([1, 5]);
});

test("a tab that could not save gives way to a newer game, and keeps its own", async ({
  game,
  page,
  context,
  host,
}) => {
  await fillStorage(page);
  await game.click(9);
  await expect(game.text("not being saved")).toBeVisible();
  await setHidden(page, true);
  await page.evaluate(() => localStorage.clear());

  const second = await new Game(await context.newPage()).open(host.url);
  await second.click(1, 5);
  await setHidden(second.page, true);
  await setHidden(page, false);
  await skipTime(page, 6);
  await expect(game.text("This is the newer game")).toBeVisible();
  expect(JSON.parse(await game.setAside()).round.moves).toEqual([9]);
  await game.reload();
  await expectMarks(game, "X...O....");
});

test("setting the clock back while the page is closed adds no tea time", async ({
  game,
  page,
  host,
}) => {
  await game.click("Tea timer", "Herbal, 5 minutes");
  await skipTime(page, 180);
  await page.goto("about:blank");
  await page.addInitScript(() => {
    const now = Date.now;
    Date.now = () => now() - 3_600_000;
  });
  await game.open(host.url);
  await expect(game.text(/^Herbal (2:00|1:\d\d)$/)).toBeVisible();
});

test("with storage full play goes on, and saving resumes when there is room", async ({
  game,
  page,
}) => {
  await fillStorage(page);
  await game.click(1, 5);
  await expect(game.text("not being saved: storage is full")).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await skipTime(page, 6);
  await expect(game.text("not being saved")).toHaveCount(0);
  expect(JSON.parse(await game.saved()).round.moves).toEqual([1, 5]);
});

test("with storage blocked play goes on", async ({ page, host }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const game = await new Game(page).open(host.url);
  await game.click("Vs computer", "Perfect", 1);
  await skipPause(page);
  await expectMarks(game, "X...O....");
  await expect(game.text("not being saved: the browser blocks storage")).toHaveCount(1);
});

test("hiding the tab in use hands its game to one that can be seen", async ({
  game,
  context,
  host,
}) => {
  await game.click("Vs computer", "Perfect");
  const second = await new Game(await context.newPage()).open(host.url);
  await stopClock(second.page);
  await second.click(1);
  await setHidden(second.page, true);
  await skipPause(game.page);
  await expectMarks(game, "X...O....");
});

test("a second tab shows the same game, and the idle one neither moves nor writes", async ({
  context,
  host,
}) => {
  await context.addInitScript(countActivity);
  const first = await new Game(await context.newPage()).open(host.url);
  await first.click("Vs computer", "Perfect");
  const second = await new Game(await context.newPage()).open(host.url);

  for (const [used, idle, square, marks] of [
    [second, first, 1, "X...O...."],
    [first, second, 2, "XXO.O...."],
  ]) {
    const { writes } = await activityDuring(idle.page, async () => {
      await used.click(square);
      await expectMarks(idle, marks);
      await expectMarks(used, marks);
    });
    expect(writes).toBe(0);
  }

  await stopClock(first.page);
  await first.click(4);
  await first.page.close({ runBeforeUnload: true });
  await expect(second.status).toHaveText("Winner: O");
});
