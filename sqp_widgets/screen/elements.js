/** What parts are made of: icons, bull heads, and things that can be pressed. */
import { h } from "./dom.js";

/** @import * as P from "./types.d.ts" */

/** @type {Record<string, string>} */
const ICONS = {
  next: "M5 12h14M13 6l6 6-6 6",
  back: "M19 12H5M11 6l-6 6 6 6",
  undo: "M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4",
  again: "M20 4v6h-6M20 10a8.2 8.2 0 1 0-.5 6",
  full: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  check: "M4 13l5 5L20 6",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  play: "M7 4v16l13-8z",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  crown: "M4 19h16l1.5-12-5.5 5-4-8-4 8-5.5-5z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  skip: "M5 5l7 7-7 7M13 5l7 7-7 7",
  home: "M3 11l9-8 9 8M6 9v11h12V9",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4 21c0-7 16-7 16 0",
  projector: "M3 4h18v12H3zM12 16v2M7 21l5-3 5 3",
  chart: "M5 20v-7M12 20V4M19 20V9",
  speak: "M4 9v6h4l5 4V5L8 9zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  pause: "M8 5v14M16 5v14",
  robot: "M5 8h14v11H5zM12 8V4M9 12v1M15 12v1M10 16h4M2 12v3M22 12v3",
};

/** @param {string | undefined} name */
export const icon = (name) =>
  name &&
  h("svg", { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: ICONS[name] }));

/** A snapshot may come from a class server: it brings its files with it, and links nowhere. @param {string} url */
export const own = (url) =>
  /^data:(image\/svg\+xml|text\/csv|application\/(json|pdf|zip)|text\/html);/.test(url) && url;

/** "59 − 38 = 21" stays on one line. @param {string} text */
export const unbrokenSums = (text) => text.replace(/ ([−=]) /g, "\u00a0$1\u00a0");

/** @param {number} count */
export const heads = (count) => Array.from({ length: count }, () => h("i", { class: "head" }));

/** The colour and shape of a player called Blue, Red... @param {number | undefined} colour */
export const emblem = (colour) => colour != null && h("i", { class: "colour", "data-token": colour });

/** A row, a seat or a pile is named by what it shows, so that it can be called by that name (WCAG 2.5.3). */
const NAMED_BY_CONTENT = /^(row|seat|cards .*)$/;

/**
 * A button if the part can be pressed, and a labelled group or picture if not.
 * @param {P.Pressable & {cards?: P.Card[]}} part
 * @param {Record<string, unknown>} attributes
 * @param {import("./dom.js").Child[]} children
 */
export function pressable(part, attributes, ...children) {
  const common = {
    "aria-label": part.label,
    "data-highlight": part.highlight,
    "data-repeats": part.repeats,
    ...attributes,
  };
  const role = part.cards?.some((card) => card.do) ? "group" : "img";
  if (!part.do) return h("span", { role: part.label && role, ...common }, children);
  if (NAMED_BY_CONTENT.test(String(attributes.class)))
    Object.assign(common, { "aria-label": null, "aria-description": part.label });
  const pressed = part.on == null ? null : String(part.on);
  const action = { "data-do": part.do, "data-confirm": part.confirm, "data-tell": part.tell, "data-keys": part.keys };
  return h("button", { type: "button", "aria-pressed": pressed, ...action, ...common }, children);
}
