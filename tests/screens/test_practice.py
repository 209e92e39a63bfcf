import shutil
from pathlib import Path

import pytest

from tests.pressing import give, offered, press, said, walk
from workshop import Board, exercise
from workshop.teaching.levels import RECIPES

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
    ("old", "new", "words"), [(":1,", ":2,", "newer"), ("[3,", "[9,", "by hand"), ("}}", "", "incomplete")]
)
def test_a_bad_record_is_left_alone_and_practice_goes_on(tmp_path, old, new, words):
    path = tmp_path / "data/progress/heads.json"
    path.parent.mkdir(parents=True)
    path.write_text(text := SAMPLE.read_text().replace(old, new))
    screen = exercise("heads")
    answer(screen)
    assert words in screen.snapshot()["warning"]
    assert (screen.progress.stars[0], path.read_text()) == (1, text)
