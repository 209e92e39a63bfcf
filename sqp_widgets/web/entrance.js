// At the top of each language's JupyterLite page, where FIRST_PAGE is replaced with a notebook's path.
{
  // @ts-expect-error
  const first = FIRST_PAGE;
  // After a reload, JupyterLite goes back to the open notebook by itself.
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (!location.search && arrival.type === "navigate")
    history.replaceState(null, "", `?path=${encodeURIComponent(first)}`);

  // JupyterLite removes every other service worker as it installs its own. The first page must stay usable offline.
  navigator.serviceWorker?.addEventListener("controllerchange", async () => {
    if (await caches.has(new URL("../../", location.href).href)) navigator.serviceWorker.register("../../offline.js");
  });
}
