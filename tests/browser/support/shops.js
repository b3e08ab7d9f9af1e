// Shops, the links that carry them, and how to tell that a game is showing one.

import { expect } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";

import { colourAt } from "./fixtures.js";
import { skipTime } from "./time.js";

export const JUNIPER = {
  name: "Juniper Tea Room",
  colour: "#1d3461",
  teas: [
    { name: "Sencha", time: "1:30", colour: "#7d9b4e" },
    { name: "Assam", time: "4:00" },
  ],
  kiosk: true,
};

export const linkTo = (host, shop) =>
  `${host.url}?shop=${Buffer.from(JSON.stringify(shop)).toString("base64url")}`;

export const shopIn = (link) =>
  JSON.parse(Buffer.from(new URL(link).searchParams.get("shop"), "base64url"));

/** The text that a camera would find in a PNG file. */
export const decodeQrCode = (picture) => decode(PNG.sync.read(picture));

const decode = ({ data, width, height }) => jsQR(new Uint8ClampedArray(data), width, height)?.data;

/** The code in each quarter of a PNG file. */
export function readCodes(picture) {
  const whole = PNG.sync.read(picture);
  const [width, height] = [whole.width >> 1, whole.height >> 1];
  return [0, 1, 2, 3].map((index) => {
    const quarter = new PNG({ width, height });
    PNG.bitblt(whole, quarter, (index % 2) * width, (index >> 1) * height, width, height, 0, 0);
    return decode(quarter);
  });
}

/**
 * Reads the code as a phone's camera would see the whole screen: 720 pixels across, askew, a little
 * out of focus, and with less contrast.
 */
export async function photograph(page) {
  const screen = (await page.screenshot()).toString("base64");
  const camera = await page
    .context()
    .browser()
    .newPage({ viewport: { width: 720, height: 720 } });
  const look = "width: 720px; margin-top: 90px; rotate: 7deg; filter: blur(0.5px) contrast(0.7)";
  await camera.setContent(`<img style="${look}" src="data:image/png;base64,${screen}">`);
  const picture = await camera.screenshot();
  await camera.close();
  return decodeQrCode(picture);
}

export const heading = (game) => game.page.locator("#mirror h1").first();

export const bandColour = (game) => colourAt(game.page.locator("#canvas"), 0.003, 0.9);

/** Leaves a kiosk alone until it has cleared. */
export async function leaveUntilCleared(game) {
  await skipTime(game.page, 3600);
  await skipTime(game.page, 20);
  await expect.poll(() => game.marks()).toBe(".........");
}
