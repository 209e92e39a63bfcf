"""One child: where she stands, how that has changed, her work, her settings, and the line for her parents."""

from collections.abc import Sequence
from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import Badge, DataTable, Section
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene
from workshop.school import marks
from workshop.school.handed_in import homework_of
from workshop.school.marks import Column, Mark
from workshop.school.naming import by_name
from workshop.school.parents_pages import on_day, parents_pages
from workshop.school.profile import LONGEST_NOTE
from workshop.school.pupil import Pupil
from workshop.screens import controls
from workshop.screens.leader import handed_in, mark_parts
from workshop.screens.leader.mark_parts import NOTHING
from workshop.screens.leader.pieces import Leader, download
from workshop.screens.leader.pupil_changes import PupilChanges
from workshop.screens.leader.pupil_work import PupilWork
from workshop.screens.leader.results import not_begun
from workshop.screens.leader.tables import Latecomer
from workshop.support.locales import t
from workshop.support.names import visible
from workshop.teaching.levels import RANGES
from workshop.teaching.trend import Tally

Row = list[Part | str]
SKILL_COLUMNS = ("skill", "state", "at_first", "lately")
WORK_COLUMNS = ("work", "state", "score", "day")


def tally_cell(tally: Tally) -> Part:
    details = [on_day(tally.day)] if tally.day else []
    if tally.up_to and tally.up_to < RANGES[-1]:
        details.append(f"≤{tally.up_to}")
    score = parts.Text(t("record.tally", right=tally.right, tries=tally.tries), "strong")
    return parts.Group([score, parts.Text(" · ".join(details), "quiet small")], "column tally")


def skill_row(column: Column, mark: Mark) -> Row:
    state: list[Part] = [mark_parts.state(mark)]
    if mark.trouble:
        state.append(parts.Text(mark.trouble, "strong"))
        state.append(parts.Text(t("desk.needs.ask", question=mark.question)))
    if mark.trend:
        scores: Row = [tally_cell(mark.trend.at_first), tally_cell(mark.trend.lately)]
    else:
        scores = [NOTHING, tally_cell(Tally(mark.right or 0, mark.tries, mark.day, mark.up_to))]
    return [column.title, parts.Group(state, "column"), *scores]


def work_row(column: Column, mark: Mark) -> Row:
    state: list[Part] = [mark_parts.state(mark)]
    if mark.source:
        state.append(parts.Text(mark.source, "code"))
    score = t("desk.pupil.tries", n=mark.tries) if column.kind == "code" else mark_parts.figures(mark)
    return [column.full_title, parts.Group(state, "column"), score, on_day(mark.day) if mark.day else NOTHING]


def table(title: str, columns: Sequence[str], rows: Sequence[Row]) -> Part:
    return DataTable(title, [t(f"desk.pupil.columns.{name}") for name in columns], rows)


