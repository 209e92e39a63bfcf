/** The parts of the leader's dashboard. */
import { h } from "./dom.js";
import { icon, own, pressable } from "./elements.js";

/** @import * as P from "./types.d.ts" */

/** @param {P.Tile} part */
const tile = (part) =>
  pressable(
    part,
    { class: "tile", "data-state": part.state, "aria-label": null, "aria-description": part.label, role: null },
    h("i", { "aria-hidden": "true" }),
    h("b", {}, part.title),
    part.text && h("span", {}, part.text),
  );

/** @param {P.TileRow} part */
const row = (part) =>
  h(
    "tr",
    {},
    h("th", { scope: "row" }, part.name),
    part.tiles.map((one) => h("td", {}, tile(one))),
  );

/** @param {P.TileTable} part */
function tiletable(part) {
  const columns = part.columns.map((column) => h("th", { scope: "col" }, column));
  return h(
    "div",
    {
      class: `tile-table ${part.columns.length > 5 ? "broad" : ""}`,
      tabindex: 0,
      role: "group",
      "aria-label": part.label,
    },
    h("table", {}, h("thead", {}, h("tr", {}, columns)), h("tbody", {}, part.rows.map(row))),
  );
}

/** @param {P.Select} part */
function select({ name, label, options, value, do: action }) {
  const choices = options.map((option, index) => h("option", { value: index, selected: index === value }, option));
  return h(
    "label",
    { class: "field select", "data-key": name },
    h("span", {}, label),
    h("select", { name, value, "data-change": action }, choices),
  );
}

/** @param {Blob} content @returns {Promise<string>} */
const base64 = (content) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(content);
  });

/**
 * The files travel as a field that lasts for one action.
 * @param {HTMLElement} zone
 * @param {File[]} files
 */
async function send(zone, files) {
  let room = Number(zone.dataset.largest) + 1;
  const sent = [];
  for (const file of files) {
    sent.push([file.name, await base64(file.slice(0, Math.max(room, 0)))]);
    room -= file.size;
  }
  const value = JSON.stringify(sent);
  const field = h("input", { type: "hidden", name: "files", value, "data-change": zone.dataset.upload });
  zone.append(field);
  field.dispatchEvent(new Event("change", { bubbles: true }));
  field.remove();
}

/** @param {Event} event */
function takeFile(event) {
  const target = /** @type {HTMLInputElement} */ (event.target);
  const zone = /** @type {HTMLElement | null | undefined} */ (target.closest?.(".sqp")?.querySelector("[data-upload]"));
  const dragged = event instanceof DragEvent && event.dataTransfer?.types.includes("Files") && event.dataTransfer;
  if (!zone || !(dragged || target.files)) return;
  event.preventDefault();
  event.stopPropagation();
  const files = [...((dragged || target).files ?? [])];
  if (files.length) send(zone, files);
  if (!dragged) target.value = "";
}

/** @param {P.Upload} part */
function upload(part) {
  for (const type of ["change", "dragover", "drop"]) document.addEventListener(type, takeFile, true);
  return h(
    "label",
    { class: `button upload ${part.look}`, "data-upload": part.do, "data-largest": part.largest, "data-key": "upload" },
    icon("plus"),
    h("span", {}, part.text),
    h("input", { type: "file", multiple: "" }),
  );
}

/** @param {P.Badge} part */
const badge = (part) =>
  h(
    "span",
    {
      class: "state",
      "data-state": part.state,
      role: part.label && "img",
      "aria-label": part.label,
      title: part.label,
    },
    h("i", { "aria-hidden": "true" }),
    h("span", {}, part.before && h("span", { class: "before" }, part.before), part.text),
    part.note && h("small", {}, part.note),
  );

/** @param {P.Checkbox} part */
const checkbox = (part) =>
  pressable(part, { class: "checkbox" }, h("i", {}, part.on && icon("check")), part.text && h("span", {}, part.text));

/** The ids of the files that this page has downloaded by itself. */
const delivered = new Set();

/** @param {P.Delivery} part */
function delivery({ file, id }) {
  const link = h("a", { class: "button", href: own(file.url), download: file.name }, icon("download"), file.text);
  if (!delivered.has(id)) /** @type {HTMLElement} */ (link).click();
  delivered.add(id);
  return link;
}

/** @typedef {(part: P.Part) => import("./dom.js").Child} Draw */

/**
 * @param {P.Section} part
 * @param {Draw} draw
 */
function section(part, draw) {
  const header = h("header", {}, h("h3", {}, part.title), part.help && h("p", {}, part.help));
  return h("section", { class: `section ${part.look}` }, header, part.items.map(draw));
}

/**
 * @param {P.DataTable} part
 * @param {Draw} draw
 */
function dataTable(part, draw) {
  /** @param {P.Part | string} cell */
  const content = (cell) => (typeof cell === "string" ? cell : draw(cell));
  const headings = part.columns.map((column) => (column ? h("th", { scope: "col" }, column) : h("td")));
  const rows = part.rows.map(([first, ...others]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, content(first)),
      others.map((cell) => h("td", {}, content(cell))),
    ),
  );
  return h(
    "div",
    {
      class: `data-table ${part.look}`,
      style: `--columns: ${headings.length - 1}`,
      tabindex: 0,
      role: "group",
      "aria-label": part.label,
    },
    h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)),
  );
}

/**
 * @typedef {"section" | "datatable" | "notice" | "checkbox" | "badge" | "delivery"} AdultKinds
 * @param {Draw} draw For the parts that hold others.
 * @returns {Pick<import("./parts.js").Painters, AdultKinds | "tiles" | "tiletable" | "select" | "upload">}
 */
export const dashboardPainters = (draw) => ({
  section: (part) => section(part, draw),
  datatable: (part) => dataTable(part, draw),
  notice: (part) =>
    h("div", { class: `notice ${part.look}` }, h("p", { class: "text" }, part.text), part.actions.map(draw)),
  checkbox,
  badge,
  delivery,
  tiles: (part) =>
    h("div", { class: `tiles ${part.look}`, role: "group", "aria-label": part.label }, part.tiles.map(tile)),
  tiletable,
  select,
  upload,
});
