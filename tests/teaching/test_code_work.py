"""A teacher's own code exercise, and what is kept of a pupil's tries."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from workshop import Board, GameError, heads
from workshop.screens.learn.code_exercise import CodeExercise
from workshop.storage.code import CodeFolder
from workshop.teaching.code_work import LONGEST_SOURCE, CodeWork, is_key, title_of

SAMPLE = Path(__file__).parents[1] / "samples/code-v1.json"
GAPS = [((38, 42), 4), ((7, 10), 3), ((71, 17), 54)]


def own(cases, keeper=None):
    return CodeExercise("code", keeper, cases)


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


def test_each_new_function_is_a_try_and_solved_stays(tmp_path):
    told = []
    folder = CodeFolder(tmp_path, lambda *news: told.append(news), lambda: True)
    for function in (..., signed, signed, distance, signed):
        feedback = own(GAPS, folder).check(function)
        assert "Your teacher sees" in str(feedback)
    assert [(work.tries, work.solved) for _, work in told] == [(1, False), (1, False), (2, True), (3, True)]
    key, work = told[2]
    assert work.source.startswith("def distance") and "return b - a" in work.source
    assert is_key(key) and title_of(key, work) == "distance" and folder.load(key) == told[-1][1]
    assert own(GAPS[:2]).question.key != key and not is_key("../key")
    assert "Your teacher sees" in str(own(GAPS, folder).snapshot())


def test_alone_nothing_is_said_of_a_teacher(tmp_path):
    question = CodeExercise("code_heads", CodeFolder(tmp_path))
    said = [str(question.check(lambda card: 1)), question.snapshot()]
    assert "teacher" not in str(said)
    assert question.keeper.load("code_heads").tries == 1


def test_the_solution_is_offered_only_after_five_tries(tmp_path):
    question = CodeExercise("code_heads", CodeFolder(tmp_path))
    offered = ["solution()" in str(question.check(eval(f"lambda card: {n}"))) for n in range(5)]
    assert offered == [False] * 4 + [True]


def test_the_source_is_bounded():
    assert len(CodeWork().after("x" * 10**6, False).source) == LONGEST_SOURCE


def test_the_stored_sample_opens_and_a_damaged_file_is_left_alone(tmp_path):
    path, folder = Path(shutil.copy(SAMPLE, tmp_path / "code_bot.json")), CodeFolder(tmp_path)
    assert folder.load("code_bot") == CodeWork(True, 3, "def premier_robot(vue):\n    return min(vue.hand)\n")
    path.write_bytes(SAMPLE.read_bytes()[:50])
    feedback = CodeExercise("code_bot", folder).check(lambda view: view.hand[0])
    assert feedback.correct and "damaged" in str(feedback) and len(path.read_bytes()) == 50
