"""A teacher's own code exercise, and what is kept of a pupil's tries."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from workshop import Board, GameError, exercise, heads
from workshop.school import marks
from workshop.teaching.entries import LONGEST_TEXT

SAMPLE = Path(__file__).parents[1] / "samples/code-v1.json"
GAPS = [((38, 42), 4), ((7, 10), 3), ((71, 17), 54)]


def own(cases):
    return exercise("code", cases=cases)


def signed(a, b):
    return b - a


def distance(a, b):
    return abs(signed(a, b))


@pytest.mark.parametrize(
    ("function", "mistake", "words"),
    [
        (signed, None, ["Given 71 and 17, the answer is 54.", "returns -54", "return b - a"]),
        (lambda a, b: print(b - a), "prints", ["write return"]),
        (lambda a, b: str(b - a), "wrong_type", ["Given 38 and 42", "returns '4'"]),
        (lambda a, b: np.array([4, 4]), "wrong_type", []),
        (lambda a: 4, "wrong_arguments", ["2\xa0parameters"]),
        (lambda a, b: a / 0, "raises", ["Given 38 and 42", "divides by zero"]),
    ],
)
def test_a_teachers_cases_give_the_feedback_of_the_built_in_ones(function, mistake, words):
    feedback = own(GAPS).check(function)
    assert (feedback.correct, feedback.mistake) == (False, mistake)
    assert all(word in str(feedback) for word in words), str(feedback)


@pytest.mark.parametrize(
    ("cases", "function", "correct"),
    [
        (GAPS, distance, True),
        (GAPS, lambda a, b: np.int64(distance(a, b)), True),
        ([(55, 7), (1, 1)], heads, True),
        ([((0.1, 0.2), 0.3)], lambda a, b: a + b, True),
        ([((0.1, 0.2), [0.3])], lambda a, b: [a + b], True),
        ([((3,), True)], lambda a: 1, False),
        ([((3,), 1)], lambda a: True, False),
        ([((3,), None)], lambda a: 0, False),
        ([((3,), None), ((4,), 4)], lambda a: a if a > 3 else None, True),
        ([((), "A")], lambda: "A", True),
        ([((Board(61, 27, 38, 22), 59), "C")], lambda board, card: board.row_for(card), True),
        ([(([2, 1],), 1)], lambda cards: cards.pop(), True),
    ],
)
def test_answers_are_compared_as_a_teacher_would(cases, function, correct, language):
    question = own(cases)
    assert [question.check(function).correct for _ in range(2)] == [correct, correct]
    assert question.hint() and question.solution() and question.snapshot()["say"]


@pytest.mark.parametrize(
    ("cases", "cause"),
    [
        (None, "list of 1 to 1000"),
        ([], "list of 1 to 1000"),
        ({(1, 2): 3}, "list of 1 to 1000"),
        ([(38, 42, 4)], "is not a case"),
        (((38, 42), 4), "4 is not a case"),
        ([([38, 42], 4)], "is not a case"),
        ([((38, 42), 4), ((7,), 3)], "does not fit the first"),
    ],
)
def test_cases_that_could_be_misread_are_refused(cases, cause):
    with pytest.raises(GameError, match=cause):
        own(cases)


def test_each_new_function_is_a_try_and_solved_is_said_of_the_last():
    question, seen = own(GAPS), []
    for function in (..., signed, signed, distance, signed):
        question.check(function)
        seen.append((work := question.record.code_work(question.asked.key)).tries)
        assert (work.state == "mastered") == (function is distance)
    assert seen == [0, 1, 1, 2, 3] and work.title(question.asked.key) == "signed(71, 17) → 54"
    [column] = marks.code_exercises([question.record])
    assert marks.mark(question.record, column).said == "Solved earlier, but the last function fails"
    assert own(GAPS[:2]).question.key != question.asked.key


def test_two_exercises_whose_functions_share_a_name_are_told_apart():
    def f(x):
        return x + x

    doubles, squares = own([(0, 0), (3, 6)]), own([(0, 0), (3, 9)])
    assert doubles.check(f).correct and not squares.check(f).correct
    assert {column.title for column in marks.code_exercises([doubles.record])} == {"f(3) → 6", "f(3) → 9"}


def test_the_key_of_a_teachers_exercise_is_the_one_in_stored_records():
    assert own(GAPS).question.key == "code-8761568d"


def test_a_teacher_is_spoken_of_only_where_there_is_one():
    alone = exercise("code_heads")
    shown = [str(alone.check(lambda card: 1)), alone.snapshot()]
    assert "Your teacher" not in str(shown)
    alone.is_with_class = lambda: True
    assert "Your teacher sees" in str(alone.check(lambda card: 1)) and "Your teacher sees" in str(alone.snapshot())


def test_the_solution_is_offered_only_after_five_tries():
    question = exercise("code_heads")
    offered = ["solution()" in str(question.check(eval(f"lambda card: {n}"))) for n in range(5)]
    assert offered == [False] * 4 + [True]


def test_the_source_is_bounded(monkeypatch):
    monkeypatch.setattr("workshop.screens.learn.code_exercise.sources", lambda _: {"f": "x" * 10**6})
    (question := exercise("code_heads")).check(signed)
    assert len(question.record.code_work("code_heads").last.source) == LONGEST_TEXT


def test_the_stored_sample_opens(tmp_path):
    (tmp_path / "data/code").mkdir(parents=True)
    shutil.copy(SAMPLE, tmp_path / "data/code/code_bot.json")
    work = exercise("code_bot").record.code_work("code_bot")
    assert (work.state, work.tries, work.last.source[:17]) == ("mastered", 3, "def premier_robot")
