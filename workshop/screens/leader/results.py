"""Where each pupil stands, for the class or one group, and the files that say so."""

from collections import defaultdict
from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import Select, Tile, TileRow, Tiles, TileTable
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.school import report
from workshop.school.pupil import Pupil
from workshop.school.report import Column, Mark
from workshop.screens import controls
from workshop.screens.leader.paper_scores import PaperScores
from workshop.screens.leader.pieces import Tab, download, picked, some
from workshop.screens.leader.pupil_work import PupilWork
from workshop.support.locales import t
from workshop.support.spreadsheet import to_csv

MOST_MISTAKES = 3


class ResultsTab(Tab):
    whole_class, section = False, ""
    cell: tuple[Pupil, Column] | None = None

    def pupils(self) -> dict[Pupil, str]:
        """Work that was done with no name comes last."""
        labels = self.roll.labels(self.everybody() if self.whole_class else self.room.pupils)
        return labels | ({} if self.roll.guest.record.is_empty else {self.roll.guest: str(self.roll.guest)})

    def sections(self) -> dict[str, list[Column]]:
        return report.sections([pupil.record for pupil in self.pupils()])

    def choose_view(self) -> None:
        self.section = (titles := list(self.sections()))[picked(self.fields, "section", titles)]
        self.whole_class, self.cell = self.fields.get("scope") == "1", None

    def look_at(self, label: str, column: str) -> None:
        pupil = next(pupil for pupil, name in self.pupils().items() if name == label)
        cell = (pupil, next(one for one in self.columns() if one.id == column))
        self.cell = None if self.cell == cell else cell

    def look_at_work(self) -> None:
        assert self.cell
        self.open(PupilWork(self.leader, self.cell[0], self.close_child))

    def note_scores(self) -> None:
        named = {pupil: label for pupil, label in self.pupils().items() if pupil.name}
        self.open(PaperScores(named, self.close_child))

    def export(self) -> None:
        pupils, name = self.pupils(), self.class_name() if self.whole_class else self.room.name
        table = to_csv(report.rows({p: self.roll.groups[p.group].name if p.name else "" for p in pupils}))
        rooms = self.leader.rooms() if self.whole_class else [self.room]
        scores = [[one.number, *score] for room in rooms for one in room.tables for score in one.game.scores.items()]
        heading = [t("dashboard.activity.table"), t("screens.player"), t("screens.scores")]
        files = [
            download("results", name, "csv", table.encode()),
            download("parents", name, "html", report.parents_pages([p for p in pupils if p.name]).encode()),
            *([download("scores", name, "csv", to_csv([heading, *scores]).encode())] if scores else []),
        ]
        self.offer_files(t("dashboard.results.exporting"), files)

    def columns(self) -> list[Column]:
        sections = self.sections()
        return sections.get(self.section) or next(iter(sections.values()))

    def tile(self, label: str, column: Column, mark: Mark, on: bool) -> Tile:
        count = "–" if not mark.tries else str(mark.tries) if mark.right is None else f"{mark.right}/{mark.tries}"
        do = partial(self.look_at, label, column.id)
        return Tile(count, "", mark.state, label=mark.said, do=do, on=on, repeats=True)

    def about(self, pupil: Pupil, column: Column, mark: Mark) -> str:
        count = (
            "" if not mark.tries else t(f"dashboard.results.count.{column.source}", right=mark.right, tries=mark.tries)
        )
        help = t("dashboard.results.help", **report.in_a_sentence(mark)) if mark.trouble else ""
        return f"{pupil} · {column.title}\n{mark.said}. {count}\n{help}".strip()

    def commonest(self, marks: dict[tuple[Pupil, Column], Mark]) -> list[Part]:
        """The mistakes that keep coming back, for the most pupils."""
        making = defaultdict[str, dict[Pupil, None]](dict)
        for (pupil, _), mark in marks.items():
            making[mark.trouble][pupil] = None
        return [
            parts.Text(t("dashboard.results.shared", trouble=trouble, names=some(list(making[trouble]))), "aside")
            for trouble in sorted(filter(None, making), key=lambda trouble: -len(making[trouble]))[:MOST_MISTAKES]
        ]

    def selects(self, sections: list[str]) -> list[Part]:
        scopes = [self.room.name, t("dashboard.whole_class")]
        shown = sections.index(self.section) if self.section in sections else 0
        scope = Select("scope", t("dashboard.results.scope"), scopes, int(self.whole_class), self.choose_view)
        section = Select("section", t("dashboard.results.section"), sections, shown, self.choose_view)
        return [*[scope] * (len(self.leader.rooms()) > 1), *[section] * (len(sections) > 1)]

    def scene(self) -> Scene:
        pupils, columns, selects = self.pupils(), self.columns(), self.selects(list(self.sections()))
        if not pupils:
            add = controls.primary(t("dashboard.tabs.pupils"), partial(self.leader.show, "pupils"), "person")
            return Scene(t("dashboard.results.nobody"), [parts.Group([add], "dialog")], selects)
        marks = {(pupil, column): report.mark(pupil.record, column) for pupil in pupils for column in columns}
        rows = [
            TileRow(label, [self.tile(label, one, marks[pupil, one], self.cell == (pupil, one)) for one in columns])
            for pupil, label in pupils.items()
        ]
        states = ["not_started", "working", "stuck", "mastered", *["paper"] * (columns[-1].source == "paper")]
        key = [Tile(t(f"record.key.{columns[0].source}.{state}"), "", state) for state in states]
        side: list[Part] = [Tiles(key, t("record.columns.state"), "key"), *self.commonest(marks)]
        begun = any(mark.state != "not_started" for mark in marks.values())
        say = t("dashboard.results.say" if begun else "dashboard.results.nothing")
        if self.cell in marks:
            say, source = self.about(*self.cell, marks[self.cell]), marks[self.cell].source
            side = [
                *[parts.Text(source, "code")] * bool(source),
                controls.button(t("dashboard.work.open"), self.look_at_work),
            ]
        return Scene(
            say,
            [TileTable(t("dashboard.tabs.results"), [t("room.pupil"), *(column.title for column in columns)], rows)],
            [*selects, parts.Group(side, "column scrolls")],
            buttons=[
                controls.button(t("dashboard.paper.open"), self.note_scores),
                controls.primary(t("dashboard.results.export"), self.export, "download"),
            ],
        )
