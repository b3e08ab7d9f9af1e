// Finding the page's elements, and putting words in them. Words are always text, never markup.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 */
export function find(selector, kind, within = document) {
  const element = within.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`setup.html has no ${selector}`);
}

/**
 * Fills a live region with a notice, or empties it if there is nothing to say.
 * @param {HTMLElement} region
 * @param {string} heading
 * @param {string[]} points
 */
export function showNotice(region, heading = "", points = []) {
  // A screen reader would repeat the same words.
  if (region.textContent === heading + points.join("")) return;
  if (!heading) return region.replaceChildren();
  const notice = make("div", make("b", heading));
  if (points.length > 0) notice.append(make("ul", ...points.map((point) => make("li", point))));
  notice.className = "notice";
  region.replaceChildren(notice);
}

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
export function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}
