// What the page's own address asks for.

import { isOn, parseQuery } from "./query.js";

const query = parseQuery(location.search);

/** The path of the page's folder, which tells apart the copies that are hosted on one site. */
export const folder = () => location.pathname.replace(/[^/]*$/, "");

/** The document of a link's shop, in base64url. */
export const shop = () => query.get("shop") ?? "";

export const hasShop = () => shop() !== "";

export const language = () => query.get("lang") || undefined;

export const isKioskLocked = () => isOn(query, "kiosk");

/** Whether the game is the set-up page's preview, which must store nothing. */
export const isPreview = () => query.has("preview") && window !== parent;

export const usesShopFile = () => !hasShop() && !isPreview();
