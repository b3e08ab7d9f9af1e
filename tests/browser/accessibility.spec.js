import { expectNoViolations } from "./support/axe.js";
import { COLOURS, colourAt, expect, expectColour, expectMarks, test } from "./support/fixtures.js";
import { Game, SHEET, squareName } from "./support/game.js";
import { skipPause, skipTime, stopClock, untilIdle } from "./support/time.js";

/** Presses each key, and checks where it leaves focus. A number is a square. */
async function steps(page, ...steps) {
  for (const [key, focus] of steps) {
    await page.keyboard.press(key);
    const name = typeof focus === "number" ? squareName(focus) : focus;
    await expect(page.locator(":focus"), `after ${key}`).toHaveAttribute("aria-label", name);
  }
}

test("a whole visit needs no pointer", async ({ game, page }) => {
  await expect(game.board).toBeFocused();
  await steps(
    page,
    ["Tab", 1],
    ["Enter", 2],
    ["ArrowDown", 5],
    ["Space", 6],
    ["ArrowLeft", 4],
    ["ArrowUp", 2],
  );
  await steps(page, ["2", 3], ["9", 3], ["Enter", "Board"], ["Enter", "Board"], ["b", "Board"]);
  await expect(game.status).toHaveText("Winner: X");
  await expect(game.announcer).toHaveText(
    "Row 1: X, X, X. Row 2: empty, O, empty. Row 3: empty, empty, O",
  );

  await steps(page, ["Control+z", 3], ["3", "Board"], ["Tab", "Go to game start"]);
  await steps(page, ["ArrowLeft", "Go to move 5"], ["Tab", "How to play"], ["Tab", "Language"]);
  await steps(page, ["Tab", "Settings"], ["Enter", "Take turns starting"], ["Shift+Tab", "Close"]);
  await steps(page, ["Tab", "Take turns starting"], ["Escape", "Settings"], ["Tab", "Undo"]);
  await steps(page, ["Tab", "Restart"], ["Tab", "Review"]);

  await game.board.focus();
  await steps(page, ["Shift+Tab", "Tea timer"], ["Enter", "Green, 2 minutes"]);
  await steps(page, ["Enter", "Cancel timer"]);

  await game.control("How to play").focus();
  await steps(page, ["Shift+Tab", "Go to move 5"], ["ArrowRight", "Go to game start"]);
  await steps(page, ["Enter", "Go to game start"]);
  await expectMarks(game, ".........");

  await game.control("Classic").focus();
  await steps(page, ["Tab", "Daily puzzle"], ["Tab", "Two players"], ["Tab", "Face to face"]);
  await steps(page, ["Shift+Tab", "Two players"], ["ArrowRight", "Vs computer"], ["Tab", "Easy"]);
  await steps(page, ["ArrowLeft", "Perfect"], ["Tab", "Swap sides"], ["Tab", "Cancel timer"]);
  await steps(page, ["Tab", "Tea timer"]);
  await steps(page, ["Tab", 1], ["Enter", "Board"]);
  await expect(game.square(2)).toBeFocused();
});

for (const [end, key] of [
  ["Hint", "Tab"],
  ["Classic", "Shift+Tab"],
]) {
  test(`${key} leaves the page from ${end}`, async ({ game, page }) => {
    await game.control(end).press(key);
    expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
    await expect(page.getByRole("textbox")).toHaveCount(0);
  });
}

