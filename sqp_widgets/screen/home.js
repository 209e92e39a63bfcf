/** The parts of the home screen. */
import { h } from "./dom.js";
import { icon, own, pressable } from "./elements.js";

/** @import * as P from "./types.d.ts" */

/** @param {P.Stars} part */
const stars = (part) =>
  h(
    "span",
    { class: "won", role: "img", "aria-label": part.label },
    Array.from({ length: part.most }, (_, star) => h("i", { "data-on": star < part.won }, icon("star"))),
  );

/** @param {P.Stop} part */
const stop = (part) =>
  h(
    "div",
    { class: "stop" },
    pressable(
      part,
      { class: "station", "aria-current": part.here && "step" },
      h("img", { src: own(part.picture), alt: "" }),
      h("b", {}, part.title),
      part.stars && stars(part.stars),
    ),
    part.rule && pressable(part.rule, { class: "button rule", title: part.rule.label }, icon(part.rule.icon)),
    part.here && h("i", { class: "mascot" }),
  );

/** @type {Pick<import("./parts.js").Painters, "trail" | "stop">} */
export const HOME = {
  trail: (part) => h("div", { class: "trail felt" }, part.stops.map(stop)),
  stop,
};
