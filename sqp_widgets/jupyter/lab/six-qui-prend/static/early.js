/** JupyterLab drops a cell that is run before there is a kernel, or runs it before our imports. Here it waits. */

const LONGEST_WAIT_MS = 30_000; // the kernel may never come
const RUNS_CELLS = /^(notebook:run-|runmenu:run)/;

/** @type {WeakMap<object, {turn: Promise<unknown>, cell?: number}>} */
const held = new WeakMap();

/**
 * Gives the function that lets the cells go.
 * @param {any} panel
 */
export function holdCells(panel) {
  let release = () => {};
  const waiting = {
    turn: new Promise((resolve) => {
      release = () => {
        if (held.get(panel) === waiting) held.delete(panel);
        resolve(undefined);
      };
    }),
  };
  held.set(panel, waiting);
  setTimeout(release, LONGEST_WAIT_MS);
  return release;
}

/** @param {any} app */
export function delayHeldCells(app) {
  const execute = app.commands.execute.bind(app.commands);
  app.commands.execute = (/** @type {string} */ id, /** @type {object} */ options) => {
    const panel = app.shell.currentWidget;
    const waiting = RUNS_CELLS.test(id) && panel && held.get(panel);
    if (!waiting) return execute(id, options);
    const cell = panel.content.activeCellIndex;
    if (cell === waiting.cell) return waiting.turn; // an impatient second press
    waiting.cell = cell;
    waiting.turn = waiting.turn.then(() => {
      if (panel !== app.shell.currentWidget) return;
      panel.content.activeCellIndex = cell;
      execute(id, options);
    });
    return waiting.turn;
  };
}
