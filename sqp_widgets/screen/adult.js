/** An adult's page: tabs, a heading and a line of help, then the work across the whole width. */
import { h } from "./dom.js";
import { icon, pressable, unbrokenSums } from "./elements.js";
import { draw } from "./parts.js";

/** @import * as P from "./types.d.ts" */

/**
 * @param {P.Button[]} links
 * @param {string} look
 * @param {string} label
 */
function navigation(links, look, label) {
  const buttons = links.map((link) => pressable(link, { class: "tab" }, h("span", {}, link.text)));
  return links.length > 0 && h("nav", { class: look, "aria-label": label }, buttons);
}

/** Among scores, Enter and Tab go to the next box, past the name that stands before it. @param {KeyboardEvent} event */
function goToNextBox(event) {
  const box = /** @type {HTMLInputElement} */ (event.target);
  const grid = box instanceof HTMLInputElement && box.closest(".paper-grid");
  if (!grid || event.shiftKey || !["Enter", "Tab"].includes(event.key)) return;
  const boxes = [...grid.querySelectorAll("input")];
  const next = boxes[boxes.indexOf(box) + 1];
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.select();
}

/** @param {P.Chip} part */
const chip = (part) => h("li", { "data-on": part.on, "aria-label": part.label }, icon(part.icon), part.text);

/**
 * @param {P.Snapshot} scene
 * @param {P.AdultFrame} frame
 */
export function adultLayout(scene, frame) {
  document.addEventListener("keydown", goToNextBox, true);
  const fullScreen = { type: "button", class: "button tool", "data-full": "", "data-key": "full" };
  const top = h(
    "div",
    { class: "top" },
    navigation(frame.tabs, "tabs", frame.label),
    scene.tools.map(draw),
    document.fullscreenEnabled &&
      h("button", { ...fullScreen, "aria-label": scene.words.full, title: scene.words.full }, icon("full")),
  );
  // What the class must read stands beside the cards, where a long sentence takes no room from them.
  const sentence = h("p", { role: "status" }, unbrokenSums(scene.say));
  const head = h(
    "div",
    { class: "head-line" },
    h("div", { class: "help", "data-tone": scene.tone }, h("h2", {}, scene.title), !frame.projected && sentence),
    h("ul", { class: "chips" }, scene.strip.map(chip)),
    navigation(frame.pages, "pages", scene.title),
  );
  const notices = h(
    "div",
    { class: "notices" },
    scene.warning && h("p", { class: "notice", role: "alert" }, scene.warning),
    frame.notices.map(draw),
  );
  /** @param {"main" | "side" | "foot" | "buttons"} name */
  const area = (name) => h("div", { class: name }, scene[name].map(draw));
  const side = area("side");
  if (frame.projected) side.prepend(sentence);
  const look = frame.projected ? "screen adult projected" : "screen adult";
  return h(
    "div",
    { class: look, lang: scene.lang, role: "group", "aria-label": scene.title, tabindex: -1, "data-at": scene.at },
    top,
    notices,
    head,
    // Each page has its own, so that it does not open where the last one was scrolled to.
    h("div", { class: "work", "data-key": scene.title }, area("main"), side),
    h("div", { class: "bottom" }, area("foot"), area("buttons")),
  );
}
