/** Points at ■ once the kernel has been busy with one request for a few seconds, and says so on each screen. */
import { newNotice, word } from "./notice.js";

const PATIENCE_MS = 4000;

/** Those that wake a page. They may be slow on a busy Hub, and must not be stopped. @type {Set<string>} */
export const ownRequests = new Set();

/**
 * @param {any} app
 * @param {any} panel
 */
export function watchKernel(app, panel) {
  const { sessionContext } = panel;
  const notice = newNotice(panel, "busy");
  /** When the kernel began each request that it has not finished. @type {Map<string, number>} */
  const running = new Map();
  /** What it was doing before this page was loaded. */
  const EARLIER = "earlier";

  async function update() {
    const busy = await word("busy");
    const waiting = await word("waiting");
    const late = [...running.values()].some((since) => performance.now() - since >= PATIENCE_MS);
    if (late === panel.hasClass("sqp-busy")) return;
    notice.textContent = late ? busy : "";
    panel.node.style.setProperty("--sqp-waiting", JSON.stringify(waiting));
    panel.toggleClass("sqp-busy", late);
  }

  /** @param {string} id */
  function begin(id) {
    running.set(id, performance.now());
    setTimeout(update, PATIENCE_MS + 50);
  }

  function clear() {
    running.clear();
    update();
  }

  sessionContext.iopubMessage.connect((/** @type {any} */ _, /** @type {any} */ message) => {
    const { content, parent_header: request } = message;
    if (!content.execution_state || !["execute_request", "comm_msg"].includes(request.msg_type)) return;
    if (request.msg_type === "execute_request") running.delete(EARLIER);
    if (content.execution_state === "busy" && !ownRequests.has(request.msg_id)) begin(request.msg_id);
    else running.delete(request.msg_id);
    update();
  });
  sessionContext.statusChanged.connect((/** @type {any} */ _, /** @type {string} */ status) => {
    if (status.endsWith("starting") || status === "dead") clear();
  });
  sessionContext.kernelChanged.connect(() => {
    clear();
    const kernel = sessionContext.session?.kernel;
    const known = [...app.serviceManager.kernels.running()].find((model) => model.id === kernel?.id);
    if (known?.execution_state !== "busy") return;
    begin(EARLIER);
    kernel.requestIsComplete({ code: "" }).then(() => {
      running.delete(EARLIER);
      update();
    }, clear);
  });
}
