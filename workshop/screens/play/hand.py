"""Choosing from a hand on screen, with the coach and the cards still in play."""

from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.game.cards import draw
from workshop.game.view import View
from workshop.screens import controls
from workshop.screens.play.tabletop import Tabletop
from workshop.strategy.coach import advise, held_by_others
from workshop.support.locales import t
from workshop.support.naming import about

SIGNS = {"safe": "check", "risky": "?", "takes": "close"}


class Hand:
    def __init__(self, top: Tabletop, confirms: bool) -> None:
        self.top = top
        self.game = top.game
        self.confirms = confirms
        self.coached = False
        self.tracking = False
        self.asked_rival: tuple[int, str] | None = None  # the bot's seat, and the decision during which it was tapped

    def play(self, card: int) -> None:
        seat = next(seat for seat in self.game.awaited if card in self.game.round.hand(seat))
        self.game.play(card, self.game.names[seat])

    def ask_rival(self, seat: int) -> None:
        asked = (seat, self.game.decision)
        self.asked_rival = None if self.asked_rival == asked else asked

    def toggle_coach(self) -> None:
        self.coached = not self.coached

    def toggle_tracker(self) -> None:
        self.tracking = not self.tracking

    def cards(self, seat: int | None) -> parts.Cards:
        return draw.cards(() if seat is None else self.game.round.hand(seat), look="hand")

    def offer_rivals(self, seats: parts.Seats) -> str:
        """Let each built-in bot be tapped. Gives the rule of the one that was."""
        rule = ""
        for seat, (label, drawn) in enumerate(zip(self.top.labels, seats.seats, strict=True)):
            if label.bot and not drawn.do:
                drawn.do = partial(self.ask_rival, seat)
                drawn.on = self.asked_rival == (seat, self.game.decision)
                if drawn.on:
                    rule = t("screens.rival_says", name=label, rule=t(f"rivals.{label.bot}.rule"))
        return rule

    def scene(self, seat: int, seats: parts.Seats) -> Scene:
        view = self.game.view(self.game.names[seat])
        tools = [controls.tool(t("coach.name"), self.toggle_coach, "hint", self.coached)]
        if self.game.dealer.all_cards_are_known:
            tools.append(controls.tool(t("screens.tracker"), self.toggle_tracker, on=self.tracking))
        if self.tracking:
            back = controls.primary(t("screens.back_to_game"), self.toggle_tracker, "back")
            picks = [self.top.picks()] if view.picks else []
            return Scene(t("screens.tracked"), [tracker(view)], picks, [], [back], tools=tools)
        confirms = self.confirms or self.coached
        hand = controls.offer_cards(self.cards(seat), self.play, "screens.play_card" if confirms else "")
        if self.coached:
            add_advice(hand, view)
            say = t("coach.legend")
        else:
            say = about(self.top.labels[seat], "screens.choose_a_card")
        rule = self.offer_rivals(seats)
        side: list[Part] = [seats]
        if not rule and any(label.bot for label in self.top.labels):
            side.append(parts.Text(t("screens.tap_a_rival"), "tip"))
        buttons = [controls.confirm_button(t("screens.tap_a_card"))] if confirms else []
        return Scene(rule or say, [self.top.board()], side, [hand], buttons, tools=tools)


def add_advice(hand: parts.Cards, view: View) -> None:
    for card in hand.cards:
        advice = advise(view, card.n)
        card.sign = SIGNS[advice.verdict]
        card.tell = advice.reason
        card.label = f"{card.label}, {t(f'coach.verdicts.{advice.verdict}')}"


def tracker(view: View) -> Part:
    """Which cards are gone, which are mine, and which the others must hold."""
    theirs = held_by_others(view)
    grid = draw.grid(view.deck)
    for card in grid.cards:
        if card.n in view.hand:
            card.sign = "star"
            where = t("screens.mine")
        elif card.n in theirs:
            where = t("screens.theirs")
        else:
            card.highlight = "dim"
            where = t("screens.gone")
        card.label = f"{card.n}, {where}"
    return grid
