"""A game that pupils play from their own devices."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from workshop.game import saved
from workshop.game.cards import Cards, as_seed
from workshop.game.game import Game
from workshop.game.junior import Junior
from workshop.game.round import Round
from workshop.game.setup import DEALABLE, LONGEST_NAME, name_key
from workshop.school.records import Pupil, TableRecord
from workshop.strategy.bots import BUILT_IN
from workshop.support.locales import speaking, t
from workshop.support.watched import Watched

MOST_SEATS = 14
STAND_IN = BUILT_IN[saved.STAND_IN]
Seats = list[list[Pupil]]


class GrowingGame(Game):
    """Players can enter between two rounds. The rounds played before that are kept only as a score sheet."""

    def __init__(self, *players: Any, earlier: tuple[Cards, ...] = (), **options: Any) -> None:
        self.earlier = earlier
        self.entering: Callable[[], Sequence[str]] | None = None
        super().__init__(*players, **options)

    @property
    def decision(self) -> str:
        return f"{len(self.earlier)}.{super().decision}"

    def next_round(self) -> None:
        """For each round that they missed, newcomers get the table's mean."""
        self._expect("round_over")
        if self._ended() or not (names := self.entering() if self.entering else ()):
            super().next_round()
            return
        self.earlier = tuple((*heads, *[round(sum(heads) / len(heads))] * len(names)) for heads in self.sheet)
        self.players |= dict.fromkeys(names)
        self.names, self.past, seats = list(self.players), [], len(self.players)
        self.dealer = replace(
            self.dealer, seats=seats, size=min(self.dealer.size, DEALABLE // seats), seed=as_seed(None)
        )
        self._advance(0, self._deal(0))
        self.announce()

    def _sheet(self, number: int, current: Round) -> tuple[Cards, ...]:
        return (*self.earlier, *self.sheet[len(self.earlier) :][:number], *super()._sheet(0, current))

    def _ended(self) -> bool:
        return self.ending.reached(self.scores.values(), len(self.sheet), self.seconds)


def seat_name(pupils: Sequence[Pupil], is_bot: bool) -> str:
    if not pupils:
        return saved.STAND_IN
    longest = LONGEST_NAME if len(pupils) == 1 else LONGEST_NAME // 2 - 4
    with speaking(pupils[0].language):
        names = [pupil.name[:longest] for pupil in pupils]
        return t("room.bot_for", name=", ".join(names)[: LONGEST_NAME - 10]) if is_bot else t("room.pair", names=names)


def unlike(name: str, taken: Sequence[str]) -> str:
    """The name, with a number if it is taken."""
    keys = set(map(name_key, taken))
    numbered = (name if n == 1 else f"{name[: LONGEST_NAME - 4]} {n}" for n in count(1))
    return next(candidate for candidate in numbered if name_key(candidate) not in keys)


class SharedTable(Watched):
    def __init__(self, number: int, game: GrowingGame | Junior, seats: Seats, open_seat: int | None) -> None:
        """`open_seat` is the leader's. A bot plays any other that has no pupil."""
        super().__init__()
        self.number, self.game, self.seats, self.open_seat = number, game, seats, open_seat
        self.paused = False
        self.waiting: Seats = []  # they enter at the next round
        self.keep: Callable[[SharedTable], None] | None = None
        if isinstance(game, GrowingGame):
            game.entering = self._enter
        self.relabel()
        game.watchers.add(self)

    @classmethod
    def restored(cls, number: int, record: TableRecord, pupils: Mapping[str, Pupil]) -> "SharedTable":
        """Raises ValueError for a damaged record."""
        seats, waiting = (
            [[pupils[id] for id in seat if id in pupils] for seat in ids] for ids in (record.seats, record.waiting)
        )
        classes = {"game": partial(GrowingGame, earlier=record.earlier), "junior": Junior, "refereed": None}
        game = saved.replay(record.game, BUILT_IN, "", classes)
        assert isinstance(game, GrowingGame | Junior)
        if record.open_seat not in (None, *range(len(seats))):
            raise ValueError(record.open_seat)
        table = cls(number, game, seats, record.open_seat)
        table.paused, table.waiting = record.paused, list(filter(None, waiting))
        return table

    def record(self) -> TableRecord:
        seats, waiting = ([[pupil.id for pupil in seat] for seat in seats] for seats in (self.seats, self.waiting))
        earlier = self.game.earlier if isinstance(self.game, GrowingGame) else ()
        return TableRecord(seats, self.open_seat, self.paused, saved.record_of(self.game, BUILT_IN), waiting, earlier)

    def notice(self) -> None:
        if self.keep:
            self.keep(self)
        self.announce()

    def toggle_pause(self) -> None:
        self.paused = not self.paused
        if not self.paused and isinstance(self.game, Game):
            self.game.clock.resume()
        self.notice()

    # Seats

    def seat_of(self, pupil: Pupil) -> int | None:
        return next((seat for seat, pupils in enumerate(self.seats) if pupil in pupils), None)

    def has(self, pupil: Pupil) -> bool:
        return any(pupil in pupils for pupils in (*self.seats, *self.waiting))

    def is_bot(self, seat: int) -> bool:
        return self.game.players[self.game.names[seat]] is not None

    @property
    def awaited(self) -> list[int]:
        game = self.game
        return game.round.waiting if isinstance(game, Game) else [game.names.index(game.player)] if game.player else []

    @property
    def rounds_over(self) -> int:
        """Those before the one on the table."""
        return len(self.game.sheet) - 1 if isinstance(self.game, Game) else 0

    @property
    def can_grow(self) -> bool:
        game = self.game
        if not isinstance(game, Game) or game.over or len(self.seats) + len(self.waiting) >= MOST_SEATS:
            return False
        return game.ending.kind != "rounds" or len(game.sheet) < game.ending.value

    def relabel(self) -> None:
        """Name each seat after who plays it now."""
        game, names = self.game, list[str]()
        for seat, (pupils, old) in enumerate(zip(self.seats, game.names, strict=True)):
            names.append(unlike(old if seat == self.open_seat else seat_name(pupils, self.is_bot(seat)), names))
        game.players, game.names = dict(zip(names, game.players.values(), strict=True)), names
        for seat, pupils in enumerate(self.seats):
            if not (pupils or seat == self.open_seat or self.is_bot(seat)):
                self.hand_over(seat, to_bot=True)

    def hand_over(self, seat: int, to_bot: bool) -> None:
        game, bot = self.game, STAND_IN if to_bot else None
        game.players[game.names[seat]] = bot
        self.relabel()
        if isinstance(game, Game):
            game.hand_over(game.names[seat], bot)
        else:
            game.moves = game.after_bots(game.moves)
            game.announce()

    def sit(self, pupils: Sequence[Pupil], seat: int | None) -> None:
        """Beside whoever has that seat, and in place of any bot; with None, at a new seat from the next round."""
        if seat is None:
            self.waiting.append(list(pupils))
            self.notice()
        else:
            self.seats[seat] += pupils
            self.hand_over(seat, to_bot=False)

    def leave(self, pupil: Pupil) -> None:
        self.seats, waiting = (
            [[p for p in seat if p is not pupil] for seat in seats] for seats in (self.seats, self.waiting)
        )
        self.waiting = list(filter(None, waiting))
        self.relabel()
        self.notice()

    def _enter(self) -> list[str]:
        names = list(self.game.names)
        for pupils in self.waiting:
            names.append(unlike(seat_name(pupils, is_bot=False), names))
        self.seats, self.waiting = self.seats + self.waiting, []
        return names[len(self.game.names) :]
