// What the owner takes to the tablets: their link, its QR code and shop.json.

import { find, showNotice } from "./dom.js";
import { checkUpload } from "./hosted-file.js";
import { LONGEST_QUERY, SMALL_CODE_LENGTH, linkTo } from "./links.js";
import { memory, remember } from "./memory.js";
import { drawQrCode } from "./qr-code.js";

const USUAL_CODE_PX = 260;
const SMALLEST_SQUARE_PX = 3;

const link = find("#link", HTMLInputElement);
const copied = find("#copied", HTMLElement);
const qrCode = find("#qr-code", SVGElement);
const download = find("#download", HTMLAnchorElement);
const inLink = find("#in-link", HTMLInputElement);
const inFile = find("#in-file", HTMLInputElement);
let file = "";

/**
 * @param {string} selector
 * @param {boolean} isShown
 */
const showIf = (selector, isShown) => find(selector, Element).toggleAttribute("hidden", !isShown);

/**
 * @param {boolean} isLocked
 * @param {"link" | "file"} route
 */
function cautionsFor(isLocked, route) {
  const isThisDevice = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return [
    !isLocked && "The table is not locked, so what one guest changes stays for the next.",
    isLocked &&
      route === "file" &&
      memory.fileLocks &&
      "Your file still locks the game's plain address, as it did. Give guests only the cards.",
    isThisDevice && "This address works only on this device. For a tablet, use your website's.",
    !isSecureContext && "This address does not begin with https, so it cannot work offline.",
  ].filter((caution) => typeof caution === "string");
}

/**
 * @param {string} whole the link that holds the set-up
 * @returns {string} why shop.json would be better, if it would
 */
function faultOf(whole) {
  if (new URL(whole).search.length > LONGEST_QUERY)
    return "Some hosts refuse a link as long as this set-up makes";
  return whole.length > SMALL_CODE_LENGTH
    ? "This set-up makes a link too long for a small QR code"
    : "";
}

/** @param {string} address */
function showLink(address) {
  if (address === link.value) return;
  link.value = find("#try", HTMLAnchorElement).href = address;
  copied.textContent = "";
  const squares = drawQrCode(qrCode, address);
  // Whole pixels keep the squares even.
  const square = Math.max(SMALLEST_SQUARE_PX, Math.floor(USUAL_CODE_PX / squares));
  qrCode.style.width = `${squares * square}px`;
  for (const part of ["#qr-code", "#scan-help"]) showIf(part, squares > 0);
}

/** @param {import("./form.js").Shop} shop */
function offerFile(shop) {
  const json = `${JSON.stringify(shop, null, 2)}\n`;
  if (json === file) return;
  file = json;
  URL.revokeObjectURL(download.href);
  download.href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
}

/**
 * The lock goes in the tablets' address, so that the plain one is safe to publish.
 * @param {import("./form.js").Shop} shop as the game's reader understood it
 * @param {string} page the game's plain address
 * @returns {"link" | "file"} where the set-up is to be kept
 */
export function handOver(shop, page) {
  const { kiosk: isLocked = false, ...unlocked } = shop;
  const kind = isLocked ? "kiosk" : "";
  const whole = linkTo(page, kind, unlocked);
  const route = memory.route ?? (new URL(whole).search.length > LONGEST_QUERY ? "file" : "link");
  (route === "file" ? inFile : inLink).checked = true;
  showLink(route === "file" ? linkTo(page, kind) : whole);
  offerFile(memory.fileLocks ? shop : unlocked);
  checkUpload(route === "file" ? file : undefined);
  download.classList.toggle("main", route === "file");

  const fault = faultOf(whole);
  find("#too-long", HTMLElement).textContent = `${fault}, so we recommend shop.json.`;
  showIf("#too-long", fault !== "" && (route === "link" || !memory.route));
  for (const part of ["#keep-link", "#old-icon"]) showIf(part, route === "link");
  showIf("#not-for-guests", isLocked);
  const cautions = cautionsFor(isLocked, route);
  showNotice(find("#cautions", HTMLElement), cautions.length > 0 ? "Good to know" : "", cautions);
  showIf("#waiting", false);
  showIf("#results", true);
  return route;
}

/** @param {() => void} listener */
export function onRouteChange(listener) {
  /** @param {"link" | "file"} route */
  const choose = (route) => () => {
    remember({ route });
    listener();
  };
  inLink.onclick = choose("link");
  inFile.onclick = download.onclick = choose("file");
}

async function copyLink() {
  try {
    await navigator.clipboard.writeText(link.value);
    copied.textContent = "Copied";
  } catch {
    link.focus();
    copied.textContent = "Copy the selected link by hand";
  }
}

find("#copy", HTMLElement).onclick = copyLink;
link.onfocus = () => link.select();
