// Keeps the tea timers running while the tab is hidden, when the app gets no frames.

let timer = 0;
/** @type {{ plain: string, alerting: string } | undefined} */
let titles;

/** @param {string | undefined} alert to put before the page's title, or nothing to remove it */
export function setTitleAlert(alert) {
  // The app may have set another title since, which then stands.
  if (titles?.alerting === document.title) document.title = titles.plain;
  titles = undefined;
  if (alert === undefined) return;
  const plain = document.title;
  document.title = `${alert} · ${plain}`;
  titles = { plain, alerting: document.title };
}

/** @param {() => number | undefined} tickTeas returns the seconds until it must be called again */
export function runWhileHidden(tickTeas) {
  // Chrome slows a chain of timers in a hidden tab to one a minute. A message breaks the chain.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = update;
  function update() {
    clearTimeout(timer);
    if (!document.hidden) return setTitleAlert(undefined);
    const seconds = tickTeas();
    if (seconds === undefined) return;
    timer = setTimeout(() => port2.postMessage(null), seconds * 1000);
  }
  document.addEventListener("visibilitychange", update);
  // Another tab may have started or stopped a timer.
  addEventListener("storage", update);
  update();
}
