import sys
from unittest.mock import Mock

import pytest
from IPython.core.autocall import ExitAutocall

from scripts import notebooks
from workshop import Game, GameError, bots, exercise, tournament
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
    [_, hand] = exercise("code_bot").check(lambda view: view.hand[0] if len(view.hand) < 3 else 0).parts
    assert len(hand.cards) == 3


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
    monkeypatch.setitem(ladder.RUNGS, "greedy", (bots.greedy, 2000))
    feedback = exercise("code_ladder").check(bots.careful)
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