test("the mirror tells a screen reader what is on screen", async ({ game, page }) => {
  await game.click(5);

  await test.step("a click on nothing leaves focus where it was", async () => {
    await page.mouse.click(930, 560);
    await expect(game.square(6)).toBeFocused();
  });

  await test.step("roles, states and reading order", async () => {
    await expect(page.getByRole("main")).toMatchAriaSnapshot(`
    - heading "Tic-tac-toe" [level=1]
    - radiogroup "Rules"
    - button "Daily puzzle"
    - radiogroup "Opponent":
      - radio "Two players" [checked]
      - radio "Vs computer" [checked=false]
    - checkbox "Face to face" [checked=false]
    - button "Tea timer"
    - paragraph: "Next player: O"
    - group "Board":
      - button "Row 1, column 1" [disabled=false]
      - button "Row 2, column 2" [disabled]: X
    - group "Score":
      - paragraph: "Player 1 (X): 0"
    - list "History":
      - listitem:
        - button "Go to game start"
      - listitem:
        - button "Go to move 1"
    - button "Settings"
    - button "Undo"
    - button "Restart"
    - button "Hint"
  `);
    await expect(game.control("Review")).toHaveCount(0);
    await expect(page.locator("ol > li > button[aria-current]")).toHaveAccessibleDescription(
      "X played row 2, column 2",
    );
  });

  await test.step("descriptions add nothing to a search by text or label, and do not pile up", async () => {
    const descriptions = page.locator("#descriptions > *");
    await expect(page.getByText("X", { exact: true })).toHaveCount(1);
    await expect(page.getByText("empty", { exact: true })).toHaveCount(0);
    await expect(page.getByLabel(squareName(5))).toHaveCount(1);
    const count = await descriptions.count();
    await game.click("Settings", "Close");
    await expect(descriptions).toHaveCount(count);
  });

  await test.step("descriptions reach the browser's tree through aria-describedby alone", async () => {
    // As for VoiceOver on iOS 16, which ignores this attribute.
    await page.locator("[aria-description]").evaluateAll((elements) => {
      for (const element of elements) element.removeAttribute("aria-description");
    });
    const session = await page.context().newCDPSession(page);
    const { nodes } = await session.send("Accessibility.getFullAXTree");
    const description = (name) => nodes.find((node) => node.name?.value === name).description.value;
    expect([squareName(1), squareName(5), "Go to move 1"].map(description)).toEqual([
      "empty",
      "X",
      "X played row 2, column 2",
    ]);
  });

  await test.step("a dialog shuts out the game without muting its live regions", async () => {
    await game.click("Settings");
    await expect(page.locator("[aria-modal]")).toHaveCount(0);
    await expect(game.square(5)).toHaveAttribute("inert");
    await expect(page.locator("[aria-live]:not([inert], [inert] *)")).toHaveCount(2);
  });
});

for (const [reader, traits] of [
  ["VoiceOver", { width: 0, height: 0, pointerType: "touch" }],
  ["TalkBack", { width: 1, height: 1, pressure: 0, pointerType: "mouse", clientX: 1, clientY: 1 }],
]) {
  test(`a pointer like ${reader}'s counts for nothing, and its click for one`, async ({
    game,
    page,
  }) => {
    await game.click(1);
    // Only the browser can make a trusted pointer, so a real one is dressed up.
    await page.evaluate((traits) => {
      for (const [name, value] of Object.entries(traits)) {
        const get = Object.getOwnPropertyDescriptor(
          name in MouseEvent.prototype ? MouseEvent.prototype : PointerEvent.prototype,
          name,
        ).get;
        Object.defineProperty(PointerEvent.prototype, name, {
          get() {
            return this.type === "pointermove" ? get.call(this) : value;
          },
        });
      }
      Object.defineProperty(PointerEvent.prototype, "target", {
        get() {
          return this.type === "click"
            ? document.querySelector("[aria-label='Row 3, column 3']")
            : document.body;
        },
      });
    }, traits);
    await game.click(5);
    await expectMarks(game, "X.......O");
  });
}

test("a change of the browser's default text size wakes the app", async ({ game, page }) => {
  const height = async () => (await game.control("Undo").boundingBox()).height;
  const before = await height();
  await untilIdle(page);
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await expect.poll(height).toBeGreaterThan(1.2 * before);
});

test("every control is the element found at its own centre", async ({ game, page }) => {
  await game.click(1, 5);
  for (const opener of ["Hint", "Settings"]) {
    await game.click(opener);
    const found = await page.locator("#mirror button:not([inert])").evaluateAll((buttons) =>
      buttons.map((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === button;
      }),
    );
    expect(found.length).toBeGreaterThan(9);
    expect(found).not.toContain(false);
  }
});

test("elements keep their identity through moves, dialogs and a turn of the tablet", async ({
  game,
  page,
}) => {
  await game.click(1);
  const elements = await page
    .locator("#mirror :is(button, ol, p[aria-live], div[aria-live])")
    .elementHandles();
  await game.click(5, "Face to face", "Settings", "Close");
  await page.setViewportSize({ width: 768, height: 1024 });
  const middle = ({ x, width }) => x + width / 2;
  await expect.poll(async () => middle(await game.board.boundingBox())).toBeCloseTo(384, -1);
  for (const element of elements)
    expect(await element.evaluate((element) => element.isConnected)).toBe(true);
  await expect(game.control("Settings")).toBeFocused();
});

