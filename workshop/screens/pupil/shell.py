"""A pupil's device, in every host: who is this, the home screen, an activity."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import partial

from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Frame, Scene
from workshop.school.pupil import Place, Pupil
from workshop.school.school import School
from workshop.screens import controls
from workshop.screens.learn.practice import Practice
from workshop.screens.pupil import home
from workshop.screens.pupil.activities import open_activity, page_of
from workshop.screens.pupil.door import Door, WhoIsHere
from workshop.screens.pupil.turns import TakingTurns
from workshop.screens.screen import Screen
from workshop.support.locales import LANGUAGES, speaking, t
from workshop.teaching.progress import STARS

LONGEST_TOOL = 14  # characters


class PupilShell(Screen):
    """It follows the school, which says who holds the device and where they are."""

    def __init__(self, school: School, device: str, code: str) -> None:
        """`code` is its language until it holds a name."""
        super().__init__()
        self.school, self.device, self.language = school, device, code
        self.reads_aloud = lambda: any(pupil.profile.aloud for pupil in self.pupils)
        self.pupils: list[Pupil] = []
        self.pupil: Pupil | None = None  # of a pair, the one whose home screen shows
        self.ranges: list[int] = []
        self.place: Place | None = None  # what `activity` was opened from
        self.activity: Screen | None = None  # with none, the home screen
        self.panel: Screen | None = None  # the door, or who is here
        self.following = False  # the child came by the home screen's main button
        self.changes = 0  # of child: an action that was meant for the last one is dropped
        school.watchers.add(self)

    def decision(self) -> str:
        return str(self.changes)

    def notice(self) -> None:
        self.follow()
        super().notice()

    # Following the school

    def follow(self) -> None:
        if (holders := self.school.holders(self.device)) != self.pupils:
            self.change_hands(holders)
        with speaking(self.language):
            ranges, self.ranges = self.ranges, [pupil.profile.up_to for pupil in self.pupils]
            resized = ranges != self.ranges and isinstance(self.activity, Practice | TakingTurns)
            if self.pupil and (resized or self.pupils[0].place is not self.place):
                self.place, self.panel = self.pupils[0].place, None
                self.following &= self.place.activity != "menu"
                self.activity = self.activity_at(self.place, self.pupil)
                self.changes += 1
            if (child := self.due()) is not self.child:
                self.changes += 1
                self.open(child) if child else self.close_child()

    def change_hands(self, holders: list[Pupil]) -> None:
        for pupil in self.pupils:
            pupil.watchers.discard(self)
        for pupil in holders:
            pupil.watchers.add(self)
        self.pupils, self.pupil = holders, next(iter(holders), None)
        self.place = self.activity = self.panel = None
        self.language, self.changes = self.pupil.language if self.pupil else self.language, self.changes + 1

    def due(self) -> Screen | None:
        """What is to be shown, if not this screen's own scene."""
        self.panel = self.panel or (None if self.pupil else self.door())
        return self.panel or self.activity

    def door(self) -> Screen | None:
        return Door(self.school, self.enter)

    def activity_at(self, place: Place, pupil: Pupil) -> Screen | None:
        activity = open_activity(place.activity, pupil, self.start, place.page)
        if isinstance(activity, Practice) and len(self.pupils) > 1:
            pupils = sorted(self.pupils, key=lambda other: other is not pupil)
            return TakingTurns(pupils, partial(self.turn, activity.kind))
        if isinstance(activity, Practice) and self.following:
            activity.after_question = partial(self.leave_after, activity, activity.progress.stars.count(STARS))
        return activity

    def turn(self, kind: str, pupil: Pupil, end_turn: Action) -> Screen:
        practice = Practice(kind, pupil)
        practice.after_question = end_turn
        return practice

    def leave_after(self, practice: Practice, levels: int) -> None:
        """A child who only presses the main button is led back to the path at the end of each level."""
        if practice.progress.stars.count(STARS) > levels:
            self.start("menu")

    def page(self, place: Place) -> int:
        return page_of(place.activity, self.activity)

    def act(self, action: object) -> None:
        """Each page is stored, so that a restart finds the child there."""
        with self.checking(action):
            super().act(action)
        self.keep_page()

    def checking(self, action: object) -> AbstractContextManager[None]:
        return self.child.checking(action) if isinstance(self.child, Door) else nullcontext()

    def keep_page(self) -> None:
        if self.place and (page := self.page(self.place)) != self.place.page:
            self.place = replace(self.place, page=page)
            self.school.devices.send(dict.fromkeys(self.pupils, self.place))

    # What the child does

    def switch_language(self, code: str) -> None:
        self.language = code
        for pupil in self.pupils:
            pupil.language = code
        self.school.devices.keep(self.pupils)

    def enter(self, pupil: Pupil) -> None:
        self.school.devices.lend(self.device, pupil, self.language)
        self.follow()

    def start(self, activity: str) -> None:
        self.school.devices.send(dict.fromkeys(self.pupils, Place(activity)))

    def go_on(self, activity: str) -> None:
        self.following = True
        self.start(activity)

    def look_as(self, index: int) -> None:
        self.pupil = self.pupils[index]

    def who_is_here(self) -> None:
        if self.pupil is self.school.roll.guest:
            self.school.devices.release(self.pupils)
        else:
            self.panel = None if self.panel else WhoIsHere(self.school, self.pupils, self.enter, self.who_is_here)
            self.follow()

    # What the child sees

    def home(self, more: Sequence[Part] = (), first: Part | None = None) -> Scene:
        assert self.pupil
        pair = [
            controls.button(pupil.name, partial(self.look_as, n), "star", pupil is self.pupil)
            for n, pupil in enumerate(self.pupils)
        ]
        return home.scene(self.pupil, self.start, self.go_on, [*more, *pair * (len(pair) > 1)], first)

    def language_tool(self, code: str) -> Part:
        with speaking(code):
            return controls.tool(t("words.language"), partial(self.switch_language, code))

    def name_tools(self) -> list[Part]:
        """A Hub says who is here."""
        if not self.pupil or self.school.host.on_hub:
            return []
        if len(self.pupils) > 1:
            return [controls.icon_tool(t("room.who_is_here"), self.who_is_here, "person")]
        name = self.pupil.name or t("room.who_plays")
        short = f"{name[: LONGEST_TOOL - 1]}…" if name[LONGEST_TOOL:] else name
        return [controls.tool(short, self.who_is_here, "person")]

    def frame(self) -> Frame:
        if not (self.pupil and self.child):
            languages = [self.language_tool(code) for code in LANGUAGES if code != self.language]
            return Frame(title="Six qui prend", tools=[*self.name_tools(), *languages])
        if self.child is not self.activity:
            return Frame(tools=[] if self.panel else self.name_tools())
        # The next child to pick the device up must see whose stars these are. A game shows who plays.
        whose = self.name_tools() if isinstance(self.child, Practice | TakingTurns) else []
        return Frame(tools=[*whose, controls.icon_tool(t("room.menu"), partial(self.start, "menu"), "home")])
