from datetime import date
from itertools import combinations, permutations, product
from random import Random

import pytest

from tests.pressing import offered, play_out, press, said, walk
from tests.strategy.test_solver import plain_search
from workshop import Board, GameError, exercise, heads
from workshop.screens.learn.asking import Exercise
from workshop.strategy.puzzles import obvious_card
from workshop.teaching.from_position import Unsuitable, example_call, own_question
from workshop.teaching.lessons import SCRIPTS
from workshop.teaching.levels import KINDS, RECIPES, daily_puzzle

BOARD = Board(21, [33, 36, 40, 44], [60, 66], 75)
KEEP = {"board": Board([10, 14, 17, 19], 40, 71, 85), "cards": [24, 43], "others": [[90], [21]]}
DEARER = {"board": Board([12, 13, 14, 16], 51, [60, 66], [80, 85]), "cards": [3, 23], "others": [[20], [90]]}
LOW = {"board": Board(21, [40, 45], [60, 66], [80, 85]), "cards": [3, 47], "others": [[22], [90]]}
FULL = {"board": Board(12, [31, 33, 36, 38, 40], 60, 85), "cards": [42, 70], "others": [45]}
DRAW = {"board": BOARD, "card": 47, "others": [12, 45, 46, 90]}


def drawn(kind, levels=(1, 2, 3)):
    return [recipe.draw(Random(top), top) for recipe in RECIPES[kind] if recipe.level in levels for top in (30, 104)]


def test_a_drawn_puzzle_has_one_good_answer_and_it_is_not_the_obvious_one():
    for question in drawn("best_card") + drawn("plan"):
        turns = question.puzzle.others
        costs = {
            order: plain_search(question.board, order, turns) for order in permutations(question.cards, len(turns))
        }
        [best] = [order for order in costs if question.check(list(order)).correct]
        assert all(costs[order] >= costs[best] + 1 + (order[0] != best[0]) for order in costs if order != best)
        assert best[0] != obvious_card(question.board, question.cards) and not question.puzzle.in_doubt


def test_drawn_chances_are_counted_by_the_rules():
    for question in drawn("chances", (1, 2)):
        count = sum(plain_search(question.board, question.cards, [[other]]) > 0 for other in question.others)
        word = "impossible" if not count else "sure" if count == len(question.others) else "possible"
        candidates = [*range(7), "impossible", "possible", "sure"]
        assert [answer for answer in candidates if question.check(answer).correct] == [count, word]


