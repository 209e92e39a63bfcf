import errno
import json
import shutil
from pathlib import Path

import pytest

from benchmarks.pupils import finishing, good, guesser
from tests.pressing import give, offered, press, said, walk
from workshop import Board, GameError, exercise, series
from workshop.teaching.entries import Answer
from workshop.teaching.levels import RECIPES
from workshop.teaching.progress import Progress

SAMPLE = Path(__file__).parents[1] / "samples/progress-v1.json"


def answer(screen, help_first=False):
    """One question and those that follow from it."""
    attempt = screen.attempt
    if help_first:
        press(screen, "hint")
    while screen.child is attempt:
        if offered(screen, "forward"):
            press(screen, "forward")
        else:
            give(screen, screen.question, screen.question.answer)


@pytest.mark.parametrize("kind", RECIPES)
def test_three_unaided_answers_finish_a_level_or_more_if_there_are_two_choices_and_progress_is_kept(kind, language):
    screen, levels = exercise(kind), []
    expected = [1] * 5 + [2] * 4 + [3] * 3 if kind in ("compare", "plan") else [1, 1, 1, 2, 2, 2, 3, 3, 3]
    for _ in expected:
        levels.append(screen.recipe.level)
        answer(screen)
    assert levels == expected
    assert exercise(kind).progress.stars == [3, 3, 3]
    assert exercise(kind, seed=1).recipe.level == 1


@pytest.mark.parametrize("kind", RECIPES)
def test_guessing_seldom_finishes_a_level_and_a_good_pupil_does(kind):
    assert finishing(kind, 1, guesser, 16, 100) <= 0.1
    assert finishing(kind, 1, good, 16, 50) >= 0.9


def test_after_a_miss_the_screen_says_truly_how_far_the_next_star_is():
    screen = exercise("compare")
    answer(screen)
    press(screen, f"give {'<' if screen.question.answer == '>' else '>'}")
    answer(screen)
    for left in ("4 to go", "3 to go", "2 to go", None):
        assert (screen.snapshot()["strip"][-1].get("text"), screen.progress.stars[0]) == (left, 1)
        answer(screen)
    assert screen.progress.stars[0] == 2


def test_stars_that_were_earned_by_an_earlier_rule_stay():
    star = Answer("", 0, "far_apart", 104, True, False, True, True, 2, "", "")
    miss = star._replace(right=False, star=False)
    assert Progress("compare", [[miss, star] * 3]).stars == [3, 0, 0]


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
    assert {part["n"] for part in walk(screen.snapshot()) if part.get("highlight") == "focus"} == {61, 59}
    assert "59 − 38 = 21" in said(press(screen, "solve"))


def test_the_files_of_earlier_releases_become_the_record(tmp_path):
    (tmp_path / "data/progress").mkdir(parents=True)
    shutil.copy(SAMPLE, tmp_path / "data/progress/heads.json")
    shutil.copy(SAMPLE.with_name("progress-v2.json"), tmp_path / "data/progress/difference.json")
    heads, gaps = exercise("heads"), exercise("difference").progress
    assert (heads.recipe.name, heads.progress.stars, heads.progress.level) == ("row", [3, 1, 0], 2)
    assert (gaps.stars, gaps.right, gaps.tries, gaps.recent[0].fits) == ([1, 0, 0], 1, 2, "counts_both_ends")
    assert not heads.snapshot()["warning"] and not list((tmp_path / "data/progress").iterdir())


@pytest.mark.parametrize(("old", "new"), [(":1,", ":99,"), ("[3,", "[9,"), ("}}", "")])
def test_a_bad_record_is_kept_aside_and_practice_goes_on(tmp_path, old, new):
    (tmp_path / "data/progress").mkdir(parents=True)
    (tmp_path / "data/progress/heads.json").write_text(text := SAMPLE.read_text().replace(old, new))
    screen = exercise("heads")
    answer(screen)
    assert "damaged" in screen.snapshot()["warning"] and screen.progress.stars[0] == 1
    [kept] = (tmp_path / "data").glob("school-*/damaged/*/*")
    assert json.loads(kept.read_text())["text"] == text


def test_only_first_tries_count():
    screen = exercise("compare")
    for _ in range(10):
        press(screen, f"give {'<' if screen.question.answer == '>' else '>'}")
        answer(screen)
    stored = exercise("compare").progress
    assert (stored.right, stored.tries, stored.standing.mistake) == (0, 10, "turns_sign_round")


def test_after_the_stars_a_child_sees_the_way_to_the_crown_and_it_ends():
    screen, left = exercise("difference"), []
    while screen.child:
        left += [chip.get("text") for chip in screen.snapshot()["strip"] if chip["icon"] == "crown"]
        answer(screen)
    assert left == ["3 to go", "2 to go", "1 to go"] and "You can do this" in said(screen)
    assert screen.progress.standing.state == "mastered" and offered(press(screen, "move_on"), "submit")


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
        return [part["label"].replace("\xa0", " ") for part in walk(screen.snapshot()) if part.get("look") == "hint"]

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


def test_a_series_asks_its_questions_in_turn():
    screen = series(exercise("compare", cards=[17, 71]), exercise("difference", cards=[38, 42]), title="<Monday>")
    press(press(screen, "give >", "give <", "forward"), "submit", answer="4")
    assert said(press(screen, "forward")).endswith("1 of 2.") and screen.snapshot()["title"] == "<Monday>"
    for bad, words in (((), "1 to 30"), ((exercise("code_heads"),), "cannot be in a series")):
        with pytest.raises(GameError, match=words):
            series(*bad)
