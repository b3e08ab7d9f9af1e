// What most modules need from the page.

/** @param {string} id of an element in index.html */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Wakes the app, which then asks again for the shop, its languages and the device's settings. */
export function notifyApp() {
  dispatchEvent(new Event("platformchange"));
}
