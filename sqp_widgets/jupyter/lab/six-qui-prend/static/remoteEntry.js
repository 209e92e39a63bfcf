// The entry point that JupyterLab expects of a prebuilt extension, written by hand: there is no build step.
{
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const global = /** @type {any} */ (window);
  global._JUPYTERLAB ??= {};
  global._JUPYTERLAB["six-qui-prend"] = {
    init() {},
    async get() {
      const { plugin } = await import(new URL("wake.js", here).href);
      return () => ({ __esModule: true, default: plugin });
    },
  };
}
