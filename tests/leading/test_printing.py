"""New questions on paper, from the desk."""

import re
from html import escape
from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.classroom.acting import answer_wrongly, downloads, named
from tests.pressing import offered, press
from tests.web.tab import CODE, Tab
from workshop.teaching import worksheets
from workshop.teaching.levels import RANGES, RECIPES, recipes


def printed(tab):
    [page] = downloads(tab).values()
    return page.decode()


def sections(page):
    return re.findall(r"<section.*?</section>", page, re.DOTALL)


def pdf_pages(content):
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(content)).pages]


def test_each_press_gives_new_questions_at_the_chosen_range():
    tab = press(Tab({}, "print"), "choose", exercise="1", range="0")
    assert Tab({}, tab.address).address == "en/print/exercise:increasing_order/30"
    pages = [printed(press(tab, "make_sheets")) for _ in range(3)]
    assert len(set(pages)) > 1
    assert max(int(card) for page in pages for card in re.findall(r">(\d+)</text>", page)) <= 30


def test_the_pdf_and_the_browsers_page_say_the_same():
    booklet = worksheets.booklet([worksheets.worksheet("difference", 7, 60)])
    paper = worksheets.new_paper("")
    paper.booklet(booklet)
    pdf_sheet, _, pdf_key = pdf_pages(paper.content())
    web_sheet, _, web_key = sections(worksheets.for_browser(booklet).decode())
    for box in booklet.sheets[0].boxes:
        assert " ".join(box.prompt.split()) in pdf_sheet
        assert escape(box.prompt) in web_sheet
    for _, _, why in booklet.keys[0].rows:
        assert " ".join(why.split()) in pdf_key
        assert escape(why) in web_key
        assert escape(why) not in web_sheet


def test_each_pupil_of_a_group_gets_what_she_needs_once_the_code_is_given():
    tab = Tab().be("<b>Zoé").be("Léa").go("exercise:difference")
    answer_wrongly(tab, tab.activity_screen, 8)
    school = tab.session.school
    school.office.edit([named(school, "<b>Zoé")], up_to=30)
    press(tab.lead("results").go("").go("print/by_need/names"), "make_sheets")
    assert offered(tab, "try_code")
    assert not downloads(tab)

    page = printed(press(tab, "try_code", code=CODE))
    by_name = {re.search("</h1><p>(.*?)</p>", sheet)[1]: sheet for sheet in sections(page)[:2]}
    assert "Working out a gap" in by_name["Léa"]
    assert "Up to 30" in by_name["&lt;b&gt;Zoé"].replace("\xa0", " ")
    assert [sheet.count("<table>") for sheet in sections(page)] == [0, 0, 2]


@pytest.mark.parametrize("kind", ["smallest_gap", "difference"])
def test_a_sheet_for_a_mistake_mostly_catches_it_out(kind):
    for mistake in {recipe.traps[0] for recipe in recipes(kind, up_to=60)}:
        asked = worksheets.questions(kind, 1, 60, mistake=mistake)
        assert sum(any(slip.mistake == mistake for slip in question.slips()) for question in asked) >= 4


@pytest.mark.slow
def test_every_need_has_its_sheet():
    for kind in RECIPES:
        for up_to in RANGES:
            for mistake in {trap for recipe in recipes(kind, up_to=up_to) for trap in recipe.traps}:
                assert len(worksheets.questions(kind, 1, up_to, mistake=mistake)) == 6


@pytest.mark.parametrize("paper_size", ["A4", "Letter"])
def test_a_browser_prints_each_sheet_on_one_page_and_the_keys_on_a_new_leaf(new_page, paper_size):
    booklet = worksheets.booklet(worksheets.worksheet(kind, 1, 104) for kind in RECIPES)
    page = new_page()
    page.set_content(worksheets.for_browser(booklet).decode())
    overflowing = "boxes => boxes.filter(box => box.scrollHeight > box.clientHeight).length"
    assert page.locator(".box").evaluate_all(overflowing) == 0
    pages = pdf_pages(page.pdf(format=paper_size))
    assert all(sheet.title in text for sheet, text in zip(booklet.sheets, pages, strict=False))
    first_key = next(index for index, text in enumerate(pages) if text.startswith(booklet.keys_title))
    assert first_key == 12
