"""Put right a card that was entered by mistake, and leave the others as they are."""

from sqp_widgets.parts import Action
from sqp_widgets.scene import Frame, Scene
from workshop.game.board import ROWS
from workshop.game.refereed import Refereed
from workshop.screens import controls
from workshop.screens.play.card_boxes import boxes, keypad, typed_cards
from workshop.screens.screen import Screen
from workshop.support.locales import t


class Correction(Screen):
    def __init__(self, game: Refereed, leave: Action) -> None:
        super().__init__()
        self.game = game
        self.leave = leave

    def correct(self) -> None:
        self.game.correct(typed_cards(self.fields, len(self.game.last_entered)))
        self.leave()

    def scene(self) -> Scene:
        cards = self.game.last_entered
        owners = list(ROWS) if cards == self.game.round.laid else self.game.names
        confirm = controls.primary(t("referee.enter"), self.correct, "check")
        filled = boxes(owners, list(map(str, cards)), self.correct)
        return Scene(t("referee.which_is_wrong"), [filled], [keypad()], buttons=[confirm])

    def frame(self) -> Frame:
        return Frame(title=t("referee.correct"), tools=[controls.tool(t("screens.close"), self.leave, "close")])
