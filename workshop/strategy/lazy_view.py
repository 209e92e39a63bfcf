"""A view that builds its copies of the past only if the bot reads them: a tournament makes one for each card."""

from dataclasses import fields
from functools import cached_property

from workshop.game.board import Board
from workshop.game.cards import Cards
from workshop.game.view import View


class LazyView(View):
    """`OneRound.view` fills it. Like any view, it holds nothing secret, and stays as it is when the round goes on."""

    _names: tuple[str, ...]
    _heads: tuple[int, ...]  # by seat
    _picks: tuple[Cards, ...]  # by seat, after a draft
    _played: tuple[Cards, ...]  # by turn, then by seat
    _rows: tuple[tuple[Cards, ...], ...]  # at the start of each turn, this one included

    @cached_property
    def board(self) -> Board:  # type: ignore[override]
        return Board.unchecked(self._rows[-1])

    @cached_property
    def boards(self) -> tuple[Board, ...]:  # type: ignore[override]
        return tuple(map(Board.unchecked, self._rows[: len(self._played)]))

    @cached_property
    def scores(self) -> dict[str, int]:  # type: ignore[override]
        return dict(zip(self._names, self._heads, strict=True))

    @cached_property
    def picks(self) -> dict[str, Cards]:  # type: ignore[override]
        return dict(zip(self._names, self._picks, strict=False))

    @cached_property
    def history(self) -> tuple[dict[str, int], ...]:  # type: ignore[override]
        return tuple(dict(zip(self._names, cards, strict=True)) for cards in self._played)

    @cached_property
    def seen(self) -> Cards:  # type: ignore[override]
        return tuple(sorted(sum((*self._rows[0], *self._played), ())))

    def __eq__(self, other: object) -> bool:
        compared = [field.name for field in fields(View) if field.compare]
        return isinstance(other, View) and all(getattr(self, name) == getattr(other, name) for name in compared)
