import re
from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from tests.pressing import give, press, said
from workshop import Board, GameError, exercise
from workshop.support.locales import catalogue
from workshop.teaching.lessons import SCRIPTS
from workshop.teaching.levels import LEVELS, RANGES, RECIPES, recipes
from workshop.teaching.on_paper import answer_key
from workshop.teaching.question import Question

SHEET = Board(61, 27, 38, 22)
FULL = Board([61, 65, 70, 71, 75], 27, 38, 22)


def test_drawn_questions_tell_the_wrong_rules_from_the_right_one_and_reach_every_mistake(language):
    named = set()
    for kind, up_to in product(RECIPES, RANGES):
        suitable = recipes(kind, up_to=up_to)
        assert {recipe.level for recipe in suitable} == set(LEVELS)
        for seed in range(3 * len(suitable) if language == "en" else len(suitable)):
            recipe = suitable[seed % len(suitable)]
            question = recipe.draw(Random(seed), up_to)
            assert len(set(question.every_card)) == len(question.every_card) and max(question.every_card) <= up_to
            right = question.check(question.answer)
            assert (right.correct, right.mistake) == (True, None), (kind, seed)
            assert question.prompt() and question.hint()
            trapped = [slip for slip in question.slips() if slip.mistake in recipe.traps]
            assert {slip.mistake for slip in trapped} == set(recipe.traps)
            assert not any(question.is_right(slip.answer) for slip in trapped), (kind, seed)
            found = {question.check(slip.answer).mistake for slip in question.slips()}
            assert recipe.traps[0] in found
            named |= found
    assert language != "en" or named - {None} == set(catalogue(language, "mistakes"))


@pytest.mark.parametrize(
    ("kind", "position", "answer", "mistake", "words"),
    [
        ("increasing_order", {"cards": [40, 71, 17]}, [71, 40, 17], None, "17 and 71"),  # or backwards?
        ("increasing_order", {"cards": [90, 71, 17]}, [71, 17, 90], "swapped_digits", "17 is 1 ten and 7 ones"),
        ("increasing_order", {"cards": [98, 5, 102]}, [5, 102, 98], "first_digit", "102 has one more digit"),
        ("increasing_order", {"cards": [65, 42, 70]}, "65 42 70", "seating_order", "42 goes first"),
        ("increasing_order", {"board": Board([5, 61], 27, 70, 80), "card": 40}, "a b", "first_card", "40 with 61"),
        ("smallest_gap", {"board": SHEET, "card": 59}, "A", "nearest_number", "61 is close, but it is higher than 59"),
        ("smallest_gap", {"board": SHEET, "card": 59}, "B", "any_row_that_fits", "59 − 27 = 32 and 59 − 38 = 21"),
        ("smallest_gap", {"board": SHEET, "card": 30}, "A", None, "Not this time"),
        ("smallest_gap", {"board": Board([5, 39, 90], 27, 41, 8), "card": 40}, "A", "slips_between", "39 and 90"),
        ("smallest_gap", {"board": Board([39, 90], 27, 41, 8), "card": 40}, "A", None, "between 39 and 90"),
        ("smallest_gap", {"board": Board([30, 50], 35, 90, 8), "card": 55}, "B", "first_card", "55 with 50"),
        ("smallest_gap", {"board": FULL, "card": 78}, "C", "avoids_full_row", "78 − 75 = 3"),
        ("low_card", {"board": SHEET, "card": 25}, "none", "one_row_higher", "61 is higher than 25"),
        ("low_card", {"board": Board(61, [20, 22], 44, 95), "cards": [2, 70]}, "A", "forgets_placed", "forget 2!"),
        ("sixth_card", {"board": FULL, "card": 78}, 10, "counts_own_card", "your own 78"),
        ("sixth_card", {"board": FULL, "card": 78}, 0, "avoids_full_row", "even if the row is full"),
        (
            "sixth_card",
            {"board": Board([1, 2, 3, 4], 27, 38, 22), "card": 6},
            4,
            "takes_at_five",
            "6 is only the fifth",
        ),
        ("heads", {"cards": [55, 10, 7]}, 3, "counts_cards", "55 alone has 7"),
        ("heads", {"cards": [55, 10, 7]}, 72, "adds_numbers", "55 has 7"),
        ("heads", {"cards": [55, 10, 7]}, 10, "plain_is_zero", "like 7"),
        ("compare", {"cards": [17, 71]}, ">", "swapped_digits", "17 has 1, and 71 has 7"),
        ("compare", {"cards": [102, 98]}, "102 < 98", "first_digit", "102 has one more digit"),
        ("compare", {"cards": [12, 58]}, ">", "turns_sign_round", "faces 58"),
        ("difference", {"cards": [38, 42]}, 16, "smaller_from_larger", "Start at 38"),
        ("difference", {"cards": [42, 38]}, 5, "counts_both_ends", "From 38 to 39"),
        ("difference", {"cards": [38, 42]}, 80, "adds_numbers", "That is 38 + 42"),
        ("safe_card", {"board": FULL, "cards": [5, 28, 76]}, 5, "trusts_low_card", "5 fits in no row"),
        ("safe_card", {"board": FULL, "cards": [5, 28, 76]}, 76, "trusts_full_row", "row A is full"),
        ("heads", {"card": 25}, 1, "misses_family", "25 is not a plain card"),
        ("heads", {"card": 55}, 5, "55_as_double", "also ends in 5"),
        ("heads", {"card": 52}, 2, "starts_with_five", "Here it is 2"),
        ("heads", {"card": 101}, 5, "101_as_double", "110"),
        ("heads", {"cards": {"Ana": [1], "Bo": [55, 2]}}, "bo", "most_heads_wins", "Bo has the most heads: 8"),
    ],
)
def test_a_wrong_answer_is_named_with_the_questions_own_numbers(kind, position, answer, mistake, words):
    feedback = exercise(kind, **position).check(answer)
    assert (feedback.correct, feedback.mistake) == (False, mistake)
    assert words in str(feedback).replace("\xa0", " ")
    assert feedback.cards and "<img" in feedback._repr_html_()


