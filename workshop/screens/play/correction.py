"""Put right a card that was entered by mistake, and leave the others as they are."""

from sqp_widgets import parts
from sqp_widgets.parts import Action
from sqp_widgets.scene import Frame, Scene
from workshop.game.board import ROWS
from workshop.game.refereed import Refereed
from workshop.screens import controls
from workshop.screens.screen import Screen
from workshop.support.locales import t


class Correction(Screen):
    def __init__(self, game: Refereed, leave: Action) -> None:
        super().__init__()
        self.game, self.leave = game, leave

    def correct(self) -> None:
        typed = [self.fields.get(f"card{n}", "") for n in range(len(self.game.last_entered))]
        self.game.correct(list(map(controls.whole_number, typed)))
        self.leave()

    def scene(self) -> Scene:
        cards = self.game.last_entered
        owners = ROWS if cards == self.game.round.laid else self.game.names
        fields = [
            parts.Field(f"card{n}", owner, str(card), "entered", self.correct, longest=3, numeric="numeric")
            for n, (owner, card) in enumerate(zip(owners, cards, strict=False))
        ]
        confirm = controls.primary(t("referee.enter"), self.correct, "check")
        return Scene(t("referee.which_is_wrong"), [parts.Group(fields, "box")], buttons=[confirm])

    def frame(self) -> Frame:
        return Frame(title=t("referee.correct"), tools=[controls.tool(t("screens.close"), self.leave, "close")])
