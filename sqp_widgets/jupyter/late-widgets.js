/**
 * In ipywidgets, an output looks for its widget for 2 s, but not after the last pause. If the widgets arrive during that
 * one, it gives up for good. So keep saying that they are on their way until the pause is over, then call it again.
 */
import { pause } from "./pause.js";

const ITS_PAUSE_MS = 100; // timers of one length end in the order that they began

/** @param {any} manager */
export async function catchLateWidgets(manager) {
  if (!manager || manager.restoredStatus) return;
  Object.defineProperty(manager, "restoredStatus", { value: false, configurable: true });
  await new Promise((resolve) => manager.restored.connect(resolve));
  await pause(ITS_PAUSE_MS);
  delete manager.restoredStatus;
  manager.restored.emit();
}
