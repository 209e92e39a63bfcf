"""Who has joined."""

from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.classroom.records import Pupil
from workshop.screens import controls
from workshop.screens.classroom.tabs.pieces import Tab, invitation
from workshop.support.locales import t


class PupilsTab(Tab):
    def add_names(self) -> None:
        from workshop.classroom.class_list import names_in

        self.room.enrol(names_in(self.fields.get("names", "")))

    def button(self, pupil: Pupil) -> Part:
        state = "online" if pupil.id in self.room.online else "away" if pupil.device else "absent"
        do, confirm = (self.room.free, "room.free") if pupil.device else (self.room.remove, "room.remove")
        icon, label = {"online": "check", "away": "pause"}.get(state), t(f"room.{state}", name=pupil)
        return parts.Button(pupil.name, icon, do=partial(do, pupil), confirm=t(confirm, name=pupil), label=label)

    def scene(self) -> Scene:
        room = self.room
        paste = [
            parts.Field("names", t("room.paste"), look="wide", lines=2),
            controls.button(t("room.add"), self.add_names, "plus"),
        ]
        return Scene(
            t("room.joined", n=len(room.online)),
            [parts.Group([self.button(pupil) for pupil in room.pupils.values()], "names box", t("room.tabs.pupils"))],
            invitation(room, "large"),
            paste if room.address else [],  # a Hub has the names
            [controls.confirm_button(t("room.tap_to_free"))],
        )
