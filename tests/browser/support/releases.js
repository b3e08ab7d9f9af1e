import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { DIST, ROOT } from "./server.js";

const PAGE = readFileSync(join(DIST, "index.html"), "utf8");
const NEXT_HASH = "0123456789abcdef";

export const RELEASE_NAME = PAGE.match(/name="release" content="(\w+)"/)[1];
export const CODE_FOLDER = PAGE.match(/code-\w+/)[0];
export const NEXT_TITLE = "New Tic-tac-toe";
export const NEXT_WASM = `code-${NEXT_HASH}/game/tic-tac-toe_bg.wasm`;

/** A second release, with the new name and the new code folder that a rebuild would give it. */
export function nextRelease(folder) {
  cpSync(DIST, folder, { recursive: true });
  renameSync(join(folder, CODE_FOLDER), join(folder, `code-${NEXT_HASH}`));
  for (const file of ["index.html", "setup.html", "service-worker.js"]) {
    const text = readFileSync(join(folder, file), "utf8")
      .replaceAll(CODE_FOLDER, `code-${NEXT_HASH}`)
      .replaceAll(RELEASE_NAME, NEXT_HASH)
      .replace("<title>", "<title>New ");
    writeFileSync(join(folder, file), text);
  }
  return folder;
}

/** Unpacks the zip that an owner is handed, which `scripts/release --page` has made. */
export function unpackHandout(folder) {
  const target = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");
  mkdirSync(folder, { recursive: true });
  execFileSync("unzip", ["-q", join(target, "handout/tic-tac-toe-page.zip"), "-d", folder]);
  return folder;
}

/** The paths of the WASM files that the browser has cached, from any release. */
export function cachedWasm(page) {
  return page.evaluate(async () => {
    const contents = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    const files = (await Promise.all(contents))
      .flat()
      .map(({ url }) => new URL(url).pathname.slice(1));
    return files.filter((file) => file.endsWith(".wasm"));
  });
}
