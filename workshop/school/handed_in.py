"""Who has handed in which homework. Homework is known from the work that came back: setting it stores nothing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta

from workshop.school.pupil import Pupil
from workshop.teaching.activity import Activity
from workshop.teaching.entries import Answer, day_of

SET_AGAIN_AFTER = timedelta(days=21)  # with nothing handed in; later work for the same activity is other homework


@dataclass(frozen=True)
class HandIn:
    pupil: Pupil
    day: date
    right: int = 0
    tries: int = 0  # a game has none


@dataclass
class Homework:
    activity: Activity
    first_day: date
    last_day: date
    hand_ins: dict[Pupil, HandIn] = field(default_factory=dict)

    def add(self, hand_in: HandIn) -> None:
        """In the order of their days. What one child did in several goes is added up."""
        self.last_day = hand_in.day
        if earlier := self.hand_ins.get(hand_in.pupil):
            hand_in = HandIn(hand_in.pupil, hand_in.day, earlier.right + hand_in.right, earlier.tries + hand_in.tries)
        self.hand_ins[hand_in.pupil] = hand_in


def _done_at_home(pupil: Pupil) -> Iterator[tuple[str, HandIn]]:
    """Each piece of work, with the address of its homework."""
    for stretch in pupil.record.stretches():
        if not stretch.homework:
            continue
        answers = [entry for entry in stretch.entries if isinstance(entry, Answer) and entry.first]
        if answers and (day := day_of(answers[-1])):
            yield stretch.homework, HandIn(pupil, day, sum(answer.right for answer in answers), len(answers))
    for game in pupil.record.games.values():
        if game.homework:
            yield game.homework, HandIn(pupil, date.fromtimestamp(game.at / 1000))


def homework_of(pupils: Sequence[Pupil]) -> list[Homework]:
    """Whatever at least one of them has handed in, the latest first."""
    by_address = defaultdict[str, list[HandIn]](list)
    for pupil in pupils:
        for address, hand_in in _done_at_home(pupil):
            by_address[address].append(hand_in)
    found: list[Homework] = []
    for address, hand_ins in by_address.items():
        homework = None
        for hand_in in sorted(hand_ins, key=lambda hand_in: hand_in.day):
            if homework is None or hand_in.day - homework.last_day > SET_AGAIN_AFTER:
                homework = Homework(Activity.parse(address), hand_in.day, hand_in.day)
                found.append(homework)
            homework.add(hand_in)
    return sorted(found, key=lambda homework: (homework.first_day, homework.activity), reverse=True)
