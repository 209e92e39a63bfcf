// At the top of each language's JupyterLite page. site.py defines `sqpSite` just before it.
{
  const { firstPage, language, words } = /** @type {any} */ (window).sqpSite;
  const site = new URL("../../", location.href).href;
  const child = sessionStorage.getItem("sqp-child") ?? "";
  const name = sessionStorage.getItem("sqp-child-name") ?? "";

  // JupyterLite drops the path from the address, and a reload would show its launcher.
  const lastPage = `sqp-last-page ${language} ${child}`;
  addEventListener("pagehide", () => {
    const open = /** @type {any} */ (window).jupyterapp?.shell.currentWidget?.context?.path;
    if (open) sessionStorage.setItem(lastPage, open);
  });
  if (!new URLSearchParams(location.search).has("path"))
    history.replaceState(null, "", `?path=${encodeURIComponent(sessionStorage.getItem(lastPage) ?? firstPage)}`);

  // It also adds an entry to the history as it loads, so Back would never get out.
  history.pushState = history.replaceState;

  // Each child has notebooks of her own. JupyterLite writes its settings into the page, then loads what reads them.
  const settings = /** @type {HTMLElement} */ (document.getElementById("jupyter-config-data"));
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    const storage = `six-qui-prend notebooks ${child}`;
    const own = { contentsStorageName: storage, workspacesStorageName: storage };
    settings.textContent = JSON.stringify({ ...JSON.parse(settings.textContent ?? ""), ...own });
  });
  if (child) watcher.observe(settings, { childList: true });

  /** @param {string} textContent @param {string} place */
  const link = (textContent, place) =>
    Object.assign(document.createElement("a"), { textContent, href: `${site}#${language}/${place}` });

  addEventListener("sqp-lab", () => {
    const bar = Object.assign(document.createElement("nav"), { className: "sqp-whose" });
    const whose = document.createElement("b");
    whose.textContent = child ? words.stars_of.replace("{name}", () => name) : words.no_name;
    bar.append(whose, link(child ? words.not_me : words.say_who, "who"), link(`← ${words.leave}`, ""));
    document.body.append(bar);
  });

  // JupyterLite removes every other service worker as it installs its own. The first page must stay usable offline.
  const workers = navigator.serviceWorker;
  if (workers) {
    const register = workers.register.bind(workers);
    workers.register = async (...theirs) => {
      const registration = await register(...theirs);
      if (await caches.has(site)) register(`${site}offline.js`);
      return registration;
    };
  }
}
