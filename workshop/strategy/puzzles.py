"""Puzzles come from played rounds. A good one has one best first card, which is not the obvious one."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from workshop.game.board import FULL, ROWS, Board
from workshop.game.cards import DECK, Cards
from workshop.strategy.solver import Puzzle, Rows, cost, place, row_of

TURNS = 10  # in a round
MARGIN = 2  # in heads
# Each theme, with what happens to the best first card.
THEMES = {
    "dearer_row": "low",
    "on_purpose": "sixth",
    "low_card_now": "low",
    "follow_the_taker": "follows",
    "fifth_place": "fifth",
    "keep_for_later": None,
}


def played_round(rng: Random, top: int, seats: int) -> tuple[list[Rows], list[Cards]]:
    """The rows before each turn, and the cards of each turn. It is shorter if the cards up to `top` run out."""
    deck = rng.sample(DECK[:top], min(top, len(ROWS) + seats * TURNS))
    boards: list[Rows] = [tuple((deck.pop(),) for _ in ROWS)]
    turns = [tuple(deck[start : start + seats]) for start in range(0, len(deck) - seats + 1, seats)]
    for cards in turns[:-1]:
        boards.append(place(boards[-1], sorted(cards))[0])
    return boards, turns


def positions(rng: Random, top: int, size: int, rivals: int, length: int) -> Iterator[Puzzle]:
    """Those of one round, once the rows have filled: a seat's next `size` cards, against `length` turns."""
    boards, turns = played_round(rng, top, rivals + 1)
    for start, seat in product(range(len(turns) - size, 1, -1), range(rivals + 1)):
        hand = tuple(sorted([cards[seat] for cards in turns[start : start + size]]))
        others = tuple([cards[:seat] + cards[seat + 1 :] for cards in turns[start : start + length]])
        yield Puzzle(Board.unchecked(boards[start]), hand, others)


def apparent_cost(board: Board, card: int) -> int:
    """What a card would take if nobody else played."""
    return cost(place(board.rows, [card], card)[1])


def obvious_card(board: Board, hand: Cards) -> int:
    """That of `bots.greedy`: the cheapest on the board as it stands, then the one with the smallest gap."""

    def gap(card: int) -> int:
        return min((card - row[-1] for row in board if row[-1] < card), default=len(DECK))

    return min(hand, key=lambda card: (apparent_cost(board, card), gap(card)))


def margin(puzzle: Puzzle) -> int:
    """The heads that any other first card loses, at least. It is 0 if the best card is the obvious one."""
    first = puzzle.best[0].card
    if first == obvious_card(puzzle.board, puzzle.hand):
        return 0
    return next(line for line in puzzle.lines if line[0].card != first).heads - puzzle.best.heads


def fate(rows: Rows, card: int, others: Cards) -> str | None:
    """A card may be "low" or "sixth". It "follows" a rival who takes its full row, or is "fifth" before one does."""
    now, _ = place(rows, [other for other in others if other < card])
    if (index := row_of(now, card)) is None:
        return "low"
    if len(now[index]) == FULL:
        return "sixth"
    if len(rows[index]) == FULL and rows[index][-1] < now[index][0]:
        return "follows"
    is_followed = any(other > card and row_of(now, other) == index for other in others)
    return "fifth" if len(now[index]) == FULL - 1 and is_followed else None


def kept_card(puzzle: Puzzle) -> int | None:
    """One that takes nothing now, and is the only such card at a later turn of the best line."""
    best = puzzle.best

    def safe_cards(turn: int) -> set[int]:
        return {line[turn].card for line in puzzle.lines if line[:turn] == best[:turn] and not line[turn].heads}

    safe_now = safe_cards(0)
    for turn in range(1, len(best)):
        card = best[turn].card
        if card in safe_now and safe_cards(turn) == {card}:
            return card
    return None


def theme(puzzle: Puzzle) -> str | None:
    """The idea behind the best first card."""
    first = puzzle.best[0]
    rows = puzzle.board.rows
    found = fate(rows, first.card, puzzle.others[0])
    if found == "low" and first.heads > min(map(cost, rows)):
        return "dearer_row"
    if first.heads and any(not line[0].heads for line in puzzle.lines):
        return "low_card_now" if found == "low" else "on_purpose"
    if found == "follows":
        return "follow_the_taker"
    if found == "fifth":
        return "fifth_place"
    return "keep_for_later" if kept_card(puzzle) else None


def is_good(puzzle: Puzzle, most: int) -> bool:
    """One order is best, with `most` heads or fewer. Its first card wins by the margin, and is not the obvious one."""
    lines = puzzle.lines_within(most + MARGIN - 1)
    if not lines or (best := lines[0]).heads > most:
        return False
    others = (line for line in lines if line.cards != best.cards)
    if any(line.heads < best.heads + (1 if line[0].card == best[0].card else MARGIN) for line in others):
        return False
    return best[0].card != obvious_card(puzzle.board, puzzle.hand)


def find(rng: Random, top: int, size: int, rivals: int, length: int, wanted: Sequence[str] = ()) -> Puzzle | None:
    """A good puzzle of one round, if it has any; with one of the `wanted` themes, if some are given."""
    fates = {THEMES[name] for name in wanted or THEMES}
    most = 3 if length > 2 else 9  # a low bound cuts the search of a long puzzle short
    for puzzle in positions(rng, top, size, rivals, length):
        may_suit = None in fates or any(
            fate(puzzle.board.rows, card, puzzle.others[0]) in fates for card in puzzle.hand
        )
        if may_suit and is_good(puzzle, most) and (not wanted or theme(puzzle) in wanted) and not puzzle.in_doubt:
            return puzzle
    return None
