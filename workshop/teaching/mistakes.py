"""Children's mistakes, each written as a wrong rule: given a position, it says what that child would answer.

A mistake's sentence is `mistakes.<mistake>.<form>` in the catalogues, where the form is that of the question.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from workshop.game.board import FULL, ROWS, Board, cheapest_row, increasing_order
from workshop.game.cards import Cards, heads, heads_on
from workshop.game.reasons import comparisons, costs, gaps
from workshop.support.locales import catalogue
from workshop.teaching.answers import NONE

CATCH_ALLS = ("any_row_that_fits", "costly_row", "turns_sign_round")
ORDER_MISTAKES = ("swapped_digits", "first_digit")
# When several wrong rules give one answer, the first of these explains it.
MISTAKES = tuple(catalogue("en", "mistakes"))


@dataclass(frozen=True)
class Slip:
    mistake: str
    answer: object
    cards: Cards  # those that show the mistake
    values: Mapping[str, object] = field(default_factory=dict)  # for its sentence
    notes: dict[str, str] = field(default_factory=dict)


Slips = Iterator[Slip]


# Reading numbers


def mirror(card: int) -> int:
    """71 for 17; the card itself if it has no twin."""
    return int(str(card)[::-1]) if 10 < card < 100 and card % 10 else card


def by_first_digits(card: int) -> float:
    """102 as a child sees it who compares 9 with 1."""
    return card / 10 + 0.01 if card >= 100 else card


def _tens_and_ones(card: int) -> dict[str, object]:
    return {"card": card, "twin": mirror(card), "tens": card // 10, "ones": card % 10}


def _first_digit(answer: object, pairs: list[tuple[int, int]]) -> Slips:
    for small, big in pairs:
        if small < big and by_first_digits(small) > by_first_digits(big):
            yield Slip("first_digit", answer, (small, big), {"small": small, "big": big})


def in_ordering(cards: Cards) -> Slips:
    right = sorted(cards)
    yield Slip("seating_order", cards, (right[0],), {"first": cards[0], "lowest": right[0]})
    yield Slip("highest_first", tuple(reversed(right)), (right[0],), {"lowest": right[0]})
    pairs = [(small, big) for small in reversed(right) for big in right]
    yield from _first_digit(tuple(sorted(cards, key=by_first_digits)), pairs)
    for card in cards:
        if card < mirror(card) in cards:
            twins = (card, mirror(card))
            swapped = tuple(mirror(c) if c in twins else c for c in right)
            yield Slip("swapped_digits", swapped, twins, _tens_and_ones(card))


def in_comparing(left: int, right: int) -> Slips:
    small, big = sorted((left, right))
    wrong = ">" if left < right else "<"
    values = {"small": small, "big": big, "small_tens": small // 10, "big_tens": big // 10}
    yield Slip("turns_sign_round", wrong, (big,), values)
    if str(small) > str(big):
        yield Slip("first_digit", wrong, (small, big), values)
    elif small > 10 and big < 100 and small % 10 > big % 10:
        yield Slip("swapped_digits", wrong, (small, big), values)


def in_subtracting(small: int, big: int) -> Slips:
    values = {"small": small, "big": big, "small_ones": small % 10, "big_ones": big % 10, "next": small + 1}
    by_column = sum(abs(big // unit % 10 - small // unit % 10) * unit for unit in (1, 10, 100))
    yield Slip("smaller_from_larger", by_column, (small, big), values)
    yield Slip("counts_both_ends", big - small + 1, (small,), values)
    yield Slip("adds_numbers", big + small, (small, big), values)


# Finding the row


def in_listing_rows(board: Board, card: int) -> Slips:
    ends = [board.last(row) for row in ROWS]
    misled = [row for row in ROWS if board[row][0] < card < board.last(row)]
    for row in misled:
        by_first = tuple(row for row in ROWS if board[row][0] < card)
        yield _first_card(by_first, board, row, card)
    if mirror(card) != card:
        yield Slip(
            "swapped_digits", tuple(increasing_order(board, mirror(card))), (card, mirror(card)), _tens_and_ones(card)
        )
    misread = tuple(row for row in ROWS if by_first_digits(board.last(row)) < by_first_digits(card))
    yield from _first_digit(misread, [(min(card, end), max(card, end)) for end in ends])


def _first_card(answer: object, board: Board, row: str, card: int) -> Slip:
    values = {"card": card, "first": board[row][0], "end": board.last(row), "row": row}
    return Slip("first_card", answer, (board.last(row),), values)


def _nearest_below(cards: Mapping[str, int], card: int) -> str:
    below = [row for row in cards if cards[row] < card]
    return max(below, key=cards.__getitem__, default=NONE)


def row_avoiding_full(board: Board, card: int) -> str:
    return _nearest_below({row: board.last(row) for row in ROWS if len(board[row]) < FULL}, card)


def in_placing(board: Board, card: int, turn_start: Board) -> Slips:
    """`turn_start` is the board before the lower cards of this turn were placed."""
    right = board.row_for(card)
    ends = {row: board.last(row) for row in ROWS}
    nearest = min(ROWS, key=lambda row: (abs(ends[row] - card), -ends[row]))
    values: dict[str, object] = {"card": card, "end": ends[nearest]}
    yield Slip("nearest_number", nearest, (ends[nearest],), values, {nearest: comparisons(board, card)[nearest]})
    by_first = _nearest_below({row: board[row][0] for row in ROWS}, card)
    if by_first != NONE and any(len(row) > 1 for row in board):
        blamed = by_first if len(board[by_first]) > 1 else right or by_first
        yield _first_card(by_first, board, blamed, card)
    before = max((other for other in board.cards if other < card), default=0)
    for row in ROWS:
        if before in board[row][:-1]:
            after = board[row][board[row].index(before) + 1]
            values = {"card": card, "before": before, "after": after, "end": ends[row]}
            yield Slip("slips_between", row, (ends[row],), values)
    if turn_start != board:
        forgetful = turn_start.row_for(card)
        arrived = [ends[row] for row in (right, forgetful, *ROWS) if row and ends[row] not in turn_start.cards]
        if arrived:
            latest = arrived[0]
            yield Slip("forgets_placed", forgetful or NONE, (latest,), {"card": card, "latest": latest})
    if right is None:
        return
    best = {"card": card, "best": ends[right], "smallest": card - ends[right]}
    if len(board[right]) == FULL and (other := row_avoiding_full(board, card)) != NONE:
        yield Slip("avoids_full_row", other, (ends[right],), best, gaps(board, card))
    if (highest := max(ends.values())) > card:
        yield Slip("one_row_higher", NONE, tuple(ends.values()), best | {"end": highest})
    for row in increasing_order(board, card):
        if row != right:
            values = {"end": ends[row], "gap": card - ends[row], **best}
            both = {letter: gaps(board, card)[letter] for letter in (row, right)}
            yield Slip("any_row_that_fits", row, (ends[row], ends[right]), values, both)


def in_following(board: Board, card: int, turn_start: Board) -> Slips:
    """The same wrong rules, when the answer is the card to follow."""
    for slip in in_placing(board, card, turn_start):
        if slip.answer != NONE and slip.mistake not in ("first_card", "slips_between"):
            seen = turn_start if slip.mistake == "forgets_placed" else board
            yield replace(slip, answer=seen.last(str(slip.answer)), notes={})


# Taking a row


def in_choosing_a_row(board: Board) -> Slips:
    cheapest = cheapest_row(board)
    for row in ROWS:
        values = {"row": row, "heads": heads(board[row]), "best": cheapest, "fewest": heads(board[cheapest])}
        if len(board[row]) == min(map(len, board)) < len(board[cheapest]):
            yield Slip("shortest_row", row, board[row], values, costs(board))
        if heads(board[row]) > heads(board[cheapest]):
            yield Slip("costly_row", row, board[row], values, costs(board))


def in_taking(board: Board, card: int) -> Slips:
    """How many heads does this card take?"""
    move = board.place(card, take=cheapest_row(board))
    row = board[move.row]
    end = row[-1]
    values = {"card": card, "best": end, "smallest": card - end}
    if move.taken:
        yield Slip("counts_own_card", move.heads + heads(card), (card,), values)
        yield from in_counting(move.taken)
    if move.reason == "sixth_card" and row_avoiding_full(board, card) != NONE:
        yield Slip("avoids_full_row", 0, (end,), values, gaps(board, card))
    if move.reason == "fits" and len(row) == FULL - 1:
        for count in (heads(row), heads(row) + heads(card)):
            yield Slip("takes_at_five", count, (card,), values)


def first_taker(board: Board, players: Mapping[str, int], order: list[int], full: int = FULL) -> tuple[str, int]:
    """Who takes first, and with which card, if cards are placed in this order and a row holds `full`."""
    for card in order:
        row = board.row_for(card)
        if row is None or len(board[row]) >= full:
            return next(name for name in players if players[name] == card), card
        board = board.place(card).board
    return NONE, 0


def in_a_turn(board: Board, players: Mapping[str, int]) -> Slips:
    """Who takes a row first?"""
    seated = list(players.values())
    order = sorted(seated)
    yield Slip(
        "seating_order",
        first_taker(board, players, seated)[0],
        (order[0],),
        {"first": seated[0], "lowest": order[0]},
    )
    name, card = first_taker(board, players, order, full=FULL - 1)
    yield Slip("takes_at_five", name, (card,), {"card": card})
    alone = (first_taker(board, players, [card])[0] for card in order)
    forgetful = next((name for name in alone if name != NONE), NONE)
    _, card = first_taker(board, players, order)
    if card and (row := board.row_for(card)) and len(board[row]) == FULL and row_avoiding_full(board, card) != NONE:
        values = {"card": card, "best": board.last(row), "smallest": card - board.last(row)}
        yield Slip("avoids_full_row", NONE, (board.last(row),), values)
    if earlier := [other for other in order if other < card]:
        latest = earlier[-1]
        yield Slip("forgets_placed", forgetful, (latest,), {"card": card, "latest": latest})


# Counting heads

MISREADINGS: dict[str, tuple[Callable[[int], bool], int]] = {  # which cards, and the heads they are given
    "plain_is_zero": (lambda card: heads_on(card) == 1, 0),
    "55_as_double": (lambda card: card == 55, 5),
    "55_as_five": (lambda card: card == 55, 2),
    "starts_with_five": (lambda card: 50 < card < 60 and card != 55, 2),
    "101_as_double": (lambda card: card == 101, 5),
}


def in_counting(cards: Cards, hidden: bool = False) -> Slips:
    """A card alone may have its heads `hidden`."""
    richest = max(cards, key=heads_on)
    values = {"card": richest, "heads": heads_on(richest), "n": len(cards)}
    yield Slip("misses_family" if hidden else "counts_cards", len(cards), (richest,), values)
    yield Slip("adds_numbers", sum(cards), (richest,), values)
    for mistake, (applies, count) in MISREADINGS.items():
        if misread := tuple(filter(applies, cards)):
            answer = heads(cards) - heads(misread) + count * len(misread)
            yield Slip(mistake, answer, misread, {"card": misread[0], "ones": misread[0] % 10})


def in_finding_the_winner(piles: Mapping[str, Cards]) -> Slips:
    most = max(piles, key=lambda name: heads(piles[name]))
    yield Slip("most_heads_wins", most, piles[most], {"name": most, "heads": heads(piles[most])})
    for mistake, measure in (("counts_cards", len), ("adds_numbers", sum)):
        name = min(piles, key=lambda name: measure(piles[name]))
        yield Slip(mistake, name, piles[name], {"name": name, "heads": heads(piles[name]), "n": len(piles[name])})
