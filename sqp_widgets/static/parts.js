/** One function for each kind of part in a snapshot. A part with a `do` can be pressed. */
import { h } from "./dom.js";

/** @typedef {Record<string, any>} Part */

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
  robot: "M5 8h14v11H5zM12 8V4M9 12v1M15 12v1M10 16h4M2 12v3M22 12v3",
};

/** @param {string | undefined} name */
export const icon = (name) =>
  name &&
  h("svg", { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: ICONS[name] }));

/** @param {number} count */
const heads = (count) => Array.from({ length: count }, () => h("i", { class: "head" }));

/** @param {Part} part */
const role = (part) => (part.cards?.some((/** @type {Part} */ card) => card.do) ? "group" : "img");

/**
 * A button if the part can be pressed, and a labelled group or picture if not.
 * @param {Part} part
 * @param {Record<string, unknown>} attributes
 * @param {import("./dom.js").Child[]} children
 */
function pressable(part, attributes, ...children) {
  const common = { "aria-label": part.label, "data-mark": part.mark, ...attributes };
  if (!part.do) return h("span", { role: part.label && role(part), ...common }, children);
  const pressed = part.on == null ? null : String(part.on);
  const action = { "data-do": part.do, "data-confirm": part.confirm, "data-keys": part.keys };
  return h("button", { type: "button", "aria-pressed": pressed, ...action, ...common }, children);
}

/** @param {Part} part */
const card = (part) =>
  pressable(
    part,
    { class: "card", "data-key": part.n, "data-card": part.n, "data-heads": part.heads || 1 },
    h("b", {}, part.n),
    h("span", { class: "heads" }, part.heads ? heads(part.heads) : "?"),
    part.badge && h("span", { class: "badge" }, part.badge),
  );

/** @param {Part} part */
const row = (part) =>
  pressable(
    part,
    { class: "row", "data-row": part.letter },
    h("b", { class: "letter" }, part.letter),
    [0, 1, 2, 3, 4, 5].map((place) =>
      h(
        "span",
        { class: place === 5 ? "place sixth" : "place", "data-number": place + 1 },
        part.cards[place] && card(part.cards[place]),
      ),
    ),
    h("span", { class: "note" }, part.note?.replace(" = ", "\n= ")),
  );

/** @param {Part} part */
const seat = (part) =>
  pressable(
    part,
    { class: "seat", "data-seat": part.name },
    h("span", { class: "name" }, part.name),
    h(
      "span",
      { class: "place" },
      part.card ? card(part.card) : part.ready && h("span", { class: "card back" }, heads(1)),
    ),
    part.score != null && h("span", { class: "score" }, part.score, heads(1)),
  );

/** @param {Part} part */
function button(part) {
  const attributes = { class: `button ${part.look ?? ""}`, "data-key": part.look, "data-heads": part.heads };
  const content = [icon(part.icon), part.text && h("span", {}, part.text), heads(part.heads ?? 0)];
  if (part.do) return pressable(part, { ...attributes, title: part.label }, content);
  return h("button", { ...attributes, type: "button", "aria-label": part.label, "aria-disabled": "true" }, content);
}

/** @param {Part} part */
function field(part) {
  const { name, value, numeric, longest } = part;
  const attributes = { name, value, maxlength: longest, autocomplete: "off", "data-do": part.do };
  const input = part.lines
    ? h("textarea", { ...attributes, rows: part.lines })
    : h("input", { ...attributes, inputmode: numeric, "data-eager": part.eager });
  return h("label", { class: `field ${part.look ?? ""}`, "data-key": name }, h("span", {}, part.label), input);
}

/** @param {Part} part */
const table = (part) =>
  h(
    "div",
    { class: "sheet", tabindex: 0, role: "group", "aria-label": part.label },
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          part.columns.map((/** @type {string} */ c) => h("th", { scope: "col" }, c)),
        ),
      ),
      h(
        "tbody",
        {},
        part.rows.map((/** @type {Part} */ line) =>
          h(
            "tr",
            { "data-mark": line.mark },
            h("th", { scope: "row" }, line.mark && icon("star"), line.name),
            line.cells.map((/** @type {string} */ cell) => h("td", {}, cell)),
          ),
        ),
      ),
    ),
  );

/** @type {Record<string, (part: Part) => import("./dom.js").Child>} */
const KINDS = {
  button,
  field,
  table,
  board: (part) => h("div", { class: "board felt", "data-key": "board" }, part.rows.map(row)),
  grid: (part) => h("div", { class: "grid felt", "data-key": "grid" }, part.cards.map(card)),
  cards: (part) =>
    pressable(
      { ...part, label: part.do && `${part.title} ${part.label}` },
      { class: `cards ${part.look ?? ""}`, style: `--count: ${part.cards.length + (part.empty ?? 0)}` },
      part.title && h("span", { class: "name" }, part.title),
      h(
        "span",
        { class: "line" },
        part.cards.map(card),
        Array.from({ length: part.empty ?? 0 }, () => h("span", { class: "place" })),
      ),
      part.note && h("span", { class: "note" }, part.note),
    ),
  seats: (part) => h("div", { class: part.seats.length > 8 ? "seats many" : "seats" }, part.seats.map(seat)),
  group: (part) =>
    h(
      "div",
      { class: `group ${part.look ?? ""}`, role: part.title && "group", "aria-label": part.title || null },
      part.title && h("span", { class: "heading" }, part.title),
      part.items.map(draw),
    ),
  family: (part) =>
    h(
      "span",
      { class: "button", "data-heads": part.heads },
      h("span", {}, part.text),
      h("span", { role: "img", "aria-label": part.heads, class: "count" }, heads(part.heads)),
    ),
  text: (part) => h("p", { class: `text ${part.look ?? ""}` }, part.text),
  mascot: (part) => h("div", { class: "poster felt" }, h("i", { class: "mascot" }), h("b", {}, part.text)),
  keypad: (part) =>
    h(
      "div",
      { class: "keypad" },
      [..."1234567890"].map((digit) => h("button", { type: "button", class: "button", "data-type": digit }, digit)),
      h("button", { type: "button", class: "button", "data-type": "", "aria-label": part.label }, icon("erase")),
    ),
};

/** @param {Part} part */
export const draw = (part) => KINDS[part.kind](part);
