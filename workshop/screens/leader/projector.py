"""What is fit to project: no hand, and nothing about any one child's answers."""

from dataclasses import replace

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.school.naming import by_name
from workshop.school.poll import Poll
from workshop.screens import controls
from workshop.screens.leader.live import TableTab, invitation
from workshop.screens.leader.pieces import Leader
from workshop.screens.pupil.ballots import poll_scene
from workshop.support.locales import t


class ProjectorTab(TableTab):
    leads = False

    def __init__(self, leader: Leader) -> None:
        super().__init__(leader)
        self.named_for: Poll | None = None  # the question for which she has asked who has not answered

    def toggle_names(self) -> None:
        self.named_for = None if self.named_for is self.room.poll else self.room.poll

    def who_is_awaited(self) -> list[Part]:
        """The class may be looking, so the names show only when she asks."""
        awaited = by_name(self.room.unanswered())
        if not awaited:
            return []
        shows_names = self.named_for is self.room.poll
        toggle = controls.button(t("desk.screens.who_is_awaited", n=len(awaited)), self.toggle_names, on=shows_names)
        if not shows_names:
            return [toggle]
        return [toggle, parts.Group([self.pupil_link(pupil) for pupil in awaited], "links")]

    def scene(self) -> Scene:
        room = self.room
        if room.poll is None:
            say = t("dashboard.join_us", n=len(room.present()))
            return Scene(say, [parts.Group(invitation(self.school), "felt")], self.table_tiles())
        if room.poll.shown:
            return poll_scene(room.poll, [controls.next_button(room.end_question, t("dashboard.end_question"))])
        scene = poll_scene(room.poll, [controls.next_button(room.reveal, t("dashboard.show_answers"))])
        return replace(scene, side=[*scene.side, *self.who_is_awaited()])
