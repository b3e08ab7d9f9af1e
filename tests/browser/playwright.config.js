import { defineConfig } from "@playwright/test";

import { testLaunchOptions } from "./support/chromium.js";

export default defineConfig({
  testIgnore: "engines/**",
  workers: 2,
  fullyParallel: true,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  forbidOnly: true,
  reporter: "list",
  outputDir: "../../target/playwright",
  use: {
    launchOptions: testLaunchOptions,
    viewport: { width: 1024, height: 768 },
    // The same layout in a quarter of the pixels, each of which is drawn in software.
    deviceScaleFactor: 0.5,
    // Animations and the offline copy are costly, so a test that is about either asks for it.
    reducedMotion: "reduce",
    serviceWorkers: "block",
  },
  projects: [
    { name: "chromium" },
    // Tags are matched against a project's name too.
    {
      name: "slow tablet @release",
      testMatch: /(touch|double-tap)\.spec/,
      use: { slowdown: 6, reducedMotion: "no-preference" },
    },
  ],
});
