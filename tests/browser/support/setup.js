// The set-up page as an owner meets it.

import { readFileSync } from "node:fs";

import { expect, test as base } from "./fixtures.js";
import { Game } from "./game.js";
import { decodeQrCode, shopIn } from "./shops.js";

export class SetupPage {
  constructor(page) {
    this.page = page;
    this.problems = page.locator("#problems");
    this.invalidFields = page.locator("[aria-invalid=true]");
    this.reopened = page.locator("#reopened");
    this.qrCode = page.getByRole("img", { name: "QR code of your link" });
  }

  async open(host) {
    await this.page.goto(`${host.url}setup.html`);
    await this.#settled();
    this.preview = new Game(this.page.mainFrame().childFrames()[0]);
    await this.preview.ready();
    return this;
  }

  /** Waits until the link has caught up with the form. */
  #settled() {
    return this.page.locator("#results:not([aria-busy])").waitFor();
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** Types in a shop's name, colour and teas. */
  async fill({ name, colour, teas }) {
    await this.field("Shop name").fill(name);
    await this.field("Shop colour").fill(colour);
    while (await this.field("Remove tea 1").count()) await this.press("Remove tea 1");
    for (const [index, tea] of teas.entries()) {
      await this.press("Add a tea");
      for (const [key, value] of Object.entries(tea)) {
        await this.field(`Tea ${index + 1} ${key}`).fill(value);
      }
    }
    await this.#settled();
  }

  async paste(text) {
    const box = this.field("Rows from a spreadsheet, or one tea on each line");
    if (await box.isHidden()) await this.page.getByText("Paste a list").click();
    await box.fill(text);
    await this.press("Add these teas");
    await this.#settled();
  }

  async reopenLink(link) {
    await this.#unfoldReopening();
    await this.field("Earlier link").fill(link);
    await this.press("Open link");
  }

  async reopenFile(contents) {
    await this.#unfoldReopening();
    const file = { name: "shop.json", mimeType: "application/json", buffer: Buffer.from(contents) };
    await this.field("Or an earlier shop.json").setInputFiles(file);
    await expect(this.field("Or an earlier shop.json")).toHaveValue("");
  }

  async #unfoldReopening() {
    if (await this.field("Earlier link").isHidden())
      await this.page.locator("#reopen summary").click();
  }

  async link() {
    await this.#settled();
    return this.field("Your link").inputValue();
  }

  async openLink(page) {
    return new Game(page).open(await this.link());
  }

  /** The shop that a tablet would get, from the link or from the file. */
  async shop() {
    const link = await this.link();
    const lock = new URL(link).searchParams.has("kiosk") ? { kiosk: true } : {};
    if (link.includes("shop=")) return { ...shopIn(link), ...lock };
    const file = this.page.locator("#download");
    return { ...(await file.evaluate(async ({ href }) => (await fetch(href)).json())), ...lock };
  }

  /** The text of shop.json. */
  async download() {
    const download = this.page.waitForEvent("download");
    await this.page.getByRole("link", { name: "Download shop.json" }).click();
    expect((await download).suggestedFilename()).toBe("shop.json");
    return readFileSync(await (await download).path(), "utf8");
  }

  async scan() {
    await this.#settled();
    return decodeQrCode(await this.qrCode.screenshot());
  }
}

export const test = base.extend({
  /** A fresh set-up page, which must get through the test with no uncaught error. */
  setup: async ({ page, host }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(await new SetupPage(page).open(host));
    expect(errors).toEqual([]);
  },
});
