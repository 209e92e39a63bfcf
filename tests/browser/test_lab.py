import re
import shutil

import pytest
from playwright.sync_api import expect

from scripts.browsing import run_first_cell, write_notebook
from tests.browser.driving import (
    SETUP,
    View,
    encrypted,
    end_kernels,
    make_modules_slow,
    make_widgets_late,
    open_notebook,
    save,
)
from workshop import heads

GAME = "reloads/6-une-partie"


def run_next_cell(page):
    """Wait for the cell before to end: a kernel drops what it is sent while a cell is failing."""
    expect(page.locator(".jp-InputPrompt", has_text="[*]")).to_have_count(0)
    page.keyboard.press("Shift+Enter")


@pytest.mark.smoke
def test_the_first_page_opens_in_french_and_leads_to_the_cards(page, lab):
    page.goto(lab.opened())
    expect(page.locator(".sqp-page .sqp-menu a").first).to_contain_text("Pour le meneur")
    expect(page.get_by_role("menuitem", name="Fichier")).to_be_visible()
    assert page.locator(".jp-Dialog, .Toastify__toast").count() == 0
    page.get_by_role("link", name="Les cartes").click()
    page.locator(".grid:visible").wait_for()
    deck = View(page)
    deck.press("light 7")
    expect(deck.root.locator(".grid .card:not([data-highlight]) b")).to_have_text(["55"])
    assert deck.fits()
    expect(page.get_by_alt_text("Les cinq familles")).to_be_visible()
    assert not (lab.home / ".jupyter").exists() and encrypted(lab)


def test_a_whole_game_survives_reloads_and_a_new_kernel_starts_clean(page, lab):
    (folder := lab.folder / "reloads").mkdir()
    shutil.copy(lab.folder / "6-une-partie.ipynb", folder)
    open_notebook(page, lab, GAME)
    view = View(page)
    page.get_by_label("Nom du joueur 1").fill("<b>Zoé</b>")
    view.press("end_by rounds")
    page.get_by_label("Cartes par joueur").fill("4")
    view.press("start")
    expect(view.speech).to_contain_text("<b>Zoé</b>")
    view.root.locator(".hand button").last.click()
    view.root.locator(".primary").dblclick(delay=60)
    expect(view.root.locator(".hand .card")).to_have_count(3)
    expect(view.speech).not_to_contain_text("va après")
    view.press("undo")
    expect(view.root.locator(".hand .card")).to_have_count(4)
    for before_reload in (save, make_widgets_late):
        view.move_on()
        at = view.root.get_attribute("data-at")
        before_reload(page)
        page.reload()
        expect(view.root).to_have_attribute("data-at", at)
    while view.move_on():
        assert view.fits()
    expect(view.speech).to_contain_text("le moins de têtes")
    view.press("close_child")
    expect(page.get_by_label("Nom du joueur 1")).to_have_value("<b>Zoé</b>")

    assert "jupyter.widget-view" in (lab.folder / f"{GAME}.ipynb").read_text(encoding="utf-8")
    page.goto("about:blank")
    end_kernels(lab)
    open_notebook(page, lab, GAME)
    view.control("start").wait_for()
    assert "model not found" not in page.content()


def test_a_game_and_practice_resume_after_a_kernel_restart(page, lab):
    write_notebook(lab.folder / "restart.ipynb", SETUP, "play()", 'exercise("heads")')
    open_notebook(page, lab, "restart")
    game, practice = View(page), View(page, 1)
    practice.press("choose_level 2")
    cards = practice.root.locator(".card b").all_inner_texts()
    practice.root.locator("input").fill(str(heads(map(int, cards))))
    practice.press("submit")
    game.press("start", "play ")
    while not game.offers("play "):
        game.move_on()
    table = game.root.locator(".card b").all_inner_texts()
    page.locator('[data-command="notebook:restart-kernel"]:visible').click()
    page.locator(".jp-Dialog .jp-mod-accept").click()
    game.control("resume").wait_for()
    game.press("resume")
    expect(game.root.locator(".card b")).to_have_text(table)
    expect(practice.root.locator(".strip [data-on]")).to_have_count(1)


def test_a_pupils_own_cells_drive_a_game_and_never_run_by_themselves(page, lab):
    start = "from workshop import *\nopen('runs', 'a').write('x')\ngame = Game('A', bots.greedy, seed=1)\nplay(game)"
    slips = "Board(1, 2, 3, 105)", "partie.undo()", "1\nheads 55"
    write_notebook(lab.folder / "mine.ipynb", start, "game.play(max(game.hand()))", *slips)
    open_notebook(page, lab, "mine")
    run_first_cell(page)
    hand = View(page).root.locator(".hand .card")
    expect(hand).to_have_count(10)
    run_next_cell(page)
    expect(hand).to_have_count(9)
    run_next_cell(page)
    error = page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')
    expect(error).to_have_text("105 n’est pas une carte. Une carte est un nombre entier de 1 à 104.")
    run_next_cell(page)
    expect(error.nth(1)).to_have_text(
        re.compile(r"^Python ne connaît pas .*\nLigne 1\s: partie.undo\(\)\nNameError[^\n]*\s*$")
    )
    run_next_cell(page)
    expect(error.nth(2)).to_have_text(re.compile(r"^Python n’arrive pas .*\nLigne 2\s: heads 55\nSyntaxError"))
    save(page)
    page.reload()
    expect(hand).to_have_count(9)
    page.goto("about:blank")
    end_kernels(lab)
    open_notebook(page, lab, "mine")
    expect(page.locator(".jp-Notebook-ExecutionIndicator:visible")).to_have_attribute("data-status", "idle")
    expect(page.locator(".sqp-picture img").first).to_be_visible()
    assert "model not found" not in page.content()
    assert (lab.folder / "runs").read_text() == "x"


def test_a_strangers_notebook_runs_nothing_of_its_own_and_ours_answers_on_an_old_and_busy_tablet(page, lab):
    make_modules_slow(page)
    folder = lab.folder / "stranger"
    folder.mkdir()
    trap = "open('ran', 'w').close()"
    (folder / "workshop.py").write_text(trap)
    write_notebook(folder / "gift.ipynb", trap, SETUP, f"play()\n{trap}", "play()")
    open_notebook(page, lab, "stranger/gift")
    View(page).press("add_person")  # the last cell is ours to the letter, so the others have had their chance
    assert not (folder / "ran").exists()
