"""Where each pupil stands in each skill, and the files that say so."""

from collections import defaultdict
from datetime import date
from functools import partial
from typing import NamedTuple

from sqp_widgets import parts
from sqp_widgets.art import data_url
from sqp_widgets.class_parts import Tile, TileRow, Tiles, TileTable
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene
from workshop.school.records import Pupil
from workshop.school.room import Room
from workshop.screens import controls
from workshop.screens.leader.pieces import KINDS, Tab, some
from workshop.screens.pupil.door import by_name
from workshop.screens.screen import Screen
from workshop.support.locales import t
from workshop.support.spreadsheet import to_csv
from workshop.teaching import record
from workshop.teaching.mastery import Standing

MOST_MISTAKES = 3


class Help(NamedTuple):
    topic: str
    advice: str


def in_a_sentence(standing: Standing) -> dict[str, str]:
    return {"trouble": standing.trouble[0].lower() + standing.trouble[1:], "question": standing.question_that_helps}


def stuck_on(pupil: Pupil) -> Help | None:
    """Today: in the exercise on their screen, or else in one that they have left."""
    begun, today = pupil.progress.keys() | pupil.notebook.keys(), date.today().isoformat()
    for kind in (pupil.place.activity.removeprefix("exercise:"), *KINDS):
        standing = pupil.standing(kind) if kind in begun and kind in KINDS else None
        if standing and standing.state == "stuck" and pupil.work(kind).answers[-1].day == today:
            topic = t(f"words.topics.{kind}")
            if standing.mistake:
                return Help(topic, t("dashboard.results.stuck", name=pupil, topic=topic, **in_a_sentence(standing)))
            return Help(topic, t("dashboard.results.failing", name=pupil, topic=topic))
    return None


class ResultsTab(Tab):
    cell: tuple[Pupil, str] | None = None

    def look_at(self, pupil: Pupil, kind: str) -> None:
        self.cell = None if self.cell == (pupil, kind) else (pupil, kind)

    def export(self) -> None:
        self.open(Exports(self.room, self.close_child))

    def tile(self, pupil: Pupil, kind: str) -> Tile:
        work, standing = pupil.work(kind), pupil.standing(kind)
        count = t("dashboard.results.count", right=work.right, tries=work.tries) if work.tries else "–"
        do, on = partial(self.look_at, pupil, kind), self.cell == (pupil, kind)
        return Tile(count, "", standing.state, label=str(standing), do=do, on=on, repeats=True)

    def about(self, pupil: Pupil, kind: str) -> str:
        work, standing, topic = pupil.work(kind), pupil.standing(kind), t(f"words.topics.{kind}")
        figures = t(
            "dashboard.results.cell", name=pupil, topic=topic, state=standing, right=work.right, tries=work.tries
        )
        return f"{figures}\n{t('dashboard.results.help', **in_a_sentence(standing))}" if standing.mistake else figures

    def commonest(self) -> list[Part]:
        """The mistakes that keep coming back, for the most pupils."""
        making = defaultdict[str, dict[Pupil, None]](dict)
        for pupil in self.room.pupils.values():
            for trouble in filter(None, (pupil.standing(kind).trouble for kind in KINDS)):
                making[trouble][pupil] = None
        return [
            parts.Text(t("dashboard.results.shared", trouble=trouble, names=some(list(making[trouble]))), "aside")
            for trouble in sorted(making, key=lambda trouble: -len(making[trouble]))[:MOST_MISTAKES]
        ]

    def scene(self) -> Scene:
        pupils = by_name(self.room.pupils.values())
        rows = [TileRow(pupil.name, [self.tile(pupil, kind) for kind in KINDS]) for pupil in pupils]
        columns = [t("room.pupil"), *(t(f"words.topics.{kind}") for kind in KINDS)]
        key = [Tile(t(f"record.states.{state}"), "", state) for state in ("not_started", "working", "stuck")]
        key.append(Tile(t("dashboard.results.mastered"), "", "mastered"))
        return Scene(
            self.about(*self.cell) if self.cell and self.cell[0] in pupils else t("dashboard.results.say"),
            [TileTable(t("dashboard.tabs.results"), columns, rows)],
            [Tiles(key, t("record.columns.state"), "key"), parts.Group(self.commonest(), "column scrolls")],
            buttons=[controls.primary(t("dashboard.results.export"), self.export if pupils else None, "download")],
        )


class Exports(Screen):
    """The files are made once, when it opens, rather than sent with every change."""

    def __init__(self, room: Room, leave: Action) -> None:
        super().__init__()
        self.leave = leave
        children = [(p.name, {kind: p.work(kind) for kind in KINDS}) for p in by_name(room.pupils.values())]
        scores = [[table.number, *score] for table in room.tables for score in table.game.scores.items()]
        heading = [t("dashboard.activity.table"), t("screens.player"), t("screens.scores")]
        files = [
            ("csv", "results.csv", to_csv(record.rows(children)), "text/csv"),
            ("parents", t("record.file"), record.parents_pages(children), "text/html"),
            *([("scores", "scores.csv", to_csv([heading, *scores]), "text/csv")] if scores else []),
        ]
        self.downloads = [
            parts.Download(t(f"dashboard.results.{key}"), name, data_url(text, kind)) for key, name, text, kind in files
        ]

    def scene(self) -> Scene:
        back = controls.button(t("screens.back"), self.leave, "back")
        return Scene(t("dashboard.results.exporting"), [parts.Group(self.downloads, "dialog")], buttons=[back])
