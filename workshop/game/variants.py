"""The variants that can be chosen. Forms, seating and menus ask `VARIANTS`, and never test a name."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from sqp_widgets.parts import Part
from workshop.game.cards import ONE_OF_EACH_FAMILY, draw
from workshop.game.dealers import DEALERS
from workshop.game.game import Game
from workshop.game.junior import ANIMALS, MOST_PLAYERS, Junior
from workshop.game.seated import DEALABLE
from workshop.game.view import Bot
from workshop.support.drawing import stables

AnyGame = Game | Junior
Players = Sequence[str | Bot]
Arguments = Mapping[str, Any]  # "variant", and what else its game takes by keyword


class Variant(ABC):
    most_players: int
    settings: tuple[str, ...]  # what a form asks: some of "ending", "hand_size" and "count"
    aim: str  # the key of the sentence that says how to win

    @abstractmethod
    def new_game(self, players: Players, arguments: Arguments, card_game: Callable[..., Game]) -> AnyGame: ...

    @abstractmethod
    def quick_game(self, names: Sequence[str], bot: Bot) -> AnyGame:
        """A short game that needs no form. It seats as many of the `names` and of the `bot` as it likes."""

    @abstractmethod
    def sample_cards(self) -> list[Part]:
        """To show what it is played with."""


class CardVariant(Variant):
    """The four rules, with the deal of one of the `DEALERS`."""

    most_players = DEALABLE
    settings = ("ending", "hand_size")
    aim = "form.aim"

    def __init__(self, name: str) -> None:
        self.name = name

    def new_game(self, players: Players, arguments: Arguments, card_game: Callable[..., Game]) -> Game:
        return card_game(*players, **arguments)

    def quick_game(self, names: Sequence[str], bot: Bot) -> Game:
        hand_size = DEALERS[self.name].quick_hand_size
        return Game(names[0], bot, bot, variant=self.name, hand_size=hand_size, rounds=1)

    def sample_cards(self) -> list[Part]:
        return [draw.cards(ONE_OF_EACH_FAMILY, look="fan")]


class JuniorVariant(Variant):
    most_players = MOST_PLAYERS
    settings = ("count",)
    aim = "junior.aim"

    def new_game(self, players: Players, arguments: Arguments, card_game: Callable[..., Game]) -> Junior:
        return Junior(*players, count=arguments["count"])

    def quick_game(self, names: Sequence[str], bot: Bot) -> Junior:
        return Junior(names[0], names[1])

    def sample_cards(self) -> list[Part]:
        return [stables({"A": ANIMALS, "B": ANIMALS[::2]}, ANIMALS)]


VARIANTS: dict[str, Variant] = {**{name: CardVariant(name) for name in DEALERS}, "junior": JuniorVariant()}


def new_game(players: Players, arguments: Arguments, card_game: Callable[..., Game] = Game) -> AnyGame:
    """`card_game` is the class to use if the variant is one of the card game."""
    return VARIANTS[arguments["variant"]].new_game(players, arguments, card_game)
