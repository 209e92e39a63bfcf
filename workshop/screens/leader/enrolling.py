"""Adding pupils: a list is dropped or pasted, and its names are shown before anything is stored."""

from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import Upload
from sqp_widgets.parts import Action
from sqp_widgets.scene import Scene
from workshop.school.enrolment import enrol, group_for, groups_like
from workshop.school.lists.class_list import Reading
from workshop.school.lists.matching import Listing
from workshop.school.lists.spreadsheets import LARGEST_LIST
from workshop.screens import controls
from workshop.screens.leader.list_check import ListCheck
from workshop.screens.leader.pieces import Leader, Tab, cancel
from workshop.screens.screen import LONGEST_FIELD
from workshop.support.errors import GameError
from workshop.support.locales import t


class Enrolling(Tab):
    def __init__(self, leader: Leader, leave: Action | None) -> None:
        super().__init__(leader)
        self.leave = leave
        self.pasted = ""

    def save_typing(self) -> None:
        self.pasted = self.fields.get("names", self.pasted)

    def read_file(self) -> None:
        if len(self.files) != 1:
            raise GameError(t("dashboard.list.one_file"))
        [(name, content)] = self.files
        self.open(ListCheck(content, name, self.find_group, self.close_child))

    def read_pasted(self) -> None:
        if len(self.pasted) >= LONGEST_FIELD:  # it was cut short on its way
            raise GameError(t("dashboard.list.too_long"))
        group = "" if self.roll.is_blank else self.room.id  # a title above the names then names the first group
        self.open(ListCheck(self.pasted, "", partial(self.enrol, group=group), self.close_child))

    def find_group(self, reading: Reading) -> None:
        """A file goes to the group that it is of, or to an empty one. Otherwise the teacher says."""
        alike = groups_like(self.roll, reading.pupils)
        if self.room.id in alike:
            self.enrol(reading, self.room.id)
        elif len(alike) == 1:
            self.enrol(reading, alike[0])
        elif not (alike or self.room.pupils):
            self.enrol(reading, "" if self.roll.is_blank else self.room.id)
        else:
            new = t("dashboard.list.new_group", name=self.roll.free_group_name(reading.class_name))
            groups = {new: ""} | {room.name: room.id for room in self.leader.rooms()}
            choices = {label: partial(self.enrol, reading, id) for label, id in groups.items()}
            self.ask_which(t("dashboard.list.which_group"), choices)

    def enrol(self, reading: Reading, group: str) -> None:
        """One name alone is no list: it closes no group, and may be that of a pupil who was removed."""
        office = self.school.office
        is_list = len(reading.names) > 1
        with office.history.step("enrol") as step:
            group = group or group_for(office, reading.class_name)
            step.about = self.roll.groups[group].name
            if not is_list:
                name, name_hash = next(iter(reading.pupils.items()))
                self.readmit(Listing.of(name, name_hash), group)
            names = enrol(office, reading.pupils, group, closes=is_list)
        self.pasted = ""
        self.close_child()
        room = self.school.rooms[group]
        news = [t("roll.list.added", n=len(names.new), group=room)]
        if names.gone:
            news.append(t("room.left_out", names=names.gone))
        if room is self.room or not self.school.is_in_a_lesson(self.room):
            self.leader.switch(room)
        self.leader.tell(" ".join(news))

    def readmit(self, listing: Listing, group: str) -> None:
        gone = self.roll.groups[group].gone
        self.school.office.edit_group(group, gone=tuple(one for one in gone if not one.is_same(listing)))

    def toggle_typing(self) -> None:
        self.school.office.edit_group(self.room.id, closed=not self.roll.groups[self.room.id].closed)

    def scene(self) -> Scene:
        is_open = not self.roll.groups[self.room.id].closed
        buttons: list[parts.Part] = [controls.primary(t("dashboard.list.add"), self.read_pasted, "plus")]
        if self.leave:
            buttons.insert(0, cancel(self.leave))
        return Scene(
            t("dashboard.list.adding"),
            [
                parts.Field("names", t("dashboard.list.paste"), self.pasted, "wide tall", lines=8),
                Upload(t("dashboard.list.drop"), self.read_file, LARGEST_LIST, "zone"),
            ],
            [controls.button(t("dashboard.list.may_type"), self.toggle_typing, on=is_open)],
            buttons=buttons,
        )
