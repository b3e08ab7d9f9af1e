import { expect, expectMarks, test } from "./support/fixtures.js";
import { skipTime, stopClock } from "./support/time.js";

test.use({ hasTouch: true });

const DOUBLE_TAPS = {
  "a double tap": async (page, x, y) => {
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
  },
  "a double-click": (page, x, y) => page.mouse.dblclick(x, y),
};

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** A point on a dialog's button that had an enabled control beneath it, out of `boxes`. */
async function pointOver(button, boxes) {
  const box = await button.boundingBox();
  const overlap = (other, start, size) => [
    Math.max(box[start], other[start]),
    Math.min(box[start] + box[size], other[start] + other[size]),
  ];
  const shared = boxes
    .map((other) => [overlap(other, "x", "width"), overlap(other, "y", "height")])
    .find((ranges) => ranges.every(([from, to]) => to - from > 8));
  expect(shared, "this test needs the button to cover another control").toBeDefined();
  return shared.map(([from, to]) => (from + to) / 2);
}

const boxesOf = async (locator) =>
  Promise.all((await locator.all()).map((each) => each.boundingBox()));

for (const [gesture, doubleTap] of Object.entries(DOUBLE_TAPS)) {
  test(`${gesture} is two on Undo, and does not fall through Close`, async ({ game, page }) => {
    await game.click(5, 1, 2, 3);
    await stopClock(page);
    await doubleTap(page, ...(await centreOf(game.control("Undo"))));
    await expectMarks(game, "O...X....");

    await skipTime(page, 1);
    const beneath = await boxesOf(page.locator("#mirror button:enabled"));
    await game.click("Tea timer");
    const point = await pointOver(game.control("Close"), beneath);
    const saved = await game.saved();
    await skipTime(page, 1);
    await doubleTap(page, ...point);
    await expect(game.dialog).toHaveCount(0);
    await expect(game.control("Tea timer")).toBeFocused();
    expect(await game.saved()).toBe(saved);
  });
}

test("two single clicks both count, however quick", async ({ game, page }) => {
  await game.click(5);
  const beneath = await boxesOf(page.locator("#mirror button:enabled"));
  await game.click("Tea timer");
  const point = await pointOver(game.control("Close"), beneath);
  await stopClock(page);
  await page.mouse.click(...point);
  await page.mouse.click(...point);
  await expect(game.control("Tea timer")).not.toBeFocused();
});

test("a stall between its halves leaves a double tap one", async ({ game, page }) => {
  await game.click(5, 1, 2);
  const beneath = await boxesOf(page.locator("#mirror button:enabled"));
  await game.click("Tea timer");
  const [x, y] = await pointOver(game.control("Close"), beneath);
  const saved = await game.saved();
  await page.evaluate(() => {
    const stall = () => {
      for (const end = Date.now() + 800; Date.now() < end;);
    };
    addEventListener("pointerup", stall, { once: true });
  });
  // Each event carries the time of the finger, as it does from a real screen.
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [index, touchPoints] of [[{ x, y }], [], [{ x, y }], []].entries()) {
    const type = touchPoints.length > 0 ? "touchStart" : "touchEnd";
    const timestamp = start - 0.3 + 0.07 * index;
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }
  await expect(game.dialog).toHaveCount(0);
  await expect(game.control("Tea timer")).toBeFocused();
  expect(await game.saved()).toBe(saved);
});
