"""What the site adds to JupyterLite, on plain HTTP: there it has no service worker, no drive and no `crypto.subtle`."""

import json
import re

import pytest
from playwright.sync_api import expect

from scripts.hub_clients import until
from tests.browser.driving import View, run_new_cell
from workshop import heads
from workshop.hosts.browser.site import contents
from workshop.storage import kit


@pytest.fixture
def url(site):
    return site.url.replace("127.0.0.1", "school.test")


def test_a_loop_is_stopped_and_stars_and_cells_go_to_the_child_of_the_first_page(new_page, url):
    # The first is how the kernel learns of ■. The second is JupyterLite's, when a page is left as its kernel starts.
    page = new_page(allow="ERR_FILE_NOT_FOUND", allow_uncaught="was disposed")
    page.goto(f"{url}#en/who")
    page.get_by_role("textbox").fill("Zoé")
    View(page).press("look_up")
    page.get_by_role("button", name="Python notebooks").click()
    page.locator(".sqp-menu a", has_text="Counting heads").click()
    view = View(page)
    assert not page.evaluate("isSecureContext")
    expect(page.locator(".jp-NotebookPanel")).to_have_count(1)  # the page that was left has closed
    expect(page.locator("#filebrowser")).to_be_hidden()
    for loop in ("n = 0\nwhile True: n += 1", "import time\ntime.sleep(1000)"):
        output = run_new_cell(page, loop)
        expect(page.locator(".sqp-notice.busy")).to_contain_text("■")
        page.locator('[data-command="notebook:interrupt-kernel"]:visible').click()
        expect(output).to_contain_text("stopped")
    expect(run_new_cell(page, "import time\ntime.sleep(1.5)\nn > 1000")).to_contain_text("True")
    for digit in str(heads(map(int, view.root.locator(".main .card b").all_inner_texts()))):
        view.root.locator(f'[data-type="{digit}"]').click()
    view.press("submit")
    error = run_new_cell(page, "6 * seven")
    expect(error).to_contain_text("Line 1")
    assert "exec(" not in error.inner_text()
    expect(page.locator(".sqp-whose")).to_contain_text("Zoé")
    page.wait_for_timeout(1000)
    page.reload()
    expect(page.locator(".jp-CodeCell", has_text="6 * seven")).to_be_visible()

    page.get_by_role("link", name="That is not me").click()
    page.get_by_role("textbox").fill("Adam")
    View(page).press("look_up")
    page.get_by_role("button", name="Python notebooks").click()
    page.locator(".sqp-menu a", has_text="Counting heads").click()
    View(page)
    expect(page.locator(".sqp-whose")).to_contain_text("Adam")
    assert "6 * seven" not in page.inner_text("body")
    page.go_back()
    expect(page.get_by_role("button", name="Python notebooks")).to_be_visible()

    page.goto(f"{url}#en/who")
    View(page).press("claim Zoé")
    expect(page.locator(".strip")).to_contain_text("1")

    def notebook_stores():
        names = page.evaluate("async () => (await indexedDB.databases()).map((database) => database.name)")
        return {name for name in names if name.startswith("six-qui-prend notebooks")}

    zoes = f"six-qui-prend notebooks {page.evaluate('history.state.child')}"
    stores = notebook_stores()
    page.goto(f"{url}#en/pupils")
    desk = View(page)
    expect(desk.control("choose_code")).to_be_visible()
    [(one, other)] = re.findall(r"(\d+) × (\d+)", desk.root.inner_text())
    for name, text in {"product": str(int(one) * int(other)), "code": "hibou", "again": "hibou"}.items():
        page.locator(f'input[name="{name}"]').fill(text)
    desk.press("choose_code", "choose Zoé", "put_in_bin", "agree", "show data", "show bin", "empty", "agree")
    until(lambda: zoes in stores and notebook_stores() == stores - {zoes})


def test_the_lines_of_a_stored_output_are_published_as_one_text():
    notebooks = [json.loads(content) for name, content in contents().items() if name.endswith(".ipynb")]
    outputs = [output for notebook in notebooks for cell in notebook["cells"] for output in cell.get("outputs", [])]
    assert {type(output["text"]) for output in outputs if "text" in output} == {str}


def test_a_new_edition_replaces_only_the_notebooks_in_which_nobody_has_written(page, site, url):
    page.goto(f"{url}jupyter/lab-fr/index.html")
    page.locator(".sqp-page").wait_for()
    for name, written in (("0-les-cartes", False), ("7-variantes", True)):
        path = f"fr/{name}.ipynb"
        published = json.loads((site.folder / "jupyter/files" / path).read_bytes())
        old = json.loads(json.dumps(published))
        old["cells"][0]["source"] = "# L’an dernier 🐮"
        old["metadata"]["six_qui_prend"]["fingerprint"] = kit.fingerprint(old)
        old["cells"][-1]["source"] += "à moi" if written else ""
        opened = page.evaluate(
            """async ([path, content]) => {
                await jupyterapp.serviceManager.contents.save(path, { type: "notebook", format: "json", content });
                return (await jupyterapp.serviceManager.contents.get(path, { content: true })).content;
            }""",
            [path, old],
        )
        assert kit.fingerprint(opened) == kit.fingerprint(old if written else published)
