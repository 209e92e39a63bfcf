"""Saying who you are, and who else is on the device."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Chip, Frame, Scene, Tone
from workshop.game.setup import LONGEST_NAME
from workshop.school.records import MOST_PUPILS, Listing, Pupil
from workshop.school.room import Room
from workshop.screens import controls
from workshop.screens.screen import Screen
from workshop.support.errors import GameError
from workshop.support.locales import t


@lru_cache(4 * MOST_PUPILS)
def letters(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))


def by_name(pupils: Iterable[Pupil]) -> list[Pupil]:
    return sorted(pupils, key=lambda pupil: letters(pupil.name))


class Door(Screen):
    """It is not redrawn when another child comes in, so the names stay still under a finger."""

    def __init__(self, room: Room, enter: Callable[[Pupil], None], leave: Action | None = None) -> None:
        super().__init__()
        self.room, self.enter, self.leave = room, enter, leave
        self.wanted: Pupil | None = None  # asked for, while another device had the name
        self.barred = ""  # typed, after the leader had removed it
        self.free: set[Pupil] = set()
        self.tapped: str | None = None  # while a tap is checked, only that name is drawn, however long the list
        room.door.watchers.add(self)
        self.notice()

    def notice(self) -> None:
        self.free = {pupil for pupil in self.room.pupils.values() if not pupil.device}
        super().notice()

    def claim(self, pupil: Pupil | None = None) -> None:
        self.wanted, self.barred = None, ""
        pupil = pupil or self.typed()
        if pupil and pupil.device:
            self.wanted = pupil
            self.notice()
        elif pupil:
            self.enter(pupil)

    @contextmanager
    def checking(self, action: object) -> Iterator[None]:
        self.tapped = str(action.get("do")).removeprefix("claim ") if isinstance(action, dict) else None
        try:
            yield
        finally:
            self.tapped = None

    def typed(self) -> Pupil | None:
        if not (name := " ".join(self.fields.get("name", "").split())):
            raise GameError(t("room.type_name"))
        if pupil := self.room.find(name):
            return pupil
        if self.room.was_removed(Listing.of(name)):
            self.barred = name
            return None
        pupil = self.room.new_pupil(name)
        pupil.typed = True
        return pupil

    def button(self, pupil: Pupil) -> Part:
        do = partial(self.claim, pupil) if pupil in self.free or self.tapped else None  # or be told that it is taken
        return parts.Button(pupil.name, do=do, confirm=t("room.i_am", name=pupil))

    def scene(self) -> Scene:
        closed = self.room.group.closed
        pupils: Iterable[Pupil] = self.room.pupils.values() if closed else self.free
        if self.tapped is not None:
            pupils = filter(None, [self.room.find(self.tapped)])
        names = [self.button(pupil) for pupil in by_name(pupils)]
        say = t("room.tap_name" if closed else "room.tap_or_type" if names else "room.type_name")
        tone: Tone = "plain"
        if self.wanted and self.wanted.device:
            say, tone = t("room.name_taken" if closed else "room.typed_name_taken", name=self.wanted), "oops"
        elif self.barred and self.room.was_removed(Listing.of(self.barred)):
            say, tone = t("room.was_removed", name=self.barred), "oops"
        main = [parts.Group(names, "names") if names else parts.Poster("Six qui prend")]
        back = [controls.back_button(self.leave)] if self.leave else []
        if closed:
            return Scene(say, main, buttons=[*back, controls.confirm_button(t("room.your_name"))], tone=tone)
        field = parts.Field(
            "name", t("room.first_name"), look="wide", do=self.claim, longest=LONGEST_NAME, eager=not names
        )
        return Scene(say, main, [field], buttons=[*back, controls.next_button(self.claim, confirms=True)], tone=tone)


class WhoIsHere(Screen):
    """Giving a name back, handing the device on, and sharing it."""

    def __init__(self, room: Room, pupils: Sequence[Pupil], enter: Callable[[Pupil], None], leave: Action) -> None:
        super().__init__()
        self.room, self.pupils, self.enter, self.leave = room, pupils, enter, leave

    def share(self) -> None:
        self.open(Door(self.room, self.enter, self.close_child))

    def hand_on(self) -> None:
        self.room.free(*self.pupils)

    def scene(self) -> Scene:
        alone = len(self.pupils) == 1
        choices = [
            controls.button(
                t("room.not_me") if alone else t("room.leaves", name=pupil), partial(self.room.disown, pupil), "close"
            )
            for pupil in self.pupils
        ]
        choices += [controls.button(t("room.we_are_two"), self.share, "plus")] * alone
        choices.append(controls.button(t("room.hand_on"), self.hand_on, "skip"))
        return Scene(
            t("room.who_is_here"),
            [parts.Poster(t("room.pair", names=self.pupils))],
            [parts.Group(choices, "column")],
            buttons=[controls.primary(t("room.it_is_me" if alone else "room.it_is_us"), self.leave, "check")],
        )

    def frame(self) -> Frame:
        return Frame(title=t("room.who_is_with_you") if self.child else "Six qui prend")


class TakingTurns(Screen):
    """Two children on one device: before each question, one of them says that it is theirs."""

    def __init__(self, pupils: Sequence[Pupil], screen_for: Callable[[Pupil, Action], Screen]) -> None:
        """`screen_for` is also given what to call when that child's turn is over."""
        super().__init__()
        self.pupils = list(pupils)  # whose turn it is comes first
        self.screens = {pupil: screen_for(pupil, self.end_turn) for pupil in pupils}

    def take_turn(self, pupil: Pupil) -> None:
        self.pupils.sort(key=lambda other: other is not pupil)
        self.open(self.screens[pupil])

    def end_turn(self) -> None:
        self.pupils.reverse()
        self.close_child()

    def scene(self) -> Scene:
        names = [
            parts.Button(
                pupil.name, "person", "name", do=partial(self.take_turn, pupil), on=pupil is self.pupils[0] or None
            )
            for pupil in by_name(self.pupils)
        ]
        return Scene(t("room.whose_turn", name=self.pupils[0]), [parts.Group(names, "felt")], tone="ask")

    def frame(self) -> Frame:
        answering = Chip(True, t("room.answering", name=self.pupils[0]), "person")
        return Frame(strip=[answering]) if self.child else Frame(title=t("room.taking_turns"))
