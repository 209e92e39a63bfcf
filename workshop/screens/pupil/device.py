"""A pupil's device: the class code, a name or two, then the lessons, the exercises and a seat."""

import hmac
from contextlib import nullcontext, suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Frame, Scene
from workshop.game import saved
from workshop.game.game import Game
from workshop.school.records import CODE_LENGTH, Place, Pupil
from workshop.school.room import Room
from workshop.school.school import School
from workshop.school.shared_table import SharedTable
from workshop.screens import controls, home
from workshop.screens.league import MyBot
from workshop.screens.learn.lesson import Lesson
from workshop.screens.learn.practice import Practice
from workshop.screens.play.one_device import OneDevice
from workshop.screens.play.seat import CardSeat, Seat, seat_at
from workshop.screens.play.table import Offers, Table
from workshop.screens.pupil.door import Door, TakingTurns, WhoIsHere
from workshop.screens.pupil.poll import Ballots
from workshop.screens.screen import Screen
from workshop.strategy.bots import BUILT_IN
from workshop.support.errors import GameError
from workshop.support.locales import LANGUAGES, speaking, t
from workshop.teaching.progress import Progress

LONGEST_TOOL = 14  # characters


@dataclass
class RoomKeeper:
    room: Room
    pupil: Pupil

    def load(self, kind: str) -> Progress:
        return deepcopy(self.pupil.progress.get(kind, Progress()))

    def save(self, kind: str, progress: Progress) -> None:
        self.room.report(self.pupil, kind, progress)


