// What the page's own address asks for.

import { isForGuest, isOn, linkKey, parseQuery } from "./query.js";

const query = parseQuery(location.search);

/** The path of the page's folder, which tells apart the copies that are hosted on one site. */
export const folder = () => location.pathname.replace(/[^/]*$/, "");

/** The document of a link's shop, in base64url. */
export const shop = () => query.get("shop") ?? "";

export const hasShop = () => shop() !== "";

export const language = () => query.get("lang") || undefined;

/** The page's address with no query. A host may serve it only by the name `index.html`. */
export const page = () => location.origin + location.pathname;

export const isGuest = () => isForGuest(query);

export const isKioskLocked = () => isOn(query, "kiosk") && !isGuest();

/** The query that opens this table again, with no game. */
export function lastingQuery() {
  const parts = [
    isKioskLocked() && "kiosk",
    isGuest() && "guest",
    hasShop() && `shop=${encodeURIComponent(shop())}`,
    language() && `lang=${encodeURIComponent(language() ?? "")}`,
  ].filter(Boolean);
  return parts.length > 0 ? `?${parts.join("&")}` : "";
}

/** The part of the query that holds a game or a puzzle, if any does. */
export function link() {
  const key = linkKey(query);
  return key && `${key}=${query.get(key)}`;
}

/** Whether the game is the set-up page's preview, which must store nothing. */
export const isPreview = () => query.has("preview") && window !== parent;

export const usesShopFile = () => !hasShop() && !isPreview();
