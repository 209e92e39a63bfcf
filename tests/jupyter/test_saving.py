"""Saves that a pupil did not ask for, in JupyterLab: with two tabs, with no network, and in another course."""

import json
import re
from contextlib import suppress

from playwright.sync_api import expect

from scripts.browsing import write_notebook
from scripts.hub_clients import until
from tests.browser.driving import SETUP, open_notebook


def last_cells(folder):
    """The last cell of each notebook, by its name."""
    notebooks = {path.stem: json.loads(path.read_bytes()) for path in folder.glob("*.ipynb")}
    return {name: "".join(notebook["cells"][-1]["source"]) for name, notebook in notebooks.items()}


def wait_for_files(folder, expected):
    def are_saved():
        with suppress(ValueError, OSError):  # a file is being written
            return last_cells(folder) == expected

    until(are_saved, expected, 0.2)


def open_last_cell(page, lab, name):
    open_notebook(page, lab, name)
    page.locator("#jupyterlab-splash").wait_for(state="detached")
    page.locator('.jp-Notebook-ExecutionIndicator[data-status="idle"]:visible').wait_for()
    editor = page.locator(".jp-CodeCell .cm-content:visible").last
    editor.click()
    page.keyboard.press("End")
    return editor


def new_folder(lab, name, first_cell=SETUP):
    folder = lab.folder / name
    folder.mkdir()
    write_notebook(folder / "page.ipynb", first_cell, "#")
    return folder


def test_two_tabs_lose_neither_version_and_a_stale_one_writes_nothing(new_page, lab):
    folder = new_folder(lab, "two")
    school = new_page(allow="Comm not found")  # JupyterLab's, when two pages share a kernel
    home = new_page(allow="Comm not found")
    open_last_cell(school, lab, "two/page")
    editor = open_last_cell(home, lab, "two/page")
    school.keyboard.type(" at school")
    wait_for_files(folder, {"page": "# at school"})

    home.keyboard.press("Control+s")
    notice = home.locator(".sqp-notice.versions")
    expect(notice).to_contain_text("Recharge-la")
    assert last_cells(folder) == {"page": "# at school"}

    home.keyboard.type(" at home a b c d e", delay=150)
    wait_for_files(folder, {"page": "# at home a b c d e", "page-Copy1": "# at school"})
    expect(editor).to_be_focused()
    notice.get_by_role("button", name="L’ouvrir").click()
    expect(home.locator(".cm-content:visible", has_text="at school")).to_be_visible()


def test_with_no_network_she_types_on_and_it_is_saved_once_the_network_is_back(new_page, lab):
    folder = new_folder(lab, "cut")
    page = new_page(allow="", allow_uncaught="")  # JupyterLab reports each request that fails
    page.clock.install()
    editor = open_last_cell(page, lab, "cut/page")
    expect(page.locator(".cm-lineNumbers:visible").last).to_contain_text("1")
    page.keyboard.press("Control+Enter")  # once it has run, the kernel has started, which takes the network
    expect(page.locator(".jp-InputPrompt:visible").last).to_have_text(re.compile(r"\[\d+\]"))
    editor.click()
    page.keyboard.press("End")
    page.route("**/api/**", lambda route: route.abort())
    page.keyboard.type(" one two")
    notice = page.locator(".sqp-notice.not-saved")
    expect(notice).to_contain_text("pas encore enregistré")
    with page.expect_event("requestfailed", lambda request: "/api/sessions" in request.url):
        page.clock.fast_forward("02:30")  # to JupyterLab's own polls, and its autosave
    page.keyboard.type(" three four", delay=100)
    expect(editor).to_have_text("# one two three four")
    assert page.locator(".jp-Dialog").count() == 0

    page.unroute("**/api/**")
    expect(notice).to_be_hidden()
    wait_for_files(folder, {"page": "# one two three four"})


def test_another_courses_notebook_is_saved_only_when_jupyterlab_would(page, lab):
    folder = new_folder(lab, "physics", first_cell="import math")
    open_last_cell(page, lab, "physics/page")
    page.keyboard.type(" mine")
    page.keyboard.press("Control+Enter")
    page.wait_for_timeout(2500)
    assert last_cells(folder) == {"page": "#"}
    page.keyboard.press("Control+s")
    wait_for_files(folder, {"page": "# mine"})
