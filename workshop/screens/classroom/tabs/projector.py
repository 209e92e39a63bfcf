"""What is fit to project: no hand, and nothing about any one child's answers."""

from sqp_widgets import parts
from sqp_widgets.scene import Scene
from workshop.screens import controls
from workshop.screens.classroom.poll import poll_scene
from workshop.screens.classroom.seat import Seat
from workshop.screens.classroom.tabs.pieces import Tab, invitation, table_buttons
from workshop.support.locales import t


class ProjectorTab(Tab):
    def visit(self, number: int) -> None:
        self.open(Seat(self.room.tables[number - 1], None, self.close_child))

    def scene(self) -> Scene:
        room = self.room
        if poll := room.poll:
            text, do = ("room.end_question", room.end_question) if poll.shown else ("room.show_answers", room.reveal)
            return poll_scene(poll, [controls.next_button(do, t(text))])
        tables = parts.Group(table_buttons(room, self.visit), "names")
        return Scene(t("room.join_us", n=len(room.online)), [parts.Group(invitation(room, "huge"), "felt")], [tables])
