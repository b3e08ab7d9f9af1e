// The page's entry. Rust imports the other modules itself, in src/platform/web/page.rs.
/* global browserCheck */

import * as address from "./address.js";
import * as backButton from "./device/back-button.js";
import * as kiosk from "./device/kiosk.js";
import * as speaker from "./device/speaker.js";
import * as wakeLock from "./device/wake-lock.js";
import * as frameLoop from "./eframe/frame-loop.js";
import * as pixelRatio from "./eframe/pixel-ratio.js";
import * as link from "./link.js";
import * as skeleton from "./loading/skeleton.js";
import * as startup from "./loading/startup.js";
import * as updates from "./offline/updates.js";
import * as packs from "./packs.js";
import * as shopSource from "./shop/source.js";
// @ts-expect-error wasm-bindgen writes this module, which loads the WASM and runs its `main`.
import * as bindings from "./tic-tac-toe.js";

if (browserCheck.passed) {
  skeleton.restore();
  shopSource.start();
  packs.download(document.documentElement.lang);
  link.prepare();
  backButton.listen();
  kiosk.listen();
  speaker.listen();
  wakeLock.listen();
  frameLoop.listen();
  pixelRatio.correctEmulation();

  const loading = startup.loadApp(bindings.default);
  if (!address.isPreview()) updates.watch(loading, startup.firstFrame);
}
