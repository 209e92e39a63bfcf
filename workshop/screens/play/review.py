"""Looking back: a turn from its start, with everybody's cards, and what another card or row would have changed.

A hand shows only once its round is over, or to its own player. Until then, a card to try is typed.
"""

from collections.abc import Sequence
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Frame, Scene
from workshop.game.cards import as_card, draw
from workshop.game.game import Game
from workshop.game.reasons import costs
from workshop.game.refereed import Refereed
from workshop.screens import controls
from workshop.screens.narrator import TurnNarrator, seats_part
from workshop.screens.play.puzzles import RoundPuzzles, Send
from workshop.screens.play.sheet import labels_of
from workshop.screens.playback import Playback
from workshop.screens.screen import Screen
from workshop.strategy.moments import moments_of
from workshop.strategy.review import PastChoice, WhatIf
from workshop.support.errors import IllegalMove
from workshop.support.locales import t
from workshop.support.naming import about


class Review(Screen):
    def __init__(
        self,
        game: Game,
        viewer: str | None = None,
        leave: Action | None = None,
        send: Send | None = None,
        on_last_turn: bool = False,
    ) -> None:
        """It opens on the turn just played; or, after a round and unless `on_last_turn`, on its dearest choice.

        It follows the `viewer`; with none, whoever took the most heads in each turn.
        """
        super().__init__()
        self.game, self.leave, self.send, self.playback = game, leave, send, Playback()
        self.own = None if viewer is None or isinstance(game, Refereed) else game.names.index(viewer)
        self.followed = self.own
        self.version, self.choices = self._version(), dict[tuple[int, int], PastChoice]()
        last = len(self.turns) - 1
        chosen = range(last + 1 - game.round.size, last) if game.round.phase == "round_over" else ()
        self.go_to(max(() if on_last_turn else chosen, key=lambda index: self.at(index).taken, default=last))
        game.watchers.add(self)

    @property
    def turns(self) -> list[tuple[int, int]]:
        return [(number, turn) for number, played in enumerate(self.game.rounds) for turn in range(len(played.turns))]

    def _version(self) -> tuple[int, int, bool]:
        return self.game.undone, len(self.game.seated), self.game.round.phase == "round_over"

    def notice(self) -> None:
        before, self.version = self.version, self._version()
        if before != self.version:
            self.choices = {}
        if before[:2] != self.version[:2]:  # after an undo, or with a newcomer, the turns that we know may be gone
            self.close_child()
            self.go_to(min(self.index, len(self.turns) - 1))
        super().notice()

    def at(self, index: int) -> PastChoice:
        number, turn = self.turns[index]
        played = self.game.rounds[number]
        seat = self.followed
        if seat is None:
            seat = played.played[turn].index(max(played.turns[turn], key=lambda move: move.heads).card)
        return self.choices.setdefault((index, seat), PastChoice(played, turn, seat))

    @property
    def choice(self) -> PastChoice:
        return self.at(self.index)

    @property
    def trial(self) -> WhatIf:
        return WhatIf(self.choice, self.card or self.choice.card, self.row)

    @property
    def is_open(self) -> bool:
        return self.choice.seat == self.own or self.choice.round.phase == "round_over"

    # What can be pressed

    def go_to(self, index: int) -> None:
        self.index = max(0, index)
        self.card: int | None = None  # the one that is tried
        self.row: str | None = None
        self.playback.stop()

    def follow(self, seat: int) -> None:
        self.followed = seat
        self.go_to(self.index)

    def try_card(self, card: int) -> None:
        self.card, self.row = card, None
        self.tell()

    def try_typed(self) -> None:
        card = as_card(controls.whole_number(self.fields.get("card", "")))
        if not self.choice.may_have_held(card):
            raise IllegalMove(t("review.not_held", card=card))
        self.try_card(card)

    def try_row(self, row: str) -> None:
        self.row = row
        self.tell()

    def tell(self) -> None:
        narrator = TurnNarrator(self.trial.turn, self.players(), dict.fromkeys(labels_of(self.game), 0))
        self.playback.start([narrator.reveal(), *narrator.placements()])

    def open_puzzles(self) -> None:
        self.open(RoundPuzzles(moments_of(self.choice.round), self.send, self.close_child))

    # What is shown

    def players(self) -> dict[str, int]:
        return dict(zip(labels_of(self.game), self.trial.cards, strict=True))

    def outcome(self, name: str) -> str:
        choice, trial = self.choice, self.trial
        facts = {"played": choice.card, "heads": choice.taken, "card": trial.card, "other": trial.taken}
        if trial.turn == choice.placed:
            question = "review.tap_another" if self.is_open else "review.type_another"
            has_choice = choice.turn + 1 < choice.round.size
            return about(name, "review.happened", **facts) + f" {t(question)}" * has_choice
        low = trial.turn[0]
        facts |= {"low": low.card}
        if trial.card == choice.card:
            return about(name, "review.what_if_row", row=low.row, **facts)
        say = about(name, "review.what_if", **facts)
        if trial.gain_is_from_row:
            return (
                f"{say} {t('review.from_row', row=low.row, same=WhatIf(choice, choice.card, low.row).taken, **facts)}"
            )
        return f"{say} {t('review.with_row', row=low.row, **facts)}" if low.reason == "low_card" else say

    def wisdom(self) -> str:
        choice, card = self.choice, self.trial.card
        if card != choice.card:
            mean = {"mean": choice.expected[card], "played_mean": choice.expected[choice.card]}
            return t("review.compared", card=card, played=choice.card, **mean)
        row = t("review.wiser_row", row=choice.wiser_row) if choice.wiser_row else ""
        return f"{t(f'review.verdicts.{choice.verdict}', card=choice.wisest, n=choice.regret)} {row}".strip()

    def slow_work(self) -> Action | None:
        if self.child or not (self.turns and self.is_open):
            return None
        choice = self.choice
        return lambda: (choice.expected, choice.wiser_row)

    def seats(self, name: str) -> Part:
        """Each with its card, and the heads that it takes in this turn."""
        players, heads = self.players(), {move.card: move.heads for move in self.trial.turn}
        drawn = seats_part(players, {player: heads[card] for player, card in players.items()}, name)
        for index, seat in enumerate(drawn.seats):
            seat.do = partial(self.follow, index)
        return drawn

    def hand(self) -> Sequence[Part]:
        choice = self.choice
        cards = choice.hand if self.is_open else sorted({choice.card, self.trial.card})
        hand = draw.cards(cards, {self.trial.card: "focus", choice.card: "good"}, look="hand")
        for held in controls.offer_cards(hand, self.try_card, "review.try").cards:
            if held.n == choice.card:
                held.badge, held.confirm = t("review.played"), t("review.watch")
                held.label = f"{held.label}, {held.badge}"
        if self.is_open:
            return [hand]
        typed = parts.Field("card", t("review.another_card"), do=self.try_typed, longest=3, numeric="numeric")
        return [hand, typed, controls.button(t("review.try_it"), self.try_typed)]

    def scene(self) -> Scene:
        if not self.turns:
            return Scene(t("review.nothing_yet"), [parts.Poster(t("review.title"))])
        if self.playback:
            return self.playback.scene(foot=[draw.cards(())], back=True)
        choice, first = self.choice, self.trial.turn[0]
        name, board = labels_of(self.game)[choice.seat], draw.board(choice.board)
        side: list[Part] = [self.seats(name)]
        if first.reason == "low_card":
            board = draw.board(choice.board, notes=costs(choice.board), focus=first.row)
            controls.offer_rows(board, self.try_row, "review.try_row")
            side.append(parts.Text(t("review.tap_a_row", low=first.card), "tip"))
        if self.is_open:
            side.append(parts.Group([parts.Text(self.wisdom(), "aside")], "wisdom", t("review.wise")))
        earlier = partial(self.go_to, self.index - 1) if self.index else None
        if self.index + 1 < len(self.turns):
            onward = controls.next_button(partial(self.go_to, self.index + 1), t("review.next_turn"), confirms=True)
        else:
            onward = controls.next_button(self.leave, t("screens.back_to_game"), confirms=True)
        return Scene(self.outcome(name), [board], side, self.hand(), [controls.back_button(earlier), onward])

    def frame(self) -> Frame:
        if self.child:
            return Frame()
        has_puzzles = self.turns and moments_of(self.choice.round)
        tools = [controls.tool(t("review.puzzles"), self.open_puzzles, "hint")] if has_puzzles else []
        tools += [controls.tool(t("screens.close"), self.leave, "close")] if self.leave else []
        number, turn = self.turns[self.index] if self.turns else (0, 0)
        earlier = len(self.game.sheet) - len(self.game.rounds)  # a table that has grown keeps only their scores
        return Frame(title=t("review.where", round=earlier + number + 1, turn=turn + 1), tools=tools)

    def __repr__(self) -> str:
        return f"<Review {self.game!r}>"
