"""The challenges of pages 0 to 7b: a pupil looks for something in a cell, and `check` says whether it is found.

Each judge is given the pupil's answer. It may raise a GameError, whose sentence is then the feedback.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import permutations
from typing import Any

from workshop.game.board import FULL, ROWS, Board, as_board, cheapest_row
from workshop.game.cards import DECK, as_card, distinct, draw, heads, whole
from workshop.game.game import Game
from workshop.support.errors import GameError, shown
from workshop.support.locales import t
from workshop.teaching.code import not_tried
from workshop.teaching.feedback import Feedback, Sentence
from workshop.teaching.sketches import SHEET

THREE_CARDS = (7, 25, 40)
CROWDED_BOARD = Board([12, 45], [8, 30, 52], 61, [40, 77])
RISKY_BOARD = Board([61, 65, 70, 71], 30, [38, 42], 22)
WANTED_RISK = 10
FEWEST_ROWS = 10  # for under 8 heads a round. A test measures it with the page's simulator


def as_number(answer: object, least: int, most: int) -> int:
    number = whole(answer)
    if number is None or not least <= number <= most:
        raise GameError(t("challenges.not_a_number", value=shown(answer), least=least, most=most))
    return number


def verdict(correct: bool, sentence: str) -> Feedback:
    return Feedback(correct, None, sentence)


def judge_diagonal(answer: object) -> Feedback:
    """Ten to a line, a step of 9 is one line down and one place to the left."""
    step = as_number(answer, 1, len(DECK))
    if step == 9:
        return verdict(True, t("challenges.find_diagonal.right"))
    return verdict(False, t("challenges.find_diagonal.wrong", step=step))


def judge_orders(answer: object) -> Feedback:
    if not isinstance(answer, list | tuple) or not all(isinstance(order, list | tuple) for order in answer):
        raise GameError(t("challenges.find_orders.not_lists"))
    found: list[tuple[int, ...]] = []
    for order in map(distinct, answer):
        if tuple(sorted(order)) != THREE_CARDS:
            return verdict(False, t("challenges.find_orders.other_cards", order=list(order)))
        if order in found:
            return verdict(False, t("challenges.find_orders.twice", order=list(order)))
        found.append(order)
    missing = [order for order in permutations(THREE_CARDS) if order not in found]
    if missing:
        return verdict(False, t("challenges.find_orders.missing", n=len(found), card=missing[0][0]))
    return verdict(True, t("challenges.find_orders.right"))


def free_cards(board: Board) -> list[int]:
    return [card for card in DECK if card not in board.cards]


def judge_fair_board(answer: object) -> Feedback:
    board = as_board(answer)
    rows = [board.row_for(card) for card in free_cards(board)]
    counts = [rows.count(row) for row in ROWS]
    correct = None not in rows and len(set(counts)) == 1
    if correct:
        sentence = t("challenges.find_fair_board.right", n=counts[0])
    else:
        sentence = t("challenges.find_fair_board.wrong", counts=counts, low=rows.count(None))
    return Feedback(correct, None, sentence, parts=[draw.board(board)])


def judge_low_cards(answer: object) -> Feedback:
    count = as_number(answer, 0, len(DECK))
    low_cards = [card for card in free_cards(CROWDED_BOARD) if CROWDED_BOARD.row_for(card) is None]
    if count == 0:
        return not_tried(t("challenges.find_low_cards.zero"))
    if count == len(low_cards):
        return verdict(True, t("challenges.find_low_cards.right", n=count))
    sentence = t("challenges.find_low_cards.wrong", n=count)
    return Feedback(False, None, sentence, parts=[draw.board(CROWDED_BOARD)])


def judge_longest_run(answer: object) -> Feedback:
    board = SHEET
    for card in distinct(answer):
        move = board.place(card, take=cheapest_row(board))
        if move.taken:
            sentence = t(f"challenges.find_longest_run.{move.reason}", card=card)
            return Feedback(False, None, sentence, parts=[draw.board(board)])
        board = move.board
    placed = len(board.cards) - len(SHEET.cards)
    is_full = all(len(row) == FULL for row in board)
    sentence = t("challenges.find_longest_run.right" if is_full else "challenges.find_longest_run.short", n=placed)
    return Feedback(is_full, None, sentence, parts=[draw.board(board)])


def judge_most_heads(answer: object) -> Feedback:
    cards = distinct(answer)
    if len(cards) != FULL:
        return verdict(False, t("challenges.find_most_heads.not_five", n=len(cards)))
    most = heads(sorted(DECK, key=heads)[-FULL:])
    correct = heads(cards) == most
    sentence = t("challenges.find_most_heads.right" if correct else "challenges.find_most_heads.fewer", n=heads(cards))
    return Feedback(correct, None, sentence, parts=[draw.cards(cards)])


def judge_clean_round(answer: object) -> Feedback:
    if not isinstance(answer, Game) or len(answer.people) != 1:
        raise GameError(t("challenges.find_clean_round.not_a_game"))
    heads_taken = answer.scores[answer.people[0]]
    if heads_taken:
        return verdict(False, t("challenges.find_clean_round.wrong", n=heads_taken))
    if not answer.over:
        return not_tried(t("challenges.find_clean_round.not_over"))
    if len(answer.round.turns) < 10:
        return verdict(False, t("challenges.find_clean_round.too_short"))
    return verdict(True, t("challenges.find_clean_round.right"))


def judge_rows(answer: object) -> Feedback:
    rows = as_number(answer, 1, 64)  # four hands of ten leave 64 cards
    if rows < FEWEST_ROWS:
        return verdict(False, t("challenges.find_rows.too_few"))
    if rows > FEWEST_ROWS:
        return verdict(False, t("challenges.find_rows.too_many"))
    return verdict(True, t("challenges.find_rows.right", n=rows))


def takes_a_row(card: int, rival: int) -> bool:
    turn = RISKY_BOARD.place_all([card, rival], take=cheapest_row(RISKY_BOARD))
    return any(move.taken for move in turn if move.card == card)


def judge_risk(answer: object) -> Feedback:
    card = as_card(answer)
    rivals = [rival for rival in free_cards(RISKY_BOARD) if rival != card]
    risk = sum(takes_a_row(card, rival) for rival in rivals)
    correct = risk == WANTED_RISK
    sentence = t("challenges.find_risk.right" if correct else "challenges.find_risk.wrong", card=card, n=risk)
    return verdict(correct, sentence)


JUDGES: dict[str, Callable[[Any], Feedback]] = {
    "find_diagonal": judge_diagonal,
    "find_orders": judge_orders,
    "find_fair_board": judge_fair_board,
    "find_low_cards": judge_low_cards,
    "find_longest_run": judge_longest_run,
    "find_most_heads": judge_most_heads,
    "find_clean_round": judge_clean_round,
    "find_rows": judge_rows,
    "find_risk": judge_risk,
}


def is_unanswered(answer: object) -> bool:
    if isinstance(answer, list | tuple):
        return any(item is ... for item in answer)
    return answer is ...


@dataclass(frozen=True)
class Challenge:
    kind: str

    def prompt(self) -> Sentence:
        return Sentence(t(f"challenges.{self.kind}.prompt"))

    def hint(self) -> Sentence:
        return Sentence(t(f"challenges.{self.kind}.hint"))

    def solution(self) -> Sentence:
        return Sentence(t(f"challenges.{self.kind}.solution"))

    def check(self, answer: object) -> Feedback:
        if is_unanswered(answer):
            return not_tried(t("challenges.replace_the_dots"))
        try:
            return JUDGES[self.kind](answer)
        except GameError as refusal:
            return verdict(False, str(refusal))