def test_each_verdict_has_its_own_sign_and_colour_in_a_cell():
    question = exercise("low_card", board=Board([12, 13], 55, [30, 40], [16, 17]), card=2)
    checks = [question.check("A"), question.check("B"), exercise("heads", card=55).check(1), question.check()]
    badges = [re.search(r'background-color: (#\w+)">(.) (.*?)</b>', check._repr_html_()).groups() for check in checks]
    colours, signs, words = zip(*badges, strict=True)
    assert words == ("Right", "Allowed", "Not yet", "Your turn") and len(set(colours)) == len(set(signs)) == 4


def test_a_third_is_shown_as_a_fraction():
    assert exercise("question", text="?", answer=1 / 3).solution() == "The answer is: 1/3"


def test_a_costly_row_is_allowed():
    question = exercise("low_card", board=Board([12, 13], 55, [30, 40], [16, 17]), card=2)
    verdicts = [(found.correct, found.mistake) for found in map(question.check, "ABCD")]
    assert verdicts == [(True, None), (True, "shortest_row"), (True, "costly_row"), (True, None)]
    assert str(question.check("B")).startswith("That is allowed, but")


@pytest.mark.parametrize("typed", ["c", " C ", "row c", "la rangée C", ["C"], "C."])
def test_a_row_is_understood_as_children_type_it(typed):
    assert exercise("smallest_gap", board=SHEET, card=59).check(typed).correct


@pytest.mark.parametrize("typed", [7, "7", " 7 têtes", 7.0, "７"])  # noqa: RUF001
def test_a_number_is_understood_as_children_type_it(typed):
    assert exercise("heads", card=55).check(typed).correct


@pytest.mark.parametrize(
    "typed", ["banana", "", ..., True, -3, 4.5, object(), {"a": 1, "z": 2}, "²³x", 10**5000], ids=type
)
def test_anything_else_gets_a_prompt(typed, language):
    for question in one_of_each_recipe():
        feedback = question.check(typed)
        assert (feedback.correct, feedback.mistake, feedback.tried) == (False, None, False)


@cache
def one_of_each_recipe():
    return [recipe.draw(Random(0)) for kind in RECIPES for recipe in recipes(kind)]


def test_a_lesson_answers_each_mistake_that_it_sets_up_with_its_own_sentence():
    asked = {step.card: step for script in SCRIPTS.values() for step in script() if hasattr(step, "card")}
    assert "21 cannot slip between 19 and 23" in str(asked[21].check("A"))
    assert "even if the row is full" in str(asked[36].check("B"))
    for question in (step for script in SCRIPTS.values() for step in script() if isinstance(step, Question)):
        told = {str(question.check(slip.answer)) for slip in question.slips()}
        assert question.say("wrong") not in told


def test_the_safe_card_never_takes_and_each_other_card_can():
    for recipe in recipes("safe_card"):
        question = recipe.draw(Random(1), 30)
        board, unseen = question.board, [card for card in range(1, 34) if card not in question.every_card]
        for card in question.cards:
            turns = (
                board.place_all([card, *(other for other in others if other < card)], take)
                for others in combinations(unseen, 3)
                for take in ("ABCD" if board.row_for(others[0]) is None else "A")
            )
            assert any(turn[-1].taken for turn in turns) == (card != question.answer), (board, card)


def test_a_question_gives_its_cards_in_reading_order():
    assert exercise("smallest_gap", board=SHEET, card=59).cards == (61, 27, 38, 22, 59)
    assert exercise("heads", cards={"Ana": [9], "Bo": [55, 2]}).cards == (9, 55, 2)
    assert max(exercise("sixth_card", seed=3, up_to=30).cards) <= 30


def test_a_seed_gives_the_same_question():
    assert repr(exercise("smallest_gap", seed=3)) == repr(exercise("smallest_gap", seed=3))
    assert repr(exercise("smallest_gap", seed=3)) != repr(exercise("smallest_gap", seed=4))


