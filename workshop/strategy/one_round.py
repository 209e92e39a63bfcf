"""One round of a tournament, played from start to end, so that a bot may remember what it has seen.

It follows the rules on plain lists, as a `Game` would be many times slower. A test holds the two together.
"""

from collections.abc import Generator, Mapping
from typing import Any, TypeVar

from workshop.game.board import ROWS
from workshop.game.cards import Cards
from workshop.game.dealer import Dealer
from workshop.game.view import Bot, View, ask_card
from workshop.strategy import bots
from workshop.strategy.decisions import Decision
from workshop.strategy.fast_rows import FastRows
from workshop.strategy.lazy_view import LazyView

T = TypeVar("T")
Asking = Generator[list[Decision], None, T]  # goes on once the decisions that it yields have their answers
NOT_CHOSEN = 0


class OneRound:
    """Bots of this process are asked at once. `play` yields the decisions of those whose bot is None."""

    def __init__(
        self, players: Mapping[str, Bot | None], dealer: Dealer, cards: list[int], first_picker: int, salt: int
    ) -> None:
        """The first four `cards` start the rows, and the others go round the table."""
        self.names = tuple(players)
        self.bots = list(players.values())
        self.elsewhere = {name for name, bot in players.items() if bot is None}
        self.dealer = dealer
        self.deck = dealer.deck
        self.cards = cards
        self.first_picker = first_picker
        self.salt = salt
        self.thinking: str | None = None  # the player of this process who is being asked
        self.heads = [0] * dealer.seats
        self.picks: tuple[Cards, ...] = ()  # by seat, after a draft
        self.played: tuple[Cards, ...] = ()  # by turn, then by seat
        self.rows_by_turn: tuple[tuple[Cards, ...], ...] = ()  # at the start of each

    def play(self) -> Asking[None]:
        seats = range(self.dealer.seats)
        self.dealt = [self.cards[len(ROWS) + seat :: len(seats)] for seat in seats]
        self.hands = list(map(sorted, self.dealt))
        self.rows = rows = FastRows(self.cards[: len(ROWS)])
        for _ in range(self.dealer.size):
            self.rows_by_turn += (tuple(rows.cards),)
            turn = self.choose_cards()
            if self.elsewhere:
                yield from self.fill_from_elsewhere(turn)
            self.played += (tuple(turn),)
            for seat in seats:
                self.hands[seat].remove(turn[seat])
            for card in sorted(turn):
                if card > rows.ends[0]:
                    if heads_taken := rows.place(card):
                        self.heads[turn.index(card)] += heads_taken
                    continue
                seat = turn.index(card)
                bot = self.bots[seat]
                if bot is None or hasattr(bot, "take"):
                    letter = yield from self.ask(Decision("row", self.view(seat, taking=True), card))
                    number = ROWS.index(letter)
                else:
                    number = rows.cheapest()
                self.heads[seat] += rows.take(number, card)

    def choose_cards(self) -> list[int]:
        """By seat. The simple built-in bots need no view."""
        turn = []
        for seat, bot in enumerate(self.bots):
            if bot is bots.greedy:
                card = self.rows.greedy_card(self.hands[seat])
            elif bot is bots.careful:
                card = self.rows.careful_card(self.hands[seat])
            elif bot is bots.random:  # as in the simulator, hands are dealt in random order
                card = self.dealt[seat][len(self.played)]
            elif bot is None:
                card = NOT_CHOSEN
            else:
                self.thinking = self.names[seat]
                card = ask_card(bot, self.view(seat))
                self.thinking = None
            turn.append(card)
        return turn

    def fill_from_elsewhere(self, turn: list[int]) -> Asking[None]:
        seats = [seat for seat, card in enumerate(turn) if card == NOT_CHOSEN]
        cards = yield from self.ask_elsewhere([Decision("card", self.view(seat)) for seat in seats])
        for seat, card in zip(seats, cards, strict=True):
            turn[seat] = card

    def ask(self, decision: Decision) -> Asking[Any]:
        bot = self.bots[self.names.index(decision.view.me)]
        if bot is None:
            [answer] = yield from self.ask_elsewhere([decision])
            return answer
        self.thinking = decision.view.me
        decision.ask(bot)
        self.thinking = None
        return decision.answer

    def ask_elsewhere(self, decisions: list[Decision]) -> Asking[list[Any]]:
        yield decisions
        for decision in decisions:
            if decision.answer is None:
                decision.ask(bots.random)
        return [decision.answer for decision in decisions]

    def view(self, seat: int, taking: bool = False) -> View:
        hand = tuple(self.hands[seat])
        view = object.__new__(LazyView)
        view.me = self.names[seat]
        view.hand = hand
        view.deck = self.deck
        view.hand_size = self.dealer.size
        view.salt = self.salt << 16 | seat << 8 | len(hand) << 1 | taking  # another for each decision
        view._names = self.names
        view._heads = tuple(self.heads)
        view._picks = self.picks
        view._played = self.played
        view._rows = self.rows_by_turn
        return view
