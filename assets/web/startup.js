/* exported startup */

/** Gets the page going, keeps it up to date, and gets it going again after a crash. */
const startup = (() => {
  const RELOADS_ALLOWED = 3;
  const RELOAD_WINDOW_MS = 5 * 60_000;
  const LATER_TRY_MS = 15 * 60_000;
  let laterTry = 0;
  let hasStarted = false;
  let isRecovering = false;

  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /**
   * Says why there is no game. Nobody may come to press the button, so a long wait or the
   * network's return presses it too.
   * @param {string} message
   */
  function giveUp(message) {
    element("message").textContent = message;
    element("mirror").hidden = hasStarted;
    element("curtain").hidden = element("retry").hidden = false;
    element("retry").onclick = window.ononline = () => reload([]);
    element("retry").focus();
    clearTimeout(laterTry);
    laterTry = setTimeout(() => reload([]), LATER_TRY_MS);
  }

  /**
   * The times of recent recoveries. They are kept in the history entry, which outlives a
   * reload even when storage is blocked.
   * @returns {number[]}
   */
  function recoveries() {
    /** @type {number[]} */
    const times = history.state?.recoveries ?? [];
    return times.filter((time) => Math.abs(Date.now() - time) < RELOAD_WINDOW_MS);
  }

  /** @param {number[]} recoveries */
  function reload(recoveries) {
    history.replaceState({ recoveries }, "");
    // A hidden tab waits, so that it cannot reload over and over unseen.
    if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
    else location.reload();
  }

  function recover() {
    if (isRecovering) return;
    isRecovering = true;
    // A tablet may take the graphics from a hidden page as a matter of course.
    if (document.hidden) reload(recoveries());
    else if (recoveries().length < RELOADS_ALLOWED) reload([...recoveries(), Date.now()]);
    else giveUp("The game keeps stopping on this device. Its last save is safe.");
  }

  /** @param {unknown} error */
  function couldNotStart(error) {
    console.error(error);
    // Graphics can take a moment to come back after they were lost.
    if (recoveries().length > 0) setTimeout(recover, 2000);
    else giveUp("This game needs WebGL, which is missing or turned off in this browser.");
  }

  /** @param {unknown} error */
  function onError(error) {
    if (isRecovering) return;
    if (!hasStarted) giveUp("The game could not be loaded. Check the connection.");
    else if (error instanceof WebAssembly.RuntimeError) recover();
  }

  /** Browsers offer service workers only over HTTPS or on localhost, and with storage allowed. */
  function hasWorker() {
    try {
      return navigator.serviceWorker.controller !== null;
    } catch {
      return false;
    }
  }

  async function goOffline() {
    const workers = navigator.serviceWorker;
    let isControlled = hasWorker();
    workers.addEventListener("controllerchange", () => {
      // A worker that replaces another has a whole new release ready.
      if (isControlled) reload(recoveries());
      isControlled = true;
    });
    const registration = await workers.register("service-worker.js");
    if (isControlled) await registration.update();
  }

  /**
   * Makes the WebGL context that eframe will find, without the multisampling that egui has no
   * use for. The first call does the work, which on a first visit overlaps the download.
   */
  function prepareCanvas() {
    const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
    canvas.getContext("webgl2", { antialias: false, depth: false });
  }

  /** Also undoes giving up, since an error while loading may have been another script's. */
  function started() {
    hasStarted = true;
    clearTimeout(laterTry);
    window.ononline = null;
    element("canvas").addEventListener("webglcontextlost", recover);
  }

  /**
   * Carries the app's theme out to the edges of the screen. The first call means that a
   * frame is ready, so the curtain can go.
   * @param {number} red
   * @param {number} green
   * @param {number} blue
   */
  function setBackground(red, green, blue) {
    const colour = `rgb(${red} ${green} ${blue})`;
    document.documentElement.style.background = document.body.style.background = colour;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
    if (!element("mirror").hidden) element("curtain").hidden = true;
  }

  addEventListener(
    "error",
    (event) => {
      // Our loader is inline. A script with an address is one that the host has added.
      const isOurLoader = event.target instanceof HTMLScriptElement && !event.target.src;
      if (event.error || isOurLoader) onError(event.error);
    },
    { capture: true },
  );
  addEventListener("unhandledrejection", (event) => onError(event.reason));
  addEventListener("DOMContentLoaded", () => {
    element("message").textContent ||= "Setting the table…";
    // After the outline has been painted.
    requestAnimationFrame(() => setTimeout(prepareCanvas, 100));
  });

  // A first visit waits for the app's download, which the worker then finds in the browser's
  // cache. Later ones do not wait, so that even a release that cannot start gets replaced.
  const register = () => goOffline().catch((error) => console.info("No offline copy:", error));
  if (hasWorker()) register();
  else addEventListener("TrunkApplicationStarted", register);

  return { prepareCanvas, started, couldNotStart, recover, setBackground };
})();
