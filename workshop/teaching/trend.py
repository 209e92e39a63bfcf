"""How a child did at first, and how they do lately: a total would hide that they have learnt."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from workshop.teaching.entries import Answer, day_of

FEWEST_COMPARED = 5  # first tries, at each end
MOST_COMPARED = 10


@dataclass(frozen=True)
class Tally:
    right: int
    tries: int
    day: date | None = None  # of the last of them
    up_to: int | None = None  # the range that most of them had

    @classmethod
    def of(cls, answers: Sequence[Answer]) -> "Tally":
        ranges = [answer.up_to for answer in answers]
        right = sum(answer.right for answer in answers)
        return cls(right, len(answers), day_of(answers[-1]), max(ranges, key=ranges.count))


@dataclass(frozen=True)
class Trend:
    """The two tallies have no question in common."""

    at_first: Tally
    lately: Tally


class FirstAndLast:
    """The two ends of a child's first tries, in one kind of exercise."""

    def __init__(self) -> None:
        self.count = 0
        self.first: list[Answer] = []
        self.last = deque[Answer](maxlen=MOST_COMPARED)

    def note(self, answer: Answer) -> None:
        if not answer.first:
            return
        self.count += 1
        self.last.append(answer)
        if len(self.first) < MOST_COMPARED:
            self.first.append(answer)

    def trend(self) -> Trend | None:
        """None while there are too few answers to compare."""
        compared = min(self.count // 2, MOST_COMPARED)
        if compared < FEWEST_COMPARED:
            return None
        return Trend(Tally.of(self.first[:compared]), Tally.of(list(self.last)[-compared:]))
