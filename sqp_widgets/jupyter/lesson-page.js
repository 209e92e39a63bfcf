/** In `sqp show` and on the site, a reload starts a new kernel. The tab remembers the page that each lesson was at. */

const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const global = /** @type {any} */ (window); // each widget has its own copy of this module

/**
 * Gives the function that stops it.
 * @param {any} model
 */
export function rememberPage(model) {
  const key = `sqp-page ${location.pathname} ${JSON.parse(model.get("snapshot")).title}`;
  const save = () => sessionStorage.setItem(key, model.get("page"));
  global.sqpOpened ??= new Set();
  const isBack = navigation?.type === "reload" && !global.sqpOpened.has(key); // not a cell that is run again
  global.sqpOpened.add(key);
  try {
    const page = Number(sessionStorage.getItem(key));
    if (isBack && page && !model.get("page")) model.send({ page });
    else save();
    model.on("change:page", save);
  } catch {} // a sandboxed output, as in Colab, has no storage
  return () => model.off("change:page", save);
}
