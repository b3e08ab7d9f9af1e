import { defineConfig } from "@playwright/test";

// Playwright only runs these tests. Selenium drives the browsers, which need a display.
export default defineConfig({
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: "list",
  outputDir: "../../../target/playwright-engines",
  projects: [{ name: "webkit" }, { name: "firefox" }],
});
