// Bytes as text that is safe in an address.

/** @param {Uint8Array} bytes */
export function encode(bytes) {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Takes plain base64 too, whose `+` an address turns into a space. Any other text is returned
 * undecoded, for the game's reader to say what is wrong with it.
 * @param {string} text
 * @returns {Uint8Array}
 */
export function decode(text) {
  try {
    const binary = atob(text.trimEnd().replace(/[- ]/g, "+").replaceAll("_", "/"));
    return Uint8Array.from(binary, (character) => character.charCodeAt(0));
  } catch {
    return new TextEncoder().encode(text);
  }
}
