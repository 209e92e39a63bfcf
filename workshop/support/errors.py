"""What can go wrong, said in one sentence."""

import reprlib

from workshop.support.locales import t


class Refusal(ValueError):
    """Something that the kit cannot accept. The message names it and says what to do."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this instead of a traceback."""
        return [str(self)]


class CommandError(Refusal):
    """A command that cannot run as it was typed, or on this machine."""


class GameError(Refusal):
    """What the Python names raise: a wrong move, argument or file.

    >>> try:
    ...     Board(61, 27, 38)
    ... except GameError:
    ...     print("A board has four rows.")
    A board has four rows.
    """


class InvalidCard(GameError):
    """Not a card of the deck, or the same card twice.

    >>> heads(105)
    Traceback (most recent call last):
    workshop.support.errors.InvalidCard: ...
    """


class IllegalMove(GameError):
    """A real card or row, which the rules do not allow now.

    >>> Board(61, 27, 38, 22).place(61)
    Traceback (most recent call last):
    workshop.support.errors.IllegalMove: ...
    """


class RowChoiceNeeded(GameError):
    """A low card was placed without saying which row it takes.

    >>> Board(61, 27, 38, 22).place(2)
    Traceback (most recent call last):
    workshop.support.errors.RowChoiceNeeded: ...
    """


class Typed(str):
    """Text from a field of a screen, which a refusal shows without Python's quotes."""

    def __repr__(self) -> str:
        return t("words.quoted", text=self)


def shown(value: object) -> str:
    """A user's value as they would type it, cut short if it is long."""
    try:
        return reprlib.repr(value)
    except ValueError:  # an integer of thousands of digits
        return "…"
