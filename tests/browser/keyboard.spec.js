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

for (const [layout, { five, b, z, notZ }] of Object.entries(LAYOUTS)) {
  test(`shortcuts work on the ${layout} layout`, async ({ game, page }) => {
    const type = ([key, code], modifiers) => press(page, { key, code, modifiers });
    await type(five);
    if (notZ) await type(notZ, CONTROL);
    await type(b);
    await expect(game.announcer).toContainText("Row 2: empty, X, empty");
    await type(z, CONTROL);
    await expectMarks(game, ".........");
  });
}

test("a held arrow chooses one radio button", async ({ game, page }) => {
  await game.control("Classic").focus();
  for (const autoRepeat of [false, true, true, true]) {
    await press(page, { key: "ArrowRight", code: "ArrowRight", autoRepeat });
    await expect(game.control("Three marks")).toBeChecked();
  }
});

test("Bring back restores an undone game, by its button and by its keys", async ({
  game,
  page,
}) => {
  await game.click(1, 4, 2, 5, 3);
  const ways = [
    () => game.click("Bring back"),
    () => page.keyboard.press("Control+y"),
    () => page.keyboard.press("Control+Shift+Z"),
  ];
  for (const bringBack of ways) {
    await game.click("Undo");
    await expect(game.status).toHaveText("Next player: X");
    await bringBack();
    await expect(game.text("Player 1 (X): 1")).toBeVisible();
  }
});
