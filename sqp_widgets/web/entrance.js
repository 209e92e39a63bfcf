// At the top of each language's JupyterLite page, where FIRST_PAGE is replaced with a notebook's path.
{
  // @ts-expect-error
  const first = FIRST_PAGE;
  // JupyterLite drops the path from the address, and a reload would show its launcher.
  addEventListener("pagehide", () => {
    const open = /** @type {any} */ (window).jupyterapp?.shell.currentWidget?.context?.path;
    if (open) sessionStorage.setItem(first, open);
  });
  if (!new URLSearchParams(location.search).has("path"))
    history.replaceState(null, "", `?path=${encodeURIComponent(sessionStorage.getItem(first) ?? first)}`);

  // JupyterLite removes every other service worker as it installs its own. The first page must stay usable offline.
  navigator.serviceWorker?.addEventListener("controllerchange", async () => {
    if (await caches.has(new URL("../../", location.href).href)) navigator.serviceWorker.register("../../offline.js");
  });
}
