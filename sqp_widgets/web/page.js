/** The one file's host for a screen: it carries actions to Python's worker, and saves the address and the files. */
import { mount } from "../screen/screen.js";
import { openStorage } from "./storage.js";

/** @param {string} selector */
const find = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));
/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
/** @param {string} language */
const packIn = (language) => find(`#unable [lang=${language}] [download]`);
const articles = all("[data-place]");
const page = document.documentElement;
const main = find("main");

const onWeb = location.protocol.startsWith("http");
const site = onWeb && Boolean(main.dataset.site);
if (site) navigator.serviceWorker?.register("offline.js");

const dark = matchMedia("(prefers-color-scheme: dark)");
const followTheme = () => document.body.setAttribute("data-jp-theme-light", String(!dark.matches));
dark.addEventListener("change", followTheme);
followTheme();

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  if (page.dataset.state === "starting") page.dataset.state = "unable";
  else find("#broken").hidden = false;
}

const storage = openStorage((failing) => {
  find("#not-saved").hidden = !failing;
});
const worker = new Worker(find("#worker").textContent, { type: "module" });
worker.onerror = fail;

/** @param {object} request @returns {Promise<any>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if (data.started) find("progress").value += 4;
      else if (data.error) reject(data.error);
      else resolve(JSON.parse(data.reply));
    };
    worker.postMessage(JSON.stringify(request));
  });

/** Without the page of a lesson, so that Back does not step through them all. @param {string} hash */
const placeOf = (hash) => hash.split("/").slice(0, 2).join("/");

/** One request at a time, each on the latest files. */
let queue = Promise.resolve();

/** @typedef {{opened?: object, address?: string, action?: object}} Request */

/** @param {Request} request */
function ask(request) {
  queue = queue
    .then(() => carryOut(request))
    .catch(fail)
    .finally(() => {
      main.ariaBusy = null;
    });
}

/** @param {Request} request */
async function carryOut(request) {
  const from = location.hash;
  main.ariaBusy = "true";
  const { snapshot, address, child, childName, written } = await answer({ ...request, files: await storage.news() });
  // Before anything is shown: a child may close the tab as soon as she has seen her star.
  if (Object.keys(written).length) await storage.write(written);
  if (site) eraseNotebooks(written);
  const moved = request.action && placeOf(from) !== placeOf(`#${address}`);
  if (location.hash === from) {
    // The child is saved with the tab, so that a reload does not ask who is playing.
    const state = { child, childName, at: Date.now() / 1000 };
    if (moved) history.pushState(state, "", `#${address}`);
    else history.replaceState(state, "", `#${address}`);
  }
  show(snapshot, address);
  if (moved || request.address !== undefined) scrollTo(0, 0);
}

/** On the site, a child's notebooks have a database of their own. @param {Record<string, [string] | null>} written */
function eraseNotebooks(written) {
  for (const [path, file] of Object.entries(written)) {
    const pupil = file && path.includes("/pupil/") ? JSON.parse(file[0]) : {};
    if (pupil.erased) indexedDB.deleteDatabase(`six-qui-prend notebooks ${pupil.id}`);
  }
}

/** The screen, or the guide if the address is its own. @param {any} snapshot @param {string} address */
function show(snapshot, address) {
  page.lang = snapshot.lang;
  for (const article of articles) article.hidden = article.dataset.place !== address.split("/")[1];
  page.dataset.state = articles.every((article) => article.hidden) ? "playing" : "guide";
  if (page.dataset.state === "guide" && document.fullscreenElement) document.exitFullscreen();
  document.title = [...new Set([snapshot.title, "Six qui prend"])].filter(Boolean).join(" · ");
  screen.show(snapshot);
}

/** A file may be opened only during the click itself, so Python is not asked. @type {Record<string, () => void>} */
const OWN_ACTIONS = {
  "in_page pack": () => packIn(page.lang).click(),
  "in_page file": () =>
    Object.assign(document.createElement("a"), { href: location.pathname, download: "six-qui-prend.html" }).click(),
  "in_page notebooks": () => {
    // For the notebooks' page. Both are empty for a child who plays with no name.
    const { child, childName } = history.state ?? {};
    sessionStorage.setItem("sqp-child", childName ? child : "");
    sessionStorage.setItem("sqp-child-name", childName ?? "");
    location.assign(`jupyter/lab-${page.lang}/index.html`);
  },
};
const screen = mount(main, (action) => (action.do in OWN_ACTIONS ? OWN_ACTIONS[action.do]() : ask({ action })));
for (const button of all("[data-pack]")) button.onclick = OWN_ACTIONS["in_page pack"];
/** @type {Record<string, string>} */
const parts = {};
for (const piece of all("[data-part]")) {
  const name = String(piece.dataset.part);
  parts[name] = (parts[name] ?? "") + piece.textContent;
  piece.remove();
}
worker.postMessage(parts);
const webAddress = onWeb ? location.origin + location.pathname : "";
// Python cuts a lesson's sheets from the packs, which the page holds already.
const packs = all("#unable [lang]").map(({ lang }) => [lang, packIn(lang).getAttribute("href")]);
const opened = { at: 0, ...history.state, languages: navigator.languages, webAddress, site, packs };
ask({ opened, address: location.hash.slice(1) });
addEventListener("hashchange", () => ask({ address: location.hash.slice(1) }));
// Stars may have been won in another tab.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) ask({});
});