class Device(Screen):
    def __init__(self, school: School, device: str, code: str) -> None:
        """`code` is its language until it holds a name."""
        super().__init__()
        self.school, self.device, self.language = school, device, code
        self.given_code, self.wrong_codes = "", 0
        self.has_bot = False
        self.room = school.room_of(device)
        self.pupils: list[Pupil] = []
        self.pupil: Pupil | None = None  # of a pair, the one whose home screen shows
        self.ranges: list[int] = []
        self.place: Place | None = None  # what `activity` was opened from
        self.activity: Screen | None = None  # with none, the home screen
        self.panel: Screen | None = None  # the door, or who is here
        self.ballots: Ballots | None = None
        self.changes = 0  # of child: an action that was meant for the last one is dropped
        school.watchers.add(self)
        self.room.watchers.add(self)
        self.follow()

    @property
    def is_admitted(self) -> bool:
        return bool(self.pupil) or hmac.compare_digest(self.given_code.encode(), self.school.settings.code.encode())

    def decision(self) -> str:
        return str(self.changes)

    def notice(self) -> None:
        self.follow()
        super().notice()

    # Following the room

    def follow(self) -> None:
        """Catch up: who we are, where the leader has sent us, and any question to the class."""
        room = self.school.room_of(self.device)
        if room is not self.room or room.holders.get(self.device, []) != self.pupils:
            self.change_hands(room)
        with speaking(self.language):
            ranges, self.ranges = self.ranges, [pupil.up_to for pupil in self.pupils]
            resized = ranges != self.ranges and isinstance(self.activity, Practice | TakingTurns)
            if self.pupil and (resized or self.pupils[0].place is not self.place):
                self.place, self.panel = self.pupils[0].place, None
                self.activity = self.activity_at(self.place)
            if (child := self.due()) is not self.child:
                self.changes += 1
                self.open(child) if child else self.close_child()

    def change_hands(self, room: Room) -> None:
        for watched in (self.room, *self.pupils):
            watched.watchers.discard(self)
        self.room, self.pupils = room, list(room.holders.get(self.device, []))
        for watched in (room, *self.pupils):
            watched.watchers.add(self)
        self.pupil = next(iter(self.pupils), None)
        self.place = self.activity = self.panel = self.ballots = None
        self.changes += 1
        if self.pupil:
            self.language, self.given_code = self.pupil.language, self.school.settings.code

    def due(self) -> Screen | None:
        room = self.room
        if not self.pupil:
            self.panel = (self.panel or Door(room, self.enter)) if self.is_admitted and self.school.address else None
            return self.panel
        if room.group.frozen:
            return None
        if room.poll and not (self.ballots and self.ballots.poll is room.poll):
            self.ballots, self.panel = Ballots(room, room.poll, self.pupils), None
        return self.panel or (self.ballots if room.poll else self.activity or self.my_bot(self.pupils[0]))

    def my_bot(self, pupil: Pupil) -> Screen | None:
        """It takes the place of the home screen."""
        league, shown = self.room.league, self.child
        if not (self.has_bot and league.has_bot(pupil.id)):
            return None
        return shown if isinstance(shown, MyBot) and shown.pupil_id == pupil.id else MyBot(league, pupil.id)

    def player(self, pupil: Pupil) -> home.Player:
        return home.Player(pupil.name, RoomKeeper(self.room, pupil))

    def my_table(self) -> tuple[SharedTable, Pupil] | None:
        seated = ((self.room.table_of(pupil), pupil) for pupil in filter(None, [self.pupil, *self.pupils]))
        return next(((table, pupil) for table, pupil in seated if table), None)

    def activity_at(self, place: Place) -> Screen | None:
        assert self.pupil
        if place.activity == "table":
            return seat_at(*mine, sheets_read=place.page) if (mine := self.my_table()) else None
        if place.game:
            with suppress(GameError):  # then it starts afresh
                game = saved.replay(place.game, BUILT_IN, "")
                assert isinstance(game, Game)
                return Table(OneDevice(game), Offers(again=partial(self.start, place.activity)))
        activity = home.activity(place.activity, self.player(self.pupil), self.start)
        if isinstance(activity, Lesson) and 0 < place.page <= len(activity.pages):
            activity.go_to(place.page)
        if not isinstance(activity, Practice):
            return activity
        pupils = sorted(self.pupils, key=lambda pupil: pupil is not self.pupil)
        practice = partial(self.practice, activity.kind)
        return TakingTurns(pupils, practice) if len(pupils) > 1 else practice(self.pupil, None)

    def practice(self, kind: str, pupil: Pupil, end_turn: Action | None) -> Screen:
        practice = Practice(kind, RoomKeeper(self.room, pupil), up_to=pupil.up_to)
        practice.after_question = end_turn
        return practice

    def act(self, action: object) -> None:
        """Each page and each move is stored, so that a restart finds the child there."""
        with self.child.checking(action) if isinstance(self.child, Door) else nullcontext():
            super().act(action)
        activity, place = self.activity, self.place
        if place and isinstance(activity, Lesson | Seat):
            place = replace(place, page=activity.index if isinstance(activity, Lesson) else activity.sheets_read)
        elif place and isinstance(activity, Table):
            game = saved.record_of(activity.game, BUILT_IN)
            assert isinstance(game, saved.GameRecord)
            place = place if place.game and place.game.rounds == game.rounds else replace(place, game=game)
        if place and place != self.place:
            self.place = place
            self.room.keep(self.room.put(self.pupils, place))

    # What the child does

    def switch_language(self, code: str) -> None:
        self.language = code
        for pupil in self.pupils:
            pupil.language = code
        self.room.keep_pupils(*self.pupils) if self.pupils else None

    def try_code(self) -> None:
        self.given_code = "".join(self.fields.get("code", "").upper().split())[:20]
        if not self.is_admitted:
            self.wrong_codes += 1
            raise GameError(t("room.wrong_code"))
        self.follow()

    def enter(self, pupil: Pupil) -> None:
        self.room.lend(self.device, pupil, self.language)
        self.follow()

    def start(self, activity: str) -> None:
        assert self.pupil
        self.room.send_some([self.pupil], activity)

    def look_as(self, pupil: Pupil) -> None:
        self.pupil = pupil

    def who_is_here(self) -> None:
        self.panel = None if self.panel else WhoIsHere(self.room, self.pupils, self.enter, self.who_is_here)
        self.follow()

    # What the child sees

    def scene(self) -> Scene:
        if not (self.pupil or self.school.address):
            return Scene(t("room.remote.refused.pupil"), [parts.Poster("Six qui prend")])
        if not self.pupil:
            code = parts.Field(
                "code", t("room.code"), look="wide", do=self.try_code, longest=CODE_LENGTH * 2, eager=True
            )
            onward = controls.next_button(self.try_code)
            return Scene(t("room.enter_code"), [parts.Poster("Six qui prend")], [code], buttons=[onward])
        if self.room.group.frozen:
            return Scene(t("room.frozen"), [parts.Poster(t("room.look_up"))])
        mine = self.my_table()
        pair = [controls.button(p.name, partial(self.look_as, p), "star", p is self.pupil) for p in self.pupils]
        more: list[Part] = [parts.Group(pair)] if len(pair) > 1 else []
        table = controls.primary(t("room.my_table"), partial(self.start, "table"), "play")
        is_due = mine and self.room.group.activity == "table"
        if mine and not is_due and not mine[0].game.over:
            more.append(replace(table, look=None))
        scene = home.scene(self.player(self.pupil), self.start, more, table if is_due else None)
        return replace(scene, say=t("room.no_seat_yet")) if self.room.is_playing and not mine else scene

    def language_tool(self, code: str) -> Part:
        with speaking(code):
            return controls.tool(t("words.language"), partial(self.switch_language, code), on=code == self.language)

    def name_tools(self) -> list[Part]:
        """A Hub says who is here."""
        if not (self.pupil and self.school.address):
            return []
        if len(self.pupils) > 1:
            return [controls.icon_tool(t("room.who_is_here"), self.who_is_here, "person")]
        name = self.pupil.name
        return [
            controls.tool(f"{name[: LONGEST_TOOL - 1]}…" if name[LONGEST_TOOL:] else name, self.who_is_here, "person")
        ]

    def frame(self) -> Frame:
        return replace(self.top_bar(), aloud=any(pupil.aloud for pupil in self.pupils))

    def top_bar(self) -> Frame:
        if self.pupil and self.room.group.frozen:
            return Frame(title=t("room.pair", names=self.pupils))
        if self.child is None or not self.pupil:
            return Frame(title="Six qui prend", tools=[*map(self.language_tool, LANGUAGES), *self.name_tools()])
        if self.child is not self.activity:
            return Frame(tools=[] if self.panel else self.name_tools())
        menu = controls.icon_tool(t("room.menu"), partial(self.start, "menu"), "home")
        if isinstance(self.child, Seat | Table):  # a game shows who plays, and has many tools
            return Frame(
                tools=[menu],
                for_bot=self.child.for_a_bot() if self.has_bot and isinstance(self.child, CardSeat) else None,
            )
        return Frame(tools=[*self.name_tools(), menu])
