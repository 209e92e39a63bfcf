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
        if self.host.address and room is not self.room and any(pupil.device for pupil in self.room.pupils):
            question = t("dashboard.groups.switching", old=self.room, new=room)
            self.ask_first(question, t("dashboard.groups.switch"), partial(self.leader.switch, room))
        else:
            self.leader.switch(room)

    def make(self) -> None:
        self.ask_name(t("dashboard.groups.naming"), self.roll.free_group_name(), self.roll.name_group)

    def rename(self, room: Room) -> None:
        self.ask_name(t("dashboard.groups.naming"), room.name, partial(self.roll.name_group, id=room.id))

    def erase(self, room: Room) -> None:
        question = t("dashboard.groups.erasing_on_hub" if self.host.on_hub else "dashboard.groups.erasing", name=room)
        self.ask_first(question, t("dashboard.erase_for_good"), partial(self.school.wipe_group, room))

    def readmit(self) -> None:
        self.roll.keep(self.roll.groups[self.room.id].edited(gone=()))

    def line(self, room: Room) -> Part:
        text = t("dashboard.groups.line", name=room, n=len(room.pupils))
        switch = controls.button(text, partial(self.switch, room), "person", on=room is self.room)
        rename = [] if self.host.on_hub else [controls.button(t("dashboard.rename"), partial(self.rename, room))]
        erase = controls.button(t("dashboard.erase"), partial(self.erase, room), "close")
        return parts.Group([switch, *rename, erase], "offer")

    def scene(self) -> Scene:
        lines = [parts.Group(list(map(self.line, self.leader.rooms())), "column scrolls")]
        if self.host.on_hub:
            readmit = [controls.button(t("dashboard.groups.readmit"), self.readmit)] * bool(
                self.roll.groups[self.room.id].gone
            )
            return Scene(t("dashboard.groups.on_hub"), lines, buttons=readmit)
        make = controls.primary(t("dashboard.groups.make"), self.make, "plus")
        return Scene(
            t("dashboard.groups.with_tablets" if self.host.address else "dashboard.groups.say"), lines, buttons=[make]
        )
