import { execSync } from "node:child_process";

/** The system's Chromium, with WebGL in software and no chatter on the network. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
};

const DISABLED_FEATURES = [
  // The address bar's pages, which each new window would load and which cost as much as the game.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // This list replaces Playwright's own, so it repeats those that use the network or delay input.
  "AimEnabled",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
];

/** The same, doing less work of its own. Measurements and pictures keep to the usual browser. */
export const testLaunchOptions = {
  ...launchOptions,
  args: [
    ...launchOptions.args,
    "--disable-gpu-compositing",
    // No test runs for long enough to gain from compiling the WASM a second time.
    "--js-flags=--liftoff-only",
    `--disable-features=${DISABLED_FEATURES.join()}`,
  ],
};
