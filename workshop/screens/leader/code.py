"""The dashboard's view of the code exercises: who solved what, in how many tries, and with which function."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Protocol

from sqp_widgets import parts
from sqp_widgets.class_parts import Tile, TileRow, Tiles, TileTable
from sqp_widgets.scene import Scene
from workshop.screens import controls
from workshop.screens.screen import Screen
from workshop.support.locales import t
from workshop.teaching.code_work import BUILT_IN, STUCK_AFTER, CodeWork, title_of


class Coder(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def code(self) -> Mapping[str, CodeWork]: ...


def state_of(work: CodeWork) -> str:
    if work.solved:
        return "mastered"
    return "stuck" if work.tries >= STUCK_AFTER else "working" if work.tries else "not_started"


def summary(work: CodeWork) -> str:
    return t("league.code.summary", state=t(f"league.code.{state_of(work)}"), n=work.tries)


class CodeBoard(Screen):
    def __init__(self, pupils: Callable[[], Iterable[Coder]]) -> None:
        super().__init__()
        self.pupils = pupils
        self.reading = ("", "")  # a pupil's id, and an exercise

    def read(self, pupil_id: str = "", key: str = "") -> None:
        self.reading = (pupil_id, key)

    def titles(self) -> dict[str, str]:
        """Of the exercises that somebody has tried: the kit's, then the teacher's own."""
        tried = {key: title_of(key, work) for pupil in self.pupils() for key, work in pupil.code.items()}
        return {key: tried[key] for key in BUILT_IN if key in tried} | tried

    def tile(self, pupil: Coder, key: str, title: str) -> Tile:
        work = pupil.code.get(key, CodeWork())
        label, do = f"{pupil.name}, {title}, {summary(work)}", partial(self.read, pupil.id, key)
        return Tile(str(work.tries or "–"), "", state_of(work), label=label, do=do if work.tries else None)

    def scene(self) -> Scene:
        titles, (pupil_id, key) = self.titles(), self.reading
        if pupil := next((pupil for pupil in self.pupils() if pupil.id == pupil_id and key in pupil.code), None):
            work = pupil.code[key]
            say = t("league.code.last_function", name=pupil.name, title=titles[key], state=summary(work))
            source = parts.Text(work.source or t("league.code.no_source"), "code")
            return Scene(say, [source], buttons=[controls.primary(t("league.code.back"), self.read, "back")])
        if not titles:
            return Scene(t("league.code.nothing_yet"), [parts.Text(t("league.code.how"), "aside")])
        rows = [TileRow(p.name, [self.tile(p, key, title) for key, title in titles.items()]) for p in self.pupils()]
        table = TileTable(t("league.code.title"), [t("room.pupil"), *titles.values()], rows)
        signs = [
            Tile(t(f"league.code.{state}"), "", state) for state in ("mastered", "working", "stuck", "not_started")
        ]
        return Scene(t("league.code.tap"), [table], [Tiles(signs, t("record.columns.state"), "key")])
