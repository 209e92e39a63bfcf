/** Saves and closes a page of the kit that was left, so that the server can end its kernel. */
import { pause, RETRY_MS } from "./waiting.js";

/**
 * @param {any} app
 * @param {any} panel
 */
export function closeWhenLeft(app, panel) {
  const { context, sessionContext } = panel;
  let byLink = false;
  let wasShown = false;
  let isSaving = false;
  const isLeft = () =>
    wasShown &&
    !panel.isDisposed &&
    !panel.isVisible &&
    panel.hasClass("sqp-page") &&
    (byLink || app.shell.mode === "single-document") && // among tabs, a page that is behind another is still open
    sessionContext.session?.kernel?.status !== "busy"; // what a cell is about to show would be lost

  const watch = setInterval(async () => {
    if (panel.isVisible) wasShown = true;
    if (isSaving || !isLeft()) return;
    if (!context.model.dirty) return panel.close();
    isSaving = true;
    await context.save().catch(() => pause(RETRY_MS));
    isSaving = false;
  }, 500);
  panel.disposed.connect(() => clearInterval(watch));

  panel.node.addEventListener(
    "click",
    (/** @type {any} */ { target }) => {
      wasShown = true;
      byLink = Boolean(target.closest("a[href]"));
      // Its kernel was given back while this device slept, and the pupil was on another.
      if (target.closest(".sqp") && sessionContext.hasNoKernel) sessionContext.changeKernel({ name: "python3" });
    },
    { capture: true },
  );
}
