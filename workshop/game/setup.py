"""What is settled before a game: who plays, with which cards, and until when."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import ClassVar

from workshop.game.board import ROWS, Board, as_board
from workshop.game.cards import DECK, Cards, as_count, distinct, shuffled
from workshop.game.observers import Observer, Observers
from workshop.game.round import Round, new_round
from workshop.game.view import Bot
from workshop.support.drawing import Drawn
from workshop.support.errors import GameError, InvalidCard, shown
from workshop.support.locales import t
from workshop.support.names import LONGEST_NAME, as_name, name_key, unique_name
from workshop.support.watched import LOCK, Watched

VARIANTS = ("classic", "known_cards", "draft")
DEALABLE = len(DECK) - len(ROWS)
LONGEST_GAME = 10_000  # in heads, rounds or minutes


def seat_players(players: Sequence[str | Bot]) -> dict[str, Bot | None]:
    """Each name, in seat order, with its bot or None for a person."""
    if not 2 <= len(players) <= DEALABLE:
        raise GameError(t("game.player_count", n=len(players), most=DEALABLE))
    taken: set[str] = set()
    for name in (as_name(player) for player in players if not callable(player)):
        if name_key(name) in taken:
            raise GameError(t("game.name_twice", name=name))
        taken.add(name_key(name))
    return dict((bot_name(p, taken), p) if callable(p) else (p, None) for p in players)


def bot_name(bot: Callable[..., object], taken: set[str]) -> str:
    """'greedy', then 'greedy 2'."""
    stem = getattr(bot, "__name__", "")
    name = unique_name(stem[: LONGEST_NAME - 4] if stem.isidentifier() else "bot", taken)
    taken.add(name_key(name))
    return name


@dataclass
class Player:
    name: str
    bot: Bot | None  # None for a person
    is_stand_in: bool = False  # after a load, a built-in bot replaces this seat's own function


class Seated(Watched, Drawn, ABC):
    """What every kind of game has. Inside, a player is a seat, counted from 0; names are for programs and screens."""

    kind: ClassVar[str]  # "game" or "junior": the rules that it follows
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
        return dict(zip(self.names, self.totals, strict=True))

    @property
    def winning_seats(self) -> list[int]:
        best = (max if self.most_wins else min)(self.totals)
        return [seat for seat, total in enumerate(self.totals) if self.over and total == best]

    @property
    def winners(self) -> list[str]:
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


@dataclass(frozen=True)
class Ending:
    kind: str  # "until", "rounds" or "minutes"
    value: float

    @classmethod
    def chosen(cls, **options: object) -> "Ending":
        given = {kind: value for kind, value in options.items() if value is not None} or {"until": 66}
        if len(given) > 1:
            raise GameError(t("game.two_endings", endings=[f"{k}={shown(v)}" for k, v in given.items()]))
        [(kind, value)] = given.items()
        if kind == "minutes" and isinstance(value, float) and 0 < value <= LONGEST_GAME:
            return cls(kind, float(value))
        return cls(kind, as_count(value, kind, LONGEST_GAME))

    def reached(self, totals: Iterable[int], rounds: int, seconds: float) -> bool:
        return {"until": max(totals), "rounds": rounds, "minutes": seconds / 60}[self.kind] >= self.value


@dataclass(frozen=True)
class Dealer:
    """Deals any round of a game from its seed."""

    seats: int
    size: int
    variant: str
    seed: int

    def __post_init__(self) -> None:
        if self.variant not in VARIANTS:
            raise GameError(t("game.bad_variant", value=shown(self.variant), known=map(repr, VARIANTS)))
        if self.seats * self.size > DEALABLE:
            fits = {"cards": DEALABLE // self.seats, "players": DEALABLE // self.size}
            key = "game.too_many_players" if fits["players"] > 1 else "game.too_many_cards"
            raise GameError(t(key, n=self.seats, size=self.size, **fits))

    @property
    def deck(self) -> range:
        return DECK[: self.seats * self.size + len(ROWS)] if self.variant == "known_cards" else DECK

    def shuffle(self, number: int, without: Iterable[int] = ()) -> list[int]:
        gone = set(without)
        return [card for card in shuffled(self.deck, f"{self.seed} deal {number}") if card not in gone]

    def deal(self, number: int, board: Board | None = None, hands: Sequence[Cards] = ()) -> Round:
        """Round `number`, counted from 0. A board or hands that are given are kept, and the rest is dealt."""
        given = distinct(sum(hands, as_board(board).cards if board is not None else ()))
        if self.variant == "draft":
            if given:
                raise GameError(t("game.set_draft"))
            return new_round(self.size, [()] * self.seats, None, first_picker=number % self.seats)
        for card in given:
            if card not in self.deck:
                raise InvalidCard(t("game.not_in_deck", card=card, top=self.deck[-1]))
        rest = iter(self.shuffle(number, given))
        hands = hands or [tuple(islice(rest, self.size)) for _ in range(self.seats)]
        if len(hands) != self.seats or any(len(hand) != self.size for hand in hands):
            raise GameError(t("game.bad_hands", n=self.seats, size=self.size))
        return new_round(self.size, hands, board or Board(*islice(rest, len(ROWS))), self.deck)


def as_hands(hands: object) -> list[Cards]:
    if hands is None:
        return []
    if not isinstance(hands, Iterable) or isinstance(hands, str | dict):
        raise GameError(t("game.not_hands", value=shown(hands)))
    return [distinct(hand) for hand in islice(hands, DEALABLE + 1)]
