"""A game on one device: one person against bots, or several who pass it round."""

from functools import partial

from workshop.game.drawing import Part, cards_part
from workshop.game.game import Game
from workshop.game.view import View
from workshop.screens import parts
from workshop.screens.play.table import Table
from workshop.screens.screen import Action, Scene
from workshop.screens.turns import seats_part
from workshop.strategy.coach import advise, held_by_others
from workshop.support.locales import t

SIGNS = {"safe": "check", "risky": "?", "takes": "close"}


class Play(Table):
    def __init__(self, game: Game, again: Action | None = None) -> None:
        super().__init__(game, again)
        self.uncovered: tuple[str, str] | None = None  # whose hand is shown, and for which decision
        self.coached = self.tracking = False

    @property
    def viewer(self) -> str | None:
        """The person whose hand may be on screen."""
        if len(self.game.people) == 1:
            return self.game.people[0]
        name = next(iter(self.game.waiting_for), None)
        return name if self.uncovered == (name, self.game.decision) else None

    @property
    def reviewer(self) -> str | None:
        return self.viewer

    def uncover(self, name: str) -> None:
        self.uncovered = (name, self.game.decision)

    def play(self, card: int) -> None:
        self.move(lambda: self.game.play(card, self.viewer))

    def in_hand(self) -> list[Part]:
        return [cards_part(self.game.hand(self.viewer) if self.viewer else ()) | {"look": "hand"}]

    def seats(self, focus: str | None) -> Part:
        ready = {label: card is not None for label, card in zip(self.labels, self.game.round.chosen, strict=True)}
        return seats_part(dict.fromkeys(self.labels), self.scores, focus, ready)

    def pick(self, card: int) -> None:
        self.game.pick(card)

    def toggle_coach(self) -> None:
        self.coached = not self.coached

    def toggle_tracker(self) -> None:
        self.tracking = not self.tracking

    def picks(self) -> list[Part]:
        hands = zip(self.labels, self.game.round.hands, strict=True)
        return [parts.text(t("screens.picks", name=name, cards=sorted(hand))) for name, hand in hands]

    def drafting(self) -> Scene:
        current = self.game.round
        seat = current.waiting[0]
        marks = dict.fromkeys(sum(current.hands, ()), "dim") | dict.fromkeys(current.hands[seat], "focus")
        return Scene(
            t("screens.pick_a_card", name=self.labels[seat], n=len(current.hands[seat]) + 1, size=current.size),
            [parts.offer_cards(parts.grid(marks), self.pick, "screens.pick_card", only=current.pool)],
            [parts.group(self.picks(), "column list")],
            buttons=[parts.confirm_button(t("screens.tap_a_card"))],
        )

    def choosing(self) -> Scene:
        if self.game.phase == "draft":
            return self.drafting()
        if self.viewer is None:
            name = self.game.waiting_for[0]
            show = parts.primary(t("screens.show_my_cards"), partial(self.uncover, name))
            cover = parts.poster(t("screens.your_go", name=name))
            return Scene(t("screens.pass_to", name=name), [cover], [self.seats(name)], self.in_hand(), [show])
        view = self.game.view(self.viewer)
        tools = [parts.tool(t("coach.name"), self.toggle_coach, "hint", on=self.coached)]
        if self.game.dealer.variant != "classic":
            tools.append(parts.tool(t("screens.tracker"), self.toggle_tracker, on=self.tracking))
        if self.tracking:
            back = parts.primary(t("screens.back_to_game"), self.toggle_tracker, "back")
            picks = [parts.group(self.picks(), "column list")] if view.picks else []
            return Scene(t("screens.tracked"), [tracker(view)], picks, [], [back], tools=tools)
        hand = parts.offer_cards(self.in_hand()[0], self.play, "screens.play_card")
        for card in hand["cards"] if self.coached else ():
            advice = advise(view, card["n"])
            label = f"{card['label']}, {t(f'coach.verdicts.{advice.verdict}')}"
            card |= {"sign": SIGNS[advice.verdict], "tell": advice.reason, "label": label}
        say = t("coach.legend") if self.coached else t("screens.choose_a_card", name=view.me)
        confirm = parts.confirm_button(t("screens.tap_a_card"))
        return Scene(say, [self.board()], [self.seats(view.me)], [hand], [confirm], tools=tools)


def tracker(view: View) -> Part:
    """Which cards are gone, which are mine, and which the others must hold."""
    theirs = held_by_others(view)
    grid = parts.grid(cards=view.deck)
    for card in grid["cards"]:
        where = "mine" if card["n"] in view.hand else "theirs" if card["n"] in theirs else "gone"
        card |= {
            "mark": "dim" if where == "gone" else None,
            "sign": "star" if where == "mine" else None,
            "label": f"{card['n']}, {t(f'screens.{where}')}",
        }
    return grid
