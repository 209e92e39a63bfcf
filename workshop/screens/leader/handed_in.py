"""Who has handed in each homework, and who has not."""

from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import DataTable
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.school.handed_in import HandIn, Homework, homework_of
from workshop.school.parents_pages import on_day
from workshop.school.pupil import Pupil
from workshop.screens import controls
from workshop.screens.leader import addresses
from workshop.screens.leader.data import drop_zone
from workshop.screens.leader.results import ResultsPage
from workshop.screens.pupil import activities
from workshop.support.locales import t


def title_of(homework: Homework) -> str:
    return activities.title(homework.activity.in_class())


def about(homework: Homework) -> str:
    return t("desk.homework.about", up_to=homework.activity.up_to, day=on_day(homework.first_day))


class HandedInTab(ResultsPage):
    def with_score(self, hand_in: HandIn, label: str) -> Part:
        items = [self.pupil_link(hand_in.pupil, label)]
        if hand_in.tries:
            items.append(parts.Text(f"{hand_in.right}/{hand_in.tries}", "quiet small"))
        return parts.Group(items, "scored")

    def row(self, homework: Homework, pupils: dict[Pupil, str]) -> list[Part | str]:
        done = []
        missing = []
        for pupil, label in pupils.items():
            if pupil in homework.hand_ins:
                done.append(self.with_score(homework.hand_ins[pupil], label))
            else:
                missing.append(self.pupil_link(pupil, label))
        return [
            parts.Group([parts.Text(title_of(homework)), parts.Text(about(homework), "quiet")], "column"),
            t("record.tally", right=len(done), tries=len(pupils)),
            parts.Group(missing, "links") if missing else t("desk.homework.nobody_missing"),
            parts.Group(done, "links"),
        ]

    def scene(self) -> Scene:
        pupils = self.named_pupils()
        if not pupils:
            return self.nobody()
        rows = [self.row(homework, pupils) for homework in homework_of(list(pupils))]
        columns = [t(f"desk.homework.columns.{name}") for name in ("homework", "count", "missing", "done")]
        main = [DataTable(t("desk.homework.title"), columns, rows, "handed-in")] if rows else []
        return Scene(
            t("desk.homework.say") if rows else t("desk.homework.none"),
            [drop_zone(self), *main],
            foot=self.scope_choice(),
            buttons=[controls.primary(t("desk.homework.set"), partial(self.leader.visit, addresses.HOMEWORK), "home")],
            title=t("desk.homework.title"),
        )
