"""Who is here, who is stuck, and what to do next."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from sqp_widgets import parts
from sqp_widgets.class_parts import Tile, Tiles, Upload
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene
from workshop.school.records import LARGEST_LIST, Pupil
from workshop.school.room import Room
from workshop.screens import controls
from workshop.screens.leader.pieces import Leader, Tab, activity_name, cancel, invitation, missing, some
from workshop.screens.leader.results import Help, stuck_on
from workshop.screens.leader.tables import Latecomer
from workshop.screens.pupil.door import by_name
from workshop.screens.screen import Screen
from workshop.support.locales import t
from workshop.teaching.levels import RANGES

MORE_ADVICE = 3


class Advice(NamedTuple):
    say: str
    button: str
    do: Action


class PupilsTab(Tab):
    def __init__(self, leader: Leader) -> None:
        super().__init__(leader)
        self.chosen = leader.chosen

    # Names. The list reader's libraries may be missing beside a Hub.

    def add_pupils(self) -> None:
        self.open(Adding(self))

    def read_file(self) -> None:
        from workshop.screens.leader.enrolling import Preview, dropped

        self.open(Preview(self.leader, dropped(self.leader.upload), True, self.close_child))

    def add_names(self) -> None:
        """One name alone needs no check, and brings back a pupil who was removed."""
        from workshop.school.lists.class_list import ClassList
        from workshop.screens.leader.enrolling import Preview

        preview = Preview(self.leader, ClassList(self.fields.get("names", "")), False, self.close_child)
        self.open(preview)
        if (read := preview.reading) and len(read.names) == 1 and not (read.skipped or self.room.find(read.names[0])):
            self.room.readmit(read.names[0])
            preview.enrol()

    def upload(self, look: str = "") -> Part:
        return Upload(t("dashboard.list.drop" if look else "dashboard.list.open"), self.read_file, LARGEST_LIST, look)

    def new_lesson(self) -> None:
        question = t("dashboard.new_lesson_frees" if self.school.address else "dashboard.new_lesson_on_hub")
        self.ask_first(question, t("dashboard.new_lesson"), partial(self.school.new_lesson, self.room))

    # The pupils who are chosen

    def choose(self, pupil: Pupil) -> None:
        self.chosen.remove(pupil) if pupil in self.chosen else self.chosen.append(pupil)

    def choose_all(self) -> None:
        self.chosen[:] = [] if self.chosen else self.room.pupils.values()

    def set_range(self, up_to: int) -> None:
        for pupil in self.chosen:
            pupil.up_to = up_to
        self.room.keep_pupils(*self.chosen)

    def set_aloud(self, aloud: bool) -> None:
        for pupil in self.chosen:
            pupil.aloud = aloud
        self.room.keep_pupils(*self.chosen)

    def rename(self, pupil: Pupil) -> None:
        self.ask_name(t("dashboard.renaming", name=pupil), pupil.name, partial(self.if_there, pupil, self.room.rename))

    def remove(self, pupil: Pupil) -> None:
        remove = partial(self.if_there, pupil, self.room.remove)
        self.ask_first(t("dashboard.removing", name=pupil), t("dashboard.remove"), remove)

    def if_there(self, pupil: Pupil, do: Callable[..., None], *arguments: object) -> None:
        """Another window may have removed them meanwhile."""
        if pupil.id in self.room.pupils:
            do(pupil, *arguments)

    def change_group(self) -> None:
        self.open(Moving(self))

    def find_seat(self, pupil: Pupil) -> None:
        self.open(Latecomer(self.room, pupil, self.close_child))

    def put_a_bot(self, number: int, seat: int) -> None:
        next(table for table in self.room.tables if table.number == number).hand_over(seat, to_bot=True)

    def call_back(self, pupil: Pupil) -> None:
        self.room.send_some([pupil], "table")

    def free(self) -> None:
        self.room.free(*self.chosen)

    def changes(self) -> Iterator[Part]:
        chosen, is_ours = self.chosen, bool(self.school.address)
        if len(chosen) == 1:
            if chosen[0] in self.room.unseated():
                yield controls.button(t("dashboard.find_seat"), partial(self.find_seat, chosen[0]), "plus")
            yield controls.button(t("dashboard.rename"), partial(self.rename, chosen[0]))
            yield controls.button(t("dashboard.remove"), partial(self.remove, chosen[0]))
        if is_ours and any(pupil.device for pupil in chosen):
            yield controls.button(t("dashboard.free"), self.free)
        if is_ours and len(self.school.rooms) > 1:
            yield controls.button(t("dashboard.move"), self.change_group)

    def about_the_chosen(self, tiles: Part) -> Scene:
        chosen = self.chosen
        ranges = [
            controls.button(str(n), partial(self.set_range, n), on=all(pupil.up_to == n for pupil in chosen))
            for n in RANGES
        ]
        aloud = all(pupil.aloud for pupil in chosen)
        reading = controls.button(t("dashboard.aloud"), partial(self.set_aloud, not aloud), on=aloud)
        help = stuck_on(chosen[0]) if len(chosen) == 1 else None
        return Scene(
            help.advice if help else t("dashboard.chosen", names=some(chosen)),
            [tiles],
            [parts.Group([*ranges, reading], "fills", t("dashboard.up_to")), parts.Group([*self.changes()], "fills")],
            buttons=[
                parts.Button("", "close", "icon-only", do=self.choose_all, label=t("dashboard.choose_none")),
                controls.primary(t("dashboard.send_activity"), partial(self.leader.show, "activities")),
            ],
        )

    # At a glance

    def advice(self) -> Iterator[Advice]:
        """The most pressing first."""
        room, show, present = self.room, self.leader.show, self.room.present()

        def advise(key: str, do: Action, **values: object) -> Advice:
            return Advice(t(f"dashboard.next.{key}.say", **values), t(f"dashboard.next.{key}.do", **values), do)

        if self.school.damaged:
            yield advise("damaged", self.school.forget_damaged, n=self.school.damaged)
        if room.poll:
            yield advise("question", partial(show, "projector"), n=len(room.poll.answers))
        if room.group.frozen:
            yield advise("frozen", room.freeze)
        for table in room.tables if room.is_playing and present else ():
            for seat in missing(room, table):
                do = partial(self.put_a_bot, table.number, seat)
                yield advise("missing", do, n=table.number, names=table.seats[seat])
            for pupils in (table.seats[seat] for seat in table.awaited):
                there = list(filter(room.is_here, pupils))
                if there and all(pupil.place.activity != "table" for pupil in there):
                    yield advise("elsewhere", partial(self.call_back, there[0]), n=table.number, name=there[0])
        for pupil in room.unseated():
            yield advise("unseated", partial(self.find_seat, pupil), name=pupil)
        for pupil in room.pupils.values():
            if help := self.help_for(pupil):
                yield Advice(help.advice, t("dashboard.help", name=pupil), partial(self.choose, pupil))
        if present:
            yield advise("start" if room.group.activity == "menu" else "fine", partial(show, "activities"))
        else:
            yield advise("nobody", partial(show, "projector"))

    def help_for(self, pupil: Pupil) -> Help | None:
        """On a Hub, a pupil who is not on the class's page may be at work in a notebook."""
        at_work = pupil.place.activity != "table" if self.room.is_here(pupil) else not self.school.address
        return stuck_on(pupil) if at_work else None

    def tile(self, pupil: Pupil, unseated: bool) -> Tile:
        state = "here" if self.room.is_here(pupil) else "away" if pupil.device and self.school.address else "absent"
        away = t(f"dashboard.states.{state if self.school.address else 'elsewhere'}") if state != "here" else ""
        text = away or activity_name(pupil.place.activity)
        if unseated:
            state, text = "unseated", t("dashboard.states.unseated")
        elif help := self.help_for(pupil):
            state, text = "stuck", t("dashboard.states.stuck", topic=help.topic)
        if mates := [mate for mate in self.room.mates(pupil) if mate is not pupil]:
            text = t("dashboard.with", text=text, name=mates[0])
        title = pupil.name if pupil.up_to == RANGES[-1] else t("dashboard.small_numbers", name=pupil, n=pupil.up_to)
        return Tile(title, text, state, do=partial(self.choose, pupil), on=pupil in self.chosen, repeats=True)

    def scene(self) -> Scene:
        room, is_ours, unseated = self.room, bool(self.school.address), set(self.room.unseated())
        pupils = [self.tile(pupil, pupil in unseated) for pupil in by_name(room.pupils.values())]
        tiles = Tiles(pupils, t("dashboard.tabs.pupils"))
        if self.chosen:
            return self.about_the_chosen(tiles)
        advice, *others = self.advice()
        others = others[:-1][:MORE_ADVICE]  # the last is only for when there is nothing else
        add = [controls.button(t("dashboard.add_pupils"), self.add_pupils, "plus")] if is_ours else []
        more = [
            *add,
            *([self.upload()] if is_ours else []),
            controls.button(t("dashboard.choose_all"), self.choose_all, "check"),
            controls.button(t("dashboard.new_lesson"), self.new_lesson, "again"),
        ]
        return Scene(
            advice.say,
            [tiles, parts.Group(more, "fills")] if pupils or not is_ours else [self.upload("zone"), *add],
            [*(controls.button(other.button, other.do) for other in others), *invitation(self.school, "large")[-1:]]
            if others
            else invitation(self.school, "large"),
            buttons=[controls.primary(advice.button, advice.do)],
        )


