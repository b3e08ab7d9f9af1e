import { COLOURS, expect, expectColour, expectMarks, test } from "./support/fixtures.js";
import { skipTime, stopClock, untilIdle } from "./support/time.js";

/** Real multi-touch, through the DevTools protocol. */
class Fingers {
  #down = new Map();

  constructor(session) {
    this.session = session;
  }

  #send(type, touchPoints = [...this.#down.values()]) {
    return this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async press(id, target) {
    const {
      x,
      y,
      width = 0,
      height = 0,
    } = target.boundingBox ? await target.boundingBox() : target;
    this.#down.set(id, { id, x: x + width / 2, y: y + height / 2 });
    await this.#send("touchStart");
  }

  async slide(id, across, down) {
    const finger = this.#down.get(id);
    for (let step = 0; step < 4; step++) {
      finger.x += across / 4;
      finger.y += down / 4;
      await this.#send("touchMove");
    }
  }

  async lift(id) {
    await this.#send("touchEnd", [this.#down.get(id)]);
    this.#down.delete(id);
  }

  async tap(id, target) {
    await this.press(id, target);
    await this.lift(id);
  }

  async cancel() {
    this.#down.clear();
    await this.#send("touchCancel");
  }
}

const it = test.extend({
  hasTouch: true,
  fingers: async ({ page, context }, use) => use(new Fingers(await context.newCDPSession(page))),
});

it("a quick tap on a fresh screen is one action, and so is each of a double tap", async ({
  game,
  fingers,
  page,
}) => {
  await fingers.tap(1, game.square(5));
  await expectMarks(game, "....X....");
  await game.click(1, 2, 3);
  await fingers.tap(1, game.control("Undo"));
  await fingers.tap(1, game.control("Undo"));
  await untilIdle(page);
  await expectMarks(game, "O...X....");
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

it("a tap is one action, however long the page stalls in its midst", async ({
  game,
  fingers,
  page,
}) => {
  await game.click(1, 2, 3, 4);
  for (const [event, marks] of [
    ["pointerup", "XOX......"],
    ["touchend", "XO......."],
    ["mouseup", "X........"],
  ]) {
    await page.evaluate((event) => {
      window.clicked = new Promise((resolve) => addEventListener("click", resolve));
      const stall = () => {
        for (const end = Date.now() + 800; Date.now() < end;);
      };
      addEventListener(event, stall, { once: true });
    }, event);
    await fingers.tap(1, game.control("Undo"));
    await page.evaluate(() => window.clicked);
    expect(await game.marks(), `after a stall in ${event}`).toBe(marks);
  }
});

/** A busy browser handles input first, so a page's messages to itself can wait for any time. */
function holdMessages(page) {
  return page.evaluate(() => {
    MessagePort.prototype.postMessage = () => {};
  });
}

it("a click with no pointer counts, however soon after a tap", async ({ game, fingers, page }) => {
  await game.click(1, 2, 3);
  await stopClock(page);
  await holdMessages(page);
  await fingers.tap(1, game.control("Undo"));
  await expectMarks(game, "XO.......");
  await game.control("Undo").focus();
  // With no key going down, the browser makes a click alone, as it does for a screen reader.
  await fingers.session.send("Input.dispatchKeyEvent", { type: "char", text: "\r" });
  await expectMarks(game, "X........");
});

it("a key's click counts, however soon after a lift that made no click", async ({
  game,
  fingers,
  page,
}) => {
  await game.click(1, 2, 3);
  await holdMessages(page);
  await fingers.press(1, game.square(5));
  await fingers.slide(1, 200, 0);
  await fingers.lift(1);
  // With the key kept from the app, the browser makes a click of it.
  await page.evaluate(() =>
    Object.defineProperty(KeyboardEvent.prototype, "altKey", { value: true }),
  );
  await game.control("Undo").press("Enter");
  await expectMarks(game, "XO.......");
});

it("a finger shows at once, and a slow press counts and selects nothing", async ({
  game,
  fingers,
  page,
}) => {
  await stopClock(page);
  await fingers.press(1, game.square(5));
  await expectColour(COLOURS.pressed, game.square(5));
  // The browser times a long press by a clock of its own, which no test can move.
  await page.waitForTimeout(1200);
  await fingers.lift(1);
  await expectMarks(game, "....X....");
  expect(await page.evaluate(() => getSelection().toString())).toBe("");
});

it("a drifting press counts, and one that slides off or is cancelled does not", async ({
  game,
  fingers,
}) => {
  await fingers.press(1, game.square(1));
  await fingers.slide(1, 170, 0);
  await fingers.lift(1);
  await fingers.press(1, game.square(3));
  await fingers.cancel();
  await fingers.press(1, game.square(5));
  await fingers.slide(1, 50, 60);
  await fingers.lift(1);
  await expectMarks(game, "....X....");
});

it("a resting hand blocks nothing and does nothing, even alone", async ({
  game,
  fingers,
  page,
}) => {
  await fingers.press(1, game.square(9));
  await skipTime(page, 3.2);
  await fingers.lift(1);

  await fingers.press(1, game.square(9));
  await fingers.tap(2, game.square(1));
  await skipTime(page, 3.2);
  await fingers.tap(2, game.square(2));
  await fingers.lift(1);
  await untilIdle(page);
  await expectMarks(game, "XO.......");
});

it("two fingers at once make one move, and do not pinch", async ({ game, fingers, page }) => {
  await fingers.press(1, game.square(4));
  await fingers.press(2, game.square(6));
  await fingers.slide(1, -60, 0);
  await fingers.lift(1);
  await fingers.lift(2);
  await expectMarks(game, "...X.....");
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

it("a drag scrolls an overflowing history and chooses nothing", async ({ game, fingers, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.load({ round: { moves: [1, 2, 3, 5, 4, 6, 8, 7, 9] } });
  await expect(game.control("Go to game start")).not.toBeInViewport();
  await fingers.press(1, game.control("Go to move 5"));
  await fingers.slide(1, 270, 0);
  await fingers.lift(1);
  await expect(game.control("Go to game start")).toBeInViewport({ ratio: 0.95 });
  await expect(game.status).toHaveText("Draw");
  await fingers.tap(1, game.control("Go to move 1"));
  await expectMarks(game, "X........");
});

it("in Face to face, the far edge's Undo takes a touch and is not in the mirror", async ({
  game,
  fingers,
  page,
}) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await game.click("Face to face", 1, 5);
  await expect(page.locator("[aria-label=Undo]")).toHaveCount(1);
  // The far row is the near one turned round, and as far from the header as that is from the foot.
  const near = await game.control("Undo").boundingBox();
  const [header, foot] = [56, 114];
  const x = 768 - near.x - near.width;
  const y = header + (1024 - foot - near.y - near.height);
  await fingers.tap(1, { ...near, x, y });
  await expectMarks(game, "X........");
  await expect(page.locator("[aria-label=Undo]")).toHaveCount(1);
});

it("a pen plays", async ({ game, fingers }) => {
  const { x, y } = await game.square(5).boundingBox();
  for (const type of ["mousePressed", "mouseReleased"]) {
    const pen = { type, x: x + 30, y: y + 30, button: "left", clickCount: 1, pointerType: "pen" };
    await fingers.session.send("Input.dispatchMouseEvent", pen);
  }
  await expectMarks(game, "....X....");
});
