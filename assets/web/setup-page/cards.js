// The table cards, whose code leads to a guest's address.

import { find } from "./dom.js";
import { SMALL_CODE_LENGTH, linkTo } from "./links.js";
import { drawQrCode } from "./qr-code.js";

const CARDS_ON_SHEET = 4;

const template = find("#table-card", HTMLTemplateElement);
let shown = "";

/**
 * Black or white, whichever has more contrast with a colour.
 * @param {string} hex
 */
function inkOn(hex) {
  const [red, green, blue] = [1, 3, 5].map(
    (at) => (parseInt(hex.slice(at, at + 2), 16) / 255) ** 2.2,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? "#000" : "#fff";
}

/**
 * @param {import("./form.js").Shop} shop as the game's reader understood it
 * @param {"link" | "file"} route where the set-up is kept
 * @param {string} page the game's plain address
 * @param {import("../game/shop/preview.js").Words & { language: string }} words
 */
export function showCards({ name, colour, teas }, route, page, words) {
  const whole = linkTo(page, "guest", route === "link" ? { name, colour, teas } : undefined);
  const lacksTeas = teas !== undefined && route === "link" && whole.length > SMALL_CODE_LENGTH;
  const link = lacksTeas ? linkTo(page, "guest", { name, colour }) : whole;
  find("#cards-lack-teas", HTMLElement).hidden = !lacksTeas;
  const contents = JSON.stringify([name, colour, link, words]);
  if (contents === shown) return;
  shown = contents;

  const card = find(".table-card", HTMLElement, document.importNode(template.content, true));
  card.lang = words.language;
  card.dir = words.isRightToLeft ? "rtl" : "ltr";
  if (colour) {
    card.style.setProperty("--shop", colour);
    card.style.setProperty("--on-shop", inkOn(colour));
  }
  find(".shop", HTMLElement, card).textContent = name ?? words.title;
  find(".shop", HTMLElement, card).classList.toggle("has-long-word", /\S{15}/.test(name ?? ""));
  find(".invitation", HTMLElement, card).textContent = words.invitation;
  find(".how-to", HTMLElement, card).textContent = words.howTo;
  drawQrCode(find(".code", SVGElement, card), link);

  const copies = Array.from({ length: CARDS_ON_SHEET }, () => card.cloneNode(true));
  find("#sheet", HTMLElement).replaceChildren(...copies);
  find("#sample", HTMLElement).replaceChildren(card);
  find("#try-guest", HTMLAnchorElement).href = link;
  find("#guests", HTMLElement).hidden = false;
}

find("#print", HTMLElement).onclick = () => print();
