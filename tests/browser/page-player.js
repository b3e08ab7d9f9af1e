// Strong in the release page, as a player for scripts/match. tests/match/players.py describes what
// it reads and writes. It plays O, takes the time that the page gives it, and counts evaluations.

import { createInterface } from "node:readline";

import { Game, SAVE_KEY, squareName } from "./support/game.js";
import { serve } from "./support/server.js";
import { freshBrowser } from "./support/visit.js";

const host = await serve();
const { browser, page } = await freshBrowser();
const game = await new Game(page).open(host.url);

/** The move after so many others, once the page has saved it. */
async function moveAfter(count) {
  const saved = ([key, count]) => JSON.parse(localStorage.getItem(key)).round.moves[count];
  const move = await page.waitForFunction(saved, [SAVE_KEY, count], { polling: 50 });
  return move.jsonValue();
}

for await (const line of createInterface({ input: process.stdin })) {
  const moves = line.split(" ").slice(2).map(Number);
  if (moves.length === 1) await game.load({ round: { rules: "ultimate", opponent: "perfect" } });
  await page.locator(`[aria-label="${squareName(moves.at(-1))}"]`).dispatchEvent("click");
  const move = await moveAfter(moves.length);
  const search = await page.evaluate(() => performance.getEntriesByName("search")[0]?.detail);
  console.log(move, search?.evaluations ?? 0);
}
await browser.close();
await host.stop();
