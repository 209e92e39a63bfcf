"""A check is a claim: for each code exercise, what pupils get wrong fails, and what is right in another form passes."""

import math
from itertools import count, permutations
from pathlib import Path

import numpy as np
import pytest

from workshop import exercise
from workshop.support.locales import t
from workshop.teaching.code import BUILT_IN

CELLS = count()
EARLIER_STEPS = ("code_gap", "code_cost", "code_total", "code_order")


def run_cell(source, names):
    """From a file, as a notebook's cell is, so that its lines can be quoted."""
    path = Path(f"cell{next(CELLS)}.py").resolve()
    path.write_text(source, encoding="utf-8")
    exec(compile(source, path, "exec"), names)


def verdict(kind, source):
    """On a function that is written on the page, below the solutions of the earlier steps."""
    names = {"math": math, "np": np, "permutations": permutations}
    run_cell("from workshop import *", names)
    run_cell(t("code.play_turn"), names)
    for step in EARLIER_STEPS:
        run_cell(t(f"code.{step}.solution"), names)
    run_cell(source, names)
    return exercise(kind).check(names[source.removeprefix("def ").partition("(")[0]])


def changed(kind, right, written):
    """The kit's solution, with one piece written otherwise."""
    solution = t(f"code.{kind}.solution")
    assert right in solution
    return solution.replace(right, written)


def one_line(kind, expression):
    return f"{exercise(kind).question.first_line()}\n    return {expression}"


RECURSION = "fewest_heads(after, rest, others[1:])"
WRONG_CHANGES = [
    ("code_heads", "card == 55", "card == 5"),
    ("code_heads", "card % 10 == 0", "card % 5 == 0"),
    ("code_heads", "card % 11 == 0", "str(card)[0] == str(card)[-1] and card > 9"),  # 101
    ("code_heads", "card % 10 == 0", "card % 10 == 0 and card < 100"),
    ("code_heads", "return 1", "return 0"),
    ("code_row", "board[row][-1]", "board[row][0]"),
    ("code_row", "end > board", "end < board"),
    ("code_row", '"ABCD"', '"ABC"'),
    ("code_row", "end < card and", "len(board[row]) < 5 and end < card and"),
    ("code_row", "\n    return best", "\n        return best"),
    ("code_gap", "[-1]", "[0]"),
    ("code_gap", "return None", "return 0"),
    ("code_gap", "card - board[row][-1]", "board[row][-1] - card"),
    ("code_gap", "card - board[row][-1]", "card - board[row][-1] - 1"),
    ("code_cost", "== 5", "== 6"),
    ("code_cost", "== 5", ">= 4"),
    ("code_cost", "return heads(board[row])", "return heads(board[row]) + heads(card)"),
    ("code_cost", "return heads(board[row])", "return 5"),
    ("code_cost", ', heads(board["D"])', ""),
    ("code_cost", "return min(", "return heads(min(board, key=len)) or min("),
    ("code_careful", " < ", " > "),
    ("code_careful", "cost(view.board, best)", "cost(view.board, view.hand[0])"),
    ("code_careful", "cost(view.board, card) < cost(view.board, best)", "cost(view.board, card) == 0"),
    ("code_careful", "cost(view.board, card) < cost(view.board, best)", "heads(card) < heads(best)"),
    ("code_count", "count * factor", "count + factor"),
    ("code_count", "count * factor", "count * n"),
    ("code_count", "count * factor", "max(1, n * (n - 1))"),
    ("code_total", "board, taken", "after, taken"),
    ("code_total", "others[turn]", "others[0]"),
    ("code_total", "others[turn]", "others[turn][:1]"),
    ("code_total", "order[turn]", "sorted(order)[turn]"),
    ("code_total", "total + taken", "taken"),
    ("code_order", " < ", " > "),
    ("code_order", "total_heads(board, best, others)", "total_heads(board, hand, others)"),
    ("code_order", "best = order", "return order"),
    ("code_order", "best = order", "best = order[:-1]"),
    ("code_order", "best = order", "best = total_heads(board, order, others)"),
    ("code_solver", RECURSION, "total_heads(after, rest, others[1:])"),
    ("code_solver", RECURSION, "total_heads(after, best_order(after, rest, others[1:]), others[1:])"),
    ("code_solver", RECURSION, "fewest_heads(board, rest, others[1:])"),
    ("code_solver", RECURSION, "fewest_heads(after, rest, others)"),
    ("code_solver", f"taken + {RECURSION}", "taken"),
    ("code_solver", f"taken + {RECURSION}", RECURSION),
    ("code_solver", "others[0], row)", "others[0])"),
]
WRONG_LINES = [
    ("code_bot", "view.hand[1]"),
    ("code_bot", "view.hand[9]"),
    ("code_bot", "view.hand"),
    ("code_bot", "len(view.hand)"),
    ("code_bot", "view.rng.randint(1, 104)"),
    ("code_careful", "max(view.hand)"),
    ("code_ladder", "view.hand[1]"),
    ("code_solver", "total_heads(board, best_order(board, hand, others), others)"),
    ("code_solver", "0"),
]
RIGHT_LINES = [
    ("code_heads", "5 * (card % 11 == 0) + {0: 3, 5: 2}.get(card % 10, 0) or 1"),
    ("code_heads", "np.int64(heads(card))"),
    ("code_row", 'max((row for row in "abcd" if board[row][-1] < card), key=board.last, default=None)'),
    ("code_gap", "min((card - row[-1] for row in board if row[-1] < card), default=None)"),
    ("code_cost", 'min(board.place(card, take=row).heads for row in "ABCD")'),
    ("code_bot", "np.random.choice(view.hand)"),
    ("code_bot", "view.hand[len(view.hand) // 2]"),
    ("code_careful", "min(reversed(view.hand), key=lambda card: cost(view.board, card))"),
    ("code_count", "math.factorial(n)"),
    ("code_count", "n * count_orders(n - 1) if n else 1.0"),
    ("code_order", "min(permutations(hand), key=lambda order: total_heads(board, order, others))"),
    ("code_order", "np.array(min(permutations(hand[::-1]), key=lambda order: total_heads(board, order, others)))"),
]
RIGHT_CHANGES = [
    ("code_total", "order[turn], others[turn]", "order.pop(0), others.pop(0)"),
    ("code_order", " < ", " <= "),
    ("code_order", "return best", "return list(best)"),
    ("code_solver", '"ABCD"', '"DCBA" if board.row_for(card) is None else [None]'),
]


