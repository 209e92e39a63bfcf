"""Making, renaming, opening and putting away groups, and the end of the year."""

from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import Badge, DataTable, Section
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.school.room import Room
from workshop.screens import controls
from workshop.screens.leader.data import backup_download
from workshop.screens.leader.pieces import Tab
from workshop.support.locales import t


class GroupsTab(Tab):
    def switch(self, room: Room) -> None:
        if self.school.is_in_a_lesson(self.room):
            question = t("roll.groups.switching", old=self.room, new=room)
            self.ask_first(question, t("roll.groups.switch"), partial(self.leader.switch, room))
        else:
            self.leader.switch(room)

    def make(self) -> None:
        self.ask_name(t("roll.groups.naming"), self.roll.free_group_name(), self.school.office.name_group)

    def rename(self, room: Room) -> None:
        self.ask_name(t("roll.groups.naming"), room.name, partial(self.school.office.name_group, id=room.id))

    def put_in_bin(self, room: Room) -> None:
        if self.school.is_in_a_lesson(room):
            question = t("roll.groups.ending_lesson", name=room)
            self.ask_first(question, t("roll.bin.put"), partial(self.put_away, [room]))
        else:
            self.put_away([room])

    def put_away(self, rooms: list[Room]) -> None:
        """A Hub's groups and pupils are the Hub's own: only their work goes."""
        names = [room.name for room in rooms]
        if self.host.identity.teacher_edits_lists:
            self.school.office.put_groups_in_bin([room.id for room in rooms])
        else:
            owners = [room.id for room in rooms]
            owners += [pupil.id for room in rooms for pupil in room.pupils]
            work = [work.id for owner in owners for work in self.roll.record(owner).all_work()]
            self.school.office.put_work_in_bin(work, ", ".join(names))
        self.leader.tell(t(f"roll.groups.put_away.{self.host.identity.wording}", names=names))

    def end_year(self) -> None:
        self.ask_first(
            t(f"roll.year.asking.{self.host.identity.wording}"), t("roll.year.do"), self.back_up_and_put_away
        )

    def back_up_and_put_away(self) -> None:
        backup = backup_download(self.leader)
        rooms = self.leader.rooms()
        with self.school.office.history.step("year"):
            self.put_away(rooms)
            if self.host.identity.teacher_edits_lists and (work := self.roll.guest.record.all_work()):
                self.school.office.put_work_in_bin([one.id for one in work], "")
        self.leader.deliver(backup)
        self.leader.tell(t("roll.year.done"))

    def readmit(self, room: Room) -> None:
        self.school.office.edit_group(room.id, gone=())

    def actions(self, room: Room) -> Part:
        identity = self.host.identity
        buttons = []
        if identity.teacher_edits_lists:
            buttons.append(controls.button(t("roll.groups.rename"), partial(self.rename, room)))
        elif self.roll.groups[room.id].gone:
            buttons.append(controls.button(t("roll.groups.readmit"), partial(self.readmit, room)))
        buttons.append(
            controls.button(t(f"roll.groups.bin.{identity.wording}"), partial(self.put_in_bin, room), "close")
        )
        return parts.Group(buttons)

    def row(self, room: Room) -> list[Part | str]:
        opening: Part = Badge(t("roll.groups.is_open"), "mastered")
        if room is not self.room:
            opening = controls.button(t("roll.groups.open"), partial(self.switch, room))
        return [room.name, str(len(room.pupils)), opening, self.actions(room)]

    def scene(self) -> Scene:
        identity = self.host.identity
        columns = [t(f"roll.groups.columns.{name}") for name in ("group", "pupils", "open", "actions")]
        table = DataTable(t("roll.groups.title"), columns, list(map(self.row, self.leader.rooms())))
        year = controls.button(t("roll.year.button"), self.end_year, "download")
        main = [table, Section(t("roll.year.title"), [parts.Group([year])], t("roll.year.help"))]
        if not identity.teacher_edits_lists:
            return Scene(t("roll.groups.say.by_login"), main)
        make = controls.primary(t("roll.groups.make"), self.make, "plus")
        return Scene(t(f"roll.groups.say.{self.host.groups.wording}"), main, buttons=[make])
