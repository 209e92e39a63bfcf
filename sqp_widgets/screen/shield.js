/**
 * Children tap twice, and by then something else is under the finger: the solution, "Play again", a link to the next
 * page. So for a second, an unseen patch covers the spot, unless what is there now can do no harm.
 */
import { h } from "./dom.js";

const DURATION_MS = 1000;
const REACH = 32; // in pixels, each way
const HARMLESS = "[data-repeats], [data-confirm], [data-type], [data-voice], input, textarea";

/** @type {{patch: Element, x: number, y: number} | undefined} */
let raised;

/** @param {MouseEvent} tap */
export function raiseShield({ clientX: x, clientY: y }) {
  raised?.patch.remove();
  const style = `position: fixed; z-index: 9999; left: ${x - REACH}px; top: ${y - REACH}px; padding: ${REACH}px`;
  const patch = h("div", { class: "sqp-shield", style: `${style}; touch-action: manipulation` });
  patch.addEventListener("mousedown", (event) => event.preventDefault()); // the focus stays where it is
  patch.addEventListener("wheel", () => patch.remove());
  (document.fullscreenElement ?? document.body).append(patch);
  raised = { patch, x, y };
  setTimeout(() => patch.remove(), DURATION_MS);
}

/** After each drawing. */
export function adjustShield() {
  if (!raised?.patch.isConnected) return;
  const { patch, x, y } = raised;
  patch.removeAttribute("hidden");
  const under = document.elementsFromPoint(x, y).find((element) => element !== patch);
  patch.toggleAttribute("hidden", Boolean(under?.closest(HARMLESS)));
}
