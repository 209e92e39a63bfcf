"""A pupil's device, in every host: who is this, the home screen, an activity."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial

from sqp_widgets.parts import Part
from sqp_widgets.scene import Frame, Scene
from workshop.school.place import Place
from workshop.school.pupil import Pupil
from workshop.school.school import School
from workshop.screens import controls
from workshop.screens.pupil import activities, home
from workshop.screens.pupil.door import Door, WhoIsHere
from workshop.screens.screen import Screen
from workshop.support.locales import LANGUAGES, speaking, t
from workshop.teaching.activity import MENU, Activity

LONGEST_TOOL = 14  # characters


class PupilShell(Screen):
    """It follows the school, which says who holds the device and where they are."""

    def __init__(self, school: School, device: str, language: str) -> None:
        """It speaks `language` until it holds a name."""
        super().__init__()
        self.school = school
        self.device = device
        self.language = language
        self.reads_aloud = lambda: any(pupil.profile.aloud for pupil in self.pupils)
        self.pupils: list[Pupil] = []
        self.pupil: Pupil | None = None  # of a pair, the one whose home screen shows
        self.ranges: list[int] = []  # the pupils' own, when their activity was opened
        self.place: Place | None = None  # what `activity_screen` was opened from
        self.activity_screen: Screen | None = None  # with none, the home screen
        self.panel: Screen | None = None  # the door, or who is here
        self.follows_path = False  # the child came by the home screen's main button
        self.screens_shown = 0
        school.watchers.add(self)

    def decision(self) -> str:
        """An action that was meant for an earlier screen is dropped."""
        return str(self.screens_shown)

    def notice(self) -> None:
        self.follow()
        super().notice()

    # Following the school

    def follow(self) -> None:
        holders = self.school.holders(self.device)
        if holders != self.pupils:
            self.change_hands(holders)
        with speaking(self.language):
            self.follow_place()
            self.show_screen(self.due())

    def follow_place(self) -> None:
        """An exercise also starts again when the teacher changes a pupil's range."""
        ranges = [pupil.profile.up_to for pupil in self.pupils]
        has_new_range = self.is_practising and ranges != self.ranges
        self.ranges = ranges
        if self.pupil and (has_new_range or self.pupils[0].presence.place is not self.place):
            self.place = self.pupils[0].presence.place
            self.panel = None
            if self.place.activity == MENU:
                self.follows_path = False
            self.activity_screen = self.screen_at(self.place, self.pupil)
            self.screens_shown += 1

    def show_screen(self, screen: Screen | None) -> None:
        if screen is self.child:
            return
        self.screens_shown += 1
        if screen:
            self.open(screen)
        else:
            self.close_child()

    def change_hands(self, holders: list[Pupil]) -> None:
        for pupil in self.pupils:
            pupil.watchers.discard(self)
        for pupil in holders:
            pupil.watchers.add(self)
        self.pupils = holders
        self.pupil = holders[0] if holders else None
        self.place = None
        self.activity_screen = None
        self.panel = None
        if self.pupil:
            self.language = self.pupil.presence.language
        self.screens_shown += 1

    @property
    def is_practising(self) -> bool:
        return self.place is not None and is_practice(self.place.activity)

    def due(self) -> Screen | None:
        """What is to be shown, if not this screen's own scene."""
        if not (self.pupil or self.panel):
            self.panel = self.door()
        return self.panel or self.activity_screen

    def door(self) -> Screen | None:
        return Door(self.school, self.enter)

    def screen_at(self, place: Place, pupil: Pupil) -> Screen | None:
        if is_practice(place.activity) and (len(self.pupils) > 1 or self.follows_path):
            return self.guided_practice(place.activity, pupil)
        return activities.open_activity(place, pupil, self.start)

    def guided_practice(self, exercise: Activity, pupil: Pupil) -> Screen:
        from workshop.screens.pupil.guided import in_turns, one_level

        if len(self.pupils) > 1:
            return in_turns(exercise, self.pupils, first=pupil)
        return one_level(exercise, pupil, partial(self.start, MENU))

    def act(self, action: object) -> None:
        with self.checking(action):
            super().act(action)
        self.save_place()

    def checking(self, action: object) -> AbstractContextManager[None]:
        return self.child.checking(action) if isinstance(self.child, Door) else nullcontext()

    def bookmark(self, place: Place) -> Place:
        return activities.bookmark(place, self.activity_screen)

    def save_place(self) -> None:
        """So that a reload or a restart finds the child where she was."""
        if self.place and (reached := self.bookmark(self.place)) != self.place:
            self.place = reached
            self.send_to(reached)

    def send_to(self, place: Place) -> None:
        self.school.devices.send(dict.fromkeys(self.pupils, place))

    # What the child does

    def switch_language(self, language: str) -> None:
        self.language = language
        for pupil in self.pupils:
            pupil.presence.language = language
        self.school.devices.save(self.pupils)

    def enter(self, pupil: Pupil) -> None:
        self.school.devices.lend(self.device, pupil, self.language)
        self.follow()

    def start(self, activity: Activity) -> None:
        self.send_to(Place(activity))

    def go_on(self, activity: Activity) -> None:
        self.follows_path = True
        self.start(activity)

    def look_as(self, index: int) -> None:
        self.pupil = self.pupils[index]

    def who_is_here(self) -> None:
        if self.pupil is self.school.roll.guest:
            self.school.devices.release(self.pupils)
            return
        if self.panel:
            self.panel = None
        else:
            self.panel = WhoIsHere(self.school, self.pupils, self.enter, self.who_is_here)
        self.follow()

    # What the child sees

    def home(self, more: Sequence[Part] = (), first: Part | None = None) -> Scene:
        assert self.pupil
        return home.scene(self.pupil, self.start, self.go_on, [*more, *self.pair_buttons()], first)

    def pair_buttons(self) -> list[Part]:
        """Each child of a pair can look at her own stars."""
        if len(self.pupils) < 2:
            return []
        return [
            controls.button(pupil.name, partial(self.look_as, index), "star", on=pupil is self.pupil)
            for index, pupil in enumerate(self.pupils)
        ]

    def language_tool(self, language: str) -> Part:
        with speaking(language):
            return controls.tool(t("words.language"), partial(self.switch_language, language))

    def name_tools(self) -> list[Part]:
        if not (self.pupil and self.school.host.identity.has_door):
            return []
        if len(self.pupils) > 1:
            return [controls.icon_tool(t("room.who_is_here"), self.who_is_here, "person")]
        name = self.pupil.name or t("room.who_plays")
        if len(name) > LONGEST_TOOL:
            name = f"{name[: LONGEST_TOOL - 1]}…"
        return [controls.tool(name, self.who_is_here, "person")]

    def frame(self) -> Frame:
        if not (self.pupil and self.child):
            languages = [self.language_tool(other) for other in LANGUAGES if other != self.language]
            return Frame(title="Six qui prend", tools=[*self.name_tools(), *languages])
        if self.child is not self.activity_screen:
            return Frame(tools=[] if self.panel else self.name_tools())
        # The next child to pick the device up must see whose stars these are. A game shows who plays.
        whose = self.name_tools() if self.is_practising else []
        return Frame(tools=[*whose, controls.icon_tool(t("room.menu"), partial(self.start, MENU), "home")])


def is_practice(activity: Activity) -> bool:
    return activity.kind == "exercise" and activities.exists(activity) and not activity.is_homework
