// Finds the address at which the host serves the game, and loads the game into a frame.

/**
 * @typedef {object} GamePage
 * @property {string} address
 * @property {string} html
 * @property {boolean} mayRefuseFrames whether the host's headers limit who may frame it
 */

/** The game's page names this folder, which has a new name in each release. */
const CODE_FOLDER = new URL("../game/", import.meta.url).pathname.split("/").slice(-3).join("/");

/**
 * @param {string} path
 * @returns {Promise<GamePage | undefined>} nothing, unless the game is there
 */
async function tryPath(path) {
  const address = new URL(path, location.href).href;
  // The offline copy would answer for the folder's address, but leaves a preview to the host.
  const response = await fetch(`${address}?preview`, { cache: "no-cache" }).catch(() => undefined);
  if (!response?.ok) return undefined;
  const html = await response.text();
  if (!html.includes(CODE_FOLDER)) return undefined;
  const mayRefuseFrames =
    /deny/i.test(response.headers.get("X-Frame-Options") ?? "") ||
    /frame-ancestors/i.test(response.headers.get("Content-Security-Policy") ?? "");
  return { address, html, mayRefuseFrames };
}

/** Some hosts answer a folder's address with an error, a list of files or the site's home page. */
export async function findGamePage() {
  return (await tryPath("./")) ?? (await tryPath("index.html"));
}

/**
 * @param {HTMLIFrameElement} frame an empty one
 * @param {GamePage} page
 */
export function loadPreview(frame, { address, html, mayRefuseFrames }) {
  if (!mayRefuseFrames || !frame.contentDocument) {
    frame.src = `${address}?preview`;
    return;
  }
  // Those headers are meant for other sites, but stop us too. They apply only to a frame that
  // loads an address, so this one is given the page that we have already fetched.
  const write = () => {
    frame.contentDocument?.open();
    frame.contentWindow?.history.replaceState(null, "", `${address}?preview`);
    frame.contentDocument?.write(html);
    frame.contentDocument?.close();
  };
  write();
  // A game that loses WebGL reloads, and is then refused after all.
  let isEmptying = false;
  frame.addEventListener("load", () => {
    if (isEmptying) {
      isEmptying = false;
      write();
    } else if (!frame.contentDocument) {
      isEmptying = true;
      frame.src = "about:blank";
    }
  });
}
