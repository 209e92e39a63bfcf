import random
import re
import signal
import sys
import threading
from collections import Counter, namedtuple
from unittest.mock import Mock

import numpy as np
import pandas
import pytest
from IPython.core.autocall import ExitAutocall

from scripts import notebooks
from tests.strategy.remembering import planner
from workshop import Game, GameError, bots, exercise, heads, tournament
from workshop.support import time_limit
from workshop.teaching import ladder

KINDS = ["code_heads", "code_row", "code_bot"]


@pytest.mark.parametrize("kind", KINDS)
def test_the_solution_passes_and_is_in_no_notebook(kind, language):
    question, names = exercise(kind), {}
    exec(question.solution(), {}, names)
    assert question.check(*names.values()).correct
    assert question.hint() != question.snapshot()["say"]
    assert not any(question.solution() in path.read_text(encoding="utf-8") for path in notebooks.SOURCES.values())


@pytest.mark.parametrize("kind", KINDS)
def test_an_untouched_cell_is_not_tried_yet(kind):
    def dots(card): ...

    def documented(board, card):
        """To do."""
        pass

    for function in (dots, documented, lambda view: ..., ...):
        feedback = exercise(kind).check(function)
        assert not feedback.correct and str(feedback).startswith("Not tried yet")


def prints(card):
    print(1)


def forgets_plain_cards(card):  # noqa: RET503
    if card == 55:
        return 7


def misspells(card):
    return crad  # noqa: F821


@pytest.mark.parametrize(
    ("kind", "function", "mistake", "words"),
    [
        ("code_heads", prints, "prints", ["write return", ": print(1)"]),
        ("code_heads", forgets_plain_cards, "wrong_type", ["without an answer", "if card == 55"]),
        ("code_heads", lambda card: "1", "wrong_type", ["returns '1'", "a whole number", 'lambda card: "1"']),
        ("code_heads", misspells, "raises", ["check its spelling", ": return crad"]),
        ("code_heads", lambda card: 1, None, ["For card 5, your function returns 1", "ends in 5"]),
        ("code_heads", 3, None, ["3 is not a function"]),
        ("code_row", prints, "wrong_arguments", ["2\xa0parameters", ": def prints(card):"]),
        ("code_row", lambda board, card: print("D"), "prints", ["write return"]),
        ("code_row", lambda board, card: 0, "wrong_type", ["returns 0"]),
        ("code_row", lambda board, card: board.row_for(card) or "A", None, ["card 2", "Return None"]),
        ("code_bot", lambda view: view.hand[1], "raises", ["not there", "view.hand[1]"]),
        ("code_bot", lambda view: view.hand, "wrong_type", ["one card"]),
        ("code_bot", lambda view: 0, None, ["Card 0 is not in this hand"]),
        ("code_bot", lambda view: sys.exit(), "raises", ["sys.exit()"]),
        ("code_gap", lambda board, card: card - board["D"][-1], None, ["For card 42", "42 − 38 = 4"]),
        ("code_gap", lambda board, card: min(card - r[-1] for r in board if r[-1] < card), "raises", []),
        ("code_cost", lambda board, card: 0, None, ["For card 2", "low card"]),
        ("code_cost", lambda board, card: board.place(card, "A").heads, None, ["The cheapest row is"]),
        ("code_careful", lambda view: view.hand[0], None, ["which takes", "would take 0"]),
        ("code_ladder", lambda view: view.hand[0], None, ["Not yet", "1. Against bots.random", "The expert would"]),
        ("code_ladder", lambda view: view.hand[0] * ("me" in view.scores), "raises", ["0 is not a card"]),
    ],
)
def test_a_failure_gets_a_plain_sentence_and_the_pupils_line(kind, function, mistake, words, capsys):
    feedback = exercise(kind).check(function)
    assert (feedback.correct, feedback.mistake) == (False, mistake)
    assert all(word in str(feedback) for word in words), str(feedback)
    assert "workshop" not in str(feedback) and capsys.readouterr().out == ""


def test_the_counter_example_is_the_smallest_and_is_drawn():
    assert (
        'alt="Cards: 55."'
        in exercise("code_heads").check(lambda c: min(5, exercise("heads", card=c).question.answer))._repr_html_()
    )


def test_dots_left_in_the_function_or_in_one_that_it_uses_are_not_a_try():
    def started(board, card):
        row = board.row_for(card)
        ...
        return row

    assert not exercise("code_gap").check(started).tried
    assert "three dots in unfinished." in str(exercise("code_heads").check(lambda card: unfinished(card) + 1))
    assert exercise("code_row").check(started).correct


def unfinished(card):
    ...
    return 0


def test_the_ladder_is_solved_by_beating_greedy_and_says_where_it_stopped(monkeypatch):
    monkeypatch.setitem(ladder.RUNGS, "careful", (bots.careful, 10))
    monkeypatch.setitem(ladder.RUNGS, "greedy", (bots.greedy, 150))
    monkeypatch.setitem(ladder.RUNGS, "random", (bots.random, 50))
    question, names = exercise("code_ladder"), {"heads": heads}
    for kind in ("code_gap", "code_cost", "code_ladder"):
        exec(exercise(kind).solution(), names)
    feedback = question.check(names["my_bot"])
    assert feedback.correct and str(feedback).count("Beaten!") == 2 and "3. Against bots.careful" in str(feedback)
    feedback = exercise("code_ladder").check(bots.greedy)
    assert not feedback.correct and "Too close to call" in str(feedback)


