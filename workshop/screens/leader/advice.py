"""While the class is on its screens: who is where, and what cannot wait."""

from collections.abc import Iterator
from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import Notice, Section, Tile, Tiles
from sqp_widgets.parts import Action, Part
from workshop.school.naming import by_name
from workshop.school.needs import needs_of
from workshop.school.pupil import Pupil
from workshop.school.shared_table import SharedTable
from workshop.screens import controls
from workshop.screens.leader.live import invitation_text, missing
from workshop.screens.leader.pieces import Tab
from workshop.screens.leader.tables import Latecomer
from workshop.screens.pupil import activities
from workshop.support.locales import t
from workshop.teaching.activity import TABLE

SHORTCUTS = ("activities", "tables", "projector")  # the pages that a lesson on screens needs most


def advise(key: str, do: Action, **values: object) -> Part:
    button = controls.button(t(f"dashboard.next.{key}.do", **values), do)
    return Notice(t(f"dashboard.next.{key}.say", **values), [button])


class Advising(Tab):
    # What cannot wait

    def find_seat(self, pupil: Pupil) -> None:
        self.open(Latecomer(self.room, pupil, self.close_child))

    def put_a_bot(self, number: int, seat: int) -> None:
        table = next(table for table in self.room.tables if table.number == number)
        table.hand_over(seat, to_bot=True)

    def call_back(self, pupil: Pupil) -> None:
        self.room.send([pupil], TABLE)

    def about_a_table(self, table: SharedTable) -> Iterator[Part]:
        for seat in missing(self.room, table):
            yield advise(
                "missing", partial(self.put_a_bot, table.number, seat), n=table.number, names=table.seats[seat]
            )
        for seat in table.awaited:
            here = [pupil for pupil in table.seats[seat] if self.school.devices.is_here(pupil)]
            if here and all(pupil.presence.place.activity != TABLE for pupil in here):
                yield advise("elsewhere", partial(self.call_back, here[0]), n=table.number, name=here[0])

    def advice(self) -> Iterator[Part]:
        room = self.room
        if damaged := self.school.store.damaged:
            yield advise("damaged", self.school.erase_damaged, n=len(damaged))
        if room.poll:
            show_question = partial(self.leader.show, "projector")
            if awaited := by_name(room.unanswered()):
                yield advise("awaited", show_question, n=len(room.poll.answers), names=awaited)
            else:
                yield advise("question", show_question, n=len(room.poll.answers))
        if room.orders.frozen:
            yield advise("frozen", room.freeze)
        if room.is_playing and room.present():
            for table in room.tables:
                yield from self.about_a_table(table)
        for pupil in room.unseated():
            yield advise("unseated", partial(self.find_seat, pupil), name=pupil)

    # Who is where

    def new_lesson(self) -> None:
        question = t(f"desk.screens.new_lesson.{self.host.groups.wording}")
        self.ask_first(question, t("dashboard.new_lesson"), partial(self.school.new_lesson, self.room))

    def whereabouts(self, pupil: Pupil) -> tuple[str, str]:
        """The state of her tile, and the same in words."""
        devices = self.school.devices
        if devices.is_here(pupil):
            return self.on_her_screen(pupil)
        if page := devices.page_of(pupil):
            return "working", t("room.on_page" if page[0].isdigit() else "room.in_notebook", page=page)
        if pupil.presence.device and self.host.identity.has_door:
            return "away", t("dashboard.states.away")
        return "absent", t("dashboard.states.absent")

    def on_her_screen(self, pupil: Pupil) -> tuple[str, str]:
        if self.room.poll and not self.room.poll.shown:
            if pupil.id in self.room.poll.answers:
                return "mastered", t("desk.screens.answered")
            if pupil.id not in self.room.poll.excused:
                return "away", t("desk.screens.not_answered")
        activity = pupil.presence.place.activity
        if activity.kind == "exercise" and any(need.column.name == activity.topic for need in needs_of(pupil)):
            return "stuck", t("dashboard.states.stuck", topic=activities.topic_name(activity))
        return "here", activities.title(activity)

    def tile(self, pupil: Pupil, has_no_seat: bool) -> Tile:
        if has_no_seat:
            state = "unseated"
            text = t("dashboard.states.unseated")
        else:
            state, text = self.whereabouts(pupil)
        if mates := [mate for mate in self.school.devices.mates(pupil) if mate is not pupil]:
            text = t("dashboard.with", text=text, name=mates[0])
        return Tile(pupil.name, text, state, do=partial(self.leader.open_pupil, pupil.id))

    def screens(self) -> Part:
        """Until somebody comes, it only says how to."""
        title = t("desk.screens.title")
        unseated = set(self.room.unseated())
        tiles = [self.tile(pupil, pupil in unseated) for pupil in by_name(self.room.pupils)]
        tiles.sort(key=lambda tile: tile.state == "absent")
        buttons = [controls.button(t(f"desk.pages.{name}"), partial(self.leader.show, name)) for name in SHORTCUTS]
        if all(tile.state == "absent" for tile in tiles):
            invitation = parts.Text(invitation_text(self.school), "strong")
            return Section(title, [invitation, parts.Group(buttons, "fills")], t("desk.screens.nobody"), "panel")
        new_lesson = controls.button(t("dashboard.new_lesson"), self.new_lesson, "again")
        items = [parts.Group(buttons, "fills"), Tiles(tiles, title, "screens"), new_lesson]
        return Section(title, items, invitation_text(self.school), "panel")
