/** Keeps hold of the WASM's memory, in `window.wasmMemory`. Give it to `addInitScript`. */
export function exposeMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...parameters) => {
    const result = await instantiate(...parameters);
    window.wasmMemory = result.instance.exports.memory;
    return result;
  };
}
