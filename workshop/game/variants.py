"""From the choices of a form to a game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from workshop.game.game import Game
from workshop.game.junior import Junior
from workshop.game.view import Bot


def new_game(
    players: Sequence[str | Bot], options: Mapping[str, Any], card_game: Callable[..., Game] = Game
) -> Game | Junior:
    """`options` are the arguments of `card_game`; or, with the variant "junior", what counts."""
    if options["variant"] == "junior":
        return Junior(*players, count=options["count"])
    return card_game(*players, **options)
