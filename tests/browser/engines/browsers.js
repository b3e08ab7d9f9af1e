// Playwright drives only its own patched Firefox and WebKit, and these tests want the ones that
// people install. Each driver is named here, so Selenium looks for none and downloads none.

import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

const isRoot = process.getuid?.() === 0;

const ENGINES = {
  firefox: {
    driver: "geckodriver",
    // Firefox otherwise refuses WebGL on a display with no graphics card.
    capabilities: { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } },
  },
  webkit: {
    driver: "WebKitWebDriver",
    // With no capabilities, the driver opens the MiniBrowser that came with it.
    capabilities: {},
    // WebKit's sandbox cannot start as root.
    environment: isRoot ? { WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1" } : {},
  },
};

/** Opens a browser with an empty profile for as long as `use` takes. */
export async function withBrowser(engine, workarounds, use) {
  const { driver, capabilities, environment } = ENGINES[engine];
  const service = new DriverService.Builder(driver)
    .setHostname("127.0.0.1")
    .setEnvironment({ ...process.env, ...environment, ...workarounds })
    .build();
  try {
    const executor = new Executor(new HttpClient(await service.start()));
    const browser = await WebDriver.createSession(executor, capabilities);
    return await use(browser).finally(() => browser.quit());
  } finally {
    await service.kill();
  }
}

/** The environment variables that the installed version of an engine needs. */
export async function workaroundsFor(engine) {
  if (engine !== "webkit") return {};
  const capabilities = await withBrowser(engine, {}, (browser) => browser.getCapabilities());
  const isOld =
    capabilities.getBrowserVersion().localeCompare("2.52.6", "en", { numeric: true }) < 0;
  // Before 2.52.6, WebKitGTK can corrupt running WASM when a background compile finishes.
  return isOld ? { JSC_useConcurrentJIT: "0" } : {};
}
