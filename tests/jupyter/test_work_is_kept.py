"""A lesson that ends with no warning, and the next one."""

import json

from playwright.sync_api import expect

from scripts.browsing import run_first_cell, sqp, write_notebook
from scripts.hubs import log_in
from tests.browser.driving import SETUP, open_notebook, run_cell

COST = "def cout(table, carte):\n    return table.place(carte, take=min('ABCD', key=lambda r: heads(table[r]))).heads"
BOT = "def robot(vue):\n    return min(vue.hand, key=lambda carte: cout(vue.board, carte))"


def stored(path):
    return json.loads(path.read_bytes())["cells"]


def test_work_outlives_its_server_and_next_day_the_missing_cell_is_named(new_page, lab, tmp_path):
    write_notebook(tmp_path / "jour.ipynb", SETUP, "def cout(): ...", "# robot", "cuot")
    with sqp("--dir", tmp_path, "--lang", "fr") as server:
        page = new_page(allow="ERR_CONNECTION")
        open_notebook(page, server, "jour")
        run_first_cell(page)
        editors = page.locator(".jp-CodeCell .cm-content")
        editors.nth(1).fill(COST)
        page.keyboard.press("Control+Enter")
        expect(page.locator(".jp-InputPrompt").nth(1)).to_have_text("[2]:")
        editors.nth(2).fill(f'{BOT}\n\nexercise("code_careful").check(robot)')  # typed, and never run
        page.wait_for_timeout(4000)
        for process in [*server.process.children(recursive=True), server.process]:
            process.kill()
        page.close()
    assert stored(tmp_path / "jour.ipynb")[1]["execution_count"] == 2

    (tmp_path / "jour.ipynb").rename(lab.folder / "jour.ipynb")
    page = new_page()
    open_notebook(page, lab, "jour")
    run_first_cell(page)
    run_cell(page, "cuot")
    expect(page.get_by_text("NameError")).to_be_visible()
    run_cell(page, "def robot")
    offer = page.locator(".sqp-missing")
    expect(offer).to_contain_text("def cout(table, carte):")
    offer.get_by_role("button").click()
    expect(page.locator(".jp-CodeCell").nth(2)).to_contain_text("Bravo")
    expect(offer).to_have_count(0)

    page.get_by_role("menuitem", name="Fichier").click()
    page.locator('.lm-Menu [data-type="submenu"]').first.click()
    page.locator('.lm-Menu [data-command="notebook:create-new"]').click()
    expect(page.locator(".jp-CodeCell:visible")).to_have_count(1)
    expect(page.locator(".jp-Toolbar-kernelName:visible")).to_contain_text("Python 3")
    expect(page.locator(".jp-Dialog")).to_have_count(0)


def test_a_hub_saves_what_is_typed_and_shows_a_pupil_no_large_button_for_the_leader(page, hub):
    log_in(page, hub, login := hub.logins.pop())
    page.locator(".sqp-page").wait_for()
    leader = page.get_by_role("link", name="For the leader").bounding_box()
    pupil = page.get_by_role("link", name="The low card")
    assert leader["height"] < pupil.bounding_box()["height"] / 2
    pupil.click()
    page.locator(".jp-CodeCell .cm-content:visible", has_text="find_low_cards").fill("# mine")
    page.wait_for_timeout(4000)
    assert stored(hub.notebooks(login) / "3-the-low-card.ipynb")[-3]["source"] == ["# mine"]
