"""Choosing from a hand on screen, with the coach and the cards still in play."""

from functools import partial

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
    def __init__(self, top: Tabletop, confirms: bool) -> None:
        self.top, self.game, self.confirms = top, top.game, confirms
        self.coached = self.tracking = False
        self.rival: tuple[int, str] | None = None  # the seat of the bot that tells its rule, and during which decision

    def play(self, card: int) -> None:
        seat = next(seat for seat in self.game.awaited if card in self.game.round.hand(seat))
        self.game.play(card, self.game.names[seat])

    def ask_rival(self, seat: int) -> None:
        asked = (seat, self.game.decision)
        self.rival = None if self.rival == asked else asked

    def toggle_coach(self) -> None:
        self.coached = not self.coached

    def toggle_tracker(self) -> None:
        self.tracking = not self.tracking

    def cards(self, seat: int | None) -> parts.Cards:
        return draw.cards(() if seat is None else self.game.round.hand(seat), look="hand")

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

    def rivals(self, seats: parts.Seats) -> str:
        """Let each built-in bot be tapped. Gives the rule of the one that was."""
        rule = ""
        for seat, (label, drawn) in enumerate(zip(self.top.labels, seats.seats, strict=True)):
            if label.bot and not drawn.do:
                drawn.do, drawn.on = partial(self.ask_rival, seat), self.rival == (seat, self.game.decision)
                if drawn.on:
                    rule = t("screens.rival_says", name=label, rule=t(f"rivals.{label.bot}.rule"))
        return rule

    def scene(self, seat: int, seats: parts.Seats) -> Scene:
        view = self.game.view(self.game.names[seat])
        tools = [controls.tool(t("coach.name"), self.toggle_coach, "hint", self.coached)]
        if self.game.dealer.variant != "classic":
            tools.append(controls.tool(t("screens.tracker"), self.toggle_tracker, on=self.tracking))
        if self.tracking:
            back = controls.primary(t("screens.back_to_game"), self.toggle_tracker, "back")
            picks = [self.top.picks()] if view.picks else []
            return Scene(t("screens.tracked"), [tracker(view)], picks, [], [back], tools=tools)
        confirms = self.confirms or self.coached
        hand = controls.offer_cards(self.cards(seat), self.play, "screens.play_card" if confirms else "")
        for card in hand.cards if self.coached else ():
            advice = advise(view, card.n)
            card.sign, card.tell = SIGNS[advice.verdict], advice.reason
            card.label = f"{card.label}, {t(f'coach.verdicts.{advice.verdict}')}"
        say = t("coach.legend") if self.coached else about(self.top.labels[seat], "screens.choose_a_card")
        rule, has_rivals = self.rivals(seats), any(label.bot for label in self.top.labels)
        tip = [parts.Text(t("screens.tap_a_rival"), "tip")] if has_rivals and not rule else []
        buttons = [controls.confirm_button(t("screens.tap_a_card"))] if confirms else []
        return Scene(rule or say, [self.top.board()], [seats, *tip], [hand], buttons, tools=tools)


def tracker(view: View) -> Part:
    """Which cards are gone, which are mine, and which the others must hold."""
    theirs, grid = held_by_others(view), draw.grid(view.deck)
    for card in grid.cards:
        where = "mine" if card.n in view.hand else "theirs" if card.n in theirs else "gone"
        card.mark, card.sign = "dim" if where == "gone" else None, "star" if where == "mine" else None
        card.label = f"{card.n}, {t(f'screens.{where}')}"
    return grid
