// Makes the WebGL context before eframe does, so that it costs less to set up.

import { element } from "../dom.js";

/** @type {WebGL2RenderingContext | null} */
let context = null;

/**
 * Only the first call does any work. The context has none of the multisampling that eframe would
 * ask for. It also offers no extensions for now: eframe turns on dozens, each of which waits for
 * the graphics process, and uses none.
 */
export function prepare() {
  if (context) return;
  const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  context = canvas.getContext("webgl2", { antialias: false, depth: false });
  if (context) Reflect.set(context, "getExtension", () => null);
}

/** Call it once eframe has started. */
export function restoreExtensions() {
  if (context) Reflect.deleteProperty(context, "getExtension");
}
