"""Looking back over a game, turn by turn. A hand shows only once its round is over, or to its own player."""

from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Frame, Scene
from workshop.game.cards import draw
from workshop.game.game import Game
from workshop.game.refereed import Refereed
from workshop.screens import controls
from workshop.screens.narrator import TurnNarrator
from workshop.screens.play.sheet import labels_of
from workshop.screens.playback import Playback
from workshop.screens.screen import Screen
from workshop.strategy.review import Decision, that_mattered
from workshop.support.locales import t
from workshop.support.naming import about


class Review(Screen):
    def __init__(self, game: Game, viewer: str | None = None, leave: Action | None = None) -> None:
        super().__init__()
        self.game, self.viewer, self.leave = game, viewer, leave
        self.seat = game.names.index(viewer or (game.people or game.names)[0])
        self.decisions: dict[tuple[int, int, int, bool], Decision] = {}
        self.playback = Playback()
        self.tried: int | None = None
        self.index = max(0, len(self.turns) - (len(game.round.turns) if game.round.phase == "round_over" else 1))
        self.undone = game.undone
        game.watchers.add(self)

    @property
    def turns(self) -> list[tuple[int, int]]:
        return [(number, turn) for number, played in enumerate(self.game.rounds) for turn in range(len(played.turns))]

    def notice(self) -> None:
        if self.undone != self.game.undone:  # the turns that we know may be gone
            self.undone, self.decisions = self.game.undone, {}
            self.go_to(min(self.index, len(self.turns) - 1))
        super().notice()

    def at(self, number: int, turn: int) -> Decision:
        played = self.game.rounds[number]
        labels = tuple(labels_of(self.game))
        key = (number, turn, self.seat, played.phase == "round_over")
        return self.decisions.setdefault(key, Decision(played, turn, self.seat, labels))

    def is_open(self, decision: Decision) -> bool:
        own = self.game.names[self.seat] == self.viewer and not isinstance(self.game, Refereed)
        return own or decision.round.phase == "round_over"

    def go_to(self, index: int) -> None:
        self.index, self.tried = max(0, index), None
        self.playback.stop()

    def next_player(self) -> None:
        self.seat = (self.seat + 1) % len(self.game.names)
        self.go_to(self.index)

    def try_card(self, card: int) -> None:
        decision = self.at(*self.turns[self.index])
        narrator = TurnNarrator(
            decision.what_if(card), dict(zip(decision.names, decision.cards_with(card), strict=True))
        )
        self.playback.start([narrator.reveal(), *narrator.placements()])
        self.tried = card

    def wisdom(self, decision: Decision, card: int) -> str:
        if card != decision.card:
            mean = {"mean": decision.expected[card], "played_mean": decision.expected[decision.card]}
            return t("review.compared", card=card, played=decision.card, **mean)
        row = t("review.wiser_row", row=decision.wiser_row) if decision.wiser_row else ""
        return f"{t(f'review.verdicts.{decision.verdict}', card=decision.wisest, n=decision.regret)} {row}".strip()

    def this_round(self) -> list[Decision]:
        number, _ = self.turns[self.index]
        return [self.at(number, turn) for turn in range(len(self.game.rounds[number].turns))]

    def slow_work(self) -> Action | None:
        return partial(that_mattered, list(filter(self.is_open, self.this_round()))) if self.turns else None

    def moments(self) -> Part:
        _, turn = self.turns[self.index]
        found = that_mattered(self.this_round())
        buttons = [
            controls.button(
                t("leader.turn", n=d.turn + 1), partial(self.go_to, self.index - turn + d.turn), on=d.turn == turn
            )
            for d in found
        ]
        return parts.Group(buttons or [parts.Text(t("review.no_moment"))], "", t("review.moments"))

    def scene(self) -> Scene:
        if not self.turns:
            return Scene(t("review.nothing_yet"), [parts.Poster(t("review.title"))])
        if self.playback:
            return self.playback.scene(foot=[draw.cards(())])
        decision = self.at(*self.turns[self.index])
        card, is_open = self.tried or decision.card, self.is_open(decision)
        name, facts = decision.names[self.seat], {"played": decision.card, "heads": decision.cost(decision.card)}
        hand = draw.cards(decision.hand if is_open else [card], {decision.card: "good"}, look="hand")
        for held in controls.offer_cards(hand, self.try_card, "review.try").cards:
            if held.n == decision.card:
                held.badge, held.confirm = t("review.played"), t("review.watch")
                held.label = f"{held.label}, {held.badge}"
        others = sorted(set(decision.cards_with(decision.card)) - {decision.card})
        side: list[Part] = [parts.Text(t("review.others", cards=others))]
        if is_open:
            side += [
                parts.Group([parts.Text(self.wisdom(decision, card), "aside")], "", t("review.wise")),
                self.moments(),
            ]
        else:
            side.append(
                parts.Text(t("review.unknown" if isinstance(self.game, Refereed) else "review.hidden"), "aside")
            )
        earlier = partial(self.go_to, self.index - 1) if self.index else None
        later = partial(self.go_to, self.index + 1) if self.index + 1 < len(self.turns) else None
        onward = controls.next_button(later, t("review.next_turn"), confirms=True)
        say = about(name, "review.happened", **facts) + f" {t('review.try_another')}" * (len(hand.cards) > 1)
        if card != decision.card:
            say = about(name, "review.what_if", card=card, other=decision.cost(card), **facts)
        return Scene(say, [draw.board(decision.board)], side, [hand], [controls.back_button(earlier), onward])

    def frame(self) -> Frame:
        name = labels_of(self.game)[self.seat]
        tools = [controls.tool(name, self.next_player, "again")]
        tools += [controls.tool(t("screens.close"), self.leave, "close")] if self.leave else []
        number, turn = self.turns[self.index] if self.turns else (0, 0)
        return Frame(title=t("review.where", round=number + 1, turn=turn + 1), tools=tools)

    def __repr__(self) -> str:
        return f"<Review {self.game!r}>"
