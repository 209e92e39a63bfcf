/** On another day, a page's cells look done and its kernel is new. Says which cell a missing name is waiting for. */
import { word } from "./notice.js";
import { sourceOf } from "./page.js";

const MISSING = /name '([\p{L}\p{N}_]+)' is not defined/u;

/**
 * The line that makes this name, in the nearest of these cells.
 * @param {string} name
 * @param {any[]} cells
 */
function definition(name, cells) {
  const whole = `${name}(?![\\p{L}\\p{N}_])`;
  const forms = [
    `(def|class) ${whole}`,
    `(for )?([\\p{L}\\p{N}_]+, *)*${whole}(, *[\\p{L}\\p{N}_]+)* *(=(?!=)|in )`,
    `(from \\S+ )?import (.*[ ,])?${whole}`,
    "from \\S+ import \\*",
  ];
  const lines = cells.flatMap((cell) => sourceOf(cell).split("\n")).reverse();
  return forms.map((form) => lines.find((line) => new RegExp(`^${form}`, "u").test(line))).find(Boolean);
}

/**
 * @param {any} app
 * @param {any} panel
 */
export function explainMissingNames(app, panel) {
  const { content: notebook, sessionContext } = panel;
  /** The sources that this kernel has been seen to run. @type {Set<string>} */
  const ran = new Set();
  sessionContext.iopubMessage.connect((/** @type {any} */ _, /** @type {any} */ { header, content }) => {
    if (header.msg_type === "execute_input") ran.add(content.code);
  });
  sessionContext.statusChanged.connect((/** @type {any} */ _, /** @type {string} */ status) => {
    if (status.endsWith("restarting")) ran.clear();
  });
  sessionContext.kernelChanged.connect(() => ran.clear());

  /** @param {any} cell */
  async function runUpTo(cell) {
    for (const command of ["notebook:run-all-above", "notebook:run-cell"]) {
      notebook.activeCellIndex = notebook.widgets.indexOf(cell);
      if ((await app.commands.execute(command)) === false) return; // a cell has failed, and shows why
    }
    cell.node.scrollIntoView({ block: "nearest" });
  }

  async function update() {
    const sentence = await word("missing");
    const label = await word("run_above");
    /** @type {any[]} */
    const notRun = [];
    for (const cell of notebook.widgets.filter((/** @type {any} */ cell) => cell.model.type === "code")) {
      const name = cell.outputArea?.node.textContent.match(MISSING)?.[1];
      const line = name && definition(name, notRun);
      if (!cell.hasClass("sqp-shipped") && !ran.has(sourceOf(cell))) notRun.push(cell);
      const shown = cell.node.querySelector(".sqp-missing");
      if (shown?.dataset.name === (line && name)) continue;
      shown?.remove();
      if (!line) continue;
      const offer = Object.assign(document.createElement("div"), { className: "sqp-missing", role: "alert" });
      offer.dataset.name = name;
      offer.append(
        sentence.replace("{name}", name),
        Object.assign(document.createElement("pre"), { textContent: line }),
        Object.assign(document.createElement("button"), { textContent: label, onclick: () => runUpTo(cell) }),
      );
      cell.node.append(offer);
    }
  }
  new MutationObserver(update).observe(panel.node, { childList: true, subtree: true });
}
