import { expect, expectMarks, test } from "./support/fixtures.js";

const CONTROL = 2;

/** Presses the key at `code`, on a layout where it types `key`. */
async function press(page, { key, code, modifiers, autoRepeat }) {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", {
    type: "keyDown",
    key,
    code,
    modifiers,
    autoRepeat,
  });
}

const LAYOUTS = {
  Russian: { five: ["5", "Digit5"], b: ["и", "KeyB"], z: ["я", "KeyZ"] },
  Persian: { five: ["۵", "Digit5"], b: ["ذ", "KeyB"], z: ["ظ", "KeyZ"] },
  AZERTY: { five: ["(", "Digit5"], b: ["b", "KeyB"], z: ["z", "KeyW"], notZ: ["w", "KeyZ"] },
  QWERTZ: { five: ["5", "Digit5"], b: ["b", "KeyB"], z: ["z", "KeyY"], notZ: ["y", "KeyZ"] },
  Dvorak: { five: ["5", "Digit5"], b: ["b", "KeyN"], z: ["z", "Slash"], notZ: [";", "KeyZ"] },
};

test("shortcuts work on every layout", async ({ game, page }) => {
  const type = ([key, code], modifiers) => press(page, { key, code, modifiers });
  for (const [layout, { five, b, z, notZ }] of Object.entries(LAYOUTS)) {
    await test.step(layout, async () => {
      await type(five);
      if (notZ) await type(notZ, CONTROL);
      await type(b);
      await expect(game.announcer).toContainText("Row 2: empty, X, empty");
      await type(z, CONTROL);
      await expectMarks(game, ".........");
      await expect(game.announcer).not.toContainText("Row 2: empty, X, empty");
    });
  }
});

test("a held arrow chooses one radio button", async ({ game, page }) => {
  await game.control("Classic").focus();
  for (const autoRepeat of [false, true, true, true]) {
    await press(page, { key: "ArrowRight", code: "ArrowRight", autoRepeat });
    await expect(game.control("Three marks")).toBeChecked();
  }
});

test("the keys for Bring back reach the game", async ({ game, page }) => {
  for (const key of "14253") await page.keyboard.press(key);
  for (const keys of ["Control+y", "Control+Shift+Z"]) {
    await page.keyboard.press("Control+z");
    await expect(game.status).toHaveText("Next player: X");
    await page.keyboard.press(keys);
    await expect(game.status, keys).toHaveText("Winner: X");
  }
});
