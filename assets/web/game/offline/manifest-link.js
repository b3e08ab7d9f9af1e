// Links the web app manifest, so that an installed page has the shop's name, and opens with the
// same shop, language and lock, or as a guest's.

import * as address from "../address.js";

/** Updates run one after another, so that an earlier one cannot finish last. */
let lastUpdate = Promise.resolve();

const currentLink = () => document.querySelector("link[rel=manifest]");
/** @param {string} path */
const absolute = (path) => new URL(path, location.href).href;
/** A host may serve the page only by its name, and not for the folder's address. */
const PAGE = location.pathname.endsWith("/index.html") ? "index.html" : "./";

/** A lock in the shop's document stays out of the address, so that an edit can lift it. */
const startAddress = () => absolute(PAGE + address.lastingQuery());

/**
 * A static host cannot make a manifest for each shop, so a shop's is a `data:` address.
 * @param {string | undefined} name
 * @param {boolean} isLocked
 */
async function manifestAddress(name, isLocked) {
  const file = isLocked ? "kiosk.webmanifest" : "app.webmanifest";
  const isPlain = !name && /^(\?kiosk)?$/.test(address.lastingQuery()) && PAGE === "./";
  if (isPlain && isLocked === address.isKioskLocked()) return file;
  /** @type {{ name: string, icons: { src: string }[] }} */
  const plain = await (await fetch(file)).json();
  const manifest = {
    ...plain,
    name: name ?? plain.name,
    start_url: startAddress(),
    scope: absolute("./"),
    icons: plain.icons.map((icon) => ({ ...icon, src: absolute(icon.src) })),
  };
  return `data:application/manifest+json,${encodeURIComponent(JSON.stringify(manifest))}`;
}

/**
 * WebKit reads a link as it is inserted and ignores a later change, so each is a new element.
 * @param {string} href
 */
function replaceLink(href) {
  if (currentLink()?.getAttribute("href") === href) return;
  currentLink()?.remove();
  // A manifest is otherwise fetched with no password, even from the page's own folder.
  const attributes = { rel: "manifest", crossOrigin: "use-credentials", href };
  document.head.append(Object.assign(document.createElement("link"), attributes));
}

/**
 * @param {string | undefined} name the shop's
 * @param {boolean} isLockedByShop
 */
export function update(name, isLockedByShop) {
  if (address.isPreview()) return;
  const isLocked = address.isKioskLocked() || (isLockedByShop && !address.isGuest());
  lastUpdate = lastUpdate
    .then(() => manifestAddress(name, isLocked))
    // With no manifest, a browser adds the page's own address and title to the Home Screen.
    .then(replaceLink, (error) => console.info("The page has no manifest:", error));
}
