"""Two children on one device."""

from collections.abc import Callable, Sequence
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Action
from sqp_widgets.scene import Chip, Frame, Scene
from workshop.school.naming import by_name
from workshop.school.pupil import Pupil
from workshop.screens.screen import Screen
from workshop.support.locales import t


class TakingTurns(Screen):
    """Before each question, one of them says that it is theirs."""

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


class Handover(Screen):
    """Between two tables, so that neither child sees the other's hand."""

    def __init__(self, pupils: Sequence[Pupil], then: Action) -> None:
        super().__init__()
        self.name = t("room.pair", names=pupils)
        self.then = then

    def scene(self) -> Scene:
        show = parts.Button(t("screens.show_my_cards"), look="reveal", do=self.then)
        return Scene(t("screens.pass_to", name=self.name), [parts.Poster(t("screens.your_go", name=self.name)), show])
