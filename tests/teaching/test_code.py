import pytest

from scripts import notebooks
from workshop import exercise

KINDS = ["code_heads", "code_row", "code_bot"]


@pytest.mark.parametrize("kind", KINDS)
def test_the_solution_passes_and_is_in_no_notebook(kind, language):
    question, names = exercise(kind), {}
    exec(question.solution(), {}, names)
    assert question.check(*names.values()).correct
    assert question.hint() != question.snapshot()["say"]
    if kind != "code_bot":  # a first bot is shown on purpose
        line = question.solution().splitlines()[-3].strip()
        assert not any(line in path.read_text(encoding="utf-8") for path in notebooks.SOURCES.values())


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
