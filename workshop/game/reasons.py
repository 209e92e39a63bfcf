"""What to write at the end of each row, to show why a card goes where it does."""

from collections.abc import Iterable

from workshop.game.cards import Cards, heads
from workshop.support.locales import t

Rows = Iterable[Cards]


def _ends(board: Rows) -> dict[str, int]:
    return {row: cards[-1] for row, cards in zip("ABCD", board, strict=True)}


def comparisons(board: Rows, card: int) -> dict[str, str]:
    return {row: f"{end} {'<' if end < card else '>'} {card}" for row, end in _ends(board).items()}


def gaps(board: Rows, card: int) -> dict[str, str]:
    """For each row the subtraction, where there is more than one to compare."""
    lower = {row: end for row, end in _ends(board).items() if end < card}
    subtractions = {row: f"{card} − {end} = {card - end}" for row, end in lower.items() if len(lower) > 1}
    return comparisons(board, card) | subtractions


def costs(board: Rows) -> dict[str, str]:
    return {row: t("words.heads", n=heads(cards)) for row, cards in zip("ABCD", board, strict=True)}


def places_left(board: Rows) -> dict[str, str]:
    left = {row: 5 - len(cards) for row, cards in zip("ABCD", board, strict=True)}
    return {row: t("words.places", n=n) if n else t("words.full") for row, n in left.items()}
