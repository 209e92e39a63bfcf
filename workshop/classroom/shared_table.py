"""A game that pupils play from their own devices."""

from collections.abc import Callable

from workshop.classroom.records import Pupil, TableRecord
from workshop.game import saved
from workshop.game.game import Game
from workshop.strategy.bots import BUILT_IN
from workshop.support.watched import Watched


class SharedTable(Watched):
    def __init__(
        self, number: int, game: Game, seats: dict[str, list[str]], open_seat: str | None, paused: bool = False
    ) -> None:
        super().__init__()
        self.number, self.game, self.seats, self.open_seat, self.paused = number, game, seats, open_seat, paused
        self.keep: Callable[[SharedTable], None] | None = None
        game.watchers.add(self)

    @classmethod
    def restored(cls, number: int, record: TableRecord, source: object) -> "SharedTable":
        game = saved.replay(record.game, BUILT_IN, source)
        assert isinstance(game, Game)
        return cls(number, game, record.seats, record.open_seat, record.paused)

    def record(self) -> TableRecord:
        game = saved.record_of(self.game, BUILT_IN)
        assert isinstance(game, saved.GameRecord)
        return TableRecord(self.seats, self.open_seat, self.paused, game)

    def notice(self) -> None:
        if self.keep:
            self.keep(self)
        self.announce()

    def toggle_pause(self) -> None:
        self.paused = not self.paused
        if not self.paused:
            self.game.clock.resume()
        self.notice()

    def seat_of(self, pupil: Pupil) -> str | None:
        return next((seat for seat, pupils in self.seats.items() if pupil.id in pupils), None)
