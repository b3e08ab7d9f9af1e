// What the owner takes away: the link, its QR code and shop.json.

import * as base64url from "../game/shop/base64url.js";
import { find, showNotice } from "./dom.js";
import { drawQrCode } from "./qr-code.js";

const link = find("#link", HTMLInputElement);
const copied = find("#copied", HTMLElement);
const qrCode = find("#qr-code", HTMLCanvasElement);

/** @param {{ kiosk?: boolean }} shop */
function cautionsFor(shop) {
  const isThisDevice = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return [
    !shop.kiosk && "The table is not locked, so what one guest changes stays for the next.",
    isThisDevice && "This address works only on this device. For a tablet, use your website's.",
    !isSecureContext && "This address does not begin with https, so it cannot work offline.",
  ].filter((caution) => typeof caution === "string");
}

/**
 * @param {string} json the document, as the game's reader wrote it
 * @param {string} game its plain address
 */
export function handOver(json, game) {
  const shop = JSON.parse(json);
  const compact = new TextEncoder().encode(JSON.stringify(shop));
  link.value = find("#try", HTMLAnchorElement).href = `${game}?shop=${base64url.encode(compact)}`;
  copied.textContent = "";

  const fits = drawQrCode(qrCode, link.value);
  qrCode.hidden = find("#scan-help", HTMLElement).hidden = !fits;
  find("#too-long", HTMLElement).hidden = fits;

  find("#plain-address", HTMLElement).textContent = game;
  const download = find("#download", HTMLAnchorElement);
  URL.revokeObjectURL(download.href);
  download.href = URL.createObjectURL(new Blob([json], { type: "application/json" }));

  const cautions = cautionsFor(shop);
  showNotice(find("#cautions", HTMLElement), cautions.length > 0 ? "Before you do" : "", cautions);
  find("#waiting", HTMLElement).hidden = true;
  find("#results", HTMLElement).hidden = false;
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
