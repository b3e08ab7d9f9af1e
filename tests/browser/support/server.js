// A static host on loopback, which gzips as real hosts do and counts what it sends.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = join(ROOT, "dist");

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webmanifest": "application/manifest+json",
};
const gzipped = new Map();

/**
 * A test may change the host's `folder`, or put a file's name in `overrides` with the text to send
 * in its place, a status to answer with, or `null` to refuse it. A promise of these delays it.
 * Its `headers` go with every file, and its `password` is the Authorization that it asks for.
 * The folder's path with no slash at the end gives the page too.
 */
export async function serve({ folder = DIST, path = "/" } = {}) {
  const host = { folder, overrides: {}, headers: {}, sent: [] };
  const read = (name) =>
    name in host.overrides
      ? host.overrides[name]
      : readFile(join(host.folder, name)).catch(() => {});
  const server = createServer(async (request, response) => {
    if (host.password && request.headers.authorization !== host.password) {
      return response.writeHead(401, { "WWW-Authenticate": "Basic" }).end();
    }
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(path.length) || "index.html";
    const file = `${pathname}/`.startsWith(path) && (await read(name));
    if (!file) return response.writeHead(404).end();
    if (typeof file === "number") return response.writeHead(file).end();

    const etag = `"${createHash("sha1").update(file).digest("hex")}"`;
    if (request.headers["if-none-match"] === etag) return response.writeHead(304).end();
    if (!gzipped.has(etag)) gzipped.set(etag, gzipSync(file));
    host.sent.push({ name, bytes: gzipped.get(etag).length });
    const type = TYPES[extname(name)] ?? "text/plain";
    response.writeHead(200, {
      ...host.headers,
      "Content-Type": type,
      "Content-Encoding": "gzip",
      ETag: etag,
    });
    response.end(gzipped.get(etag));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}${path}`;
  host.stop = () =>
    new Promise((resolve) => {
      server.close(resolve);
      server.closeAllConnections();
    });
  return host;
}
