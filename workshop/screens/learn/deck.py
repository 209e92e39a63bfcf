"""The 104 cards, whose families of heads light up on demand."""

from functools import partial

from sqp_widgets import parts
from sqp_widgets.scene import Scene
from workshop.game.cards import DECK, FAMILIES, draw, heads_on
from workshop.screens import controls
from workshop.screens.screen import Screen
from workshop.support.locales import t
from workshop.teaching.kinds.heads import family


class Deck(Screen):
    def __init__(self, then: parts.Action | None = None) -> None:
        super().__init__()
        self.then = then
        self.lit: int | None = None  # a number of heads
        self.card: int | None = None

    def light(self, count: int) -> None:
        self.lit = None if self.lit == count else count
        self.card = None

    def look_at(self, card: int) -> None:
        self.lit = None
        self.card = card

    def scene(self) -> Scene:
        say = t("lessons.what_do_you_notice")
        highlights = {}
        if self.lit:
            highlights = {card: "dim" for card in DECK if heads_on(card) != self.lit}
            say = t(f"lessons.family_of.{self.lit}", n=len(DECK) - len(highlights))
        elif self.card:
            say = family(self.card)
            highlights = {self.card: "focus"}
        families = [
            parts.Button(t("words.heads", n=n), do=partial(self.light, n), heads=n, on=self.lit == n) for n in FAMILIES
        ]
        return Scene(
            say,
            [controls.offer_cards(draw.grid(DECK, highlights), self.look_at)],
            [parts.Group(families, "column", t("lessons.light_up"))],
            buttons=[controls.next_button(self.then)] if self.then else [],
            title=t("words.topics.cards"),
        )
