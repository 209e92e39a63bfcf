"""The one file saves an answer before it shows the verdict, as a child may close the tab at once."""

from tests.browser.driving import View
from tests.browser.test_one_file import win_a_star

WATCH = """
    window.events = [];
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (stores, mode) {
        const opened = transaction.call(this, stores, mode);
        if (mode === "readwrite") opened.addEventListener("complete", () => events.push("saved"));
        return opened;
    };
    new MutationObserver(() => events.push("shown")).observe(document, { subtree: true, attributeFilter: ["data-at"] });
    addEventListener("click", () => events.push("tap"), true);
"""


def test_an_answer_is_saved_before_its_verdict_is_shown(one_file, new_page):
    page = new_page(offline=True)
    page.add_init_script(WATCH)
    page.goto(f"{one_file.as_uri()}#en/exercise:increasing_order")
    win_a_star(View(page), page.evaluate)
    assert page.evaluate("events.slice(events.lastIndexOf('tap'))")[:3] == ["tap", "saved", "shown"]
