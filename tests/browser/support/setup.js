// The set-up page as an owner meets it.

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

  async reopenLink(link) {
    await this.#unfoldReopening();
    await this.field("Earlier link").fill(link);
    await this.press("Open link");
  }

  async reopenFile(contents) {
    await this.#unfoldReopening();
    const file = { name: "shop.json", mimeType: "application/json", buffer: Buffer.from(contents) };
    await this.field("Or an earlier shop.json").setInputFiles(file);
  }

  async #unfoldReopening() {
    if (await this.field("Earlier link").isHidden()) await this.page.locator("summary").click();
  }

  async link() {
    await this.#settled();
    return this.field("Your link").inputValue();
  }

  /** The document that the link holds. */
  async shop() {
    return shopIn(await this.link());
  }

  async scan() {
    await this.#settled();
    return decodeQrCode(await this.qrCode.screenshot());
  }
}
