"""The whole class at a glance: a row for each child, and a column for each skill, sheet or question."""

from collections.abc import Sequence
from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import Badge, DataTable, Select
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.school import marks
from workshop.school.marks import Column
from workshop.school.pupil import Pupil
from workshop.school.room import Room
from workshop.screens import controls
from workshop.screens.leader import mark_parts
from workshop.screens.leader.pieces import Leader, Tab, picked
from workshop.support.locales import t
from workshop.teaching.five_lessons import sheet_title

STATES = ("mastered", "working", "stuck")

MOST_NOT_BEGUN = 2


class ResultsPage(Tab):
    """One of the pages that cover the open group, or all of them."""

    def shown_rooms(self) -> list[Room]:
        return self.leader.rooms() if self.leader.shows_all_groups else [self.room]

    def named_pupils(self) -> dict[Pupil, str]:
        """With their labels, in the order of their names."""
        return self.roll.labels(pupil for room in self.shown_rooms() for pupil in room.pupils)

    def pupils(self) -> dict[Pupil, str]:
        """Work that was done with no name comes last."""
        labels = self.named_pupils()
        if not self.roll.guest.record.is_empty:
            labels[self.roll.guest] = str(self.roll.guest)
        return labels

    def choose_scope(self) -> None:
        self.leader.shows_all_groups = self.fields.get("scope") == "1"

    def scope_choice(self) -> list[Part]:
        if len(self.leader.rooms()) == 1:
            return []
        scopes = [self.room.name, t("dashboard.whole_class")]
        return [Select("scope", t("desk.results.scope"), scopes, int(self.leader.shows_all_groups), self.choose_scope)]

    def nobody(self) -> Scene:
        add = controls.primary(t("desk.tabs.pupils"), partial(self.leader.show, "pupils"), "person")
        return Scene(t("desk.results.nobody"), [parts.Group([add])], foot=self.scope_choice())


class ResultsTab(ResultsPage):
    def __init__(self, leader: Leader) -> None:
        super().__init__(leader)
        self.section = ""  # the title of the one that was chosen

    def sections(self) -> dict[str, list[Column]]:
        return marks.sections([pupil.record for pupil in self.pupils()])

    def choose_section(self) -> None:
        titles = list(self.sections())
        self.section = titles[picked(self.fields, "section", titles)]

    def section_choice(self, titles: list[str], shown: str) -> list[Part]:
        if len(titles) == 1:
            return []
        return [Select("section", t("desk.results.section"), titles, titles.index(shown), self.choose_section)]

    def grid(self, pupils: dict[Pupil, str], columns: Sequence[Column]) -> Part:
        rows = []
        for pupil, label in pupils.items():
            cells = [mark_parts.cell(marks.mark(pupil.record, column)) for column in columns]
            rows.append([self.pupil_link(pupil, label), *cells])
        headings = [heading(number, column) for number, column in enumerate(columns, 1)]
        return DataTable(t("desk.results.title"), [t("room.pupil"), *headings], rows, "dense")

    def scene(self) -> Scene:
        pupils = self.pupils()
        if not pupils:
            return self.nobody()
        sections = self.sections()
        title = self.section if self.section in sections else next(iter(sections))
        columns = marks.begun(sections[title], [pupil.record for pupil in pupils])
        kind = sections[title][0].kind
        foot = [*self.scope_choice(), *self.section_choice(list(sections), title)]
        if columns:
            foot += key(kind)
            foot += not_begun([column.title for column in sections[title] if column not in columns])
        return Scene(
            t(f"desk.results.say.{kind}") if columns else t("desk.results.nothing"),
            [self.grid(pupils, columns)],
            wordings(columns),
            foot,
            title=t("desk.results.title"),
        )


def heading(number: int, column: Column) -> str:
    """A wording is too long for a heading, so it stands beside the grid, under the same number."""
    if column.wording:
        return t("desk.results.numbered", n=number)
    return sheet_title(column.name) if column.kind == "paper" else column.title


def wordings(columns: Sequence[Column]) -> list[Part]:
    rows = [[heading(number, column), column.wording] for number, column in enumerate(columns, 1) if column.wording]
    if not rows:
        return []
    return [DataTable(t("desk.results.wording"), ["", t("desk.results.wording")], rows, "wordings")]


def key(kind: str) -> list[Part]:
    if kind == "paper":
        return []
    return [parts.Group([Badge(t(f"record.key.{kind}.{state}"), state) for state in STATES], "key")]


def not_begun(titles: Sequence[str]) -> list[Part]:
    """A long list is cut short: on a second line, it would take the place of the last child."""
    if not titles:
        return []
    shown = list(titles[:MOST_NOT_BEGUN])
    if len(titles) > MOST_NOT_BEGUN:
        shown.append(t("desk.results.more_not_begun", n=len(titles) - MOST_NOT_BEGUN))
    return [parts.Text(t("desk.results.not_begun", titles=" · ".join(shown)), "quiet small")]
