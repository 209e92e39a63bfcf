/** The parts of the junior game. */
import { h } from "./dom.js";
import { icon, pressable } from "./elements.js";

/** @import * as P from "./types.d.ts" */

const MOST_STARS = 5; // past that, a number

/** @param {P.Animal} part */
const animal = (part) =>
  h("i", { class: "animal", "data-animal": part.animal, "data-on": part.on, "data-new": part.new });

/** @param {P.Token} part */
const token = (part) =>
  pressable(
    part,
    { class: "token", "data-token": part.seat },
    h("span", { class: "shape" }, icon(part.icon)),
    h("span", { class: "name" }, part.name),
    h(
      "span",
      { class: "stars" },
      part.score > MOST_STARS ? [part.score, icon("star")] : Array.from({ length: part.score }, () => icon("star")),
    ),
  );

/** @param {P.Stable} part */
const stable = (part) => pressable(part, { class: "row stable" }, part.animals.map(animal));

/** @type {Pick<import("./parts.js").Painters, "stables" | "animalcard" | "tokens">} */
export const JUNIOR = {
  stables: (part) => h("div", { class: "board felt" }, part.rows.map(stable)),
  animalcard: (part) => pressable(part, { class: "drawn", "data-token": part.seat }, part.animals.map(animal)),
  tokens: (part) => h("div", { class: `tokens ${part.look}` }, part.players.map(token)),
};
