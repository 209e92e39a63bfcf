"""Screens among other widgets, in an exported page, and in Colab."""

import re
import sys
from types import SimpleNamespace

import nbformat
import pytest
from ipywidgets import HBox, Tab
from nbclient import NotebookClient
from nbclient.output_widget import OutputWidget
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from scripts.browsing import write_notebook
from scripts.environment import ROOT
from tests.browser.driving import SETUP, View, end_kernels, open_notebook, run_cell, save
from workshop import Game, bots, exercise, play

WIDGET = "application/vnd.jupyter.widget-view+json"
BOXES = """from ipywidgets import HBox, Label, Tab
game = Game("Ana", bots.greedy, seed=1)
Tab([HBox([play(game).widget, Label("beside")]), exercise("heads").widget], titles=["first", "second"])"""
SLIDER = """from ipywidgets import interact

@interact(card=(23, 104))
def show(card=59):
    return Board(61, 27, 38, 22).place(card)"""


def test_a_screen_has_one_widget_which_follows_it_and_fits_in_a_box():
    game = Game("Ana", bots.greedy, seed=1)
    screen = play(game)
    assert Tab([HBox([screen.widget])]).children[0].children == (screen.widget,)
    before = screen.widget.snapshot
    game.play(game.hand("Ana")[0])
    assert screen.widget.snapshot != before
    assert repr(screen.widget) == f"{screen!r}.widget"


def test_colab_is_told_which_widget_manager_to_load(monkeypatch):
    widgets = SimpleNamespace(_installed_url="manager.js")
    colab = SimpleNamespace(enable_custom_widget_manager=lambda: None, _widgets=widgets)
    monkeypatch.setitem(sys.modules, "google.colab.output", colab)
    data, metadata = exercise("heads")._repr_mimebundle_()
    assert WIDGET in data
    assert metadata == {WIDGET: {"colab": {"custom_widget_manager": {"url": "manager.js"}}}}


@pytest.mark.slow
def test_an_exported_page_shows_a_picture_for_each_screen(tmp_path):
    notebook = nbformat.read(ROOT / "notebooks/fr/2-la-plus-petite-difference.ipynb", 4)
    NotebookClient(notebook, timeout=120).execute(cwd=tmp_path)
    live = [cell for cell in notebook.cells if "live" in cell.metadata["tags"] and cell.outputs]
    assert len(live) >= 2
    exported, _ = HTMLExporter().from_notebook_node(nbformat.v4.new_notebook(cells=live))
    assert exported.count('class="sqp-picture') >= len(live)
    assert f'<script type="{WIDGET}"' not in exported


@pytest.mark.slow
def test_a_slider_gives_nbclient_nothing_to_answer_and_leaves_its_picture(tmp_path, monkeypatch):
    """An answer may use up the wake-up for the cell's reply, and `jupyter execute` then hangs."""
    answers = []
    monkeypatch.setattr(OutputWidget, "send", lambda _widget, answer: answers.append(answer))
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in (SETUP, SLIDER)])
    NotebookClient(notebook, timeout=120).execute(cwd=tmp_path)
    assert answers == []
    assert "59" in notebook.cells[1].outputs[0].data["text/html"]


def test_boxes_and_sliders_work_outlast_a_reload_and_show_no_error_next_day(page, lab):
    write_notebook(lab.folder / "boxes.ipynb", SETUP, BOXES, SLIDER)
    open_notebook(page, lab, "boxes")
    page.locator(".sqp-page").wait_for()
    run_cell(page, "HBox")
    view = View(page)
    assert view.root.bounding_box()["width"] > 500
    view.press("play ")
    assert page.get_by_text("beside", exact=True).bounding_box()["width"] > 30
    page.get_by_text("second", exact=True).click()
    View(page).press("choose_level 2")

    run_cell(page, "interact")
    picture = page.locator(".jp-CodeCell", has_text="interact").locator("img").last
    expect(picture).to_have_attribute("alt", re.compile("59"))
    page.get_by_role("slider").press("ArrowRight")
    expect(picture).to_have_attribute("alt", re.compile("60"))

    save(page)
    page.reload()
    page.get_by_role("slider").press("ArrowLeft")
    expect(picture).to_have_attribute("alt", re.compile("59"))
    page.goto("about:blank")
    end_kernels(lab)
    open_notebook(page, lab, "boxes")
    expect(page.get_by_text("Pour voir ce que montre cette cellule")).to_have_count(2)
    assert "model not found" not in page.content()
