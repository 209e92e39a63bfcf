"""Each hint is followed to the letter, by a child who has its words and the screen, and never the answer.

A follower is found by the hint's whole English text, so whoever rewords a hint must read its follower.
"""

import re
from itertools import product
from random import Random

import pytest

from tests.pressing import offered, press, said, walk
from workshop import Board, exercise, heads
from workshop.game.board import ROWS, cheapest_row
from workshop.screens.learn.asking import Exercise
from workshop.teaching.lessons import SCRIPTS, Idea
from workshop.teaching.levels import RANGES, RECIPES, recipes
from workshop.teaching.question import Question

FOLLOWERS = {}
DRAWS = 2  # of each recipe, at each range


def follows(text):
    """In the text, N stands for a number, L for a list of numbers, and R for a row. The follower is given them."""
    pattern = re.escape(text)
    for letter, part in (("N", r"(\d+)"), ("L", r"(\d+(?:(?:, | and )\d+)*)"), ("R", "([A-D])")):
        pattern = re.sub(rf"\b{letter}\b", lambda _, part=part: part, pattern)

    def register(follower):
        FOLLOWERS[re.compile(pattern)] = follower
        return follower

    return register


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", str(text))]


class Sight:
    """What is on screen."""

    def __init__(self, screen):
        self.parts = list(walk(screen.snapshot()))
        self.rows = [part for part in self.parts if "letter" in part]
        self.board = Board(*(self.cards_of(row) for row in self.rows)) if self.rows else None
        self.lines = [part for part in self.parts if part.get("kind") == "cards"]
        self.players = {part["card"]["n"]: part["name"] for part in self.parts if "ready" in part}
        self.cards = [part["n"] for part in self.parts if part.get("kind") == "card"]
        self.others = [card for line in self.lines if line["look"] == "others" for card in self.cards_of(line)]
        on_board = self.board.cards if self.board else ()
        loose = [card for card in self.cards if card not in on_board and card not in self.others]
        self.hand = next((self.cards_of(line) for line in self.lines if line["look"] == "hand"), loose)
        self.drawing = " ".join(part["label"] for part in self.parts if part.get("look") == "hint").replace("\xa0", " ")

    @staticmethod
    def cards_of(part):
        return [card["n"] for card in part["cards"]]

    def rivals(self):
        this_turn = next(line for line in self.lines if line["look"] == "turn" and line.get("highlight") == "focus")
        return self.cards_of(this_turn)

    def placed(self, card, others, take=None):
        """The lower cards go first, and a low card takes the cheapest row."""
        cards = [other for other in others if other < card] + [card]
        return self.board.place_all(cards, take or cheapest_row(self.board))[-1]


def closest_below(ends, card):
    return max(end for end in ends if end < int(card))


@follows("Which number has more tens? If they have as many, look at the ones. The sign opens towards the larger.")
def compare(sight):
    left, right = (numbers(sentence) for sentence in re.findall(r"is (.*?)\.", sight.drawing))
    return ["<" if left < right else ">"]


@follows("Start at N and jump to N. Add up the jumps.")
def add_the_jumps(sight, *_):
    return [sum(map(int, re.findall(r"a jump of (\d+)", sight.drawing)))]


@follows("The lowest card goes first: N. Then look for the lowest of those that are left.")
def order(sight, lowest):
    return [[int(lowest), *sorted(set(sight.cards) - {int(lowest)})]]


@follows("Look only at the last cards: L. Which are lower than N?")
def rows_that_fit(_sight, ends, card):
    return [[row for row, end in zip(ROWS, numbers(ends), strict=True) if end < int(card)]]


@follows("Look only at the last cards: L. Is one of them lower than N?")
def the_row_that_fits(sight, ends, card):
    return rows_that_fit(sight, ends, card)[0] or ["none"]


@follows("Look at the last cards. Among those lower than N, which is the closest?")
def closest_row(sight, card):
    return closest_of(sight, [row[-1] for row in sight.board], card)


@follows("Place the lower cards first: the rows then end with L. Among those lower than N, which is the closest?")
@follows("Once the lower cards are placed, the rows end with L. Among those lower than N, which is the closest?")
def closest_of(_sight, ends, card):
    return [ROWS[numbers(ends).index(closest_below(numbers(ends), card))]]


@follows("Place the other cards first, starting with N. Among the ends lower than N, which is then the closest?")
def closest_card(sight, lowest, card):
    others = [other for other in sight.hand if other != int(card)]
    assert int(lowest) == min(others)
    return [closest_below([row[-1] for row in sight.board.place_all(others)[-1].board], card)]


