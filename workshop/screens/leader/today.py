"""The desk's first page: who needs the teacher, then the next lesson and the latest homework."""

from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import DataTable, Section
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.school.handed_in import homework_of
from workshop.school.naming import by_name
from workshop.school.needs import Need, gathered
from workshop.school.pupil import Pupil
from workshop.screens import controls
from workshop.screens.leader import addresses, handed_in
from workshop.screens.leader.advice import Advising
from workshop.screens.leader.enrolling import Enrolling
from workshop.screens.leader.pieces import some
from workshop.screens.leader.printing import sheet_download
from workshop.screens.leader.proposal import proposal
from workshop.support.locales import t
from workshop.teaching.activity import Activity

COLUMNS = ("need", "pupils", "to_do")


def exercise(kind: str, up_to: int) -> Activity:
    return Activity("exercise", kind).at_range(up_to)


class TodayTab(Advising):
    def add_pupils(self) -> None:
        self.open(Enrolling(self.leader, self.close_child))

    # Who needs me

    def print_sheet(self, kind: str, up_to: int, mistake: str | None) -> None:
        self.leader.deliver(sheet_download(kind, up_to, mistake))

    def send_exercise(self, kind: str, up_to: int, *ids: str) -> None:
        pupils = [self.roll.everyone[id] for id in ids]
        self.room.send_some(pupils, exercise(kind, up_to))
        self.leader.tell(t("desk.needs.sent", names=some(pupils)))

    def remedies(self, need: Need, pupils: list[Pupil]) -> list[Part]:
        if need.up_to is None:
            return [parts.Text(t("desk.needs.read_the_code"), "quiet")]
        kind = need.column.name
        if self.host.devices.are_live:
            send = partial(self.send_exercise, kind, need.up_to, *(pupil.id for pupil in pupils))
            practise = controls.button(t("desk.needs.send"), send, "next")
        else:
            project = partial(self.leader.visit, addresses.of_projected(exercise(kind, need.up_to), way_back="today"))
            practise = controls.button(t("desk.needs.project"), project, "projector")
        print_sheet = partial(self.print_sheet, kind, need.up_to, need.mistake)
        return [practise, controls.button(t("desk.needs.sheet"), print_sheet, "download")]

    def need_row(self, need: Need, pupils: list[Pupil]) -> list[Part | str]:
        if need.up_to is None:
            lines = [parts.Text(t("desk.needs.stuck_in_code")), parts.Text(need.column.full_title, "quiet")]
        else:
            lines = [
                parts.Text(t("desk.needs.skill", title=need.column.title, up_to=need.up_to), "quiet small"),
                parts.Text(need.trouble or t("desk.needs.keeps_failing")),
                parts.Text(t("desk.needs.ask", question=need.question or t("desk.needs.show_me")), "plain"),
            ]
        names = [self.pupil_link(pupil) for pupil in pupils]
        return [
            parts.Group(lines, "column"),
            parts.Group(names, "links"),
            parts.Group(self.remedies(need, pupils), "remedies"),
        ]

    def needs(self) -> tuple[str, Part]:
        """The line of help, and the table under it."""
        pupils = by_name(self.room.pupils)
        groups = gathered(pupils)
        if not groups:
            has_begun = not all(pupil.record.is_empty for pupil in pupils)
            nobody = t("desk.needs.nobody") if has_begun else t("desk.needs.nothing_yet")
            return t("desk.needs.about"), parts.Text(nobody, "empty")
        stuck = {pupil for group in groups.values() for pupil in group}
        columns = [t(f"desk.needs.columns.{name}") for name in COLUMNS]
        rows = [self.need_row(need, group) for need, group in groups.items()]
        table = DataTable(t("desk.needs.title"), columns, rows, "needs")
        return t("desk.needs.say", n=len(stuck), total=len(pupils)), table

    # Beside it

    def next_lesson(self) -> Part:
        lesson = proposal(self.room)
        open_it = controls.button(t("desk.today.open_lesson"), partial(self.leader.visit, lesson.address), "book")
        items = [parts.Text(lesson.title, "strong"), parts.Text(lesson.why, "quiet"), open_it]
        return Section(t("desk.today.next_lesson"), items, look="panel")

    def latest_homework(self) -> list[Part]:
        pupils = by_name(self.room.pupils)
        every_homework = homework_of(pupils)
        if not every_homework:
            return []
        homework = every_homework[0]
        missing = [self.pupil_link(pupil) for pupil in pupils if pupil not in homework.hand_ins]
        count = t("desk.today.handed_in", n=len(homework.hand_ins), total=len(pupils))
        items: list[Part] = [parts.Text(handed_in.title_of(homework), "strong"), parts.Text(count, "quiet")]
        if missing:
            items.append(parts.Group([parts.Text(t("desk.today.missing")), *missing], "links"))
        items.append(controls.button(t("desk.today.all_homework"), partial(self.leader.show, "handed_in"), "home"))
        return [Section(t("desk.today.homework"), items, look="panel")]

    def scene(self) -> Scene:
        main = list(self.advice())
        if self.room.pupils:
            title = t("desk.needs.title")
            say, needs = self.needs()
            main.append(needs)
        else:
            title = t("desk.today.welcome")
            say = t(f"desk.pupils.nobody.{self.host.identity.wording}")
            if self.host.identity.teacher_edits_lists:
                main.append(parts.Group([controls.primary(t("dashboard.add_pupils"), self.add_pupils, "plus")]))
        panels = [self.next_lesson(), *self.latest_homework()]
        if self.host.devices.are_live:
            return Scene(say, [*main, parts.Group(panels, "columns")], [self.screens()], title=title)
        return Scene(say, main, panels, title=title)
