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
  const workers = navigator.serviceWorker;
  if (workers) {
    const [register, site] = [workers.register.bind(workers), new URL("../../", location.href).href];
    workers.register = async (...theirs) => {
      const registration = await register(...theirs);
      if (await caches.has(site)) register(`${site}offline.js`);
      return registration;
    };
  }
}
