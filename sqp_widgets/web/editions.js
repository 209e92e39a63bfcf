// In each language's JupyterLite page. A notebook that is saved in the browser hides the published one: as it opens, it
// gives way to a new edition if nobody has written in it.
addEventListener("sqp-lab", (/** @type {any} */ { detail: app }) => {
  /** As in workshop/storage/kit.py. `crypto.subtle` is missing on plain HTTP. @param {any} notebook */
  function fingerprint(notebook) {
    /** @type {string[]} */
    const sources = notebook.cells.map((/** @type {any} */ cell) => [cell.source].flat().join(""));
    const texts = sources.filter((text) => text.trim()).map((text) => JSON.stringify(text));
    const ascii = texts
      .join(", ")
      .replace(/[^ -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);
    return /** @type {any} */ (window).sha256(`[${ascii}]`).slice(0, 16);
  }

  /** @param {any} notebook */
  const editionOf = (notebook) => notebook?.metadata?.six_qui_prend?.fingerprint;

  /** @param {{path: string, content: any}} file */
  async function isOutdated({ path, content }) {
    if (!editionOf(content) || fingerprint(content) !== editionOf(content)) return false;
    const reply = fetch(`../files/${path}`, { cache: "no-cache" });
    const published = editionOf(await reply.then((found) => found.json()).catch(() => undefined));
    return published && published !== editionOf(content);
  }

  const { contents } = app.serviceManager;
  const get = contents.get.bind(contents);
  contents.get = async (/** @type {string} */ path, /** @type {object} */ options) => {
    const file = await get(path, options);
    if (!(await isOutdated(file))) return file;
    await contents.delete(path);
    return get(path, options);
  };
});