@follows("Count the heads in each row, not the cards. You want as few as you can.")
def cheapest(sight):
    return fewest({row["letter"]: numbers(row["note"])[0] for row in sight.rows})


def fewest(totals):
    return [choice for choice, total in totals.items() if total == min(totals.values())]


@follows("Count the heads in each row, and keep the smallest total.")
def cheapest_total(sight):
    return [min(map(heads, sight.board))]


@follows(
    "Find the row of N. Is it the sixth card there? If so, count the heads on the other five. If not, you take nothing."
)
def heads_taken(sight, card):
    row = sight.board[sight.board.row_for(int(card))]
    return [heads(row) if len(row) == 5 else 0]


@follows("Place the cards in your head, from the lowest, N, to the highest. Who is the first to reach a sixth place?")
def first_sixth(sight, _lowest):
    sixth = [move.card for move in sight.board.place_all(sight.players) if move.reason == "sixth_card"]
    return [sight.players[sixth[0]] if sixth else "nobody"]


@follows("N goes first. It is lower than the end of every row. Who played it?")
def who_played(sight, card):
    assert all(int(card) < row[-1] for row in sight.board)
    return [sight.players[int(card)]]


@follows("Go card by card. N has N head. Add the heads of the next one, and go on to the last.")
@follows("Go card by card. N has N heads. Add the heads of the next one, and go on to the last.")
def add_heads(sight, first, count):
    return [int(count) + heads([card for card in sight.cards if card != int(first)])]


def key_to_families(sight):
    return {part["text"]: part["heads"] for part in sight.parts if part.get("kind") == "family"}


@follows("55 is one of 11, 22, 33 … 99, and it also ends in 5. It is a family by itself: look for that one.")
def own_family(sight):
    return [key_to_families(sight)["55"]]


@follows("Is N one of 11, 22, 33 … 99? If not, look at its last digit.")
def family(sight, card):
    key = key_to_families(sight)
    if int(card) in range(11, 100, 11):
        return [key["11, 22, 33 … 99"]]
    return [key.get(f"Ends in {card[-1]}", key["Any other card"])]


@follows("Count the heads in each pile. Heads are penalties: the fewer, the better.")
def winner(sight):
    return fewest({pile["title"]: heads(sight.cards_of(pile)) for pile in sight.lines})


ROOM = (
    "Look for a card that has a row. How many of the others’ cards can slip in before it, N at most? "
    "There must be a place left for you."
)
AVOID = " Avoid L: a low card could change the rows."


@follows("The cards still to be played are L. " + ROOM)
@follows("The cards still to be played are L. " + ROOM + AVOID)
def with_room_among(sight, hidden, most, avoided=""):
    cards = []
    for card in sight.hand:
        if row := sight.board.row_for(card):
            slipping = [other for other in numbers(hidden) if sight.board.last(row) < other < card]
            if len(sight.board[row]) + min(len(slipping), int(most)) < 5 and card not in numbers(avoided):
                cards.append(card)
    return cards


@follows(ROOM)
@follows(ROOM + AVOID)
def with_room(sight, most, avoided=""):
    hidden = sight.others or [card for card in range(1, 105) if card not in sight.cards]
    return with_room_among(sight, hidden, most, avoided)


@follows("Count from 1 to N. Skip the cards that are taken, on the table, or in your hand.")
def cards_left(sight, top):
    crossed = [int(part["text"]) for part in sight.parts if part.get("look") == "crossed"]
    return [[card for card in range(1, int(top) + 1) if card not in crossed + sight.cards]]


@follows(
    "Try each of your cards. Place the others’ lower cards first: follow the arrows. "
    "Is yours then sixth, or too low for every row? Count what it takes."
)
def best_card(sight):
    arrows = {card: row["letter"] for row in sight.rows for card in numbers(row.get("note"))}
    totals = {}
    for card in sight.hand:
        board = sight.board
        for other in sorted(other for other in arrows if other < card):
            move = board.place(other, take=arrows[other])
            assert move.row == arrows[other]
            board = move.board
        totals[card] = board.place(card, take=cheapest_row(board)).heads
    return fewest(totals)


def chance(sight, dangers):
    """In the form that the keys have."""
    if not any(part.get("do") == "give sure" for part in sight.parts):
        return [len(dangers)]
    return ["impossible" if not dangers else "sure" if len(dangers) == len(sight.others) else "possible"]


