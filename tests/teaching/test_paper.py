import re
from io import BytesIO
from itertools import product
from pathlib import Path

import pytest
from pypdf import PdfReader

from workshop import Board, GameError, exercise, series, set_language
from workshop.game.dealer import Dealer
from workshop.hosts.browser.guide import article
from workshop.storage.kit import SHIPPED, pack_name
from workshop.support import locales
from workshop.support.locales import catalogue, t
from workshop.teaching import first_game, printables
from workshop.teaching import worksheets as paper
from workshop.teaching.five_lessons import LESSONS, SHEETS
from workshop.teaching.levels import LEVELS, RANGES, RECIPES


def plain(text):
    return " ".join(text.split())


@pytest.mark.slow
def test_print_writes_a4_files_with_the_answers_apart(tmp_path):
    set_language("fr")
    files = [PdfReader(path) for path in printables.print_to(tmp_path, seed=7)]
    assert [len(file.pages) for file in files][:6] == [1, 1, 1, 5, len(RECIPES), 5]
    assert {(round(p.mediabox.width), round(p.mediabox.height)) for f in files for p in f.pages} == {(595, 842)}
    worksheets, _, answers = (plain(" ".join(page.extract_text() for page in file.pages)) for file in files[4:])
    for question in paper.questions("increasing_order", 7):
        assert plain(question.prompt()) in worksheets
        assert plain(question.solution()) in answers and plain(question.solution()) not in worksheets
    assert paper.questions("heads", 7) != paper.questions("heads", 8)


@pytest.mark.slow
def test_the_ready_made_pack_is_current(language):
    """If not: python -m scripts.paper"""
    stored, fresh = PdfReader(SHIPPED / pack_name()), PdfReader(BytesIO(printables.pack()))
    assert [p.get_contents().get_data() for p in stored.pages] == [p.get_contents().get_data() for p in fresh.pages]


@pytest.mark.slow
def test_a_worksheet_keeps_to_its_range_and_repeats_no_question():
    for kind, up_to, level in product(RECIPES, RANGES[:2], LEVELS):
        cards = [question.every_card for question in paper.questions(kind, 1, up_to, level)]
        assert len(set(cards)) == 6 and max(map(max, cards)) <= up_to


@pytest.mark.parametrize("level", [None, 1])
def test_no_sheet_has_one_answer_throughout(level):
    for seed in range(40):
        assert {question.answer for question in paper.questions("compare", seed, 30, level)} == {"<", ">"}


def test_homework_repeats_no_question_of_the_classwork():
    for plan in LESSONS:
        homework, classwork = (paper.questions(key, 1, 30) for key in (plan.homework_sheet, plan.homework))
        assert len(homework) == SHEETS[plan.homework_sheet] and not any(question in classwork for question in homework)


def pages_of(title, question):
    return [plain(page.extract_text()) for page in PdfReader(BytesIO(paper.series(title, [question.first]))).pages]


def test_the_sheet_on_gaps_has_its_number_line():
    assert "30 38 40 42 50" in pages_of("Gaps", exercise("difference", cards=[38, 42]))[0]


def test_the_key_gives_every_right_answer():
    cheapest = exercise("low_card", board=Board(61, 25, 38, 22), card=2)
    assert "1 A or C" in pages_of("Rows", cheapest)[-1]


def test_a_worded_question_prints_with_no_board_and_long_choices():
    choices = [f"{n} " + "many words " * 3 for n in range(6)]
    sheet, _, key = pages_of("Mine", exercise("question", text="Why so? " * 25, answer=choices[5], choices=choices))
    assert all(plain(choice) in sheet for choice in choices) and plain(choices[5]) in key


def test_a_title_stays_text():
    assert "{nb} **Zoé** Жанна" in pages_of("{nb} **Zoe\u0301** Жанна", exercise("compare"))[0]


@pytest.mark.parametrize("text", ["李明", "مريم", "שרה", "Léa 🐮‍🔥"])
def test_what_cannot_be_printed_rightly_is_named_and_no_file_is_written(text, tmp_path):
    named = exercise("heads", cards={text: [1], "Zoé": [55, 2]})
    for sheet in (series(exercise("compare"), title=text), series(named)):
        with pytest.raises(GameError, match=f"{text}.* cannot be printed"):
            sheet.print(tmp_path / "sheet.pdf")
    assert not (tmp_path / "sheet.pdf").exists()


def test_a_series_prints_with_its_answers_on_a_page_apart(language):
    piles = exercise("heads", cards={"Łucja": [1], "<Zoé>": [55, 2]})
    series(*[exercise("difference", cards=[38, 42])] * 6, piles, title="Lundi <b>").print("monday.pdf")
    *questions, answers = (plain(page.extract_text()) for page in PdfReader("monday.pdf").pages)
    assert len(questions) == 2 and "Lundi <b>" in questions[0] and "Łucja" in questions[1]
    assert "42 − 38 = 4" in answers and "= 4" not in "".join(questions)


def test_the_guide_of_the_one_file_sends_nobody_to_a_notebook_or_a_command(language):
    shown = article()
    assert t("teach.menu.lessons") in shown and not re.search(r"(?i)pages? \d|start\.py|Jupyter|\.pdf|\.md", shown)


def test_the_guide_names_only_what_is_on_screen(language):
    words = str([catalogue(language, path.stem) for path in (Path(locales.__file__).parent / language).glob("*.toml")])
    guide = (SHIPPED / t("pages.guide")).read_text(encoding="utf-8")
    names = [name for name, colon in re.findall(r"\*\*([^*]+)\*\*(\s?:)?", guide) if not colon and name[-1] != "?"]
    assert len(names) > 25 and [name for name in names if plain(name) not in words] == []


def test_every_position_in_the_guide_is_the_engines(language):
    guide = (SHIPPED / t("pages.guide")).read_text(encoding="utf-8")
    lines = [[cell.strip() for cell in line.strip("|").split("|")] for line in guide.splitlines() if line[:1] == "|"]
    examples = [cells[2:] for cells in lines if re.fullmatch(r"[\d ]+(/[\d ]+){3}", "".join(cells[2:3]))]
    moves = [
        Board(*(map(int, r.split()) for r in rows.split("/"))).place(int(card), row) for rows, card, row, _ in examples
    ]
    assert [(move.row, str(move.heads)) for move in moves] == [(row, heads) for *_, row, heads in examples]
    assert [move.reason for move in moves] == ["fits", "fits", "low_card", "sixth_card"]
    assert all(line in lines for line in printables.stack() + printables.script())
    assert re.search(r"{}, {}, {} \w+ {}".format(*first_game.START.cards), guide)
    tables = [(int(cells[1]), int(cells[2])) for cells in lines if len(cells) == 4 and "".join(cells[1:3]).isdecimal()]
    assert len([Dealer(seats, size, 0) for seats, size in tables]) == 3
    assert f"]({pack_name()})" in guide
