// The links that carry a shop, and how long they may be.

import * as base64url from "../game/shop/base64url.js";

/** A longer link makes a code too fine for a card, or for a tablet's camera at arm's length. */
export const SMALL_CODE_LENGTH = 600;
/** IIS refuses a longer query. */
export const LONGEST_QUERY = 2048;

/**
 * @param {string} page the game's plain address
 * @param {"kiosk" | "guest" | ""} kind
 * @param {import("./form.js").Shop} [shop] nothing, where the game finds a shop.json
 */
export function linkTo(page, kind, shop) {
  const document = shop && base64url.encode(new TextEncoder().encode(JSON.stringify(shop)));
  const query = [kind, document && `shop=${document}`].filter(Boolean).join("&");
  return query ? `${page}?${query}` : page;
}