@follows(
    "Row R has one place left. You take the row only if the other player gets it, with a card between N and N. "
    "With which cards do you take?"
)
def last_place(sight, row, end, card):
    assert len(sight.board[row]) == 4
    return chance(sight, [other for other in sight.others if int(end) < other < int(card)])


@follows(
    "Row R is full. You take it, unless the other player does so first, with a card between N and N. "
    "With which cards do you take?"
)
def full_row(sight, row, end, card):
    assert len(sight.board[row]) == 5
    return chance(sight, [other for other in sight.others if not int(end) < other < int(card)])


@follows(
    "Try the cards one by one. If it is lower than N, place it first. "
    "With which of them is your N sixth, or too low for every row?"
)
def each_card(sight, card, _):
    return chance(sight, [other for other in sight.others if sight.placed(int(card), [other]).reason != "fits"])


def answers_from_hint(screen):
    hint = said(screen)
    [(follower, found)] = [(f, found) for pattern, f in FOLLOWERS.items() if (found := pattern.fullmatch(hint))]
    return follower(Sight(screen), *found.groups())


def follow_a_plan(screen):
    """Turn after turn, as far as the verdict."""
    for _ in range(50):
        if screen.snapshot()["tone"] in ("good", "oops"):
            break
        if offered(screen, "forward"):
            press(screen, "forward")
            continue
        opening, *lines, closing = said(screen).splitlines()
        assert opening == "In the later turns, you take at best:"
        assert closing == "Add this turn’s heads. Look for the smallest total."
        sight, totals = Sight(screen), {}
        for line in lines:
            later, card, row = re.fullmatch(r"• (\d+) heads? after (\d+)(?: \(row (.)\))?", line).groups()
            totals[card, row] = int(later) + sight.placed(int(card), sight.rivals(), row).heads
        card, row = fewest(totals)[-1]
        press(screen, f"play {card}")
        if offered(screen, "take"):
            assert f"{card} (row {row})" in said(screen)
            press(screen, f"take {row}")


def check_hint(question):
    screen = Exercise("heads", question)
    prompt = screen.snapshot()["say"]
    press(screen, "hint")
    assert prompt in [part.get("text") for part in walk(screen.snapshot())], "the question has left the screen"
    assert screen.snapshot()["say"] == screen.hint()
    if question.form == "plan":
        follow_a_plan(screen)
        assert said(screen).startswith("Yes!"), question
    else:
        answers = answers_from_hint(screen)
        assert answers and all(question.check(answer).is_best for answer in answers), (question, answers)
    if question.follow_up():
        check_hint(question.follow_up())


@pytest.mark.parametrize("kind", RECIPES)
def test_the_hint_of_every_recipe_leads_to_the_answer(kind):
    for up_to, seed in product(RANGES, range(DRAWS)):
        for recipe in recipes(kind, up_to=up_to):
            check_hint(recipe.draw(Random(seed), up_to))


def test_the_hints_of_the_lessons_lead_to_their_answers():
    steps = [step.question if isinstance(step, Idea) else step for script in SCRIPTS.values() for step in script()]
    for question in steps:
        if isinstance(question, Question):
            check_hint(question)


FULL = Board([6, 15], [16, 81], [4, 9, 43, 57, 61], [31, 87])


@pytest.mark.parametrize(
    ("kind", "position"),
    [
        ("chances", {"board": FULL, "card": 71, "others": [36, 38, 60, 69, 75]}),
        ("chances", {"board": FULL, "card": 3, "others": [2, 38]}),
        ("chances", {"board": Board([10, 11, 20, 22, 30], 41, [50, 55], [60, 66]), "card": 43, "others": [2, 42]}),
        ("best_card", {"board": FULL, "cards": [3, 71], "others": [75]}),
        ("best_card", {"board": Board(5, 60, 70, 80), "cards": [40, 3], "others": [10, 12, 13, 14]}),
        ("sixth_card", {"board": FULL, "cards": [71, 3]}),
        ("sixth_card", {"board": FULL, "cards": [17, 90]}),
        ("sixth_card", {"board": FULL, "card": 3}),
        ("safe_card", {"board": Board([3, 5, 7, 9, 12], 20, 40, [60, 62]), "cards": [21, 63]}),
        ("heads", {"card": 55}),
    ],
)
def test_the_hint_of_a_teachers_position_leads_to_the_answer(kind, position):
    check_hint(exercise(kind, **position).question)
