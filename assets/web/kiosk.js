/* exported kiosk */

/** The browser's half of kiosk mode: full screen, and a screen that stays awake. */
const kiosk = (() => {
  const isLocked = new URLSearchParams(location.search).has("kiosk");
  let isOn = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let wakeLock;

  // An installed page opens at its manifest's address, which must carry the lock too.
  if (isLocked) {
    document.querySelector("link[rel=manifest]")?.setAttribute("href", "kiosk.webmanifest");
  }

  /** The browser lets go of the lock whenever the page is hidden, and may refuse it. */
  function stayAwake() {
    if (!isOn || wakeLock || document.hidden) return;
    const forget = () => {
      if (wakeLock === request) wakeLock = undefined;
      return undefined;
    };
    /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
    const request = navigator.wakeLock?.request("screen").then((lock) => {
      lock.addEventListener("release", forget);
      return lock;
    }, forget);
    wakeLock = request;
  }

  /** Browsers allow full screen only in answer to a tap or a key, so each one asks again. */
  function enter() {
    stayAwake();
    if (isOn && !document.fullscreenElement && navigator.userActivation?.isActive !== false) {
      document.documentElement.requestFullscreen?.().catch(() => {});
    }
  }

  function leave() {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
    if (document.fullscreenElement) document.exitFullscreen();
  }

  document.addEventListener("visibilitychange", stayAwake);
  addEventListener("pointerup", enter);
  addEventListener("keyup", (event) => event.key !== "Escape" && enter());

  return {
    isLocked: () => isLocked,

    /** @param {boolean} on */
    set(on) {
      isOn = on;
      if (on) enter();
      else leave();
    },
  };
})();
