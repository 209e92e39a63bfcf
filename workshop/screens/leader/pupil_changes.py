"""What the leader changes for some pupils: those who are ticked in the list, or the one whose page is open."""

from collections.abc import Callable
from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import Checkbox
from sqp_widgets.parts import Action, Part
from workshop.school.pupil import Pupil
from workshop.screens import controls
from workshop.screens.leader.pieces import Tab, some
from workshop.support.locales import t
from workshop.teaching.levels import RANGES


class PupilChanges(Tab):
    def targets(self) -> list[Pupil]:
        raise NotImplementedError

    def set_range(self, up_to: int) -> None:
        self.school.office.edit(self.targets(), up_to=up_to)

    def set_aloud(self, aloud: bool) -> None:
        self.school.office.edit(self.targets(), aloud=aloud)

    def warn_first(self, question: str, yes: str, do: Callable[[list[Pupil]], None]) -> None:
        """It names those who would lose their seat. Another window may change the targets before she agrees."""
        seated = [pupil for pupil in self.targets() if self.is_playing(pupil)]
        if seated:
            question += " " + t("dashboard.lose_seats", names=some(seated))
        self.ask_first(question, yes, lambda: do(self.targets()))

    def is_playing(self, pupil: Pupil) -> bool:
        table = self.school.rooms[pupil.group].table_of(pupil)
        return table is not None and not table.game.over

    def put_in_bin(self) -> None:
        question = t("desk.pupils.binning", names=some(self.targets()))
        self.warn_first(question, t("desk.pupils.put_in_bin"), self.school.office.put_in_bin)

    def move_to(self, group: str) -> None:
        self.school.office.check_move(self.targets(), group)
        question = t("dashboard.moving_to", names=some(self.targets()), group=self.roll.groups[group].name)
        self.warn_first(question, t("dashboard.move"), partial(self.school.office.move, group=group))

    def move_to_new_group(self) -> None:
        question = t("dashboard.moving_to", names=some(self.targets()), group=self.roll.free_group_name())
        self.warn_first(question, t("dashboard.move"), self.school.office.move_to_new_group)

    def change_group(self) -> None:
        own_groups = {pupil.group for pupil in self.targets()}
        others = [room for room in self.leader.rooms() if room.id not in own_groups]
        choices: dict[str, Action] = {room.name: partial(self.move_to, room.id) for room in others}
        choices[t("desk.pupils.new_group", name=self.roll.free_group_name())] = self.move_to_new_group
        self.ask_which(t("dashboard.moving", names=some(self.targets())), choices)

    def free(self) -> None:
        self.school.devices.release(self.targets())

    def send_activity(self) -> None:
        self.leader.chosen[:] = self.targets()
        self.leader.show("activities")

    def range_buttons(self) -> list[Part]:
        ranges = {pupil.profile.up_to for pupil in self.targets()}
        return [controls.button(str(up_to), partial(self.set_range, up_to), on=ranges == {up_to}) for up_to in RANGES]

    def aloud_checkbox(self) -> Part:
        aloud = all(pupil.profile.aloud for pupil in self.targets())
        checkbox = Checkbox(t("dashboard.aloud"), do=partial(self.set_aloud, not aloud), on=aloud)
        if aloud and not self.host.devices.are_live:  # this is the device that would read
            return parts.Group([checkbox, parts.Text(t("jupyter.no_voice.desk"), "if-no-voice")])
        return checkbox

    def roll_buttons(self) -> list[Part]:
        buttons: list[Part] = []
        if self.host.groups.shares_tablets and any(pupil.presence.device for pupil in self.targets()):
            buttons.append(controls.button(t("dashboard.free"), self.free))
        if self.host.identity.teacher_edits_lists:
            buttons.append(controls.button(t("dashboard.move"), self.change_group))
        buttons.append(controls.button(t("desk.pupils.put_in_bin"), self.put_in_bin))
        return buttons

    def send_buttons(self) -> list[Part]:
        is_this_group = all(pupil.group == self.room.id for pupil in self.targets())
        if not (self.host.devices.are_live and is_this_group):
            return []
        return [controls.primary(t("dashboard.send_activity"), self.send_activity, "next")]