def test_with_known_cards_those_out_of_sight_are_left_and_one_card_alone_is_safe():
    for first in drawn("chances", (3,)):
        assert sorted(first.every_card + first.others) in (list(range(1, 25)), list(range(1, 35)))
        question = first.follow_up() or first
        for card in question.cards:
            turns = product(combinations(question.others, len(question.others) // 3), "ABCD")
            moves = (move for others, row in turns for move in question.board.place_all([card, *others], row))
            assert any(move.taken for move in moves if move.card == card) != question.check(card).correct


@pytest.mark.parametrize(
    ("kind", "position", "answer", "mistake", "words"),
    [
        ("best_card", DRAW | {"card": None, "cards": [47, 80]}, 47, None, "Your 47 goes after 46"),
        ("best_card", {"board": BOARD, "cards": [47, 80], "others": [45]}, 47, "forgets_the_others", "change the rows"),
        ("best_card", FULL, 42, "higher_plays_first", "45 is higher than your 42"),
        ("plan", KEEP, [43, 24], "spends_safe_card", "Your 43 takes nothing at turn 1, but then you take 7 heads"),
        ("plan", LOW, "47 then 3", "saves_now_pays_later", "then you take 5 heads"),
        ("plan", DEARER, [3, 23], None, "3 (row A), 23, you take 4 heads"),
        ("chances", DRAW, "sure", "possible_for_sure", "Say 12 is played. The low card takes row A."),
        ("chances", DRAW, 3, "counts_lower_cards", "You take nothing"),
        ("chances", DRAW, "impossible", "forgets_the_others", "Your 47 is sixth, after 45! You take 16 heads"),
        *(("chances", DRAW, typed, None, "2 chances in 4") for typed in (2, "2/4", "2 chances sur 4", " Possible.")),
    ],
)
def test_an_answer_is_judged_with_the_positions_own_numbers(kind, position, answer, mistake, words):
    feedback = exercise(kind, **position).check(answer)
    assert (feedback.correct, feedback.mistake) == (mistake is None, mistake)
    assert words in str(feedback).replace("\xa0", " ")


def test_a_plan_that_costs_too_much_goes_back_to_the_turn_where_it_went_wrong():
    screen = exercise("plan", board=KEEP["board"], cards=[24, 43, 95], others=[[86], [90], [21]])
    play_out(screen, screen.question.read([43, 95, 24]))
    assert said(screen) == "You take 7 heads. It can be done with 0 heads! It went wrong at turn 2."
    assert offered(screen) == ["go_back"] and screen.attempt.tries == 1
    assert offered(press(screen, "go_back"), "play") == ["play 24", "play 95"]
    assert "Your 95 takes nothing at turn 2" in said(screen)
    play_out(screen, screen.question.read([43, 24, 95])[1:])
    assert said(screen).startswith("Yes! In the order 43, 24, 95") and not screen.attempt.unaided


def test_the_child_chooses_the_row_of_a_low_card_and_can_be_shown_the_solution():
    screen = press(exercise("plan", **DEARER), "play 3", "put_back", "play 3", "take B")
    assert "auto" not in screen.snapshot() and press(screen, "forward").snapshot()["auto"] and not screen.attempt.tries
    while offered(screen, "forward"):
        press(screen, "forward")
    assert said(press(screen, "go_back")).startswith("3 was the right card! But after row B, you take 7 heads")
    heard = [said(press(screen, "hint", "solve"))]
    while offered(screen, "forward"):
        heard.append(said(press(screen, "forward")))
    assert heard[0].endswith("Your 3 is a low card. You take row A: 4 heads.") and offered(screen) == ["restart"]


def test_no_card_is_on_screen_twice_as_it_would_glide_from_its_twin():
    for question in drawn("plan", (2,)):
        screen = Exercise("plan", question)
        while actions := offered(screen, "forward") + offered(screen, "take") + offered(screen, "play"):
            cards = [part["n"] for part in walk(press(screen, actions[0]).snapshot()) if part.get("kind") == "card"]
            assert len(cards) == len(set(cards))


def test_a_question_says_which_row_a_rival_takes_only_where_it_matters():
    assert "cheapest" not in exercise("plan", **LOW).question.prompt()
    assert exercise("best_card", board=BOARD, cards=[47, 80], others=[2]).question.prompt().endswith("cheapest row.")
    assert (
        "in a tie" in exercise("best_card", board=Board(21, 31, 40, 50), cards=[47, 80], others=[2]).question.prompt()
    )
    assert "cheapest" not in exercise("chances", **DRAW).question.prompt()


def test_the_lesson_shows_its_themes_on_boards_that_have_them():
    plans = {step.say: step.question.theme for step in SCRIPTS["strategy"]() if step.question.form == "plan"}
    assert plans == {"keep_for_later": "keep_for_later", "low_card_now": "low_card_now"}


@pytest.mark.parametrize(
    ("theme", "board", "hand", "others"),
    [
        ("fifth_place", Board([30, 33, 35, 38], [50, 55], [60, 66], [80, 85]), [40, 67], [[42], [90]]),
        ("dearer_row", *DEARER.values()),
        ("on_purpose", Board([41, 42, 43, 46, 47], [10, 11, 20, 22, 30], [60, 66], [77, 85]), [49, 67], [[90], [2]]),
    ],
)
def test_a_plans_theme_is_found(theme, board, hand, others):
    assert exercise("plan", board=board, cards=hand, others=others).question.theme == theme


@pytest.mark.parametrize("row", "BCD")
def test_a_plan_with_the_right_card_and_the_wrong_row_goes_back_to_the_row(row):
    screen = press(exercise("plan", **DEARER), "play 3", f"take {row}")
    play_out(screen, [screen.question.answer[1]])
    assert f"3 was the right card. With another row than {row}, it is 4 heads" in said(screen)
    assert offered(press(screen, "go_back"), "take") == ["take A", "take B", "take C", "take D"]
    assert said(play_out(screen, screen.question.answer)).startswith("Yes!")


def test_the_position_on_screen_can_be_read_from_a_cell():
    screen = exercise("plan", **KEEP)
    assert (screen.board, screen.hand, screen.others) == (KEEP["board"], (24, 43), ((90,), (21,)))
    screen = exercise("chances", **DRAW)
    assert (screen.hand, screen.others, heads(screen.board["B"])) == ((47,), (12, 45, 46, 90), 14)


def test_each_day_has_its_puzzle():
    today, again, tomorrow = (daily_puzzle(date(2027, 1, day), 30) for day in (4, 4, 5))
    assert today == again != tomorrow and max(today.every_card) <= 30


@pytest.mark.parametrize("kind", KINDS)
def test_a_kinds_example_makes_a_question_and_a_refusal_for_a_form_holds_no_code(kind, language):
    example = KINDS[kind].example
    question = own_question(kind, example.board, None, example.cards, example.others)
    assert eval(example_call(kind)).question == question
    assert question.check(question.written(question.answer)).is_best
    with pytest.raises(Unsuitable, match=r"^[^(=]+$"):
        own_question(kind, example.board, None, [], example.others)


@pytest.mark.parametrize(
    ("kind", "position", "words"),
    [
        ("plan", KEEP | {"others": [90, 21]}, r"as many turns.*others=\[\["),
        ("plan", KEEP | {"others": [[90], []]}, "as many turns"),
        ("plan", KEEP | {"cards": [1, 2, 3, 4, 5], "others": [[n] for n in range(90, 95)]}, "2 to 4 cards"),
        ("plan", KEEP | {"others": [[90], [90]]}, "twice"),
        ("best_card", FULL | {"others": [60]}, "already on the board"),
        ("best_card", FULL | {"others": iter(int, 1)}, "not a card"),
        ("best_card", FULL | {"others": None}, "the others play"),
        ("chances", DRAW | {"cards": [3]}, "one card"),
        ("compare", {"cards": [1, 2], "others": [3]}, "two cards"),
    ],
)
def test_a_bad_position_is_refused(kind, position, words):
    with pytest.raises(GameError, match=words):
        exercise(kind, **position)
