/** Links that outlast a move, and words for charts. */
import { newButton, newNotice, word } from "./notice.js";

/** @param {any} cell @returns {string} */
export const sourceOf = (cell) => cell.model.sharedModel.getSource();

/**
 * The notebook of that name, in its folder or in one above it.
 * @param {any} app
 * @param {string} path
 */
async function find(app, path) {
  const folders = path.split("/");
  const name = folders.pop();
  do {
    const folder = await app.serviceManager.contents.get(folders.join("/"), { content: true }).catch(() => undefined);
    const file = folder?.content.find((/** @type {any} */ entry) => entry.name === name);
    if (file) return file.path;
  } while (folders.pop() !== undefined);
}

/**
 * @param {any} app
 * @param {any} panel
 */
export function mendLinks(app, panel) {
  const notice = newNotice(panel, "lost");
  /** @param {MouseEvent} event */
  async function follow(event) {
    const link = /** @type {Element} */ (event.target).closest(".sqp-page .jp-RenderedMarkdown a");
    const ours = link instanceof HTMLAnchorElement && link.origin === location.origin;
    const path = ours && link.pathname.match(/\/files\/(.+\.ipynb)$/)?.[1];
    if (!path) return;
    event.preventDefault();
    event.stopPropagation();
    notice.replaceChildren();
    const found = await find(app, decodeURIComponent(path));
    if (found) return app.commands.execute("docmanager:open", { path: found });
    notice.append(await word("lost"), await newButton("close", () => notice.replaceChildren()));
    app.shell.activateById("filebrowser");
  }
  panel.node.addEventListener("click", follow, true);
}

const CHARTS = ":is(.jp-RenderedImage img, img.widget-image):is(:not([alt]), .sqp-chart)";

/**
 * JupyterLab gives matplotlib's pictures no alternative text. They get what their cell printed, such as a title.
 * @param {any} panel
 */
export function describeCharts(panel) {
  async function describe() {
    for (const chart of panel.node.querySelectorAll(CHARTS)) {
      const printed = chart.closest(".jp-OutputArea")?.querySelector(".jp-RenderedText")?.textContent ?? "";
      chart.classList.add("sqp-chart"); // the text may be drawn after the picture
      chart.alt = `${await word("chart")} ${printed.slice(0, 300)}`.trim();
    }
  }
  new MutationObserver(describe).observe(panel.node, { childList: true, subtree: true });
}
