// The page as a guest meets it: by role and name. Squares are 1 to 9 in reading order, and in
// Ultimate the tens are the board.

import { bringToFront } from "./tabs.js";

/** That of the plain address, in the site's top folder. */
export const SAVE_KEY = "tic-tac-toe/save /";

/** The name of a phone's sheet, and of the button that opens it. */
export const SHEET = "More games, or the computer";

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
    return shop ? `${key} "${JSON.parse(Buffer.from(shop, "base64url")).name ?? ""}"` : key;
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
