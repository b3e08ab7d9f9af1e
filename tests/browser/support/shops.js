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
export function decodeQrCode(picture) {
  const { data, width, height } = PNG.sync.read(picture);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

export const heading = (game) => game.page.locator("#mirror h1").first();

export const bandColour = (game) => colourAt(game.page.locator("#canvas"), 0.003, 0.9);

/** Leaves a kiosk alone until it has cleared. */
export async function leaveUntilCleared(game) {
  await skipTime(game.page, 3600);
  await skipTime(game.page, 20);
  await expect.poll(() => game.marks()).toBe(".........");
}
