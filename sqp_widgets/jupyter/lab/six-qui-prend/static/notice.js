/** A sentence under a notebook's toolbar, in JupyterLab's language. */

/** @type {Promise<Record<string, Record<string, string>>>} */
const catalogues = fetch(new URL("words.json", import.meta.url), { cache: "no-cache" }).then((reply) => reply.json());

/** @param {string} key */
export async function word(key) {
  const words = await catalogues;
  return (words[document.documentElement.lang.slice(0, 2)] ?? words.en)[key];
}

/**
 * @param {any} panel
 * @param {string} kind
 */
export function newNotice(panel, kind) {
  const notice = Object.assign(document.createElement("div"), { className: `sqp-notice ${kind}`, role: "alert" });
  panel.node.append(notice);
  return notice;
}

/**
 * @param {string} key Of its label.
 * @param {() => unknown} onclick
 */
export async function newButton(key, onclick) {
  return Object.assign(document.createElement("button"), { textContent: await word(key), onclick });
}