def test_a_notebooks_own_exit_is_a_mistake_and_does_not_end_the_kernel():
    names = {"get_ipython": None, "exit": ExitAutocall(Mock(ask_exit=pytest.fail))}
    exec("def bot(view):\n    exit()\n    return view.hand[0]", names)
    assert exercise("code_bot").check(names["bot"]).mistake == "raises"
    for run in (tournament, Game):
        with pytest.raises(GameError, match="bot could not play"):
            run(names["bot"], bots.greedy)
    assert isinstance(names["exit"], ExitAutocall)


def test_a_bot_that_remembers_is_checked_on_whole_rounds(monkeypatch):
    monkeypatch.setitem(ladder.RUNGS, "random", (bots.random, 4))
    assert exercise("code_bot").check(planner()).correct
    feedback = exercise("code_ladder").check(planner())
    assert feedback.mistake is None and "1. Against bots.random" in str(feedback)


def test_a_bot_that_draws_at_random_gets_the_same_verdict_each_time():
    before = random.getstate()
    verdicts = {str(exercise("code_careful").check(lambda view: random.choice(view.hand))) for _ in range(3)}
    assert len(verdicts) == 1 and random.getstate() == before


def loops(*arguments):
    while True:
        _ = arguments


def loops_on_the_ladder(view):
    return view.hand[0] if "me" in view.scores else loops()


@pytest.mark.parametrize("threads", [True, False])
@pytest.mark.parametrize(("kind", "function"), [("code_gap", loops), ("code_ladder", loops_on_the_ladder)])
def test_a_loop_is_stopped_at_its_line(monkeypatch, threads, kind, function):
    monkeypatch.setattr(time_limit, "SECONDS", 0.3)
    monkeypatch.setattr(time_limit, "HAS_THREADS", threads)
    if not threads:
        monkeypatch.setattr(time_limit, "Thread", None)
    feedback = str(exercise(kind).check(function))
    assert "never end?" in feedback and len(re.findall("while True|_ = arguments", feedback)) == 1
    assert not [frame for frame in sys._current_frames().values() if frame.f_code is loops.__code__]


def test_the_stop_button_stops_a_loop_too():
    def interrupted(card):
        threading.Timer(0.05, signal.pthread_kill, [threading.main_thread().ident, signal.SIGINT]).start()
        loops()

    assert "stopped at this line" in str(feedback := exercise("code_heads").check(interrupted))
    assert re.search("while True|_ = arguments", str(feedback))


def test_a_failure_inside_another_function_shows_the_line_that_called_it():
    def cost(board, card):
        return board.row_for(card)

    def bot(view):
        return min(cost(card, view.board) for card in view.hand)

    _, failed, caller, *_ = str(exercise("code_bot").check(bot)).splitlines()
    assert failed.endswith("board.row_for(card)") and caller.startswith("Called by") and "cost(card, view" in caller


def own(answer, expected):
    return exercise("code", cases=[(1, expected)]).check(lambda _: [answer][0])


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"risk": 0.1 + 0.2}, {"risk": 0.3}),
        (Counter("aab"), {"a": 2, "b": 1}),
        (np.array([0.1 + 0.2, 1]), [0.3, 1]),
        (np.array([[1, 2], [3, 4]]), [(1, 2), (3, 4)]),
        (np.arange(3), np.arange(3.0)),
        (pandas.Series([3, 4], index=[7, 8]), [3, 4]),
        (pandas.DataFrame({"a": [1, 2]}), pandas.DataFrame({"a": [1.0, 2.0]})),
        (namedtuple("Move", "card row")(3, "A"), (3, "A")),
        ([np.True_, np.str_("A"), frozenset([1]), float("nan")], [True, "A", {1}, float("nan")]),
    ],
)
def test_a_right_answer_passes_in_any_usual_form(one, other):
    assert own(one, other).correct and own(other, one).correct


@pytest.mark.parametrize(
    ("answer", "expected", "where"),
    [
        ([*range(11, 20), 99], [*range(11, 21)], "18, 19, 99]. At [9], it has 99 in place of 20."),
        (np.arange(2), [0, 1, 2], "At [2], 2 is missing."),
        ({"a": [1, 2]}, {"a": [1]}, "At ['a'][1], 2 should not be there."),
        ({"risk": 0.31}, {"risk": 0.3}, "At ['risk'], it has 0.31"),
        ([1], [True], "At [0], it has 1 in place of True."),
        ((1, 2), [1, 2], "same kind"),
        (0.31, 0.3, "returns 0.31."),
    ],
)
def test_a_wrong_answer_is_shown_whole_with_the_place_where_it_differs(answer, expected, where):
    feedback = own(answer, expected)
    assert not feedback.correct and where in str(feedback)
