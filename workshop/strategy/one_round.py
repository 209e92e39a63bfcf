"""One round of a tournament, played from start to end, so that a bot may remember what it has seen.

It follows the rules on plain lists, as a `Game` would be twenty times slower. A test holds the two together.
"""

from bisect import bisect
from collections.abc import Callable, Generator, Mapping
from typing import Any, TypeVar

from workshop.game.board import FULL, ROWS, Board
from workshop.game.cards import DECK, Cards
from workshop.game.dealer import Dealer
from workshop.game.round import new_round
from workshop.game.view import Bot, View, ask_card, view_of
from workshop.strategy import bots
from workshop.strategy.batch import HEADS
from workshop.strategy.decisions import Decision

T = TypeVar("T")
Asking = Generator[list[Decision], None, T]  # goes on once the decisions that it yields have their answers


class FastRows:
    """The board, with `ends`, `order` (the rows' numbers) and `costs` sorted by the rows' last cards."""

    def __init__(self, starts: list[int]) -> None:
        self.cards: list[Cards] = [(card,) for card in starts]
        self.ends = sorted(starts)
        self.order, self.costs = [starts.index(end) for end in self.ends], [HEADS[end] for end in self.ends]

    def cheapest(self) -> int:
        return min(zip(self.costs, self.order, strict=True))[1]

    def take(self, row: int, card: int) -> int:
        """A low card takes that row. Gives its heads."""
        at = self.order.index(row)
        taken, self.cards[row] = self.costs[at], (card,)
        for values, value in (self.ends, card), (self.order, row), (self.costs, HEADS[card]):
            values[: at + 1] = value, *values[:at]
        return taken

    def place(self, card: int) -> int:
        """Any other card. Gives the heads that it takes."""
        at = bisect(self.ends, card) - 1
        row = self.order[at]
        taken = self.costs[at] if len(self.cards[row]) == FULL else 0
        self.cards[row] = (card,) if taken else (*self.cards[row], card)
        self.ends[at] = card
        self.costs[at] += HEADS[card] - taken
        return taken

    def greed(self) -> Callable[[int], int]:
        """`bots.greedy` plays the card for which this is least: a head weighs more than any gap."""
        ends, offsets = self.ends, [256 * min(self.costs) + len(DECK)]
        for at, row in enumerate(self.order):
            offsets.append((256 * self.costs[at] if len(self.cards[row]) == FULL else 0) - ends[at])
        return lambda card: offsets[bisect(ends, card)] + card


class OneRound:
    """Bots of this process are asked at once. `play` yields the decisions of those whose bot is None."""

    def __init__(self, players: Mapping[str, Bot | None], dealer: Dealer, cards: list[int], picker: int, salt: int):
        self.names, self.bots, self.dealer = list(players), list(players.values()), dealer
        self.cards, self.first_picker, self.salt = cards, picker, salt
        self.elsewhere = {name for name, bot in players.items() if bot is None}
        self.thinking: str | None = None  # the player of this process who is being asked
        self.heads = [0] * dealer.seats
        self.picks: dict[str, Cards] = {}
        self.history: list[dict[str, int]] = []
        self.boards: list[Board] = []

    def play(self) -> Asking[None]:
        cards = (yield from self.draft()) if self.dealer.variant == "draft" else self.cards
        dealt = [cards[len(ROWS) + seat :: self.dealer.seats] for seat in range(self.dealer.seats)]
        self.hands, self.seen = list(map(sorted, dealt)), cards[: len(ROWS)]
        rows = FastRows(self.seen)
        for number in range(self.dealer.size):
            self.board, turn, asked, greed = Board.unchecked(tuple(rows.cards)), [], [], None
            for seat, bot in enumerate(self.bots):
                if bot is bots.random:  # as in the simulator, hands are dealt in random order
                    turn.append(dealt[seat][number])
                elif bot is bots.greedy:
                    greed = greed or rows.greed()
                    turn.append(min(self.hands[seat], key=greed))
                elif bot is None:
                    asked.append(Decision("card", self.view(seat)))
                else:
                    self.thinking = self.names[seat]
                    turn.append(ask_card(bot, self.view(seat)))
                    self.thinking = None
            if asked:
                for decision, card in zip(asked, (yield from self.ask_elsewhere(asked)), strict=True):
                    turn.insert(self.names.index(decision.view.me), card)
            self.reveal(turn)
            placing = sorted(turn)
            if placing[0] < rows.ends[0]:
                seat, row = turn.index(low := placing.pop(0)), rows.cheapest()
                if self.bots[seat] is None or hasattr(self.bots[seat], "take"):
                    row = ROWS.index((yield from self.ask(Decision("row", self.view(seat, taking=True), low))))
                self.heads[seat] += rows.take(row, low)
            for card in placing:
                if taken := rows.place(card):
                    self.heads[turn.index(card)] += taken

    def reveal(self, turn: list[int]) -> None:
        self.history.append(dict(zip(self.names, turn, strict=True)))
        self.boards.append(self.board)
        self.seen += turn
        for seat, card in enumerate(turn):
            self.hands[seat].remove(card)

    def ask(self, decision: Decision) -> Asking[Any]:
        if (bot := self.bots[self.names.index(decision.view.me)]) is None:
            return (yield from self.ask_elsewhere([decision]))[0]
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

    def draft(self) -> Asking[list[int]]:
        """The bots pick their hands, and the first four cards left in the deck start the rows."""
        current = new_round(self.dealer.size, [()] * self.dealer.seats, None, first_picker=self.first_picker)
        for pick in range(self.dealer.seats * self.dealer.size):
            [seat] = current.waiting
            view = view_of(current, seat, dict.fromkeys(self.names, 0), f"{self.salt} {pick}")
            current = current.give(seat, (yield from self.ask(Decision("pick", view))))
        self.picks = dict(zip(self.names, current.hands, strict=True))
        picked = [card for cards in zip(*current.hands, strict=True) for card in cards]
        return [card for card in self.cards if card not in picked][: len(ROWS)] + picked

    def view(self, seat: int, taking: bool = False) -> View:
        self.seen.sort()
        return View(
            me=self.names[seat],
            hand=tuple(self.hands[seat]),
            board=self.board,
            scores=dict(zip(self.names, self.heads, strict=True)),
            history=tuple(map(dict.copy, self.history)),
            seen=tuple(self.seen),
            deck=self.dealer.deck,
            hand_size=self.dealer.size,
            salt=self.salt << 16 | seat << 8 | len(self.hands[seat]) << 1 | taking,
            picks=self.picks.copy(),
            boards=tuple(self.boards),
        )
