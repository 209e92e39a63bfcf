"""A game on one device: one person against bots, or several who pass it round."""

from functools import partial

from workshop.game.drawing import Part, cards_part
from workshop.game.game import Game
from workshop.locales import t
from workshop.screens import parts
from workshop.screens.screen import Action, Scene
from workshop.screens.table import Table
from workshop.screens.turns import seats_part


class Play(Table):
    def __init__(self, game: Game, again: Action | None = None) -> None:
        super().__init__(game, again)
        self.uncovered: tuple[str, str] | None = None  # whose hand is shown, and for which decision

    @property
    def viewer(self) -> str | None:
        """The person whose hand may be on screen."""
        if len(self.game.people) == 1:
            return self.game.people[0]
        name = next(iter(self.game.waiting_for), None)
        return name if self.uncovered == (name, self.game.decision) else None

    def uncover(self, name: str) -> None:
        self.uncovered = (name, self.game.decision)

    def play(self, card: int) -> None:
        self.move(lambda: self.game.play(card, self.viewer))

    def in_hand(self) -> list[Part]:
        return [cards_part(self.game.hand(self.viewer) if self.viewer else ()) | {"look": "hand"}]

    def seats(self, focus: str | None) -> Part:
        ready = {label: card is not None for label, card in zip(self.labels, self.game.round.chosen, strict=True)}
        return seats_part(dict.fromkeys(self.labels), self.scores, focus, ready)

    def choosing(self) -> Scene:
        name = self.game.waiting_for[0]
        if self.viewer is None:
            show = parts.primary(t("screens.show_my_cards"), partial(self.uncover, name))
            cover = parts.poster(t("screens.your_go", name=name))
            return Scene(t("screens.pass_to", name=name), [cover], [self.seats(name)], self.in_hand(), [show])
        return Scene(
            t("screens.choose_a_card", name=name),
            [self.board()],
            [self.seats(name)],
            [parts.offer_cards(self.in_hand()[0], self.play, "screens.play_card")],
            [parts.confirm_button(t("screens.tap_a_card"))],
        )
