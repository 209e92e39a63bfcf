"""The names of a class list, shown to the teacher before anything is stored."""

from collections.abc import Callable

from sqp_widgets import parts
from sqp_widgets.class_parts import Tile, Tiles
from sqp_widgets.parts import Action
from sqp_widgets.scene import Scene
from workshop.school.lists.class_list import ClassList, Reading
from workshop.screens import controls
from workshop.screens.screen import Screen
from workshop.support.errors import GameError
from workshop.support.locales import t


class ListCheck(Screen):
    """`source` is a file's bytes, or pasted text. `accept` and `leave` both close this screen."""

    def __init__(self, source: bytes | str, file_name: str, accept: Callable[[Reading], None], leave: Action) -> None:
        super().__init__()
        self.accept, self.leave = accept, leave
        self.reading: Reading | None = None
        self.refusal = ""
        try:
            found = ClassList(source, file_name)
            self.reading = found.read(found.guess())
        except GameError as refusal:
            self.refusal = str(refusal)

    def agree(self) -> None:
        assert self.reading
        self.accept(self.reading)

    def scene(self) -> Scene:
        cancel = controls.button(t("names.check.cancel"), self.leave, "close")
        if not self.reading:
            return Scene(self.refusal, buttons=[cancel], tone="oops")
        names = self.reading.names
        main = [
            Tiles([Tile(name, "", "here") for name in names], t("names.check.names")),
            parts.Text(self.reading.remark),
        ]
        agree = controls.primary(t("names.check.agree"), self.agree, "check")
        return Scene(t("names.check.say", n=len(names)), main, buttons=[cancel, agree])
