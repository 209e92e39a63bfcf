"""The desk in a browser, with a class of 26 and a term of work."""

import pytest
from playwright.sync_api import expect

from scripts.stage import Stage
from tests.browser.driving import View, violations
from tests.classroom.term import work_for_a_term
from workshop import set_language
from workshop.school import marks
from workshop.school.host import in_browser
from workshop.school.naming import by_name
from workshop.school.school import School
from workshop.screens.leader.dashboard import Dashboard
from workshop.storage.folder import BrowserFiles, FolderStore
from workshop.teaching.levels import RECIPES

OVERFLOW = "table => [table.scrollWidth - table.clientWidth, table.scrollHeight - table.clientHeight]"


def opened(page, name, skills):
    set_language("fr")
    desk = Dashboard(work_for_a_term(School(FolderStore(BrowserFiles()), in_browser()), skills))
    desk.locked = False
    desk.show(name)
    Stage(page).show(desk)
    return desk, View(page)


def test_the_class_and_every_skill_fit_a_laptop_and_the_width_of_a_tablet(new_page):
    laptop = new_page(viewport={"width": 1280, "height": 800})
    desk, view = opened(laptop, "results", len(RECIPES))
    grid = view.root.locator(".data-table")
    expect(grid.locator("tbody td")).to_have_count(26 * len(RECIPES))
    assert view.fits() and grid.evaluate(OVERFLOW) == [0, 0] and violations(laptop, ".sqp") == []

    tablet = new_page(viewport={"width": 768, "height": 950}, has_touch=True)
    Stage(tablet).show(desk)
    assert tablet.locator(".data-table").evaluate(OVERFLOW)[0] == 0
    assert tablet.get_by_role("button", name="Zoé").bounding_box()["height"] >= 44


@pytest.mark.parametrize("key", ["Enter", "Tab"])
def test_a_pile_of_scores_is_typed_without_the_mouse_and_saved_without_a_button(page, key):
    desk, view = opened(page, "paper", skills=0)
    view.changing(lambda: view.root.get_by_label("Fiche").select_option("1"))
    view.root.get_by_role("textbox").first.click()
    scores = [number % 7 for number in range(26)]
    for score in scores:
        page.keyboard.type(str(score))
        page.keyboard.press(key)
    expect(view.root).to_contain_text("26 sur 26")
    assert [marks.mark(pupil.record, marks.sheet("compare")).right for pupil in by_name(desk.room.pupils)] == scores


def test_one_tap_downloads_a_backup(page):
    _, view = opened(page, "today", skills=1)
    with page.expect_download() as download:
        view.press("back_up")
    assert download.value.suggested_filename.endswith(".zip")
    view.press("show teach")
    expect(view.root.locator(".notice")).to_have_count(0)
