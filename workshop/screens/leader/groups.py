"""Making, renaming, switching and erasing groups."""

from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.school.room import Room
from workshop.screens import controls
from workshop.screens.leader.pieces import Tab
from workshop.support.locales import t


class GroupsTab(Tab):
    def switch(self, room: Room) -> None:
        if self.school.address and self.room.holders and room is not self.room:
            question = t("dashboard.groups.switching", old=self.room, new=room)
            self.ask_first(question, t("dashboard.groups.switch"), partial(self.leader.switch, room))
        else:
            self.leader.switch(room)

    def make(self) -> None:
        self.ask_name(t("dashboard.groups.naming"), self.school.free_name(), self.school.make)

    def rename(self, room: Room) -> None:
        self.ask_name(t("dashboard.groups.naming"), room.name, partial(self.school.rename, room))

    def erase(self, room: Room) -> None:
        question = t(
            "dashboard.groups.erasing" if self.school.address else "dashboard.groups.erasing_on_hub", name=room
        )
        self.ask_first(question, t("dashboard.groups.erase_for_good"), partial(self.school.erase, room))

    def line(self, room: Room) -> Part:
        text = t("dashboard.groups.line", name=room, n=len(room.pupils))
        switch = controls.button(text, partial(self.switch, room), "person", on=room is self.room)
        rename = [controls.button(t("dashboard.rename"), partial(self.rename, room))] if self.school.address else []
        erase = controls.button(t("dashboard.groups.erase"), partial(self.erase, room), "close")
        return parts.Group([switch, *rename, erase], "offer")

    def scene(self) -> Scene:
        lines = [parts.Group(list(map(self.line, self.leader.rooms())), "column scrolls")]
        if self.school.address:
            make = controls.primary(t("dashboard.groups.make"), self.make, "plus")
            return Scene(t("dashboard.groups.say"), lines, buttons=[make])
        readmit = [controls.button(t("dashboard.groups.readmit"), self.room.readmit)] if self.room.group.gone else []
        return Scene(t("dashboard.groups.on_hub"), lines, buttons=readmit)
