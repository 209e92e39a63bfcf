/**
 * Voilà says nothing when a page's kernel is gone: it crashed, or was ended while the device slept. So ask the kernel
 * for its widgets, and offer to reload if it has none. Only a press asks again, or no server would ever look idle.
 */
const PATIENCE_MS = 5000;
const AFTER_PRESS_MS = 300; // the press itself is answered first

const banner = /** @type {HTMLElement} */ (document.getElementById("sqp-lost"));
const global = /** @type {any} */ (window);

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function widgetManager() {
  while (!global.jupyterapp) await pause(20);
  return global.jupyterapp.widgetManager;
}

/**
 * An output looks for its widget every 100 ms for 2 s, but not after the last pause. If the widgets arrive during that
 * one, it gives up for good. So keep saying that they are on their way until the pause is over, then call it again.
 */
async function catchLateWidgets() {
  const manager = await widgetManager();
  if (!manager || manager.restoredStatus) return;
  Object.defineProperty(manager, "restoredStatus", { value: false, configurable: true });
  await new Promise((resolve) => manager.restored.connect(resolve));
  await pause(150);
  delete manager.restoredStatus;
  manager.restored.emit();
}

async function hasWidgets() {
  const reply = await (await widgetManager()).kernel.requestCommInfo({ target_name: "jupyter.widget" });
  return Object.keys(reply.content.comms).length > 0;
}

/** @param {boolean} alive */
function tell(alive) {
  banner.hidden = alive;
  if (!alive && document.fullscreenElement) document.exitFullscreen();
}

const check = () => hasWidgets().then(tell, () => tell(false));

let asking = false;

function onPress() {
  if (asking || !global.jupyterapp) return;
  asking = true;
  const late = setTimeout(() => tell(false), PATIENCE_MS);
  setTimeout(async () => {
    await check();
    clearTimeout(late);
    asking = false;
  }, AFTER_PRESS_MS);
}

const outputs = [...document.querySelectorAll("#rendered_cells script[type$=json]")];
if (outputs.some((output) => output.textContent?.includes("widget-view"))) {
  for (const press of ["click", "keydown"]) addEventListener(press, onPress, true);
  catchLateWidgets();
  check();
}
