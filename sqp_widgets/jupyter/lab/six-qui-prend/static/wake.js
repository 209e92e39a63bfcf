/**
 * Makes the kit's notebooks live as they open, reopen or reload, with no Shift-Enter.
 *
 * Running code on opening goes round Jupyter's trust model, so only cells whose source is, to the letter, one
 * of cells.json ever run. No flag in a notebook can ask for more.
 */
import "./anywidget-needs.js";

import { ownRequests, watchKernel } from "./busy.js";
import { delayHeldCells, holdCells } from "./early.js";
import { closeWhenLeft } from "./left-pages.js";
import { explainMissingNames } from "./missing-names.js";
import { word } from "./notice.js";
import { describeCharts, mendLinks, sourceOf } from "./page.js";
import { saveWork, typeOnWithoutNetwork } from "./saving.js";
import { hideOtherWidgets, isScreen, WIDGET } from "./stored-widgets.js";
import { pause } from "./waiting.js";

// The notebook's folder goes last, so that a workshop.py lying there is not what our cells import.
const PREPARE = "__import__('sys').path.sort(key=lambda folder: folder == '')";
const IMPORTS = "from workshop import *";
const LIVE = "__import__('sys').modules['sqp_widgets.jupyter.widget'].outputs()";

/** @type {Promise<string[]>} */
const shipped = fetch(new URL("cells.json", import.meta.url), { cache: "no-cache" }).then((reply) => reply.json());

/**
 * When a cell fails or is stopped, the kernel drops the requests that wait behind it. Ours are sent again.
 * @param {() => any} send
 */
async function insist(send) {
  for (;;) {
    const future = send();
    ownRequests.add(future.msg.header.msg_id);
    const reply = await future.done;
    if (!reply.content.status.startsWith("abort")) return reply;
    await pause(100);
  }
}

/**
 * @param {any} app
 * @param {any} panel
 * @param {() => void} release Lets the pupil's own cells run.
 */
async function wake(app, panel, release) {
  const { context, sessionContext } = panel;
  const sources = await shipped;
  const runAgain = await word("run_again");
  /** @param {any} cell */
  const isShipped = (cell) => sources.includes(sourceOf(cell));
  const cells = panel.content.widgets.filter((/** @type {any} */ cell) => cell.model.type === "code");
  const ours = cells.filter((/** @type {any} */ c) => isShipped(c) || c.model.outputs.toJSON().some(isScreen));
  if (!ours.length) return;
  const written = () => JSON.stringify(panel.content.widgets.map(sourceOf));
  const wasDirty = context.model.dirty;
  const wasWritten = written();
  panel.addClass("sqp-page");
  for (const cell of cells) cell.toggleClass("sqp-shipped", isShipped(cell) && cell.inputHidden);
  if (panel.isVisible && !wasDirty) app.shell.collapseLeft();

  // A stored widget belongs to a kernel that may be gone: its picture stands in until we know.
  /** @type {Map<any, any[]>} */
  const others = new Map();
  for (const cell of ours) {
    const outputs = cell.model.outputs.toJSON();
    others.set(cell, isShipped(cell) ? [] : outputs.filter((/** @type {any} */ output) => !isScreen(output)));
    for (const output of outputs) if (isShipped(cell) || isScreen(output)) delete output.data?.[WIDGET];
    cell.model.outputs.fromJSON(outputs);
  }
  const showOtherWidgets = hideOtherWidgets(cells, runAgain);

  await sessionContext.ready;
  const kernel = sessionContext.session?.kernel;
  if (!kernel) return;
  // The imports go first, and at once: a pupil's own cell may be close behind.
  const imports = cells.filter((/** @type {any} */ cell) => isShipped(cell) && sourceOf(cell).startsWith(IMPORTS));
  const code = [PREPARE, ...imports.map(sourceOf)].join("\n");
  // Two requests, so that the widget manager's own gets in between: an output shown before its widget may miss it.
  const imported = insist(() => kernel.requestExecute({ code, silent: true }));
  release();
  await imported;
  const reply = await insist(() => kernel.requestExecute({ code: "", silent: true, user_expressions: { live: LIVE } }));
  await showOtherWidgets(kernel);
  const live = reply.content.user_expressions?.live?.data?.["application/json"] ?? {};
  for (const cell of cells) {
    if (cell.isDisposed) continue;
    const { id, outputs } = cell.model;
    if (live[id]) {
      // The kernel outlived the page. Running the cell again would restart its game.
      const screens = live[id].map((/** @type {any} */ data) => ({ output_type: "display_data", data, metadata: {} }));
      outputs.clear();
      cell.model.trusted = true;
      outputs.fromJSON([...(others.get(cell) ?? []).filter((output) => output.output_type === "stream"), ...screens]);
    } else if (isShipped(cell)) {
      const run = { code: sourceOf(cell), store_history: false, stop_on_error: false };
      await insist(() => {
        const future = kernel.requestExecute(run, false, { cellId: id });
        outputs.clear();
        cell.model.trusted = true;
        cell.outputArea.future = future;
        return future;
      });
    }
  }
  if (!wasDirty && written() === wasWritten) context.model.dirty = false;
}

export const plugin = {
  id: "six-qui-prend:wake",
  autoStart: true,
  /** @param {any} app */
  activate(app) {
    const href = new URL("page.css", import.meta.url).href;
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
    dispatchEvent(new CustomEvent("sqp-lab", { detail: app })); // for the site's own scripts
    delayHeldCells(app);
    typeOnWithoutNetwork(app);
    app.docRegistry.addWidgetExtension("Notebook", {
      /** @param {any} panel */
      createNew(panel) {
        const { sessionContext } = panel;
        saveWork(app, panel);
        closeWhenLeft(app, panel);
        explainMissingNames(app, panel);
        watchKernel(app, panel);
        mendLinks(app, panel);
        describeCharts(panel);
        /** The kernel that this page was last woken with. @type {string | undefined} */
        let woken;
        let release = holdCells(panel);
        let queue = panel.context.ready;
        const wakeOnce = async () => {
          if (woken && woken === sessionContext.session?.kernel?.id) return;
          await wake(app, panel, release).finally(release);
          woken = sessionContext.session?.kernel?.id;
        };
        // A restart in the middle of a waking cancels it, and another follows.
        const start = () => {
          queue = queue.then(wakeOnce).catch((/** @type {Error} */ error) => console.debug("six-qui-prend:", error));
        };
        let restarting = false;
        sessionContext.statusChanged.connect((/** @type {any} */ _, /** @type {string} */ status) => {
          if (status.endsWith("restarting") && !restarting) {
            restarting = true;
            release = holdCells(panel);
          } else if (restarting && status === "idle") {
            restarting = false;
            woken = undefined;
            start();
          }
        });
        sessionContext.kernelChanged.connect(start);
        start();
      },
    });
  },
};
