"""Saying who you are, and who else is on the device."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Frame, Scene, Tone
from workshop.school.lists.matching import Listing
from workshop.school.naming import alike, words_of
from workshop.school.pupil import Pupil
from workshop.school.school import School
from workshop.screens import controls
from workshop.screens.pupil.home import stars_of
from workshop.screens.screen import Screen
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.names import LONGEST_NAME, as_name, visible


class Door(Screen):
    """It is not redrawn when another child comes in, so the names stay still under a finger."""

    def __init__(
        self, school: School, enter: Callable[[Pupil], None], leave: Action | None = None, guest: bool = False
    ) -> None:
        """With `guest`, one may also play with no name."""
        super().__init__()
        self.school = school
        self.enter = enter
        self.leave = leave
        self.guest = guest
        self.wanted: Pupil | None = None  # asked for, while another device had the name
        self.typed = ""  # a name that looks like somebody's, or that the leader has removed
        self.takes_guests_work = False  # what was won with no name goes to the name that is being added
        self.tapped: str | None = None  # while a tap is checked, only that name is drawn, however long the list
        school.devices.watchers.add(self)
        self.notice()

    def notice(self) -> None:
        roll = self.school.roll
        pupils = self.school.at_the_door()
        self.named = {label: pupil for pupil, label in roll.labels(pupils).items()}
        self.free = {pupil for pupil in pupils if not pupil.presence.device}
        groups = {self.school.current.id, *(pupil.group for pupil in pupils)}
        self.closed = any(roll.groups[id].closed for id in groups)
        super().notice()

    @contextmanager
    def checking(self, action: object) -> Iterator[None]:
        name = str(action.get("do")) if isinstance(action, dict) else ""
        self.tapped = name.removeprefix("claim ") if name.startswith("claim ") else None
        try:
            yield
        finally:
            self.tapped = None

    def claim(self, label: str) -> None:
        self.wanted = self.named[label]
        self.typed = ""
        if self.wanted.presence.device or not self.school.roll.has(self.wanted):
            self.notice()
        else:
            self.enter(self.wanted)

    def was_removed(self) -> bool:
        return self.school.roll.groups[self.school.current.id].has_lost(Listing.of(self.typed))

    def look_up(self) -> None:
        """A name is added only if it looks like nobody's."""
        self.notice()
        if not (name := visible(self.fields.get("name", ""))):
            raise GameError(t("room.type_name"))
        self.wanted = None
        self.typed = as_name(name)
        if not (alike(name, self.named.values()) or self.was_removed()):
            self.add()

    def add(self) -> None:
        pupil = self.school.add_typed(self.typed)
        if self.takes_guests_work:
            self.school.give_guests_work(pupil)
        self.enter(pupil)

    def retype(self) -> None:
        self.typed = ""

    def toggle_claim(self) -> None:
        self.takes_guests_work = not self.takes_guests_work

    def play_with_no_name(self) -> None:
        self.enter(self.school.roll.guest)

    def names(self, pupils: Collection[Pupil]) -> Part:
        if self.tapped is None:
            labels = [label for label, pupil in self.named.items() if pupil in pupils]
        else:
            labels = [self.tapped] if self.tapped in self.named else []
        if not labels:
            return parts.Poster("Six qui prend")
        return parts.Group([self.name_button(label) for label in labels], "names")

    def name_button(self, label: str) -> Part:
        """A tap on a name that another device has just taken gets through, so that the child is told why."""
        can_claim = self.named[label] in self.free or label == self.tapped
        claim = partial(self.claim, label) if can_claim else None
        return parts.Button(label, do=claim, confirm=t("room.i_am", name=label))

    def suggestions(self, found: Sequence[Pupil]) -> Scene:
        is_in_use = any(words_of(pupil.name) == words_of(self.typed) for pupil in found)
        side: list[Part] = []
        if is_in_use:
            side.append(parts.Text(t("room.add_a_letter"), "aside"))
        elif not self.was_removed():
            side.append(controls.button(t("room.i_am_new", name=self.typed), self.add, "plus"))
        buttons = [
            replace(controls.back_button(self.retype), repeats=None),
            controls.confirm_button(t("room.your_name")),
        ]
        say = t("room.is_it_you" if self.free.intersection(found) else "room.name_taken", name=self.typed)
        return Scene(say, [self.names(found)], side, buttons=buttons, tone="ask")

    def instruction(self) -> tuple[str, Tone]:
        if self.wanted and self.wanted.presence.device:
            return t("room.name_taken", name=self.wanted), "oops"
        if self.typed and self.was_removed():
            return t("room.was_removed", name=self.typed), "oops"
        if self.closed:
            return t("room.tap_name"), "plain"
        return t("room.tap_or_type" if self.free else "room.type_name"), "plain"

    def scene(self) -> Scene:
        if self.typed and (found := alike(self.typed, self.named.values())):
            return self.suggestions(found)
        say, tone = self.instruction()
        back = [controls.back_button(self.leave)] if self.leave else []
        side: list[Part] = [controls.button(t("room.no_name"), self.play_with_no_name)] if self.guest else []
        if self.closed:
            everybody = self.names(set(self.named.values()))
            confirm = controls.confirm_button(t("room.your_name"))
            return Scene(say, [everybody], side, buttons=[*back, confirm], tone=tone)
        if self.guest and (won := sum(stars_of(self.school.roll.guest).values())):
            side.insert(0, controls.button(t("room.mine", n=won), self.toggle_claim, "star", on=self.takes_guests_work))
        typed = self.fields.get("name", "")
        field = parts.Field(
            "name", t("room.first_name"), typed, "wide", self.look_up, LONGEST_NAME, eager=not self.free
        )
        onward = controls.next_button(self.look_up, confirms=True)
        return Scene(say, [self.names(self.free)], [field, *side], buttons=[*back, onward], tone=tone)


class WhoIsHere(Screen):
    """Giving a name back, handing the device on, and sharing it."""

    def __init__(self, school: School, pupils: Sequence[Pupil], enter: Callable[[Pupil], None], leave: Action) -> None:
        super().__init__()
        self.school = school
        self.pupils = pupils
        self.enter = enter
        self.leave = leave

    def share(self) -> None:
        self.open(Door(self.school, self.enter, self.close_child))

    def hand_on(self) -> None:
        self.school.devices.release(self.pupils)

    def scene(self) -> Scene:
        alone = len(self.pupils) == 1
        choices = []
        for index, pupil in enumerate(self.pupils):
            text = t("room.not_me") if alone else t("room.leaves", name=pupil)
            choices.append(controls.button(text, partial(self.give_back, index), "close"))
        if alone:
            choices.append(controls.button(t("room.we_are_two"), self.share, "plus"))
        choices.append(controls.button(t("room.hand_on"), self.hand_on, "skip"))
        return Scene(
            t("room.who_is_here"),
            [parts.Poster(t("room.pair", names=self.pupils))],
            [parts.Group(choices, "column")],
            buttons=[controls.primary(t("room.it_is_me" if alone else "room.it_is_us"), self.leave, "check")],
        )

    def give_back(self, index: int) -> None:
        self.school.give_back(self.pupils[index])

    def frame(self) -> Frame:
        return Frame(title=t("room.who_is_with_you") if self.child else "Six qui prend")
