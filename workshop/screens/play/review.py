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
from workshop.strategy.review import CLEARLY, PastChoice, WhatIf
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
        self.game = game
        self.leave = leave
        self.send = send
        self.playback = Playback()
        self.own_seat = None if viewer is None or isinstance(game, Refereed) else game.names.index(viewer)
        self.followed = self.own_seat
        self.choices: dict[tuple[int, int], PastChoice] = {}  # a cache, by the turn's index and the seat
        self.history = self._history()
        self.round_was_over = game.round.phase == "round_over"
        self.go_to(len(self.turns) - 1 if on_last_turn else self.most_telling_turn())
        game.watchers.add(self)

    @property
    def turns(self) -> list[tuple[int, int]]:
        """The number of the round and of the turn, for each turn that was played."""
        return [(number, turn) for number, played in enumerate(self.game.rounds) for turn in range(len(played.turns))]

    def most_telling_turn(self) -> int:
        """After a round, the index of its dearest choice; the last card is no choice. Otherwise the last turn's."""
        last = len(self.turns) - 1
        if self.game.round.phase != "round_over":
            return last
        first = last + 1 - self.game.round.size
        return max(range(first, last), key=lambda index: self.choice_at(index).taken, default=last)

    def _history(self) -> tuple[int, int]:
        """It changes when past turns may be gone: after an undo, or when a newcomer sits down."""
        return self.game.undone, len(self.game.seated)

    def notice(self) -> None:
        round_is_over = self.game.round.phase == "round_over"
        if round_is_over != self.round_was_over:  # hands have just been shown, or hidden again
            self.round_was_over = round_is_over
            self.choices = {}
        if self.history != self._history():
            self.history = self._history()
            self.choices = {}
            self.close_child()
            self.go_to(min(self.index, len(self.turns) - 1))
        super().notice()

    def choice_at(self, index: int) -> PastChoice:
        number, turn = self.turns[index]
        played = self.game.rounds[number]
        seat = self.followed
        if seat is None:
            dearest = max(played.turns[turn], key=lambda move: move.heads)
            seat = played.played[turn].index(dearest.card)
        return self.choices.setdefault((index, seat), PastChoice(played, turn, seat))

    @property
    def choice(self) -> PastChoice:
        return self.choice_at(self.index)

    @property
    def trial(self) -> WhatIf:
        return WhatIf(self.choice, self.card or self.choice.card, self.row)

    @property
    def shows_hand(self) -> bool:
        return self.choice.seat == self.own_seat or self.choice.round.phase == "round_over"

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
        self.card = card
        self.row = None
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
        choice = self.choice
        trial = self.trial
        lowest = trial.turn[0]
        facts = {"played": choice.card, "heads": choice.taken, "card": trial.card, "other": trial.taken}
        if trial.turn == choice.placed:
            happened = about(name, "review.happened", **facts)
            if len(choice.hand) == 1:
                return happened
            return f"{happened} {t('review.tap_another' if self.shows_hand else 'review.type_another')}"
        if trial.card == choice.card:
            return about(name, "review.what_if_row", low=lowest.card, row=lowest.row, **facts)
        what_if = about(name, "review.what_if", **facts)
        if trial.gain_is_from_row:
            same_card = WhatIf(choice, choice.card, lowest.row)
            return f"{what_if} {t('review.from_row', row=lowest.row, played=choice.card, same=same_card.taken)}"
        if lowest.reason == "low_card":
            return f"{what_if} {t('review.with_row', low=lowest.card, row=lowest.row)}"
        return what_if

    def wisdom(self) -> str:
        """In words and whole heads."""
        choice = self.choice
        if self.trial.card != choice.card:
            return self.comparison(self.trial.card)
        facts = {"card": choice.wisest, "n": round(choice.regret), "cheapest": choice.cheapest_card}
        verdict = t(f"review.verdicts.{choice.verdict}", **facts)
        if choice.wiser_row:
            return f"{verdict} {t('review.wiser_row', row=choice.wiser_row)}"
        return verdict

    def comparison(self, card: int) -> str:
        choice = self.choice
        extra = choice.expected[card] - choice.expected[choice.card]
        if abs(extra) < CLEARLY:
            return t("review.costs_the_same", card=card, played=choice.card)
        key = "review.costs_more" if extra > 0 else "review.costs_less"
        return t(key, card=card, played=choice.card, n=round(abs(extra)))

    def slow_work(self) -> Action | None:
        if self.child or not (self.turns and self.shows_hand):
            return None
        choice = self.choice
        return lambda: (choice.expected, choice.wiser_row)

    def seats(self, name: str) -> Part:
        """Each with its card, and the heads that it takes in this turn."""
        players = self.players()
        heads = {move.card: move.heads for move in self.trial.turn}
        drawn = seats_part(players, {player: heads[card] for player, card in players.items()}, name)
        for index, seat in enumerate(drawn.seats):
            seat.do = partial(self.follow, index)
        return drawn

    def hand(self) -> Sequence[Part]:
        choice = self.choice
        cards = choice.hand if self.shows_hand else sorted({choice.card, self.trial.card})
        hand = draw.cards(cards, {self.trial.card: "focus", choice.card: "good"}, look="hand")
        for held in controls.offer_cards(hand, self.try_card, "review.try").cards:
            if held.n == choice.card:
                held.badge = t("review.played")
                held.confirm = t("review.watch")
                held.label = f"{held.label}, {held.badge}"
        if self.shows_hand:
            return [hand]
        typed = parts.Field("card", t("review.another_card"), do=self.try_typed, longest=3, numeric="numeric")
        return [hand, typed, controls.button(t("review.try_it"), self.try_typed)]

    def scene(self) -> Scene:
        if not self.turns:
            return Scene(t("review.nothing_yet"), [parts.Poster(t("review.title"))])
        if self.playback:
            return self.playback.scene(foot=[draw.cards(())], back=True)
        choice = self.choice
        first = self.trial.turn[0]
        name = labels_of(self.game)[choice.seat]
        board = draw.board(choice.board)
        side: list[Part] = [self.seats(name)]
        if first.reason == "low_card":
            board = draw.board(choice.board, notes=costs(choice.board), focus=first.row)
            controls.offer_rows(board, self.try_row, "review.try_row")
            side.append(parts.Text(t("review.tap_a_row", low=first.card), "tip"))
        if self.shows_hand:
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
        tools = []
        if self.turns and moments_of(self.choice.round):
            tools.append(controls.tool(t("review.puzzles"), self.open_puzzles, "hint"))
        if self.leave:
            tools.append(controls.tool(t("screens.close"), self.leave, "close"))
        number, turn = self.turns[self.index] if self.turns else (0, 0)
        earlier = len(self.game.sheet) - len(self.game.rounds)  # rounds before a newcomer, now only on the sheet
        return Frame(title=t("review.where", round=earlier + number + 1, turn=turn + 1), tools=tools)

    def __repr__(self) -> str:
        return f"<Review {self.game!r}>"