test("a round against the computer is announced, each thing once", async ({ game, page }) => {
  await game.click("Vs computer", "Perfect");
  await page.evaluate(() => {
    window.heard = [];
    const listen = (records) => {
      for (const record of records)
        window.heard.push(...[...record.addedNodes].map((node) => node.textContent));
    };
    const observer = new MutationObserver(listen);
    for (const region of document.querySelectorAll("[aria-live]"))
      observer.observe(region, { childList: true, subtree: true });
  });
  // Each of Perfect's replies here is its only best move.
  await stopClock(page);
  for (const square of [1, 2, 4]) {
    await game.click(square);
    await skipPause(page);
  }
  await expect(game.status).toHaveText("Winner: O");
  for (let second = 0; second < 3; second++) await skipTime(page, 1.1);
  await expectMarks(game, ".........");
  expect(await page.evaluate(() => window.heard)).toEqual([
    "Next player: O",
    "X played row 1, column 1. The computer is thinking",
    "Next player: X",
    "O played row 2, column 2",
    "Next player: O",
    "X played row 1, column 2. The computer is thinking",
    "Next player: X",
    "O played row 1, column 3",
    "Next player: O",
    "X played row 2, column 1. The computer is thinking",
    "Winner: O",
    "O played row 3, column 1. Perfect wins this one. Next round in 3 seconds",
    "Next player: X",
    "New round",
  ]);
});

/** Each screen, and the clicks that lead to it from the one before. */
const WALKS = {
  "in play": {
    "at the start": [],
    "after a win": [1, 5, 2, 9, 3],
    "in a review": ["Review", "Show me"],
    "mid-game": ["Three marks", 1, 5, "Hint", "Tea timer", "Black, 4 minutes"],
    "in Ultimate": ["Ultimate", 55, 51],
    "in Face to face": ["Classic", "Face to face", 5],
    "against the computer": ["Vs computer", 5],
  },
  "in the dialogs and puzzles": {
    "in Settings": ["Settings"],
    "in the confirmation": ["Reset scores"],
    "in the choice of tea": ["Cancel", "Close", "Tea timer"],
    "in How to play": ["Close", "How to play"],
    "in the choice of language": ["Close", "Language"],
    "in a puzzle's week": ["Close", "Daily puzzle"],
    "in a puzzle": ["Hint"],
    "in Ultimate's puzzle": ["Ultimate puzzle", "Hint"],
  },
};

for (const [walk, screens] of Object.entries(WALKS)) {
  test(`axe finds no WCAG 2.2 A or AA violation ${walk}`, async ({ game, page }) => {
    for (const [screen, clicks] of Object.entries(screens)) {
      await test.step(screen, async () => {
        await game.click(...clicks);
        await expectNoViolations(page);
      });
    }
  });
}

test("nor on a phone, in its sheet or its list of three teas", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await game.click(SHEET);
  await expect(game.dialog).toHaveAccessibleName(SHEET);
  await expectNoViolations(page);

  await game.click("Close", "Tea timer", "Green, 2 minutes");
  for (const tea of ["Oolong, 3 minutes", "Herbal, 5 minutes"]) {
    await game.click(SHEET, "Tea timer", tea);
  }
  await skipTime(page, 200);
  await game.click("All timers and notices");
  await expect(game.dialog.getByRole("button", { name: "Cancel timer" })).toHaveCount(1);
  for (const name of ["Steep again", "Dismiss"]) {
    const buttons = game.dialog.getByRole("button", { name });
    await expect(buttons).toHaveCount(2);
    await expect(buttons.first()).toHaveAccessibleDescription(/Green/);
    await expect(buttons.last()).toHaveAccessibleDescription(/Oolong/);
  }
  await expectNoViolations(page);
});

test("with forced colours the board still shows and plays, and legal squares stay lit", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  await steps(page, ["Tab", 1], ["Enter", 2]);
  await expectColour(COLOURS.x, game.square(1));
  await expect(game.square(2)).toHaveCSS("outline-style", "solid");

  await game.click("Ultimate", 53);
  await expectColour(COLOURS.o, game.square(35));
  expect(await colourAt(game.square(75))).not.toBe(COLOURS.o);
});

for (const [screen, viewport] of [
  ["a tablet at 200% zoom", { width: 512, height: 384 }],
  ["a small phone", { width: 320, height: 568 }],
  ["a phone on its side", { width: 844, height: 390 }],
]) {
  test(`everything is within reach on ${screen}`, async ({ page, host }) => {
    await page.setViewportSize(viewport);
    const game = await new Game(page).open(host.url);
    await game.choose("Three marks");
    await game.click("Settings", "Dark", "Close", 1, 4, "Go to move 1", 3);
    await expectMarks(game, "X.O......");
    await expectColour(COLOURS.darkCard, game.square(6));
  });
}
