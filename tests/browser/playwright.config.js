import { defineConfig } from "@playwright/test";

import { launchOptions } from "./support/chromium.js";

export default defineConfig({
  testIgnore: "engines/**",
  // WebGL in software needs the processor to itself if pauses are to keep their length.
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  forbidOnly: true,
  reporter: "list",
  outputDir: "../../target/playwright",
  use: { launchOptions, viewport: { width: 1024, height: 768 } },
  projects: [
    { name: "chromium" },
    { name: "slow tablet", testMatch: /(touch|double-tap)\.spec/, use: { slowdown: 6 } },
  ],
});