class Adding(Screen):
    def __init__(self, tab: PupilsTab) -> None:
        super().__init__()
        self.tab = tab

    def scene(self) -> Scene:
        tab, room = self.tab, self.tab.room
        typing = controls.button(t("dashboard.list.may_type"), room.toggle_typing, on=not room.group.closed)
        return Scene(
            t("dashboard.list.adding"),
            [parts.Field("names", t("dashboard.list.paste"), look="wide tall", lines=8), tab.upload("zone")],
            [typing],
            buttons=[cancel(tab.close_child), controls.primary(t("dashboard.list.add"), tab.add_names, "plus")],
        )


class Moving(Screen):
    def __init__(self, tab: PupilsTab) -> None:
        super().__init__()
        self.tab = tab

    def move_to(self, room: Room) -> None:
        for pupil in list(self.tab.chosen):
            self.tab.school.move(pupil, room)
        self.tab.close_child()

    def scene(self) -> Scene:
        tab = self.tab
        rooms = [
            controls.button(room.name, partial(self.move_to, room))
            for room in tab.leader.rooms()
            if room is not tab.room
        ]
        say = t("dashboard.moving", names=some(tab.chosen))
        return Scene(say, [parts.Group(rooms, "column scrolls")], buttons=[cancel(tab.close_child)], tone="ask")
