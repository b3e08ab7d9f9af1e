// When Chromium emulates a device, it reports the canvas's size in pixels without the emulated
// pixel ratio, and eframe would lay the game out for a smaller screen.

const PROPERTY = "devicePixelContentBoxSize";

/** Corrects the report where it is plainly wrong, and leaves real devices their exact figure. */
export function correctEmulation() {
  const reported = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, PROPERTY)?.get;
  if (!reported) return;

  Object.defineProperty(ResizeObserverEntry.prototype, PROPERTY, {
    /** @this {ResizeObserverEntry} */
    get() {
      const inlineSize = Math.round(this.contentRect.width * devicePixelRatio);
      const blockSize = Math.round(this.contentRect.height * devicePixelRatio);
      const sizes = reported.call(this);
      if (Math.abs(sizes[0].inlineSize - inlineSize) <= 2) return sizes;
      // eframe checks the size's class.
      return [Object.setPrototypeOf({ inlineSize, blockSize }, ResizeObserverSize.prototype)];
    },
  });
}
