"""Who sits at a game, and what every kind of game has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from workshop.game.board import ROWS
from workshop.game.cards import DECK
from workshop.game.observers import Observer, Observers
from workshop.game.view import Bot
from workshop.support.drawing import Drawn
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.names import LONGEST_NAME, as_name, name_key, unique_name
from workshop.support.watched import LOCK, Watched

DEALABLE = len(DECK) - len(ROWS)


def seat_players(players: Sequence[str | Bot]) -> dict[str, Bot | None]:
    """Each name, in seat order, with its bot or None for a person."""
    if not 2 <= len(players) <= DEALABLE:
        raise GameError(t("game.player_count", n=len(players), most=DEALABLE))
    keys_in_use: set[str] = set()
    for name in (as_name(player) for player in players if not callable(player)):
        if name_key(name) in keys_in_use:
            raise GameError(t("game.name_twice", name=name))
        keys_in_use.add(name_key(name))
    seats: dict[str, Bot | None] = {}
    for player in players:
        if callable(player):
            seats[bot_name(player, keys_in_use)] = player
        else:
            seats[player] = None
    return seats


def bot_name(bot: Callable[..., object], keys_in_use: set[str]) -> str:
    """'greedy', then 'greedy 2'. The key of the name is added to `keys_in_use`."""
    stem = getattr(bot, "__name__", "")
    name = unique_name(stem[: LONGEST_NAME - 4] if stem.isidentifier() else "bot", keys_in_use)
    keys_in_use.add(name_key(name))
    return name


@dataclass
class Player:
    name: str
    bot: Bot | None  # None for a person
    is_stand_in: bool = False  # after a load, a built-in bot replaces this seat's own function


class Seated(Watched, Drawn, ABC):
    """What every kind of game has. Inside, a player is a seat, counted from 0; names are for programs and screens."""

    most_wins: ClassVar[bool] = False
    documented: ClassVar[tuple[str, ...]] = ("load", "observe", "over", "save", "scores", "undo", "winners")

    def __init__(self, players: Sequence[str | Bot]) -> None:
        super().__init__()
        self.seated = [Player(name, bot) for name, bot in seat_players(players).items()]
        self.undone = 0
        self.observers = Observers()

    def __dir__(self) -> list[str]:
        """What Tab offers in a notebook."""
        return [name for name in super().__dir__() if name in self.documented or name.startswith("__")]

    def observe(self, function: Observer) -> None:
        """Call `function(game)` after each move or undo, made by a cell or by a tap. The bots have moved by then.

        If it raises, the error is shown, the game goes on, and the function is no longer called.

            def show_scores(game):
                print(game.scores)

            game.observe(show_scores)
        """
        with LOCK:
            self.observers.add(function)
            self.announce()

    def _announce_move(self) -> None:
        """The move is saved and shown first, however slow an observer is."""
        self.announce()
        failure_before = self.observers.failure
        self.observers.call_each(self)
        if self.observers.failure != failure_before:
            self.announce()

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def totals(self) -> list[int]:
        """By seat."""

    @property
    @abstractmethod
    def awaited(self) -> list[int]:
        """The seats that have a move to make."""

    @property
    @abstractmethod
    def can_undo(self) -> bool: ...

    @abstractmethod
    def undo(self) -> None: ...

    @abstractmethod
    def _let_bots_move(self) -> None: ...

    @abstractmethod
    def _copy_moves_of(self, other: Self) -> None: ...

    def catch_up_with(self, other: Self) -> None:
        """Go on from another copy of this game. For its screens, that is like an undo: what they showed is gone."""
        with LOCK:
            self._copy_moves_of(other)
            self.undone += 1
            self._announce_move()

    @property
    def rounds_over(self) -> int:
        """Those before the one on the table."""
        return 0

    def resume(self) -> None:
        """Play goes on after a break, which a timed game does not count."""

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.seated]

    @property
    def players(self) -> dict[str, Bot | None]:
        return {player.name: player.bot for player in self.seated}

    @property
    def scores(self) -> dict[str, int]:
        """Each player's total so far, by name."""
        return dict(zip(self.names, self.totals, strict=True))

    @property
    def winning_seats(self) -> list[int]:
        if not self.over:
            return []
        best = max(self.totals) if self.most_wins else min(self.totals)
        return [seat for seat, total in enumerate(self.totals) if total == best]

    @property
    def winners(self) -> list[str]:
        """The names of those who have won; none until the game is over."""
        return [self.seated[seat].name for seat in self.winning_seats]

    def hand_over(self, seat: int, bot: Bot | None) -> None:
        """Give a seat to a bot, or back to its person."""
        with LOCK:
            self.seated[seat].bot = bot
            if not self.over:
                self._let_bots_move()
            self._announce_move()

    def seat_bots(self, bots: Mapping[int, Bot]) -> None:
        """After a replay in which every seat was a person's: say which ones were bots all along."""
        for seat, bot in bots.items():
            self.seated[seat].bot = bot
