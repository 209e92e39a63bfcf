"""A game that pupils play from their own devices."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from workshop.game import saved
from workshop.game.cards import Cards, as_seed
from workshop.game.game import Game
from workshop.game.junior import Junior
from workshop.game.round import Round
from workshop.game.seated import DEALABLE, Player
from workshop.game.variants import AnyGame
from workshop.school.pupil import Pupil
from workshop.strategy.bots import BUILT_IN
from workshop.support.locales import speaking, t
from workshop.support.names import LONGEST_NAME, unique_name
from workshop.support.naming import Label
from workshop.support.watched import Watched

MOST_SEATS = 14
STAND_IN = BUILT_IN[saved.STAND_IN]
Seats = list[list[Pupil]]


@dataclass
class TableRecord:
    seats: list[list[str]]  # the ids of the pupils at each seat: one, a pair, or none
    open_seat: int | None  # the leader's
    paused: bool
    game: saved.Record
    waiting: list[list[str]]  # the seats to add at the next round
    earlier: tuple[Cards, ...]  # the score sheet from before the last such seat was added
    leavers: dict[str, int] = field(default_factory=dict)  # the seat of each pupil who has left it, by id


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
        names = self.entering() if self.entering and not self._ended() else ()
        if not names:
            super().next_round()
            return
        earlier = []
        for heads in self.sheet:
            average = round(sum(heads) / len(heads))
            earlier.append((*heads, *[average] * len(names)))
        self.earlier = tuple(earlier)
        self.seated += [Player(name, None) for name in names]
        self.past = []
        seats = len(self.seated)
        self.dealer = replace(
            self.dealer, seats=seats, size=min(self.dealer.size, DEALABLE // seats), seed=as_seed(None)
        )
        self._advance(0, self._deal(0))
        self._announce_move()

    def _sheet(self, number: int, current: Round) -> tuple[Cards, ...]:
        rounds_since = self.sheet[len(self.earlier) :]
        return (*self.earlier, *rounds_since[:number], *super()._sheet(0, current))

    def _ended(self) -> bool:
        return self.ending.reached(self.totals, len(self.sheet), self.seconds)


def seat_name(pupils: Sequence[Pupil], other_names: Sequence[str], played_by: str = "") -> Label:
    """A name that no other seat has. `played_by` is the key of the sentence that names a bot at the seat."""
    if not pupils:
        return Label(unique_name(saved.STAND_IN, other_names))
    longest = LONGEST_NAME if len(pupils) == 1 else LONGEST_NAME // len(pupils) - 4
    names = [pupil.name[:longest] for pupil in pupils]
    with speaking(pupils[0].presence.language):
        label = Label(t(played_by, name=", ".join(names)[: LONGEST_NAME - 16])) if played_by else Label.of(names)
    return Label(unique_name(label, other_names), label.members if len(label.members) > 1 else ())


class SharedTable(Watched):
    def __init__(self, number: int, game: AnyGame, seats: Seats, open_seat: int | None) -> None:
        """`open_seat` is the leader's. A bot plays any other that has no pupil."""
        super().__init__()
        self.number = number
        self.game = game
        self.seats = seats
        self.open_seat = open_seat
        self.paused = False
        self.waiting: Seats = []  # they enter at the next round
        self.save: Callable[[SharedTable], None] | None = None
        self.leavers: dict[str, int] = {}  # the seat of each pupil who has left it, by id
        self.authors: list[Pupil] = []  # those who let their own bot play, for as long as it is entered
        self.growing = game if isinstance(game, GrowingGame) else None
        if self.growing:
            self.growing.entering = self._enter
        self.relabel()
        game.watchers.add(self)

    @classmethod
    def restored(cls, number: int, record: TableRecord, pupils: Mapping[str, Pupil]) -> "SharedTable":
        """Raises ValueError for a damaged record."""
        seats = [[pupils[id] for id in ids if id in pupils] for ids in record.seats]
        waiting = [[pupils[id] for id in ids if id in pupils] for ids in record.waiting]
        classes: saved.GameClasses = {"game": partial(GrowingGame, earlier=record.earlier), "junior": Junior}
        game = saved.replay(record.game, BUILT_IN, "", classes)
        if record.open_seat not in (None, *range(len(seats))):
            raise ValueError(record.open_seat)
        table = cls(number, game, seats, record.open_seat)
        table.paused = record.paused
        table.waiting = [seat for seat in waiting if seat]
        not_restored = {id: seat for seat, ids in enumerate(record.seats) for id in ids if id not in pupils}
        table.leavers = record.leavers | not_restored
        return table

    def record(self) -> TableRecord:
        seats = [[pupil.id for pupil in seat] for seat in self.seats]
        waiting = [[pupil.id for pupil in seat] for seat in self.waiting]
        earlier = self.growing.earlier if self.growing else ()
        game = saved.record_of(self.game, BUILT_IN)
        return TableRecord(seats, self.open_seat, self.paused, game, waiting, earlier, dict(self.leavers))

    def notice(self) -> None:
        if self.save:
            self.save(self)
        self.announce()

    def toggle_pause(self) -> None:
        self.paused = not self.paused
        if not self.paused:
            self.game.resume()
        self.notice()

    # Seats

    def seat_of(self, pupil: Pupil) -> int | None:
        return next((seat for seat, pupils in enumerate(self.seats) if pupil in pupils), None)

    @property
    def pupils(self) -> list[Pupil]:
        """Those who have a seat, or will have one at the next round."""
        return [pupil for seat in (*self.seats, *self.waiting) for pupil in seat]

    def has(self, pupil: Pupil) -> bool:
        return pupil in self.pupils

    def players_of(self, seat: int) -> list[str]:
        """The ids of the pupils who have had this seat, then of those who have it now."""
        ids = [id for id, left in self.leavers.items() if left == seat] + [pupil.id for pupil in self.seats[seat]]
        return list(dict.fromkeys(ids))

    def is_bot(self, seat: int) -> bool:
        return self.game.seated[seat].bot is not None

    @property
    def awaited(self) -> list[int]:
        return self.game.awaited

    @property
    def rounds_over(self) -> int:
        return self.game.rounds_over

    @property
    def can_grow(self) -> bool:
        game = self.growing
        if not game or game.over or len(self.seats) + len(self.waiting) >= MOST_SEATS:
            return False
        return game.ending.kind != "rounds" or len(game.sheet) < game.ending.value

    def relabel(self) -> None:
        """Name each seat after who plays it now."""
        names: list[str] = []
        for seat, (pupils, player) in enumerate(zip(self.seats, self.game.seated, strict=True)):
            if seat != self.open_seat:
                player.name = seat_name(pupils, names, self._played_by(seat))
            names.append(player.name)
        for seat, pupils in enumerate(self.seats):
            if not (pupils or seat == self.open_seat or self.is_bot(seat)):
                self.hand_over(seat, to_bot=True)

    def _played_by(self, seat: int) -> str:
        """The key of the sentence that names the bot at this seat, if there is one."""
        if self.is_bot(seat):
            return "room.stand_in_for"
        if any(pupil in self.authors for pupil in self.seats[seat]):
            return "screens.own_bot"
        return ""

    def hand_over(self, seat: int, to_bot: bool) -> None:
        bot = STAND_IN if to_bot else None
        self.game.seated[seat].bot = bot  # before the game announces, so that the seat already has its new name
        self.authors = [pupil for pupil in self.authors if pupil not in self.seats[seat]]
        self.relabel()
        self.game.hand_over(seat, bot)

    def use_own_bot(self, pupil: Pupil, plays: bool) -> None:
        """The seat's name tells the whole table."""
        self.authors = [author for author in self.authors if author is not pupil]
        if plays:
            self.authors.append(pupil)
        self.relabel()
        self.notice()

    def sit(self, pupils: Sequence[Pupil], seat: int | None) -> None:
        """Beside whoever has that seat, and in place of any bot; with None, at a new seat from the next round."""
        if seat is None:
            self.waiting.append(list(pupils))
            self.notice()
        else:
            self.seats[seat] += pupils
            self.hand_over(seat, to_bot=False)

    def join(self, mate: Pupil, pupils: Sequence[Pupil]) -> None:
        """They share the seat that `mate` has, or waits for."""
        next(seat for seat in (*self.seats, *self.waiting) if mate in seat).extend(pupils)
        self.relabel()
        self.notice()

    def leave(self, pupil: Pupil) -> None:
        if (seat := self.seat_of(pupil)) is not None:
            self.leavers[pupil.id] = seat
        for pupils in (*self.seats, *self.waiting, self.authors):
            if pupil in pupils:
                pupils.remove(pupil)
        self.waiting = [pupils for pupils in self.waiting if pupils]
        self.relabel()
        self.notice()

    def _enter(self) -> list[str]:
        names = list(self.game.names)
        for pupils in self.waiting:
            names.append(seat_name(pupils, names))
        self.seats = self.seats + self.waiting
        self.waiting = []
        return names[len(self.game.names) :]
