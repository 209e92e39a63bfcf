"""In JupyterLab, on a laptop as on a Hub."""

import json

from playwright.sync_api import expect

from scripts.browsing import sqp
from scripts.hub_clients import until
from tests.browser.driving import View


def test_a_page_that_was_left_gives_back_its_kernel_unless_work_is_in_it(page, tmp_path):
    def follow(link):
        page.get_by_role("link", name=link).locator("visible=true").first.click()

    def with_kernels():
        sessions = page.request.get(f"{lab.origin}/api/sessions?{lab.url.partition('?')[2]}").json()
        return sorted(session["path"].split("-")[0].removesuffix(".ipynb") for session in sessions)

    def add_cell(code):
        page.get_by_role("button", name="Click to add a cell").click()
        page.get_by_role("main").get_by_role("textbox").last.click()
        page.keyboard.insert_text(code)
        page.keyboard.press("Control+Enter")

    with sqp("--dir", tmp_path, "--lang", "en") as lab:
        page.goto(lab.url)
        follow("Counting heads")
        View(page)
        add_cell("mine = 6 * 7; mine")
        expect(page.locator(".jp-OutputArea-output").get_by_text("42", exact=True)).to_be_visible()
        follow("Next")
        View(page).press("start")
        follow("All the pages")
        until(lambda: with_kernels() == ["5", "Welcome"], "the game's kernel to end", 0.5)

        [edited] = tmp_path.glob("5-*.ipynb")
        assert json.loads(edited.read_bytes())["cells"][-1]["source"] == ["mine = 6 * 7; mine"]
        follow("A full game")
        View(page).press("resume")
        follow("All the pages")
        follow("Counting heads")
        View(page)
        add_cell("mine + 1000")
        expect(page.get_by_text("1042")).to_be_visible()
        page.close()