@pytest.mark.parametrize(("kind", "right", "written"), WRONG_CHANGES)
def test_a_solution_with_a_typical_slip_fails(kind, right, written):
    feedback = verdict(kind, changed(kind, right, written))
    assert feedback.tried and not feedback.correct


@pytest.mark.parametrize(("kind", "expression"), WRONG_LINES)
def test_a_shortcut_fails(kind, expression):
    feedback = verdict(kind, one_line(kind, expression))
    assert feedback.tried and not feedback.correct


@pytest.mark.parametrize(("kind", "expression"), RIGHT_LINES)
def test_a_right_function_of_another_form_passes(kind, expression):
    feedback = verdict(kind, one_line(kind, expression))
    assert feedback.correct, str(feedback)


@pytest.mark.parametrize(("kind", "right", "written"), RIGHT_CHANGES)
def test_a_solution_that_is_written_otherwise_passes(kind, right, written):
    feedback = verdict(kind, changed(kind, right, written))
    assert feedback.correct, str(feedback)


def test_no_exercise_is_left_out():
    """What passes the ladder takes a tournament, and has tests of its own."""
    assert {kind for kind, *_ in WRONG_CHANGES + WRONG_LINES} == set(BUILT_IN)
    assert {kind for kind, *_ in RIGHT_CHANGES + RIGHT_LINES} == set(BUILT_IN) - {"code_ladder"}


@pytest.mark.parametrize("kind", BUILT_IN)
def test_the_cell_as_it_is_given_is_not_tried_yet(kind, language):
    assert not verdict(kind, t(f"code.{kind}.start")).tried


@pytest.mark.parametrize(
    ("kind", "right", "written", "said"),
    [
        ("code_solver", RECURSION, "total_heads(after, rest, others[1:])", "Your function returns"),
        ("code_solver", f"totals.append(taken + {RECURSION})", "total = taken", "a line that the page gave you"),
        ("code_total", "order[turn]", "order", "play_turn(board, order, others[turn])"),
        ("code_total", "others[turn]", "[order[turn]]", "play_turn(board, order[turn], [order[turn]])"),
        ("code_order", " < ", " > ", "which costs"),
        ("code_careful", " < ", " > ", "would take"),
    ],
)
def test_a_line_that_the_page_gave_is_never_blamed(kind, right, written, said):
    text = str(verdict(kind, changed(kind, right, written)))
    assert said in text
    given = (t(f"code.{kind}.start") + "\n" + t("code.play_turn")).splitlines()
    assert not [line for line in given if f": {line.strip()}" in text]


def test_a_given_line_that_was_moved_is_the_pupils_own():
    source = changed("code_total", "\n    return total", "\n        return total")
    assert "Line 6: return total" in str(verdict("code_total", source))
