"""For the leader: where each child of this device stands, and which numbers they are given."""

from functools import partial

from sqp_widgets import parts
from sqp_widgets.art import data_url
from sqp_widgets.class_parts import Tile, TileRow, Tiles, TileTable
from sqp_widgets.scene import Frame, Scene
from workshop.screens import controls
from workshop.screens.home import KINDS
from workshop.screens.screen import Screen
from workshop.storage.children import GUEST, Children
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.spreadsheet import to_csv
from workshop.teaching import record
from workshop.teaching.levels import RANGES
from workshop.teaching.progress import Progress


class Results(Screen):
    """The records are read once, as it opens."""

    def __init__(self, children: Children) -> None:
        super().__init__()
        self.children, self.warning = children, ""
        self.names = children.names()
        if children.progress(GUEST).path.exists():
            self.names[GUEST] = t("web.data.guest")
        self.work = {child: {kind: self.load(child, kind) for kind in KINDS} for child in self.names}
        self.standings = {(c, kind): work[kind].standing(kind) for c, work in self.work.items() for kind in KINDS}
        self.cell: tuple[str, str] | None = None
        everyone = [(name, self.work[child]) for child, name in self.names.items()]
        table, pages = to_csv(record.rows(everyone)), record.parents_pages(everyone)
        self.files = [
            parts.Download(t("dashboard.results.csv"), "results.csv", data_url(table, "text/csv")),
            parts.Download(t("dashboard.results.parents"), t("record.file"), data_url(pages, "text/html")),
        ]

    def load(self, child: str, kind: str) -> Progress:
        try:
            return self.children.progress(child).load(kind)
        except GameError:
            self.warning = t("web.results.unreadable", name=self.names[child], topic=t(f"words.topics.{kind}"))
            return Progress()

    def look_at(self, child: str, kind: str) -> None:
        self.cell = None if self.cell == (child, kind) else (child, kind)

    def tile(self, child: str, kind: str) -> Tile:
        work, standing = self.work[child][kind], self.standings[child, kind]
        count = t("dashboard.results.count", right=work.right, tries=work.tries) if work.tries else "–"
        do, on = partial(self.look_at, child, kind), self.cell == (child, kind)
        return Tile(count, "", standing.state, label=str(standing), do=do, on=on, repeats=True)

    def about(self, child: str, kind: str) -> str:
        work, standing = self.work[child][kind], self.standings[child, kind]
        who = {"name": self.names[child], "topic": t(f"words.topics.{kind}")}
        figures = t("dashboard.results.cell", **who, state=standing, right=work.right, tries=work.tries)
        trouble = standing.trouble[:1].lower() + standing.trouble[1:]
        advice = t("dashboard.results.help", trouble=trouble, question=standing.question_that_helps)
        return f"{figures}\n{advice}" if trouble else figures

    def ranges(self, child: str) -> parts.Part:
        now = self.children.up_to(child)
        choices = [controls.button(str(n), partial(self.children.limit, child, n), on=n == now) for n in RANGES]
        return parts.Group(choices, "box", t("dashboard.up_to"))

    def scene(self) -> Scene:
        if not self.names:
            return Scene(t("web.results.nobody"), [parts.Poster("…")])
        rows = [TileRow(name, [self.tile(child, kind) for kind in KINDS]) for child, name in self.names.items()]
        columns = [t("record.columns.name"), *(t(f"words.topics.{kind}") for kind in KINDS)]
        key = [Tile(t(f"record.states.{state}"), "", state) for state in ("not_started", "working", "stuck")]
        key.append(Tile(t("dashboard.results.mastered"), "", "mastered"))
        named = self.cell and self.cell[0] != GUEST
        return Scene(
            self.about(*self.cell) if self.cell else t("web.results.say"),
            [TileTable(t("web.leader.results"), columns, rows)],
            [self.ranges(self.cell[0]) if self.cell and named else Tiles(key, t("record.columns.state"), "key")],
            buttons=self.files,
        )

    def frame(self) -> Frame:
        return Frame(title=t("web.leader.results"), warning=self.warning)
