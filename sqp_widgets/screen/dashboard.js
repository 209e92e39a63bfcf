/** The parts of the leader's dashboard. */
import { h } from "./dom.js";
import { icon, pressable } from "./elements.js";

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

/** @type {Pick<import("./parts.js").Painters, "tabs" | "tiles" | "tiletable" | "select" | "upload">} */
export const DASHBOARD = {
  tabs: (part) =>
    h(
      "nav",
      { class: "tabs" },
      part.tabs.map((tab) =>
        pressable(tab, { class: `tab ${tab.look ?? ""}` }, icon(tab.icon), h("span", {}, tab.text)),
      ),
    ),
  tiles: (part) =>
    h("div", { class: `tiles ${part.look}`, role: "group", "aria-label": part.label }, part.tiles.map(tile)),
  tiletable,
  select,
  upload,
};