@pytest.mark.parametrize(
    ("kind", "position", "words"),
    [
        ("gap", {}, "no exercise 'gap'"),
        ("smallest_gap", {"card": 59}, "board=Board"),
        ("smallest_gap", {"board": SHEET, "card": 27}, "already on the board"),
        ("heads", {"up_to": 50}, "Choose 30, 60 or 104"),
        ("heads", {"up_to": 30, "card": 55}, "Remove it"),
        ("compare", {"cards": [1, 2, 3]}, "cards=\\[17"),
        ("safe_card", {"board": FULL, "cards": [5, 76]}, "No card"),
        ("heads", {"cards": []}, "cards=\\[55"),
        ("heads", {"cards": [7, 7]}, "twice"),
        ("low_card", {"board": [1, 2, 3, 4], "card": 9}, "not a board"),
    ],
)
def test_a_bad_question_is_refused(kind, position, words):
    with pytest.raises(GameError, match=words):
        exercise(kind, **position)


@pytest.mark.parametrize(
    ("kind", "position", "key"),
    [
        ("low_card", {"board": Board(21, 55, 31, 40), "card": 2}, "A or C"),
        ("heads", {"cards": {"Ana": [1], "Bo": [55], "Cy": [2]}}, "Ana or Cy"),
        ("safe_card", {"board": SHEET, "cards": [5, 28, 39]}, "28 or 39"),
        ("best_card", {"board": SHEET, "cards": [5, 28, 39], "others": [70]}, "28 or 39"),
        ("plan", {"board": SHEET, "cards": [28, 39], "others": [[70], [71]]}, "28, 39 or 39, 28"),
        ("increasing_order", {"board": SHEET, "card": 30}, "B, D"),
    ],
)
def test_the_answer_key_has_every_right_answer(kind, position, key):
    assert answer_key(exercise(kind, **position).question) == key


@pytest.mark.parametrize(
    ("given", "right", "wrong", "unreadable"),
    [
        ({"answer": 171}, [171, "171 heads", 171.0], [170, "17.1"], ["many", None, True]),
        ({"answer": 0.5}, ["0,5", "0.50"], [5], [[0.5]]),
        ({"answer": 1000}, ["1,000", "1 000"], [1], []),
        ({"answer": "1/10"}, ["1 / 10", 0.1, "10 %", "2/20", "1 sur 10", "1 chance in 10"], ["1/9", 10], ["1/0"]),
        ({"answer": 0.25}, ["1/4", "¼", "25%", ".25"], ["0.2", "0.251", 25, "0.25 %"], ["1/4/1"]),
        ({"answer": "25 %"}, ["25%", 25, 0.25, "25 pour cent"], ["2.5%", "0.25%"], ["%"]),
        ({"answer": 25}, ["25 %"], [0.25], []),
        ({"answer": 1 / 3}, ["1/3", 1 / 3, "0.33", "0,333", "33 %", "33.3%"], ["0.3", "0.35", "0.335", 0], []),
        ({"answer": "2/3"}, ["0.67", "0.66", 2 / 3], ["0.7", 1], []),
        ({"answer": 2**0.5}, ["1.41", 2**0.5], ["1.43", 1], []),
        ({"answer": 1e-7}, [1e-7, "0.0000001"], [0], []),
        ({"answer": "bœuf"}, ["boeuf", "BŒUF"], ["beuf"], []),
        ({"answer": "Vingt-deux têtes"}, ["vingt deux tetes"], ["vingt"], []),
        ({"answer": "3 + 4 ≠ 8"}, ["3+4≠8"], ["3+4=8", "34≠8"], []),
        ({"answer": "17, 71"}, ["17 71", "17;71"], ["1771", "177 1"], []),
        ({"answer": "2/4", "choices": ["1/2", "2/4"]}, ["2/4"], ["1/2"], ["1/3"]),
        ({"answer": "Low card"}, [" low  CARD."], ["low", 3], [""]),
        ({"answer": "b", "choices": ["A", "B"], "board": SHEET}, ["B"], ["a"], ["C"]),
    ],
)
def test_a_teachers_own_words_make_a_question(given, right, wrong, unreadable):
    screen = exercise("question", text="What {now}?", hint="Think.", **given)
    verdicts = [(found.correct, found.tried) for found in map(screen.check, right + wrong + unreadable)]
    assert verdicts == [(True, True)] * len(right) + [(False, True)] * len(wrong) + [(False, False)] * len(unreadable)
    assert (said(screen), said(press(screen, "hint"))) == ("What {now}?", "Think.")
    assert said(give(screen, screen.question, screen.question.answer)).startswith("Yes!")


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"answer": 1}, "text="),
        ({"text": "?" * 201, "answer": 1}, "1 to 200"),
        ({"text": "?"}, "answer="),
        ({"text": "?", "answer": [1, 2]}, "cannot be an answer"),
        ({"text": "?", "answer": 3, "choices": [1, 2]}, "not among"),
        ({"text": "?", "answer": 1, "choices": [1, "1"]}, "different answers"),
        ({"text": "?", "answer": "a", "choices": "ab"}, "a list"),
    ],
)
def test_a_badly_worded_question_is_refused(given, words):
    with pytest.raises(GameError, match=words):
        exercise("question", **given)
