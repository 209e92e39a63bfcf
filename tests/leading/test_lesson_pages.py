from base64 import b64decode
from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.browser.driving import View
from tests.pressing import offered, press, walk
from tests.web.tab import Tab
from workshop.screens.leader.lessons import LessonPages
from workshop.support.locales import t
from workshop.teaching.five_lessons import LESSONS, SHEETS, sheet_title


def downloads(screen):
    return [part for part in walk(screen.snapshot()) if part.get("kind") == "download"]


def test_a_page_opens_its_activities_and_gives_its_homework_address():
    opened = []
    screen = press(LessonPages(opened.append, "https://school.test/#{}".format), "turn_to 3")
    press(screen, *offered(screen, "open_place"))
    assert opened == ["exercise:difference", "exercise:smallest_gap", "referee"]
    assert "https://school.test/#exercise:difference" in str(screen.snapshot())
    assert "open_place homework" in offered(LessonPages(print, lambda place: None))


@pytest.mark.parametrize(("plan", "up_to"), list(zip(LESSONS, (30, 60, 104, 30, 60), strict=True)))
def test_a_lesson_prints_its_own_sheets_alone_once_they_are_asked_for(plan, up_to, language):
    screen = press(LessonPages(print, str), f"turn_to {plan.number}")
    assert not downloads(screen) and set(plan.sheets) <= set(SHEETS)
    [file] = downloads(press(screen, f"make_sheets {up_to}"))
    pdf = PdfReader(BytesIO(b64decode(file["url"].partition(",")[2])), strict=True)
    pages = [" ".join(page.extract_text().split()) for page in pdf.pages]
    titles = [t("paper.leader.title"), t("paper.rules.title")] * (plan.number == 1)
    titles += [*map(sheet_title, plan.sheets), t("paper.answers.title")]
    assert len(pages) - len(titles) in (0, 1)  # the answers may take two pages
    assert all(" ".join(title.split()) in page for title, page in zip(titles, pages, strict=False))
    assert " ".join(t("exercises.up_to", n=up_to).split()) in pages[len(titles) - 1]
    assert len(file["url"]) < 200_000 and not downloads(press(screen, "turn_to 1"))


@pytest.mark.parametrize("plan", LESSONS, ids=lambda plan: str(plan.number))
def test_every_link_of_a_lesson_opens_its_activity_in_the_leaders_menu(plan):
    tab = Tab()
    for place in (*plan.activities, "homework"):
        tab.go("five_lessons")
        press(tab, f"turn_to {plan.number}", f"open_place {place}")
        assert place in tab.session.screen.address and not offered(tab, "turn_to")


def test_the_one_file_prints_a_lessons_sheets_with_no_network(one_file, new_page):
    tab = new_page(offline=True, locale="fr-FR")
    tab.goto(f"{one_file.as_uri()}#fr/five_lessons")
    View(tab).press("turn_to 3", "make_sheets 30")
    with tab.expect_download() as download:
        tab.locator("main [download]").click()
    assert download.value.suggested_filename == "seance-3-jusqu-a-30.pdf"
    assert ["différence" in page.extract_text() for page in PdfReader(download.value.path()).pages] == [True] * 4
