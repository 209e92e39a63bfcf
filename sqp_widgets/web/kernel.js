/**
 * Stands in for Pyodide's loader in the worker of each of the site's kernels. It adds two things that JupyterLite
 * lacks: a cell can be stopped, and the child and their record are the first page's. kernel-link.js is the page's side.
 */
import { openStorage } from "./storage.js";

const LOOK_EVERY_MS = 500;
const TIME_TO_STOP_MS = 10_000; // after which a cell that is still running is stopped again
const SIGINT = 2;

/** What the page sent with its latest request. */
let page = { child: "", running: "" };
/** A browser that could never read the URL would stop every cell. */
let canStop = false;
addEventListener("message", ({ data }) => {
  page = data.sqpPage ?? page;
  if (data.sqpPage) canStop ||= !wasStopped();
});

/** A busy worker gets no message, and a static host gives it no shared memory. It can still see a URL being revoked. */
function wasStopped() {
  const request = new XMLHttpRequest();
  request.open("GET", page.running, false);
  try {
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

let nextLook = Infinity;
/** Pyodide only reads and clears index 0. */
const interrupts = {
  get 0() {
    if (Date.now() < nextLook) return 0;
    const stopped = wasStopped();
    nextLook = Date.now() + (stopped ? TIME_TO_STOP_MS : LOOK_EVERY_MS);
    return stopped ? SIGINT : 0;
  },
  set 0(_) {},
};

const storage = openStorage((failing) => postMessage({ sqpFailing: failing }));

/**
 * Gives a handler that reads the record before one of the kernel's own, and saves it afterwards.
 * @param {(...request: unknown[]) => unknown} handle
 * @param {(child: string, files?: string) => void} before
 * @param {() => string} changes
 */
const withRecord =
  (handle, before, changes) =>
  async (/** @type {unknown[]} */ ...request) => {
    const files = await storage.news();
    before(page.child, JSON.stringify(files));
    if (canStop) nextLook = Date.now() + LOOK_EVERY_MS;
    try {
      return await handle(...request);
    } finally {
      nextLook = Infinity;
      const written = JSON.parse(changes());
      if (Object.keys(written).length) await storage.write(written);
    }
  };

/**
 * A child may close the tab as soon as she has seen her star, so what a click shows waits until it is saved.
 * @param {(...request: unknown[]) => Promise<unknown>} handle
 */
const shownOnceSaved =
  (handle) =>
  async (/** @type {unknown[]} */ ...request) => {
    clicksUnderWay++;
    try {
      return await handle(...request);
    } finally {
      clicksUnderWay--;
      if (!clicksUnderWay) for (const message of heldMessages.splice(0)) post(...message);
    }
  };
let clicksUnderWay = 0;
/** @type {any[][]} */
const heldMessages = [];
/** @type {(...message: any[]) => void} */
const post = self.postMessage.bind(self);
self.postMessage = (/** @type {any[]} */ ...message) => {
  if (clicksUnderWay) heldMessages.push(message);
  else post(...message);
};

/** @param {any} options */
export async function loadPyodide(options) {
  const python = await (await import(`${options.indexURL}pyodide.mjs`)).loadPyodide(options);
  python.setInterruptBuffer(interrupts);
  python.registerJsModule("sqp_kernel", { withRecord, shownOnceSaved });
  return python;
}
