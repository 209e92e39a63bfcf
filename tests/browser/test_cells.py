"""No cell leaves a pupil stuck: in JupyterLab, with real waits."""

import shutil

import pytest
from playwright.sync_api import expect

from scripts.browsing import run_first_cell, write_notebook
from tests.browser.driving import SETUP, View, open_notebook, run_cell

STOPPED = "Python a été arrêté"


def button(page, command):
    return page.locator(f'.jp-NotebookPanel-toolbar [data-command="notebook:{command}"]:visible')


@pytest.mark.parametrize("endless", ["while True: print('encore')", "input()"])
def test_a_cell_that_does_not_end_points_at_stop_also_after_a_reload(page, lab, endless):
    write_notebook(lab.folder / f"{endless[0]}.ipynb", SETUP, 'exercise("heads")', endless)
    open_notebook(page, lab, endless[0])
    view, notice = View(page), page.locator(".sqp-notice.busy")
    run_cell(page, endless)
    expect(notice).to_contain_text("■")
    assert "occupé" in page.locator(".sqp").evaluate("board => getComputedStyle(board, '::after').content")
    button(page, "interrupt-kernel").click()
    expect(page.get_by_text(STOPPED)).to_contain_text(endless)
    expect(notice).to_be_hidden()

    run_cell(page, endless)
    expect(notice).to_be_visible()
    page.reload()
    expect(notice).to_contain_text("■")
    button(page, "interrupt-kernel").click()
    expect(notice).to_be_hidden()
    view.press("choose_level 2")


def test_a_bot_that_loops_after_a_click_can_be_stopped(page, lab):
    bot = "def robot(vue):\n    while len(vue.hand) < 10:\n        pass\n    return vue.hand[0]\n"
    write_notebook(
        lab.folder / "bot.ipynb",
        f"{SETUP}\n{bot}play(Game('A', robot, hands=[range(90, 100), range(80, 90)], board=Board(1, 2, 3, 4)))",
    )
    open_notebook(page, lab, "bot")
    run_first_cell(page)
    view = View(page)
    view.control("play 90").click()
    view.root.locator(".primary").click()
    expect(page.locator(".sqp-notice.busy")).to_be_visible()
    button(page, "interrupt-kernel").click()
    expect(view.speech).to_contain_text(STOPPED)
    expect(page.locator(".sqp-notice.busy")).to_be_hidden()


def test_a_cell_run_before_the_page_has_woken_works(page, lab):
    held = []
    page.route("**/api/sessions?*", lambda r: held.append(r) if r.request.method == "POST" else r.continue_())
    write_notebook(lab.folder / "early.ipynb", "heads(55)", SETUP, "play()")
    open_notebook(page, lab, "early")
    run_cell(page, "heads(55)")
    page.wait_for_timeout(1000)
    assert len(held) == 1  # so there is no kernel yet
    held[0].continue_()
    expect(page.locator(".jp-OutputArea-output").first).to_have_text("7")
    View(page)


def test_the_kits_cells_stay_and_a_still_picture_says_how_to_wake_it(page, lab):
    open_notebook(page, lab, "2-la-plus-petite-difference")
    View(page, 1)
    expect(page.locator(".sqp-still:visible")).to_contain_text(["▶"])
    cells = page.locator(".jp-Cell")
    count = cells.count()
    for index in (0, 2, count - 2):
        cells.nth(index).click(position={"x": 3, "y": 3})
        button(page, "cut-cell").click(force=True)
    assert cells.count() == count


def test_digits_reach_an_exercise_and_change_no_cell(page, lab):
    open_notebook(page, lab, "5-compter-les-tetes")
    view = View(page)
    view.speech.click()
    page.keyboard.type("12")
    expect(view.root.locator("input")).to_have_value("12")


def test_a_moved_notebook_finds_its_way_back(page, lab):
    (lab.folder / "rangé").mkdir()
    shutil.copy(lab.folder / "6-une-partie.ipynb", lab.folder / "rangé/mon jeu.ipynb")
    (lab.folder / "7-variantes.ipynb").rename(lab.folder / "autre.ipynb")
    open_notebook(page, lab, "rangé/mon jeu")
    View(page)
    page.get_by_role("link", name="Suite").click()
    expect(page.locator(".sqp-notice.lost")).to_contain_text("renommée")
    expect(page.locator(".jp-DirListing-content")).to_be_visible()
    page.get_by_role("link", name="Toutes les pages").click()
    expect(page.get_by_role("link", name="Pour le meneur")).to_be_visible()


def test_the_slider_redraws_a_chart_that_has_words(page, lab):
    open_notebook(page, lab, "11-echantillons")
    run_first_cell(page)
    page.get_by_role("menuitem", name="Exécution").click()
    page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
    expect(page.get_by_alt_text("échantillons de taille 4")).to_have_count(1)
    page.get_by_role("slider").press("ArrowRight")
    expect(page.get_by_alt_text("échantillons de taille 16")).to_have_count(1)
    assert (lab.folder / "tournoi.csv").read_text("utf-8-sig").startswith("round;bot;seat;heads")
