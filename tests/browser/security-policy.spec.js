import {
  COLOURS,
  expect,
  expectColour,
  expectMarks,
  test,
  withOfflineCopy,
} from "./support/fixtures.js";
import { Game, cached } from "./support/game.js";
import { SetupPage } from "./support/setup.js";

const setPolicy = (host, policy) => (host.headers["Content-Security-Policy"] = policy);

/** It governs scripts too, so whatever works under it works under the same `script-src`. */
const STRICTEST = "default-src 'self' 'wasm-unsafe-eval'";

withOfflineCopy("with its offline copy", () => {
  test("under the strictest policy the game plays, and works offline", async ({ page, host }) => {
    setPolicy(host, STRICTEST);
    const game = await new Game(page).open(host.url);
    await game.click(5);
    await expectColour(COLOURS.x, game.square(5));
    await cached(page);
    await host.stop();
    await game.reload();
    await expectMarks(game, "....X....");
  });
});

test("under the strictest policy the set-up page makes a link", async ({ page, host }) => {
  setPolicy(host, STRICTEST);
  const setup = await new SetupPage(page).open(host);
  await setup.field("Shop name").fill("Juniper");
  expect(await setup.shop()).toEqual({ name: "Juniper", language: "en", kiosk: true });
});

for (const policy of [
  "script-src 'self'",
  "script-src 'none'",
  "default-src 'none'",
  "connect-src 'none'",
  "style-src 'none'",
]) {
  test(`under ${policy} a message names the policy`, async ({ page, host }) => {
    setPolicy(host, policy);
    await page.goto(host.url, { waitUntil: "networkidle" });
    const message = page.getByText(/Content-Security-Policy.*'wasm-unsafe-eval'/);
    await expect(message.filter({ visible: true })).toBeInViewport();
  });
}

test("a policy that only reports stops nothing", async ({ page, host }) => {
  host.headers["Content-Security-Policy-Report-Only"] = "default-src 'none'";
  const game = await new Game(page).open(host.url);
  await game.click(5);
  await expectMarks(game, "....X....");
});
