// The page as a guest meets it, through WebDriver. Squares are 1 to 9 in reading order.

import { expect } from "@playwright/test";
import { PNG } from "pngjs";

import { squareName } from "../support/game.js";

/** A number is a square, and a string is a control's name. */
const selector = (target) =>
  `button[aria-label="${typeof target === "number" ? squareName(target) : target}"]`;

export class Game {
  constructor(browser) {
    this.browser = browser;
  }

  async open(url) {
    await this.browser.get(url);
    await this.#ready();
  }

  /** Leaves and comes back, since Firefox's driver reloads past the service worker. */
  async reload() {
    const url = await this.browser.executeScript(() => location.href);
    await this.browser.get("about:blank");
    await this.open(url);
  }

  async #ready() {
    await expect.poll(() => this.texts("#curtain[hidden]")).toHaveLength(1);
    // The page reloads itself after a crash, which would otherwise pass for a good start.
    const crashes = await this.browser.executeScript(() => history.state?.recoveries ?? []);
    expect(crashes, "the times at which the page crashed").toEqual([]);
  }

  element(css) {
    return this.browser.findElement({ css });
  }

  /** The page as a PNG file. */
  async screenshot() {
    return Buffer.from(await this.browser.takeScreenshot(), "base64");
  }

  async click(...targets) {
    for (const target of targets) await this.element(selector(target)).click();
  }

  /** The text of each element that matches. */
  texts(selector) {
    const read = (selector) =>
      [...document.querySelectorAll(selector)].map((element) => element.textContent);
    return this.browser.executeScript(read, selector);
  }

  /** The board in reading order, such as "X...O....". */
  async marks() {
    return (await this.texts("[aria-label=Board] > button")).map((mark) => mark || ".").join("");
  }

  /** Every colour really on screen along a line through the middle of a square. */
  async coloursIn(square) {
    const place = (selector) => [
      document.querySelector(selector).getBoundingClientRect().toJSON(),
      devicePixelRatio,
    ];
    const [{ x, y, width }, ratio] = await this.browser.executeScript(place, selector(square));
    const picture = PNG.sync.read(await this.screenshot());
    const colours = new Set();
    for (let across = 0.2; across < 0.8; across += 0.01) {
      const [column, row] = [x + width * across, y + width / 2].map((at) => Math.round(at * ratio));
      const start = (row * picture.width + column) * 4;
      colours.add(`#${picture.data.subarray(start, start + 3).toString("hex")}`);
    }
    return [...colours];
  }

  /**
   * What the engine reads from a control's `aria-describedby`. WebDriver tells only names, so this
   * asks for the name of a button that is labelled by the same element.
   */
  async descriptionOf(target) {
    await this.browser.executeScript((selector) => {
      const probe = document.getElementById("probe") ?? document.createElement("button");
      probe.id = "probe";
      probe.setAttribute(
        "aria-labelledby",
        document.querySelector(selector).getAttribute("aria-describedby"),
      );
      document.body.append(probe);
    }, selector(target));
    return this.element("#probe").getAccessibleName();
  }
}
