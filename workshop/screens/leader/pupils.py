"""The list of a group, with what the leader sets for each child."""

from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import Badge, Checkbox, DataTable
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.school import marks
from workshop.school.naming import by_name
from workshop.school.needs import needs_of
from workshop.school.parents_pages import on_day
from workshop.school.pupil import Pupil
from workshop.screens import controls
from workshop.screens.leader.enrolling import Enrolling
from workshop.screens.leader.mark_parts import NOTHING
from workshop.screens.leader.pieces import some
from workshop.screens.leader.pupil_changes import PupilChanges
from workshop.support.locales import t

COLUMNS = ("up_to", "aloud", "last_exercise", "needs")


class PupilsTab(PupilChanges):
    def targets(self) -> list[Pupil]:
        return list(self.leader.chosen)

    def add_pupils(self) -> None:
        self.open(Enrolling(self.leader, self.close_child))

    def choose(self, pupil: Pupil) -> None:
        if pupil in self.leader.chosen:
            self.leader.chosen.remove(pupil)
        else:
            self.leader.chosen.append(pupil)

    def choose_all(self) -> None:
        self.leader.chosen[:] = self.room.pupils

    def choose_none(self) -> None:
        self.leader.chosen.clear()

    def row(self, pupil: Pupil) -> list[Part | str]:
        label = t("desk.pupils.choose", name=pupil)
        tick = Checkbox("", do=partial(self.choose, pupil), on=pupil in self.leader.chosen, label=label, repeats=True)
        days = [day for column in marks.skills() if (day := marks.mark(pupil.record, column).day)]
        topics = [need.column.title for need in needs_of(pupil)]
        return [
            parts.Group([tick, self.pupil_link(pupil)], "ticked-name"),
            str(pupil.profile.up_to),
            t("desk.pupils.yes") if pupil.profile.aloud else NOTHING,
            on_day(max(days)) if days else NOTHING,
            Badge(" · ".join(topics), "stuck") if topics else NOTHING,
        ]

    def guest_link(self) -> list[Part]:
        guest = self.roll.guest
        if guest.record.is_empty and not guest.record.games:
            return []
        return [self.pupil_link(guest, t("desk.pupils.with_no_name"))]

    def scene(self) -> Scene:
        adding: list[Part] = []
        if self.host.identity.teacher_edits_lists:
            adding.append(controls.primary(t("dashboard.add_pupils"), self.add_pupils, "plus"))
        if not self.room.pupils:
            say = t(f"desk.pupils.nobody.{self.host.identity.wording}")
            return Scene(say, [parts.Group(adding)], foot=self.guest_link())
        title = t("desk.pupils.title", group=self.room.name, n=len(self.room.pupils))
        columns = [t("room.pupil"), *(t(f"desk.pupils.columns.{name}") for name in COLUMNS)]
        table = DataTable(title, columns, [self.row(pupil) for pupil in by_name(self.room.pupils)], "compact")
        if not self.targets():
            foot = [controls.button(t("desk.pupils.choose_all"), self.choose_all, "check"), *self.guest_link()]
            return Scene(t("desk.pupils.say"), [table], foot=foot, buttons=adding, title=title)
        return Scene(
            t("desk.pupils.chosen", names=some(self.targets())),
            [table],
            foot=[
                controls.button(t("desk.pupils.choose_none"), self.choose_none, "close"),
                parts.Group([parts.Text(t("desk.pupils.columns.up_to")), *self.range_buttons()]),
                self.aloud_checkbox(),
            ],
            buttons=[*self.roll_buttons(), *self.send_buttons()],
            tone="ask",
            title=title,
        )
