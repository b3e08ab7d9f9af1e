// Measures the release page. Run by scripts/bench; the method is in docs/performance.md.

import { Game, cached } from "./support/game.js";
import { TAGS } from "./support/languages.js";
import { exposeMemory } from "./support/memory.js";
import { serve } from "./support/server.js";
import { freshBrowser, timeToPlayable } from "./support/visit.js";

const RUNS = 7;
const host = await serve();

/** Runs a measurement on a first visit. */
async function visit(measure) {
  const { browser, page, session } = await freshBrowser();
  await page.addInitScript(exposeMemory);
  await session.send("Performance.enable");
  const metric = async (wanted) => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === wanted).value;
  };
  const game = await new Game(page).open(host.url);
  await cached(page);
  const result = await measure({ game, page, session, metric });
  await browser.close();
  return result;
}

async function timings({ game, page, metric }) {
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
  const outline = await page.evaluate(
    () => performance.getEntriesByName("first-contentful-paint")[0].startTime,
  );
  const cold = await timeToPlayable(page);
  await game.reload();
  const warm = await timeToPlayable(page);
  const timeClick = async (name) => {
    await page.waitForTimeout(500);
    return game.control(name).evaluate((button) => {
      const start = performance.now();
      button.click();
      return performance.now() - start;
    });
  };
  await game.click(1);
  const tap = await timeClick("Row 2, column 2");
  await page.waitForTimeout(500);
  const before = await metric("ThreadTime");
  const puzzle = await timeClick("Daily puzzle");
  const puzzleWork = ((await metric("ThreadTime")) - before) * 1000;
  await game.click("Ultimate", 55);
  const ultimateTap = await timeClick("Centre board, row 1, column 1");
  return {
    "outline painted, cold": outline,
    "playable, cold": cold,
    "playable, from the cache": warm,
    "a tap, to updated page and save": tap,
    "a tap in Ultimate": ultimateTap,
    "the task that solves Three marks and finds the puzzle": puzzle,
    "  its processor time, with that of finding the button": puzzleWork,
  };
}

/** Clicks a control, and traces the click and the 1.5 s after it. Times are in milliseconds. */
async function traceClick(page, control) {
  const browser = page.context().browser();
  const button = await control.elementHandle();
  await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  await button.evaluate(async (button) => {
    performance.clearMarks("search");
    // The click gets a task of its own, apart from the debugger's.
    await new Promise((resolve) => setTimeout(resolve, 20));
    performance.mark("click");
    button.click();
    await new Promise((resolve) => setTimeout(resolve, 1500));
  });
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const click = traceEvents.find(({ name }) => name === "click");
  const tasks = traceEvents.filter(
    ({ pid, tid, ts, dur }) => pid === click.pid && tid === click.tid && ts + dur > click.ts,
  );
  return {
    ...(await page.evaluate(() => performance.getEntriesByName("search")[0]?.detail)),
    longestTask: Math.max(...tasks.map(({ dur }) => dur)) / 1000,
    // Graphics in software can take the processor from a task, which lengthens it by the clock.
    busiestTask: Math.max(...tasks.map(({ tdur }) => tdur ?? 0)) / 1000,
  };
}

function report(name, traces) {
  const list = (key, digits) => traces.map((it) => it[key]?.toFixed(digits) ?? "-").join(" ");
  console.log(`${name}, seconds of search: ${list("seconds", 2)}`);
  console.log(`  the longest task in each, ms: ${list("longestTask", 1)}`);
  console.log(`  by processor time, ms: ${list("busiestTask", 1)}`);
}

const WHOLE_GAMES = {
  classic: [1, 5, 9, 2, 8, 3, 7],
  three_marks: [1, 4, 2, 5, 9, 7, 8, 3],
  ultimate: [
    41, 13, 39, 96, 66, 67, 77, 74, 47, 79, 97, 75, 57, 72, 24, 44, 42, 21, 17, 71, 19, 95, 56, 65,
    59, 93, 36, 63, 32, 28, 85, 54, 43, 37, 53, 31, 18, 82, 25, 99, 22, 23, 33, 29, 84, 81, 88, 86,
    87, 26, 83,
  ],
};

