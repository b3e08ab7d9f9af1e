// The browser's half of kiosk mode: full screen, and persistent storage.

import * as address from "../address.js";

let isOn = false;

/**
 * An installed page has the whole screen already. Safari's full screen on an iPad covers the game
 * with a button, ends at a swipe, and may take quick taps for typing and raise an alert.
 */
function wouldFullScreenHelp() {
  const installed = "(display-mode: standalone), (display-mode: fullscreen)";
  const isInstalled = matchMedia(installed).matches || Reflect.get(navigator, "standalone");
  // An iPad calls itself a Macintosh, but no Mac has a touch screen.
  const isTouchMac = /Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return !isInstalled && !isTouchMac && !/iPad|iPhone/.test(navigator.userAgent);
}

function enterFullScreen() {
  if (!isOn) return;
  const mayAsk = navigator.userActivation?.isActive !== false;
  if (mayAsk && !document.fullscreenElement && wouldFullScreenHelp()) {
    document.documentElement.requestFullscreen?.().catch(() => {});
  }
}

function leaveFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
}

/** Browsers grant full screen only after a tap or a key, so each one asks again. */
export function listen() {
  addEventListener("pointerup", enterFullScreen);
  addEventListener("click", enterFullScreen);
  addEventListener("keyup", (event) => event.key !== "Escape" && enterFullScreen());
}

/** @param {boolean} on */
export function setKiosk(on) {
  if (address.isPreview()) return;
  isOn = on;
  if (!on) return leaveFullScreen();
  enterFullScreen();
  // Browsers otherwise feel free to delete the save and the offline copy.
  navigator.storage?.persist?.().catch(() => {});
}
