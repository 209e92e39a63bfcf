"""The league and the code view, from a real notebook to a real dashboard."""

import re

from playwright.sync_api import expect

from benchmarks.league import pupils
from scripts.browsing import run_first_cell, sqp, write_notebook
from tests.browser.driving import SETUP, View, open_notebook, run_cell, violations

FIRST = 'def robot(vue):\n    return min(vue.hand)  # <b>\nexercise("code_bot").check(robot)'
LOOPS = "def boucle(vue):\n    while True:\n        pass\njoin(bot=boucle)"


def test_a_pupil_enters_a_bot_then_one_that_loops_and_the_teacher_reads_their_code(
    new_page, lab, tmp_path, monkeypatch
):
    monkeypatch.chdir(__file__.rpartition("tests")[0])
    with (
        sqp("class", "--dir", tmp_path, "--lang", "fr") as server,
        pupils(server, tmp_path, ["Noé", "Tom", "Zoé", "Marie-Charlotte"]),
    ):
        address = server.for_pupils
        write_notebook(lab.folder / "robot.ipynb", f"{SETUP}\n{FIRST}", f"join({address!r}, robot)", LOOPS)
        notebook, projector = new_page(), new_page(viewport={"width": 1280, "height": 720})
        open_notebook(notebook, lab, "robot")
        run_first_cell(notebook)
        run_cell(notebook, "127.0.0.1")
        mine = View(notebook)
        mine.root.get_by_label("prénom").fill("Léa")
        mine.press("look_up")
        expect(mine.speech).to_contain_text("inscrit")

        projector.goto(server.url)
        desk = View(projector)
        desk.press("show results")
        desk.changing(lambda: desk.root.locator('[data-do^="open_pupil"]', has_text="Léa").first.click())
        expect(desk.root.locator("p.code")).to_contain_text("return min(vue.hand)  # <b>")
        desk.press("show teach", "show league")
        expect(desk.root).to_contain_text(re.compile(r"inscrits\s: 5"))
        desk.press("start")
        expect(desk.speech).to_contain_text(re.compile(r"1\d0\smanches"))
        desk.control("watch_final").wait_for()
        assert "Léa" not in desk.root.inner_text() and desk.fits() and violations(projector) == []
        expect(mine.root).to_contain_text("Médiane de la classe")
        desk.press("watch_final", "forward", "forward")
        assert desk.fits()
        desk.press("stop")
        expect(desk.root).to_contain_text("La finale est pour")
        assert desk.fits()

        run_cell(notebook, "boucle")
        mine = View(notebook, 1)
        expect(mine.speech).to_contain_text("prochain championnat")
        desk.press("start")
        expect(mine.root.get_by_role("alert")).to_contain_text(re.compile(r"sans fin\s\?\sLigne [23]"))
        expect(mine.speech).to_contain_text("trop lent")
        desk.control("watch_final").wait_for()
