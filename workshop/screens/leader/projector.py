"""What is fit to project: no hand, and nothing about any one child's answers."""

from sqp_widgets import parts
from sqp_widgets.scene import Scene
from workshop.screens import controls
from workshop.screens.leader.live import TableTab, invitation
from workshop.screens.pupil.ballots import poll_scene
from workshop.support.locales import t


class ProjectorTab(TableTab):
    leads = False

    def scene(self) -> Scene:
        room = self.room
        if poll := room.poll:
            text, do = ("end_question", room.end_question) if poll.shown else ("show_answers", room.reveal)
            return poll_scene(poll, [controls.next_button(do, t(f"dashboard.{text}"))])
        say = t("dashboard.join_us", n=len(room.present()))
        return Scene(say, [parts.Group(invitation(self.school, "huge"), "felt")], self.table_tiles())
