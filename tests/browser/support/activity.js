/** Counts the work that a page does, in `window.activity`. Give it to `addInitScript`. */
export function countActivity() {
  const activity = (window.activity = { frames: 0, draws: 0, mutations: 0, writes: 0 });
  const count = (owner, method, counter) => {
    const original = owner[method];
    owner[method] = function (...parameters) {
      activity[counter] += 1;
      return original.apply(this, parameters);
    };
  };
  count(window, "requestAnimationFrame", "frames");
  count(WebGL2RenderingContext.prototype, "drawElements", "draws");
  count(Storage.prototype, "setItem", "writes");
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver((records) => (activity.mutations += records.length)).observe(
    document,
    everything,
  );
}

/** The work that a page does while `action` runs. */
export async function activityDuring(page, action) {
  const before = await page.evaluate(() => window.activity);
  await action();
  const after = await page.evaluate(() => window.activity);
  return Object.fromEntries(
    Object.keys(after).map((counter) => [counter, after[counter] - before[counter]]),
  );
}
