// The page as a guest meets it: by role and name. Squares are 1 to 9 in reading order, and in
// Ultimate the tens are the board.

import { bringToFront } from "./tabs.js";

/** That of the plain address, in the site's top folder. */
export const SAVE_KEY = "tic-tac-toe/save /";

/** The name of a phone's sheet, and of the button that opens it. */
export const SHEET = "More games, or the computer";

/** A game of Ultimate that fills every square. */
export const LONGEST_GAME = [
  27, 73, 34, 43, 31, 17, 74, 44, 45, 58, 88, 82, 21, 18, 83, 36, 62, 28, 87, 72, 22, 29, 95, 55,
  52, 25, 59, 92, 26, 63, 39, 99, 98, 81, 12, 24, 49, 96, 61, 13, 32, 23, 38, 86, 69, 97, 71, 14,
  46, 68, 84, 42, 15, 51, 19, 91, 16, 65, 53, 37, 78, 85, 57, 75, 54, 47, 76, 64, 48, 89, 94, 41,
  11, 33, 35, 56, 66, 67, 79, 93, 77,
];

const BOARDS = ["Top", "Middle", "Bottom"]
  .flatMap((row) => ["left", "middle", "right"].map((column) => `${row} ${column} board`))
  .with(4, "Centre board");

export function squareName(number) {
  const [board, square] = [Math.floor(number / 10), number % 10];
  const place = `${Math.ceil(square / 3)}, column ${((square - 1) % 3) + 1}`;
  return board ? `${BOARDS[board - 1]}, row ${place}` : `Row ${place}`;
}

/** Waits until the page has its offline copy. */
export const cached = (page) =>
  page.waitForFunction(() => {
    const worker = navigator.serviceWorker.controller;
    return worker?.state === "activated" && worker.scriptURL.endsWith("/service-worker.js");
  });

export class Game {
  /** @param page a page, or a frame within one */
  constructor(page) {
    this.page = page;
    this.board = page.getByRole("group", { name: "Board", exact: true });
    this.status = page.locator("p[aria-live=polite]");
    this.dialog = page.getByRole("dialog").or(page.getByRole("alertdialog"));
    this.announcer = page.locator("div[aria-live=polite]");
  }

  async open(url) {
    await this.page.goto(url);
    await this.ready();
    return this;
  }

  async reload() {
    await bringToFront(this.page);
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.status.waitFor({ state: "attached" });
    await this.page.locator("#curtain").waitFor({ state: "hidden" });
  }

  /** A button, radio button or checkbox. */
  control(name) {
    const byRole = (role) => this.page.getByRole(role, { name, exact: true });
    return byRole("button").or(byRole("radio")).or(byRole("checkbox"));
  }

  square(number) {
    return this.control(squareName(number));
  }

  /** Text on screen, leaving out the announcer's copy of it. */
  text(text) {
    return this.page.locator("#mirror p:not([aria-live] > p)").filter({ hasText: text });
  }

  /** Clicks each in turn: a number is a square, and a string is a control's name. */
  async click(...targets) {
    await bringToFront(this.page);
    for (const target of targets) {
      await (typeof target === "number" ? this.square(target) : this.control(target)).click();
    }
  }

  /** Clicks each in turn, in a phone's sheet if there is one, and then leaves that. */
  async choose(...names) {
    const sheet = this.control(SHEET);
    if (await sheet.count()) await sheet.click();
    await this.click(...names);
    if (await this.control("Play").count()) await this.click("Play");
  }

  /** The board in reading order, such as "X...O....". */
  marks() {
    return this.board.evaluate((board) =>
      [...board.children].map((square) => square.textContent || ".").join(""),
    );
  }

  get #saveKey() {
    const { pathname, searchParams } = new URL(this.page.url());
    const key = SAVE_KEY + pathname.slice(1).replace(/[^/]*$/, "");
    const shop = searchParams.get("shop");
    const name = shop ? ` "${JSON.parse(Buffer.from(shop, "base64url")).name ?? ""}"` : "";
    return key + name + (searchParams.has("guest") ? " guest" : "");
  }

  saved() {
    return this.page.evaluate((key) => localStorage.getItem(key), this.#saveKey);
  }

  /** The first record that had to make way for another. */
  setAside() {
    return this.page.evaluate((key) => localStorage.getItem(`${key}.damaged-1`), this.#saveKey);
  }

  /** Starts again from a save. An object is a record with every other key left to its default. */
  async load(record) {
    const text = typeof record === "string" ? record : JSON.stringify({ version: 2, ...record });
    await this.page.evaluate(
      ([key, text]) => localStorage.setItem(key, text),
      [this.#saveKey, text],
    );
    await this.reload();
  }
}
