/**
 * Voilà says nothing when a page's kernel is gone: it crashed, or was ended while the device slept. So ask the kernel
 * for its widgets, and offer to reload if it has none. Only a press asks again, or no server would ever look idle.
 */
import { pause } from "./pause.js";

const PATIENCE_MS = 5000;
const AFTER_PRESS_MS = 300; // the press itself is answered first

const banner = /** @type {HTMLElement} */ (document.getElementById("sqp-lost"));

/** @param {any} manager */
async function hasWidgets(manager) {
  const reply = await manager.kernel.requestCommInfo({ target_name: "jupyter.widget" });
  return Object.keys(reply.content.comms).length > 0;
}

/** @param {boolean} alive */
function tell(alive) {
  banner.hidden = alive;
  if (!alive && document.fullscreenElement) document.exitFullscreen();
}

/** @param {any} manager */
export function watchKernel(manager) {
  const check = () => hasWidgets(manager).then(tell, () => tell(false));
  let asking = false;

  async function onPress() {
    if (asking) return;
    asking = true;
    const late = setTimeout(() => tell(false), PATIENCE_MS);
    await pause(AFTER_PRESS_MS);
    await check();
    clearTimeout(late);
    asking = false;
  }

  for (const press of ["click", "keydown"]) addEventListener(press, onPress, true);
  check();
}
