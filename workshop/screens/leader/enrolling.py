"""Adding pupils: a list is dropped or pasted, and its names are shown before anything is stored."""

from base64 import b64decode
from dataclasses import replace
from functools import partial
from typing import Any

from sqp_widgets import parts
from sqp_widgets.class_parts import Select, Tile, Tiles
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene
from workshop.school.lists.class_list import ClassList, LineError, Order, Reading
from workshop.school.room import Room
from workshop.screens import controls
from workshop.screens.leader.pieces import Leader, cancel
from workshop.screens.screen import Screen
from workshop.support.errors import GameError
from workshop.support.locales import t


def dropped(fields: object) -> ClassList:
    """The file that an `Upload` sent."""
    try:
        assert isinstance(fields, dict)
        name = "".join(filter(str.isprintable, fields["file_name"][:80]))
        content = b64decode(fields["file"], validate=True)
    except (AssertionError, LookupError, TypeError, ValueError):
        raise GameError(t("dashboard.list.no_file")) from None
    return ClassList(content, name)


class Preview(Screen):
    def __init__(self, leader: Leader, found: ClassList, is_file: bool, leave: Action) -> None:
        """A file goes to the group that it plainly is, or to a new one. Pasted names go to the open group."""
        super().__init__()
        self.leader, self.school, self.found, self.is_file, self.leave = leader, leader.school, found, is_file, leave
        self.choice = found.guess()
        self.target: Room | None = leader.room  # None for a new group
        self.read()

    def read(self) -> None:
        self.reading: Reading | None = None
        self.refusal: GameError | None = None
        self.columns = {column.index: column.label for column in self.found.columns(self.choice.classes)}
        try:
            self.reading = self.found.read(self.choice)
        except GameError as refusal:
            self.refusal = refusal
        if self.reading and self.is_file:
            here = self.leader.room
            alike = self.school.rooms_like(self.reading.pupils)
            self.target = (
                here if here in alike else next(iter(alike), None if here.pupils or self.school.is_blank else here)
            )

    def options(self, name: str) -> dict[Any, str]:
        if name == "classes":
            return {(one,): one for one in self.found.classes}
        if name == "order":
            return {None: t("dashboard.list.as_written")} | {o: t(f"dashboard.list.{o.value}") for o in Order}
        if name == "target":
            return {room: room.name for room in self.leader.rooms()} | {None: self.new_group()}
        return {None: t(f"dashboard.list.no_{name}"), **self.columns}

    def new_group(self) -> str:
        name = self.reading and self.reading.class_name
        return (
            t("dashboard.list.new_named", name=self.school.free_name(name)) if name else t("dashboard.list.new_group")
        )

    def pick(self, name: str) -> None:
        picked = {str(index): value for index, value in enumerate(self.options(name))}
        value: Any = picked.get(self.fields.get(name, ""), ...)
        if name == "target" and value is not ...:
            self.target = value
        elif value is not ...:
            self.choice = self.found.guess(value) if name == "classes" else replace(self.choice, **{name: value})
            self.read()

    def skip_line(self, line: int) -> None:
        self.choice = replace(self.choice, without=self.choice.without | {line})
        self.read()

    def enrol(self) -> None:
        assert self.reading
        room = self.target or self.school.make_for(self.reading.class_name)
        room.enrol(self.reading.pupils, closes=self.is_file)
        self.leave()
        self.leader.switch(room)

    def select(self, name: str, value: object) -> Part:
        options = self.options(name)
        index = list(options).index(value) if value in options else 0
        return Select(name, t(f"dashboard.list.{name}"), list(options.values()), index, partial(self.pick, name))

    def selects(self) -> list[Part]:
        choice, several = self.choice, len(self.columns) > 1
        wanted = {
            "classes": len(self.found.classes) > 1,
            "first": several or choice.first is None,
            "family": several,
            "order": choice.first is not None and choice.family is None,
        }
        return [self.select(name, getattr(choice, name)) for name in wanted if wanted[name]]

    def scene(self) -> Scene:
        if self.target and self.target not in self.leader.rooms():
            self.target = None
        if not self.reading:
            line = self.refusal.line if isinstance(self.refusal, LineError) else 0
            skip = [controls.primary(t("dashboard.list.skip", n=line), partial(self.skip_line, line))] if line else []
            main = [parts.Group([parts.Text(str(self.refusal)), *skip], "dialog")]
            return Scene(t("dashboard.list.refused"), main, self.selects(), [], [cancel(self.leave)], "oops")
        names = self.reading.names
        known, new, gone = self.target.sort_out(self.reading.pupils) if self.target else ({}, names, [])
        states = dict.fromkeys(known, "known") | dict.fromkeys(new, "new") | dict.fromkeys(gone, "gone")
        looks = {"known": "mastered", "new": "here", "gone": "absent"}
        tiles = [Tile(name, t(f"dashboard.list.{states[name]}"), looks[states[name]]) for name in names]
        notes = [
            self.reading.remark,
            t("dashboard.list.skipped", lines=sorted(self.choice.without)) if self.choice.without else "",
            t("dashboard.list.stay_removed") if gone else "",
            t("dashboard.list.frees") if self.target is not self.leader.room and self.leader.room.holders else "",
        ]
        return Scene(
            t("dashboard.list.say", n=len(names)),
            [Tiles(tiles, t("dashboard.tabs.pupils")), *(parts.Text(note, "aside") for note in notes if note)],
            [*self.selects(), self.select("target", self.target)],
            buttons=[cancel(self.leave), controls.primary(t("dashboard.ok"), self.enrol, "check")],
        )
