// Just enough of W3C WebDriver. Playwright drives only its own patched Firefox and WebKit, and
// these tests want the ones that people install.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import { expect } from "@playwright/test";

const ELEMENT_KEY = "element-6066-11e4-a52e-4f735466cecf";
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
    environment: {
      // A start sometimes crashes while WebKit compiles in the background: see docs/development.md.
      JSC_useConcurrentJIT: "0",
      // WebKit's sandbox cannot start as root.
      ...(isRoot ? { WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1" } : {}),
    },
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function send(method, url, parameters) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method, headers, body: JSON.stringify(parameters) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}: ${value.message}`);
  return value;
}

/** Opens a browser with an empty profile for as long as `use` takes. */
export async function withBrowser(engine, use) {
  const { driver, capabilities, environment } = ENGINES[engine];
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const env = { ...process.env, ...environment };
  const server = spawn(driver, [`--port=${port}`], { env, stdio: "ignore" });
  await once(server, "spawn");
  try {
    await expect(() => send("GET", `${origin}/status`)).toPass({ timeout: 20_000 });
    const { sessionId } = await send("POST", `${origin}/session`, {
      capabilities: { alwaysMatch: capabilities },
    });
    const session = `${origin}/session/${sessionId}`;
    await use(new Browser(session)).finally(() => send("DELETE", session));
  } finally {
    server.kill();
  }
}

class Browser {
  constructor(session) {
    this.session = session;
  }

  #get(path) {
    return send("GET", this.session + path);
  }

  #post(path, parameters = {}) {
    return send("POST", this.session + path, parameters);
  }

  async #element(selector) {
    const found = await this.#post("/element", { using: "css selector", value: selector });
    return `/element/${found[ELEMENT_KEY]}`;
  }

  goto(url) {
    return this.#post("/url", { url });
  }

  reload() {
    return this.#post("/refresh");
  }

  back() {
    return this.#post("/back");
  }

  /** Calls a function in the page. */
  evaluate(action, ...args) {
    return this.#post("/execute/sync", { script: `return (${action})(...arguments)`, args });
  }

  async click(selector) {
    await this.#post(`${await this.#element(selector)}/click`);
  }

  async type(selector, text) {
    await this.#post(`${await this.#element(selector)}/value`, { text });
  }

  /** The accessible name, as the engine itself works it out. */
  async nameOf(selector) {
    return this.#get(`${await this.#element(selector)}/computedlabel`);
  }

  /** The page as a PNG file. */
  async screenshot() {
    return Buffer.from(await this.#get("/screenshot"), "base64");
  }
}
