/** One function for each kind of part in a snapshot. A part with a `do` can be pressed. */
import { dashboardPainters } from "./dashboard.js";
import { h } from "./dom.js";
import { emblem, heads, icon, own, pressable } from "./elements.js";
import { HOME } from "./home.js";
import { JUNIOR } from "./junior.js";

/** @import * as P from "./types.d.ts" */

/** @param {string | undefined} url */
const face = (url) => url && h("img", { class: "face", src: own(url), alt: "" });

/** @param {P.Card} part */
const card = (part) =>
  pressable(
    part,
    { class: "card", "data-key": part.n, "data-card": part.n, "data-heads": part.heads },
    h("b", {}, part.n),
    h("span", { class: "heads" }, part.heads ? heads(part.heads) : "?"),
    part.badge && h("span", { class: "badge", "data-text": part.badge }, emblem(part.colour)),
    part.sign && h("span", { class: "sign", "data-sign": part.sign }, part.sign === "?" ? "?" : icon(part.sign)),
  );

/** @param {P.Row} part */
const row = (part) =>
  pressable(
    part,
    { class: "row", "data-row": part.letter },
    h("b", { class: "letter" }, part.letter),
    [0, 1, 2, 3, 4, 5].map((place) =>
      h("span", { class: place === 5 ? "place sixth" : "place" }, part.cards[place] && card(part.cards[place])),
    ),
    h("span", { class: "note" }, part.note?.replace(" = ", "\n= ")),
  );

/** @param {P.PlayerSeat} part */
const seat = (part) =>
  pressable(
    part,
    { class: "seat", "data-seat": part.name },
    face(part.face),
    h("span", { class: "name" }, emblem(part.colour), part.short),
    h(
      "span",
      { class: "place" },
      part.card ? card(part.card) : part.ready && h("span", { class: "card back" }, heads(1)),
    ),
    part.score != null && h("span", { class: "score" }, part.score, heads(1)),
  );

/** @param {P.Button} part */
function button(part) {
  const attributes = { class: `button ${part.look ?? ""}`, "data-key": part.look, "data-heads": part.heads };
  const content = [icon(part.icon), part.text && h("span", {}, part.text), heads(part.heads ?? 0)];
  if (part.do) return pressable(part, { ...attributes, title: part.label }, content);
  return h("button", { ...attributes, type: "button", "aria-label": part.label, "aria-disabled": "true" }, content);
}

/** @param {P.Field} part */
function field(part) {
  const { name, value, numeric, longest } = part;
  const attributes = { name, value, maxlength: longest, autocomplete: "off", "data-do": part.do };
  const input = part.lines
    ? h("textarea", { ...attributes, rows: part.lines })
    : h("input", { ...attributes, inputmode: numeric, "data-eager": part.eager });
  return h("label", { class: `field ${part.look}`, "data-key": name }, h("span", {}, part.label), input);
}

/** @param {P.Slider} part */
function slider({ name, label, options, value, do: action }) {
  const range = { type: "range", name, value, max: options.length - 1, "aria-valuetext": options[value] };
  const input = h("input", { ...range, "data-change": action });
  return h(
    "label",
    { class: "field slider", "data-key": name },
    h("span", {}, label),
    input,
    h("b", { "aria-hidden": "true" }, options[value]),
  );
}

/** @param {P.Table} part */
const table = (part) =>
  h(
    "div",
    { class: `sheet ${part.look}`, tabindex: 0, role: "group", "aria-label": part.label },
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          part.columns.map((c) => h("th", { scope: "col" }, c)),
        ),
      ),
      h(
        "tbody",
        {},
        part.rows.map((line) =>
          h(
            "tr",
            { "data-highlight": line.highlight },
            h("th", { scope: "row" }, line.highlight && icon("star"), face(line.face), emblem(line.colour), line.name),
            line.cells.map((cell) => h("td", {}, cell)),
          ),
        ),
      ),
    ),
  );

/** @param {P.Bars} part */
function bars(part) {
  const longest = Math.max(...part.bars.map((bar) => bar.n)) || 1;
  /** @param {P.Bar} bar */
  const line = (bar) =>
    h(
      "li",
      { style: `--share: ${bar.n / longest}`, "data-on": bar.on },
      h("span", {}, bar.on && icon("check"), emblem(bar.colour), bar.text),
      h("b", {}, bar.label ?? bar.n),
    );
  return h("ul", { class: "bars" }, part.bars.map(line));
}

/** @typedef {{[Kind in P.Part as Kind["kind"]]: (part: Kind) => import("./dom.js").Child}} Painters */

/** @type {Painters} */
const KINDS = {
  ...dashboardPainters((part) => draw(part)),
  ...HOME,
  ...JUNIOR,
  image: (part) => h("img", { class: `image ${part.look}`, src: own(part.url), alt: part.label }),
  download: (part) =>
    h("a", { class: "button", href: own(part.url), download: part.name }, icon("download"), part.text),
  card,
  button,
  slider,
  field,
  table,
  bars,
  rows: (part) => h("div", { class: "board felt", "data-key": "board" }, part.rows.map(row)),
  grid: (part) => h("div", { class: "grid felt", "data-key": "grid" }, part.cards.map(card)),
  cards: (part) =>
    pressable(
      { ...part, label: part.do && `${part.title} ${part.label}` },
      { class: `cards ${part.look}`, style: `--count: ${part.cards.length + part.empty}` },
      part.title && h("span", { class: "name" }, emblem(part.colour), part.title),
      h(
        "span",
        { class: "line" },
        part.cards.map(card),
        Array.from({ length: part.empty }, () => h("span", { class: "place" })),
      ),
      part.note && h("span", { class: "note" }, part.note),
    ),
  seats: (part) => h("div", { class: part.seats.length > 8 ? "seats many" : "seats" }, part.seats.map(seat)),
  group: (part) =>
    h(
      "div",
      { class: `group ${part.look}`, role: part.title && "group", "aria-label": part.title || null },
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
  text: (part) => h("p", { class: `text ${part.look}` }, part.text),
  poster: (part) =>
    h("div", { class: "poster felt" }, face(part.face) || h("i", { class: "mascot" }), h("b", {}, part.text)),
  keypad: (part) =>
    h(
      "div",
      { class: "keypad" },
      [..."1234567890"].map((digit) => h("button", { type: "button", class: "button", "data-type": digit }, digit)),
      h("button", { type: "button", class: "button", "data-type": "", "aria-label": part.label }, icon("erase")),
      part.onward &&
        h("button", { type: "button", class: "button", "data-type": " ", "aria-label": part.onward }, icon("next")),
    ),
};

/** @param {P.Part} part */
export const draw = (part) => KINDS[part.kind](/** @type {never} */ (part));