class PupilPage(PupilChanges):
    def __init__(self, leader: Leader, pupil: Pupil, leave: Action) -> None:
        super().__init__(leader)
        self.pupil = pupil
        self.leave = leave
        self.note = pupil.profile.note  # as it is typed
        self.note_box = f"note {pupil.id}"

    def targets(self) -> list[Pupil]:
        return [self.pupil]

    def save_typing(self) -> None:
        typed = self.fields.get(self.note_box, self.note)
        if typed != self.note:
            self.note = typed
            lines = filter(None, map(visible, typed.splitlines()))
            self.school.office.edit([self.pupil], note="\n".join(lines)[:LONGEST_NOTE])

    def rename(self) -> None:
        question = t("dashboard.renaming", name=self.pupil)
        self.ask_name(question, self.pupil.name, partial(self.school.office.rename, self.pupil))

    def look_at_work(self) -> None:
        self.open(PupilWork(self.leader, self.pupil, self.close_child))

    def find_seat(self) -> None:
        self.open(Latecomer(self.room, self.pupil, self.close_child))

    def print(self) -> None:
        self.leader.deliver(download("parents", self.pupil.name, "html", parents_pages([self.pupil]).encode()))

    def skills(self) -> Part:
        record = self.pupil.record
        title = t("desk.pupil.skills")
        columns = marks.begun(marks.skills(), [record])
        if not columns:
            return Section(title, [], t("desk.pupil.no_skills"))
        rows = [skill_row(column, marks.mark(record, column)) for column in columns]
        others = [column.title for column in marks.skills() if column not in columns]
        return Section(title, [table(title, SKILL_COLUMNS, rows), *not_begun(others)])

    def homework_rows(self) -> list[Row]:
        """All that her group has handed in, so that what she has not shows too."""
        rows: list[Row] = []
        for homework in homework_of(self.roll.pupils(self.pupil.group) if self.pupil.name else []):
            title = t("desk.pupil.homework", title=handed_in.title_of(homework))
            hand_in = homework.hand_ins.get(self.pupil)
            if hand_in:
                score = f"{hand_in.right}/{hand_in.tries}" if hand_in.tries else NOTHING
                rows.append([title, Badge(t("desk.homework.columns.done"), "mastered"), score, on_day(hand_in.day)])
            else:
                rows.append([title, Badge(t("desk.homework.columns.missing"), "away"), NOTHING, NOTHING])
        return rows

    def other_work(self) -> list[Part]:
        record = self.pupil.record
        title = t("desk.pupil.work")
        sections = marks.sections([record]).values()
        columns = [column for section in sections for column in section if column.kind != "exercise"]
        rows = [work_row(column, marks.mark(record, column)) for column in columns] + self.homework_rows()
        return [Section(title, [table(title, WORK_COLUMNS, rows)])] if rows else []

    def for_parents(self) -> Part:
        note = parts.Field(self.note_box, t("desk.pupil.note"), self.note, "wide tall", longest=LONGEST_NOTE, lines=4)
        print_page = controls.button(t("desk.pupil.print"), self.print, "download")
        return Section(t("desk.pupil.parents"), [note, print_page], look="panel")

    def settings(self) -> Part:
        ranges = parts.Group([parts.Text(t("desk.pupils.columns.up_to")), *self.range_buttons()])
        changes = parts.Group([controls.button(t("dashboard.rename"), self.rename), *self.roll_buttons()])
        return Section(t("desk.pupil.settings"), [ranges, self.aloud_checkbox(), changes], look="panel")

    def neighbours(self) -> list[Part]:
        """The pages before and after hers, for writing to all the parents in one go."""
        pupils = by_name(self.roll.pupils(self.pupil.group))
        index = pupils.index(self.pupil)
        before = [self.neighbour(pupil, "back") for pupil in pupils[:index][-1:]]
        after = [self.neighbour(pupil, "next") for pupil in pupils[index + 1 :][:1]]
        return before + after

    def neighbour(self, pupil: Pupil, icon: str) -> Part:
        return controls.button(pupil.name, partial(self.leader.open_pupil, pupil.id), icon)

    def scene(self) -> Scene:
        back = controls.button(t("desk.pupil.back"), self.leave, "close")
        main = [self.skills(), *self.other_work()]
        buttons: list[Part] = [controls.button(t("desk.pupil.all_work"), self.look_at_work, "book")]
        if self.pupil is self.roll.guest:
            return Scene(t("desk.pupil.no_name"), main, foot=[back], buttons=buttons, title=str(self.pupil))
        if self.pupil in self.room.unseated():
            buttons.append(controls.button(t("dashboard.find_seat"), self.find_seat, "plus"))
        return Scene(
            t("desk.pupil.say", group=self.roll.groups[self.pupil.group].name),
            main,
            [self.for_parents(), self.settings()],
            [back, parts.Group(self.neighbours())],
            [*buttons, *self.send_buttons()],
            title=self.pupil.name,
        )
