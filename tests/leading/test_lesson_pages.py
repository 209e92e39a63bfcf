from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.browser.driving import View
from tests.classroom.acting import downloads
from tests.pressing import cards_on, give, offered, press
from tests.web.tab import Tab
from workshop.support.locales import t
from workshop.teaching.five_lessons import EXAMPLES, LESSONS, SHEETS, sheet_title


def plain(text):
    return " ".join(text.split())


def test_a_page_keeps_its_lesson_and_its_range_at_a_reload():
    tab = press(Tab({}, "five_lessons"), "turn_to 3", "choose_range", range="1")
    again = Tab(tab.storage, tab.address)
    assert again.address == "en/five_lessons/3/60"
    assert again.shown["title"] == "3. Work out a gap"


def test_homework_gets_the_range_that_she_chose():
    tab = press(Tab({}, "five_lessons/3", web="https://school.test/kit.html"), "choose_range", range="0")
    address = "https://school.test/kit.html#en/homework:30:exercise:difference"
    assert address in str(tab.shown)
    assert address in str(press(tab, "set_homework").shown)


@pytest.mark.parametrize(("number", "first_cards"), [(2, {17, 71}), (3, {61, 27, 38, 22, 42})])
def test_the_opening_example_is_the_plans_own_and_leads_back_to_the_page(number, first_cards):
    tab = press(Tab({}, f"five_lessons/{number}/30"), f"project example:{number}")
    assert cards_on(tab) == first_cards
    for question in EXAMPLES[str(number)]:
        assert all(str(card) in LESSONS[number - 1].text("show") for card in question.every_card)
        give(tab, question, question.answer)
        for _ in range(10):
            if offered(tab, "forward"):
                press(tab, "forward")
    assert tab.address == f"en/five_lessons/{number}/30"


@pytest.mark.parametrize("plan", LESSONS, ids=lambda plan: str(plan.number))
def test_each_activity_of_a_lesson_opens_and_leads_back_even_after_a_reload(plan):
    page = f"en/five_lessons/{plan.number}/60"
    for activity in (plan.opening, *plan.activities):
        tab = press(Tab({}, page), f"project {activity}")
        assert activity in tab.address
        assert "adult" not in tab.shown
        assert press(Tab(tab.storage, tab.address), "go_back").address == page


def test_an_exercise_is_projected_at_the_chosen_range():
    tab = press(Tab({}, "five_lessons/2/30"), "project exercise:increasing_order")
    assert tab.session.screen.desk.teach.child.up_to == 30


@pytest.mark.parametrize(("plan", "up_to"), list(zip(LESSONS, (30, 60, 104, 30, 60), strict=True)))
def test_a_lesson_prints_its_own_sheets_with_no_answers_on_their_backs(plan, up_to, language):
    tab = Tab({}, f"{language}/five_lessons/{plan.number}/{up_to}")
    assert not downloads(tab)
    assert set(plan.sheets) <= set(SHEETS)
    [file] = downloads(press(tab, "make_sheets")).values()
    pages = [plain(page.extract_text()) for page in PdfReader(BytesIO(file), strict=True).pages]

    empty = t("paper.left_blank")
    titles = [t("paper.leader.title"), empty, t("paper.rules.title"), empty] if plan.number == 1 else []
    titles += map(sheet_title, plan.sheets)
    if len(titles) % 2:
        titles.append(empty)
    titles.append(t("paper.answers.title"))
    assert len(pages) - len(titles) in (0, 1)  # the answers may take two pages
    assert all(plain(title) in page for title, page in zip(titles, pages, strict=False))
    assert plain(t("exercises.up_to", n=up_to)) in pages[len(titles) - 1]
    assert len(file) < 150_000


def test_the_one_file_prints_a_lessons_sheets_with_no_network(one_file, new_page):
    tab = new_page(offline=True, locale="fr-FR")
    tab.goto(f"{one_file.as_uri()}#fr/five_lessons/3/30")
    with tab.expect_download() as download:
        View(tab).press("make_sheets")
    assert download.value.suggested_filename == "seance-3-jusqu-a-30.pdf"
    pages = PdfReader(download.value.path()).pages
    assert ["différence" in page.extract_text() for page in pages[:5]] == [True, True, True, False, True]
