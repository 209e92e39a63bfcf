/** A Voilà page's links keep its theme, and none leads to a page that is empty without its code. */

const notice = /** @type {HTMLElement} */ (document.getElementById("sqp-needs-code"));
/** @type {string[]} */
const codePages = JSON.parse(notice.dataset.pages ?? "[]");

/** @param {{pathname: string}} address */
const isCodePage = ({ pathname }) => codePages.some((name) => pathname.endsWith(`/${name}`));

export function mendLinks() {
  notice.hidden = !isCodePage(location);
  for (const link of document.querySelectorAll("a")) {
    if (link.matches(".anchor-link")) continue;
    if (link.origin !== location.origin || !link.pathname.endsWith(".ipynb")) continue;
    if (!isCodePage(link)) link.search = location.search;
    else if (link.closest(".sqp-menu")) link.closest("li")?.remove();
    else link.replaceWith(...link.childNodes);
  }
}
