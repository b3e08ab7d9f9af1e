// Times the start of several builds in turn, and compares each with the first.
// Usage: node compare-startup.js ROUNDS FOLDER...

import { cached } from "./support/game.js";
import { serve } from "./support/server.js";
import { freshBrowser, median, timeToPlayable } from "./support/visit.js";

const RELOADS = 3;
/** Long enough for the last visit's downloads and drawing to end. */
const SETTLE_MS = 1500;

const [rounds, ...folders] = process.argv.slice(2);

/** In milliseconds, summed over all of the browser's processes. */
async function processorTime(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
}

/** One cold start, and the median of a few from the cache. */
async function measure(host) {
  const { browser, page } = await freshBrowser();
  const session = await browser.newBrowserCDPSession();
  const time = async (navigate) => {
    const before = await processorTime(session);
    await navigate();
    const clock = await timeToPlayable(page);
    return { clock, processor: (await processorTime(session)) - before };
  };
  const cold = await time(() => page.goto(host.url, { waitUntil: "commit" }));
  await cached(page);
  const reloads = [];
  while (reloads.length < RELOADS) {
    await page.waitForTimeout(SETTLE_MS);
    reloads.push(await time(() => page.reload({ waitUntil: "commit" })));
  }
  await browser.close();
  return {
    "cold, by the clock": cold.clock,
    "cold, processor time": cold.processor,
    "cached, by the clock": median(reloads.map(({ clock }) => clock)),
    "cached, processor time": median(reloads.map(({ processor }) => processor)),
  };
}

const builds = [];
for (const folder of folders) builds.push({ folder, host: await serve({ folder }), runs: [] });
// This visit is not counted, because the server gzips each file when it is first asked for.
for (const { host } of builds) await measure(host);
for (let round = 0; round < Number(rounds); round++) {
  for (const build of round % 2 ? builds.toReversed() : builds) {
    build.runs.push(await measure(build.host));
  }
}

const [baseline] = builds;
for (const { folder, host, runs } of builds) {
  console.log(folder);
  for (const name of Object.keys(runs[0])) {
    const times = runs.map((run) => run[name]);
    const ratios = times.map((time, round) => time / baseline.runs[round][name]);
    const [lowest, highest] = [Math.min(...ratios), Math.max(...ratios)];
    console.log(
      `  ${name}: median ${median(times).toFixed(0)} ms, best ${Math.min(...times).toFixed(0)};`,
      `ratio ${median(ratios).toFixed(2)} (${lowest.toFixed(2)} to ${highest.toFixed(2)})`,
    );
  }
  await host.stop();
}
