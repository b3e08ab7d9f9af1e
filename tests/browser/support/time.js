// Moves and stops the page's clocks, so that no test has to sleep.

import { bringToFront } from "./tabs.js";

/** Lets `page.clock` move the timers too, in every tab that loads from now on. */
export async function installClock(page) {
  await page.clock.install();
  // Playwright's handles are too large for the 32 bits that eframe keeps, so it could cancel none.
  await page.context().addInitScript(() => {
    const handle = setTimeout(() => {});
    const lostBits = handle - (handle | 0);
    for (const name of ["clearTimeout", "cancelAnimationFrame"]) {
      const cancel = window[name];
      window[name] = (handle) => cancel(handle === (handle | 0) ? handle + lostBits : handle);
    }
  });
}

/** Moves both of the page's clocks on, and lets the app see it. Its timers are left alone. */
export async function skipTime(page, seconds) {
  await bringToFront(page);
  await page.evaluate((skipped) => {
    for (const clock of [performance, Date]) {
      const now = clock.now.bind(clock);
      clock.now = () => now() + skipped;
    }
    // Or the app would take each later event to have waited this long.
    const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    Object.defineProperty(Event.prototype, "timeStamp", {
      get() {
        return get.call(this) + skipped;
      },
    });
    dispatchEvent(new Event("resize"));
    return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  }, seconds * 1000);
}

/** Gets past the second that the computer waits before it moves. */
export const skipPause = (page) => skipTime(page, 1.1);

export function shiftWallClock(page, seconds) {
  return page.evaluate((shift) => {
    const now = Date.now;
    Date.now = () => now() + shift;
  }, seconds * 1000);
}

/** However busy this machine is, the app sees no time pass but what `skipTime` adds. */
export function stopClock(page) {
  return page.evaluate(() => {
    let steady = performance.now();
    const wall = Date.now();
    // It must still creep, or a repaint that is asked for would never fall due.
    performance.now = () => (steady += 0.001);
    Date.now = () => wall;
  });
}

/** Waits until the page has let five frames in a row go by without asking for one. */
export function untilIdle(page) {
  return page.evaluate(async () => {
    const frame = () =>
      new Promise((resolve) => {
        const handle = requestAnimationFrame(() => resolve(handle));
      });
    for (let quiet = 0, last = await frame(); quiet < 5;) {
      // Handles count up by one, so a gap is a request of the page's.
      const handle = await frame();
      quiet = handle === last + 1 ? quiet + 1 : 0;
      last = handle;
    }
  });
}