/** Five hints and five reviews in each game. Each is the first tap on a freshly loaded page. */
async function advising({ game, page }) {
  for (const [rules, moves] of Object.entries(WHOLE_GAMES)) {
    for (const control of ["Hint", "Review"]) {
      const traces = [];
      for (let fifth = 0; fifth < 5; fifth++) {
        const shown = Math.floor((moves.length * fifth) / 5);
        await game.load({ round: { rules, moves, shown } });
        await page.waitForTimeout(1500);
        traces.push(await traceClick(page, game.control(control)));
      }
      report(`${control}, ${rules}`, traces);
    }
  }
}

/** The first hint of ten Sundays' puzzles in Ultimate, which works out the whole solution. */
async function puzzling({ game, page }) {
  const traces = [];
  for (let week = 0; week < 10; week++) {
    const date = new Date(Date.UTC(2027, 0, 3 + 7 * week)).toISOString().slice(0, 10);
    await game.open(`${host.url}?puzzle=${date}.ultimate`);
    await page.waitForTimeout(1000);
    traces.push(await traceClick(page, game.control("Hint")));
  }
  report("Hint, Sunday's puzzle in Ultimate", traces);
}

/** Strong's first two replies in ten games: how much it thinks, and the longest task while it does. */
async function thinking({ game, page }) {
  await game.click("Ultimate", "Vs computer", "Strong");
  const [searches, sequels] = [[], []];
  for (let reply = 0; reply < 10; reply++) {
    await game.click("Restart");
    searches.push(await traceClick(page, game.square(55)));
    await game.control("Go to move 2").waitFor();
    // The second search begins by cutting down the first one's tree.
    const board = JSON.parse(await game.saved()).round.moves[1] % 10;
    sequels.push(await traceClick(page, game.square(11 * board)));
    await game.control("Go to move 4").waitFor();
  }
  const rates = searches.map(({ evaluations, seconds }) => Math.round(evaluations / seconds));
  rates.sort((first, second) => first - second);
  console.log(`Strong's evaluations a second: median ${rates[5]}, ${rates[0]} to ${rates[9]}`);
  report("Strong's first searches", searches);
  report("Strong's second searches", sequels);
}

async function endurance({ game, page, session, metric }) {
  const names = [
    "Row 1, column 1",
    "Row 2, column 1",
    "Row 1, column 2",
    "Row 2, column 2",
    "Row 1, column 3",
    "Restart",
  ];
  for (let rounds = 1; rounds <= 1000; rounds++) {
    await page.evaluate(async (names) => {
      for (const name of names) {
        document.querySelector(`[aria-label="${name}"]`).click();
        if (name.endsWith("3")) await new Promise(requestAnimationFrame);
      }
    }, names);
    if (rounds !== 100 && rounds !== 1000) continue;
    await game.text(`Player 1 (X): ${rounds}`).waitFor();
    await page.waitForTimeout(1000);
    await session.send("HeapProfiler.collectGarbage");
    console.log(`after ${rounds} rounds:`, {
      wasmBytes: await page.evaluate(() => window.wasmMemory.buffer.byteLength),
      heapBytes: await metric("JSHeapUsedSize"),
      domNodes: await metric("Nodes"),
      saveBytes: (await game.saved()).length,
    });
  }
  await page.waitForTimeout(3000);
  const before = await metric("TaskDuration");
  await page.waitForTimeout(20_000);
  console.log(
    `idle for 20 s: ${(((await metric("TaskDuration")) - before) * 1000).toFixed(1)} ms on the main thread`,
  );
}

/** What a first visit downloads in each language, until it is playable. */
async function downloads() {
  const { browser } = await freshBrowser();
  for (const tag of TAGS) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    host.sent.length = 0;
    await new Game(page).open(`${host.url}?lang=${tag}`);
    console.log(`a first visit in ${tag}: ${bytesOf(/./)} bytes`);
    await page.close();
  }
  await browser.close();
}

const bytesOf = (pattern) =>
  host.sent.filter(({ name }) => pattern.test(name)).reduce((sum, file) => sum + file.bytes, 0);

const runs = [];
for (let run = 0; run < RUNS; run++) runs.push(await visit(timings));
console.log(
  `a first visit, with its offline copy: ${bytesOf(/./) / RUNS} bytes, ${bytesOf(/^languages/) / RUNS} of them languages`,
);
for (const measure of Object.keys(runs[0])) {
  const times = runs.map((run) => run[measure]).sort((first, second) => first - second);
  console.log(
    `${measure}: median ${times[RUNS >> 1].toFixed(1)} ms, slowest ${times.at(-1).toFixed(1)} ms`,
  );
}
await downloads();
await visit(thinking);
await visit(advising);
await visit(puzzling);
await visit(endurance);
await host.stop();
