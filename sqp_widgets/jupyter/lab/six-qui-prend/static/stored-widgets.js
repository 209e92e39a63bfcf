/** A widget that was saved with a notebook belongs to a kernel that may be gone, and would show "model not found". */

export const WIDGET = "application/vnd.jupyter.widget-view+json";

/** @param {any} output */
export const isScreen = (output) =>
  Boolean(output.data?.[WIDGET]) && String(output.data["text/html"]).includes("sqp-picture");

/** A slider, or a box of screens. @param {any} output */
const isOtherWidget = (output) => Boolean(output.data?.[WIDGET]) && !isScreen(output);

/**
 * Puts a sentence in place of the pupil's own widgets. Gives the function that brings back those that a kernel has.
 * @param {any[]} cells
 * @param {string} sentence
 */
export function hideOtherWidgets(cells, sentence) {
  const note = Object.assign(document.createElement("p"), { className: "sqp-still", textContent: sentence });
  const standIn = { output_type: "display_data", data: { "text/html": note.outerHTML }, metadata: {} };
  /** @type {{outputs: any, index: number, stored: any, shown: any}[]} */
  const hidden = [];
  for (const { outputs } of cells.map((cell) => cell.model)) {
    for (const [index, stored] of outputs.toJSON().entries()) {
      if (!isOtherWidget(stored)) continue;
      outputs.set(index, standIn);
      hidden.push({ outputs, index, stored, shown: outputs.get(index) });
    }
  }

  return async (/** @type {any} */ kernel) => {
    if (!hidden.length) return;
    const { comms } = (await kernel.requestCommInfo({ target_name: "jupyter.widget" })).content;
    for (const { outputs, index, stored, shown } of hidden) {
      const wasRunSince = outputs.get(index) !== shown;
      if (!wasRunSince && comms?.[stored.data[WIDGET].model_id]) outputs.set(index, stored);
    }
  };
}
