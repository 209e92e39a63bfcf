/** Saves a notebook as soon as a cell is run, and a second after a key. JupyterLab alone would wait two minutes. */

const TYPING_MS = 1000;

/**
 * Waking a page is no reason to save it: with the page open twice, that would look like a conflict.
 * @param {any} panel
 */
export async function saveWork({ context }) {
  await context.ready;
  const { model } = context;
  model.dirty = false; // JupyterLite opens it as changed
  /** @param {(cell: any) => unknown} read */
  const ofEachCell = (read) => JSON.stringify([...model.cells].map(read));
  const state = () => ({
    written: ofEachCell((cell) => cell.sharedModel.getSource()),
    runs: ofEachCell((cell) => cell.executionCount),
  });
  let seen = state();
  /** @type {number | undefined} */
  let timer;

  // One at a time, whoever asks: JupyterLab takes a save that overlaps another for a change on disk.
  const save = context.save.bind(context);
  let saving = Promise.resolve();
  context.save = () => {
    const saved = saving.then(async () => {
      clearTimeout(timer);
      timer = undefined;
      if (!context.isDisposed) await save();
      if (timer) model.dirty = true; // it has changed since
    });
    saving = saved.catch(() => {}); // JupyterLab has shown why
    return saved;
  };

  model.contentChanged.connect(() => {
    const [before, now] = [seen, state()];
    seen = now;
    const ran = now.runs !== before.runs;
    if (!context.contentsModel.writable || !(ran || (now.written !== before.written && !timer))) return;
    clearTimeout(timer);
    timer = setTimeout(() => context.save().catch(console.debug), ran ? 0 : TYPING_MS);
  });
}
