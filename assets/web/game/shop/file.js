// The `shop.json` beside the page, as the host has it now.

/**
 * What a host sent. Only the app decides what it means: see src/shop/last_good.rs.
 * @typedef {{ status: number, contentType: string, body: Uint8Array }} Answer
 */

/** The download starts before the app, which knows the limit. */
let maxBytes = Infinity;
let currentDownload = new AbortController();

/** @param {number} bytes the most that the game's reader takes */
export function setSizeLimit(bytes) {
  maxBytes = bytes;
}

/**
 * Stops one byte past the limit, which is enough for the reader to tell that a file is too long.
 * @param {Response} response
 */
async function readBody(response) {
  const reader = response.body?.getReader();
  const chunks = [];
  let length = 0;
  while (reader && length <= maxBytes) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    length += value.length;
  }
  await reader?.cancel();
  const body = new Blob(chunks).slice(0, Math.min(length, maxBytes + 1));
  return new Uint8Array(await body.arrayBuffer());
}

/**
 * A document from anywhere else, as if a host had sent it.
 * @param {Uint8Array} body
 * @returns {Answer}
 */
export const asAnswer = (body) => ({ status: 200, contentType: "", body });

/**
 * Fails if the host cannot be reached, or if a later download has begun.
 * @returns {Promise<Answer>}
 */
export async function download() {
  // An older answer must not overtake this one.
  currentDownload.abort();
  currentDownload = new AbortController();
  const { signal } = currentDownload;
  const response = await fetch("shop.json", { cache: "no-store", mode: "same-origin", signal });
  const body = await readBody(response);
  return { status: response.status, contentType: response.headers.get("Content-Type") ?? "", body };
}
