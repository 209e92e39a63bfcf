"""Where the leader is in the 15 minutes, so that a reload goes on from there."""

from dataclasses import dataclass, field
from time import time

from workshop.support.files import Format
from workshop.teaching.first_game import SEATS

NOTE = "first-game"
A_LESSON = 30 * 60  # seconds; a run left for longer was another group's


@dataclass
class LeaderRun:
    seats: int
    step: int = 0
    moves: list[int | str] = field(default_factory=list)  # the cards and rows of the free turns
    began: float = field(default_factory=time)
    changed: float = field(default_factory=time)

    def __post_init__(self) -> None:
        if self.seats not in SEATS or self.step < 0 or not 0 <= self.began <= self.changed:
            raise ValueError(self)

    @property
    def is_recent(self) -> bool:
        return 0 <= time() - self.changed < A_LESSON

    def is_at_the_place_of(self, other: "LeaderRun") -> bool:
        return (self.seats, self.step, self.moves) == (other.seats, other.step, other.moves)

    @property
    def minutes(self) -> int:
        return int((time() - self.began) // 60)


FORMAT = Format("run", LeaderRun)
