import errno
import shutil
from pathlib import Path

import pytest

from tests.pressing import give, offered, press, said, walk
from workshop import Board, GameError, exercise, series
from workshop.storage.progress import FORMAT
from workshop.teaching.levels import RECIPES
from workshop.teaching.mastery import Standing

SAMPLE = Path(__file__).parents[1] / "samples/progress-v1.json"


def answer(screen, help_first=False):
    """One question and those that follow from it."""
    attempt = screen.attempt
    if help_first:
        press(screen, "hint")
    while screen.attempt is attempt:
        if offered(screen, "forward"):
            press(screen, "forward")
        else:
            give(screen, screen.question, screen.question.answer)


@pytest.mark.parametrize("kind", RECIPES)
def test_three_unaided_answers_finish_a_level_and_progress_is_kept(kind, language):
    screen, levels = exercise(kind), []
    for _ in range(10):
        levels.append(screen.recipe.level)
        answer(screen)
    assert levels == [1, 1, 1, 2, 2, 2, 3, 3, 3, 3]
    assert exercise(kind).progress.stars == [3, 3, 3]
    assert exercise(kind, seed=1).recipe.level == 1


def test_a_missed_kind_of_question_comes_back():
    screen = exercise("heads", seed=1)
    missed = screen.recipe
    answer(screen, help_first=True)
    assert screen.recipe is not missed and screen.progress.stars == [0, 0, 0]
    answer(screen)
    assert screen.recipe is missed


def test_hint_and_retry_come_before_the_solution():
    screen = exercise("smallest_gap", board=Board(61, 27, 38, 22), card=59)
    assert not offered(press(screen, "hint"), "solve")
    assert said(press(screen, "give A")).startswith("61 is close")
    assert {part["n"] for part in walk(screen.snapshot()) if part.get("mark") == "focus"} == {61, 59}
    assert "59 − 38 = 21" in said(press(screen, "solve"))


def test_a_stored_sample_opens(tmp_path):
    (tmp_path / "data/progress").mkdir(parents=True)
    shutil.copy(SAMPLE, tmp_path / "data/progress/heads.json")
    screen = exercise("heads")
    assert (screen.recipe.name, screen.progress.stars, screen.progress.mistakes) == (
        "row",
        [3, 1, 0],
        {"counts_cards": 2},
    )


@pytest.mark.parametrize(
    ("old", "new", "words"), [(":1,", ":99,", "newer"), ("[3,", "[9,", "by hand"), ("}}", "", "incomplete")]
)
def test_a_bad_record_is_left_alone_and_practice_goes_on(tmp_path, old, new, words):
    path = tmp_path / "data/progress/heads.json"
    path.parent.mkdir(parents=True)
    path.write_text(text := SAMPLE.read_text().replace(old, new))
    screen = exercise("heads")
    answer(screen)
    assert words in screen.snapshot()["warning"]
    assert (screen.progress.stars[0], path.read_text()) == (1, text)


def test_each_answer_is_recorded_when_it_is_given():
    screen = exercise("difference", seed=1, up_to=30)
    gap = screen.question.answer
    for _ in range(4):
        press(screen, "submit", answer=str(gap + 1))
    press(press(screen, "hint"), "submit", answer=str(gap + 1))
    stored = exercise("difference").progress
    assert (stored.mistakes, stored.right, stored.tries) == ({"counts_both_ends": 5}, 0, 5)
    assert [(a.first, a.hinted, a.level, a.up_to) for a in stored.answers[::4]] == [(1, 0, 1, 30), (0, 1, 1, 30)]
    assert stored.standing("difference") == Standing("stuck", 30, "counts_both_ends")


def test_a_child_who_keeps_failing_is_offered_smaller_numbers_and_later_the_way_back():
    screen = exercise("difference")
    for _ in range(4):
        assert not offered(screen, "choose_range")
        press(screen, "submit", answer="0")
    assert max(press(screen, "choose_range 60").cards) <= 60 and exercise("difference").up_to == 60
    for _ in range(3):
        assert not offered(screen, "choose_range")
        answer(screen)
    assert offered(screen, "choose_range") == ["choose_range 104"]
    assert not offered(exercise("difference", up_to=60), "choose_range")
    assert not offered(press(screen, "choose_range 104"), "choose_range")


def test_hints_are_drawn():
    def drawn(screen):
        return [part["label"].replace("\xa0", " ") for part in walk(screen.snapshot()) if part.get("kind") == "image"]

    gap = press(exercise("difference", cards=[38, 42]), "hint")
    assert "From 38 to 40, a jump of 2. From 40 to 42, a jump of 2." in drawn(gap)[0]
    order = press(exercise("compare", cards=[17, 71]), "give >")
    assert drawn(order) == ["17 is 1 ten and 7 ones. 71 is 7 tens and 1 one."]


def test_after_a_failed_write_the_next_one_saves_everything(monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "")

    screen = exercise("heads")
    with monkeypatch.context() as full:
        full.setattr("os.fsync", fail)
        answer(screen)
    assert "disk is full" in screen.snapshot()["warning"]
    answer(screen)
    assert not screen.snapshot()["warning"] and exercise("heads").progress.stars == [2, 0, 0]


def test_a_sample_of_version_2_opens():
    stored = FORMAT.read(SAMPLE.with_name("progress-v2.json"))
    assert (stored.stars, stored.tries, stored.answers[0].mistake) == ([1, 0, 0], 3, "counts_both_ends")


def test_a_series_asks_its_questions_in_turn():
    screen = series(exercise("compare", cards=[17, 71]), exercise("difference", cards=[38, 42]), title="<Monday>")
    press(press(screen, "give >", "give <", "forward"), "submit", answer="4")
    assert said(press(screen, "forward")).endswith("1 of 2.") and screen.snapshot()["title"] == "<Monday>"
    for bad, words in (((), "1 to 30"), ((exercise("code_heads"),), "cannot be in a series")):
        with pytest.raises(GameError, match=words):
            series(*bad)
