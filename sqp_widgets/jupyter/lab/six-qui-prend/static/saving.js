/**
 * Saves a notebook that uses the kit as soon as a cell is run, and a second after a key. No save of it opens a dialog,
 * which would take the keys of a pupil who is typing: one that fails says so, and is tried again.
 * Other notebooks are left to JupyterLab.
 */
import { newNotice, word } from "./notice.js";
import { Versions } from "./versions.js";
import { RETRY_MS } from "./waiting.js";

const TYPING_MS = 1000;
const SLOW_MS = 10_000; // a network that is down may never answer
const IMPORTS_KIT = /^(from|import) workshop\b/m;

/** @param {any} model A notebook's. */
function usesKit(model) {
  const importsKit = [...model.cells].some((cell) => IMPORTS_KIT.test(cell.sharedModel.getSource()));
  return importsKit || Boolean(model.getMetadata("six_qui_prend"));
}

/**
 * Tabs that wait for the network would all save at once. Plain HTTP has no locks.
 * @param {() => Promise<void>} save
 */
const inTurnWithOtherTabs = (save) => (navigator.locks ? navigator.locks.request("sqp-save", save) : save());

/**
 * JupyterLab also opens a dialog when its own polls find no network.
 * @param {any} app
 */
export function typeOnWithoutNetwork(app) {
  const failure = app.serviceManager.connectionFailure;
  const emit = failure.emit.bind(failure);
  failure.emit = (/** @type {any} */ error) => {
    const model = app.shell.currentWidget?.context?.model;
    const serverAnswered = Boolean(error.response); // a Hub then offers to start the pupil's server again
    if (serverAnswered || !model?.cells || !usesKit(model)) emit(error);
  };
}

/**
 * @param {any} app
 * @param {any} panel
 */
export async function saveWork(app, panel) {
  const { context } = panel;
  await context.ready;
  const { model } = context;
  if (usesKit(model)) model.dirty = false; // JupyterLite opens it as changed
  const versions = new Versions(app, panel);
  const notice = newNotice(panel, "not-saved");
  const notSaved = await word("not_saved");
  /** Set while a save is due. @type {number | undefined} */
  let timer;

  /** @param {number} delay */
  function saveAfter(delay) {
    clearTimeout(timer);
    timer = setTimeout(() => context.save().catch(console.debug), delay);
  }

  function warn() {
    if (!notice.textContent) notice.textContent = notSaved;
  }

  const usualSave = context.save.bind(context);
  const usualConflict = context._raiseConflict.bind(context);
  const usualError = context._handleError.bind(context);
  let isSaving = false;
  context._raiseConflict = (/** @type {any} */ onDisk, /** @type {any} */ file) =>
    isSaving ? versions.resolve(file) : usualConflict(onDisk, file);
  context._handleError = (/** @type {Error} */ error, /** @type {string} */ title) =>
    isSaving ? undefined : usualError(error, title);

  async function saveQuietly() {
    clearTimeout(timer);
    timer = undefined;
    if (context.isDisposed) return;
    const slow = setTimeout(warn, SLOW_MS);
    isSaving = true;
    try {
      await versions.save(usualSave);
      notice.textContent = "";
      if (timer) model.dirty = true; // it has changed since
    } catch (error) {
      warn();
      saveAfter(RETRY_MS);
      throw error;
    } finally {
      isSaving = false;
      clearTimeout(slow);
    }
  }

  // One at a time, whoever asks: JupyterLab takes a save that overlaps another for a change on disk.
  let queue = Promise.resolve();
  context.save = () => {
    if (!usesKit(model)) return versions.save(usualSave);
    const saved = queue.then(() => inTurnWithOtherTabs(saveQuietly));
    queue = saved.catch(() => {}); // the notice has said so
    return saved;
  };

  // Waking a page changes only its outputs, which is no reason to save it.
  const executionCounts = () => JSON.stringify([...model.cells].map((cell) => cell.executionCount));
  let last = { text: versions.current(), counts: executionCounts() };
  model.contentChanged.connect(() => {
    const now = { text: versions.current(), counts: executionCounts() };
    const wasRun = now.counts !== last.counts;
    const wasTypedIn = now.text !== last.text;
    last = now;
    if (!context.contentsModel.writable || !usesKit(model)) return;
    if (wasRun) saveAfter(0);
    else if (wasTypedIn && !timer) saveAfter(TYPING_MS);
  });
}
