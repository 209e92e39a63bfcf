"""Choosing from a hand on screen, with the coach and the cards still in play."""

from collections.abc import Callable

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.game.cards import DECK, draw
from workshop.game.view import View
from workshop.screens import controls
from workshop.screens.play.tabletop import Tabletop
from workshop.strategy.coach import advise, held_by_others
from workshop.support.locales import t
from workshop.support.naming import about

SIGNS = {"safe": "check", "risky": "?", "takes": "close"}


class Hand:
    def __init__(self, top: Tabletop, owner: Callable[[], str | None]) -> None:
        """`owner` gives the player whose cards may be on screen now."""
        self.top, self.game, self.owner = top, top.game, owner
        self.coached = self.tracking = False

    def play(self, card: int) -> None:
        self.game.play(card, self.owner())

    def toggle_coach(self) -> None:
        self.coached = not self.coached

    def toggle_tracker(self) -> None:
        self.tracking = not self.tracking

    def cards(self) -> parts.Cards:
        return draw.cards(self.game.hand(self.owner()) if self.owner() else (), look="hand")

    def drafting(self) -> Scene:
        current = self.game.round
        [seat] = current.waiting
        marks = dict.fromkeys(sum(current.hands, ()), "dim") | dict.fromkeys(current.hands[seat], "focus")
        return Scene(
            about(self.top.labels[seat], "screens.pick_a_card", n=len(current.hands[seat]) + 1, size=current.size),
            [controls.offer_cards(draw.grid(DECK, marks), self.game.pick, "screens.pick_card", only=current.pool)],
            [self.top.picks()],
            buttons=[controls.confirm_button(t("screens.tap_a_card"))],
        )

    def scene(self, seats: Callable[[str], Part]) -> Scene:
        """`seats` draws the players, with one of them in focus."""
        if self.game.phase != "choose":
            return self.drafting() if self.game.phase == "draft" else self.top.taking([self.cards()])
        view = self.game.view(self.owner() or "")
        tools = [controls.tool(t("coach.name"), self.toggle_coach, "hint", self.coached)]
        if self.game.dealer.variant != "classic":
            tools.append(controls.tool(t("screens.tracker"), self.toggle_tracker, on=self.tracking))
        if self.tracking:
            back = controls.primary(t("screens.back_to_game"), self.toggle_tracker, "back")
            picks = [self.top.picks()] if view.picks else []
            return Scene(t("screens.tracked"), [tracker(view)], picks, [], [back], tools=tools)
        hand = controls.offer_cards(self.cards(), self.play, "screens.play_card")
        for card in hand.cards if self.coached else ():
            advice = advise(view, card.n)
            card.sign, card.tell = SIGNS[advice.verdict], advice.reason
            card.label = f"{card.label}, {t(f'coach.verdicts.{advice.verdict}')}"
        say = t("coach.legend") if self.coached else about(view.me, "screens.choose_a_card")
        confirm = controls.confirm_button(t("screens.tap_a_card"))
        return Scene(say, [self.top.board()], [seats(view.me)], [hand], [confirm], tools=tools)


def tracker(view: View) -> Part:
    """Which cards are gone, which are mine, and which the others must hold."""
    theirs, grid = held_by_others(view), draw.grid(view.deck)
    for card in grid.cards:
        where = "mine" if card.n in view.hand else "theirs" if card.n in theirs else "gone"
        card.mark, card.sign = "dim" if where == "gone" else None, "star" if where == "mine" else None
        card.label = f"{card.n}, {t(f'screens.{where}')}"
    return grid
