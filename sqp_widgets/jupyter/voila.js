/** Mends a Voilà page's links, and guards its widgets as soon as Voilà has started. */
import { catchLateWidgets } from "./late-widgets.js";
import { watchKernel } from "./lost-kernel.js";
import { pause } from "./pause.js";
import { mendLinks } from "./voila-links.js";

const global = /** @type {any} */ (window);
const outputs = [...document.querySelectorAll("#rendered_cells script[type$=json]")];

mendLinks();
if (outputs.some((output) => output.textContent?.includes("widget-view"))) {
  while (!global.jupyterapp) await pause(20);
  catchLateWidgets(global.jupyterapp.widgetManager);
  watchKernel(global.jupyterapp.widgetManager);
}
