"""What the leader should do next, the most pressing first."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import NamedTuple

from sqp_widgets.parts import Action
from workshop.school import report
from workshop.school.pupil import Pupil
from workshop.screens.leader.live import missing
from workshop.screens.leader.pieces import Tab
from workshop.screens.leader.tables import Latecomer
from workshop.support.locales import t


class NextStep(NamedTuple):
    say: str
    button: str
    do: Action


class Help(NamedTuple):
    topic: str
    advice: str


def stuck_on(pupil: Pupil) -> Help | None:
    """Today: in the exercise on their screen, or else in one that they have left."""
    record, on_screen = pupil.record, pupil.place.activity.removeprefix("exercise:")
    begun = [column for column in report.skills() if record.topics.get(f"exercise:{column.name}")]
    for column in sorted(begun + report.code_exercises([record]), key=lambda column: column.name != on_screen):
        if (mark := report.mark(record, column)).is_stuck and mark.day == date.today():
            key = "stuck" if mark.trouble else "failing" if column.source == "exercise" else "failing_code"
            return Help(
                column.title,
                t(f"dashboard.results.{key}", name=pupil, topic=column.title, **report.in_a_sentence(mark)),
            )
    return None


def advise(key: str, do: Action, **values: object) -> NextStep:
    return NextStep(t(f"dashboard.next.{key}.say", **values), t(f"dashboard.next.{key}.do", **values), do)


class Advising(Tab):
    def find_seat(self, pupil: Pupil) -> None:
        self.open(Latecomer(self.room, pupil, self.close_child))

    def put_a_bot(self, number: int, seat: int) -> None:
        next(table for table in self.room.tables if table.number == number).hand_over(seat, to_bot=True)

    def call_back(self, pupil: Pupil) -> None:
        self.room.send([pupil], "table")

    def choose(self, pupil: Pupil) -> None:
        chosen = self.leader.chosen
        chosen.remove(pupil) if pupil in chosen else chosen.append(pupil)

    def help_for(self, pupil: Pupil) -> Help | None:
        """Without tablets, nobody is seen to be there: a Hub's pupil may be at work in a notebook."""
        at_work = pupil.place.activity != "table" if self.school.devices.is_here(pupil) else not self.host.address
        return stuck_on(pupil) if at_work else None

    def about_tables(self) -> Iterator[NextStep]:
        room = self.room
        for table in room.tables if room.is_playing and room.present() else ():
            for seat in missing(room, table):
                do = partial(self.put_a_bot, table.number, seat)
                yield advise("missing", do, n=table.number, names=table.seats[seat])
            for pupils in (table.seats[seat] for seat in table.awaited):
                there = list(filter(room.devices.is_here, pupils))
                if there and all(pupil.place.activity != "table" for pupil in there):
                    yield advise("elsewhere", partial(self.call_back, there[0]), n=table.number, name=there[0])
        for pupil in room.unseated():
            yield advise("unseated", partial(self.find_seat, pupil), name=pupil)

    def advice(self) -> Iterator[NextStep]:
        """The last is for when there is nothing else."""
        room, show = self.room, self.leader.show
        if damaged := self.school.store.damaged:
            yield advise("damaged", self.school.forget_damaged, n=len(damaged))
        if room.poll:
            yield advise("question", partial(show, "projector"), n=len(room.poll.answers))
        if room.orders.frozen:
            yield advise("frozen", room.freeze)
        yield from self.about_tables()
        for pupil in room.pupils:
            if help := self.help_for(pupil):
                yield NextStep(help.advice, t("dashboard.help", name=pupil), partial(self.choose, pupil))
        if not self.host.shared:
            yield advise("roll", partial(show, "results"))
        elif room.present():
            yield advise("start" if room.orders.activity == "menu" else "fine", partial(show, "activities"))
        else:
            yield advise("nobody", partial(show, "projector"))
