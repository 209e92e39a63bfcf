"""Many tables that play one round side by side, on the batch simulator. All are at the same turn."""

from collections.abc import Generator, Iterator, Mapping
from typing import Any, TypeVar

import numpy as np

from workshop.game.board import ROWS, Board
from workshop.game.round import new_round
from workshop.game.setup import Dealer
from workshop.game.view import Bot, View, view_of
from workshop.strategy import batch, bots
from workshop.strategy.batch import Array, Boards, Policy
from workshop.strategy.decisions import Batch, Decision
from workshop.strategy.schedule import Deals

T = TypeVar("T")
Asking = Generator[Batch, None, T]  # goes on once the decisions that it yields have their answers
POLICIES: dict[Bot, Policy] = {bots.random: batch.random, bots.greedy: batch.greedy, bots.careful: batch.careful}


def policy_of(bot: Bot | None) -> Policy | None:
    """The simple built-in bots play all their rounds at once."""
    return next((policy for known, policy in POLICIES.items() if bot is known), None)


def built_in_play(players: Mapping[str, Bot | None], seated: Array) -> Policy:
    """The cards of the bots that have a policy, and 0 at the other seats."""
    policies = list(map(policy_of, players.values()))
    masks = {
        policy: np.array([other is policy for other in policies], np.uint8)[seated] for policy in POLICIES.values()
    }
    plan = [(policy, seat, mask) for policy in masks for seat, mask in enumerate(masks[policy]) if mask.any()]

    def play(boards: Boards, hands: Array) -> Array:
        cards: Array = np.zeros_like(hands[0])
        for policy, seat, mask in plan:
            cards[seat] += mask * policy(boards, hands[:, seat])
        return cards

    return play


class Tables(Boards):
    """Boards that remember all that a view shows, so that any function can play on them."""

    def __init__(self, players: Mapping[str, Bot | None], dealer: Dealer, deals: Deals) -> None:
        self.players, self.dealer, self.deals, names = players, dealer, deals, list(players)
        self.names = [[names[player] for player in table] for table in deals.players.T.tolist()]
        self.picks: list[dict[str, tuple[int, ...]]] = [{} for _ in self.names]
        self.history: list[list[dict[str, int]]] = [[] for _ in self.names]
        self.heads: Array = np.zeros_like(deals.players)

    def play_out(self) -> Asking[None]:
        """In the end, `heads` holds what was taken, by seat and table."""
        cards = (yield from self.draft()) if self.dealer.variant == "draft" else self.deals.cards
        boards, self.hands = batch.lay_out(cards, self.dealer.seats)
        self.last, self.size, self.cost = boards.last, boards.size, boards.cost
        self.seen: list[list[int]] = np.sort(self.last.T).tolist()
        self.rows: list[list[tuple[int, ...]]] = [[(card,) for card in starts] for starts in self.last.T.tolist()]
        built_in = built_in_play(self.players, self.deals.players)
        for _ in range(self.dealer.size):
            cards = built_in(self, self.hands)
            tables, seats = np.nonzero(cards.T == 0)
            cards[seats, tables] = yield from self.ask([Decision("card", view) for view in self.views(tables, seats)])
            self.hands = batch.without(self.hands, cards)
            for turn, names, history, seen in zip(cards.T.tolist(), self.names, self.history, self.seen, strict=True):
                history.append(dict(zip(names, turn, strict=True)))
                seen += turn
                seen.sort()
            take = yield from self.rows_to_take(cards)
            self.heads += self.play(cards, take)

    def ask(self, decisions: list[Decision]) -> Asking[list[Any]]:
        by_name: Batch = {}
        for decision in decisions:
            by_name.setdefault(decision.view.me, []).append(decision)
        if by_name:
            yield by_name
        return [decision.answer for decision in decisions]

    def draft(self) -> Asking[Array]:
        """The bots pick their hands, and the first four cards left in each deck start the rows."""
        seats, size = self.dealer.seats, self.dealer.size
        rounds = [new_round(size, [()] * seats, None, first_picker=seat) for seat in self.deals.first_pickers.tolist()]
        for pick in range(seats * size):
            views = [
                view_of(current, current.waiting[0], dict.fromkeys(names, 0), f"{self.deals.salt + table} {pick}")
                for table, (current, names) in enumerate(zip(rounds, self.names, strict=True))
            ]
            picks = yield from self.ask([Decision("pick", view) for view in views])
            rounds = [current.give(current.waiting[0], card) for current, card in zip(rounds, picks, strict=True)]
        layouts = []
        for table, (current, deck) in enumerate(zip(rounds, self.deals.cards.T.tolist(), strict=True)):
            self.picks[table] = dict(zip(self.names[table], current.hands, strict=True))
            picked = [card for cards in zip(*current.hands, strict=True) for card in cards]
            layouts.append([card for card in deck if card not in picked][: len(ROWS)] + picked)
        return np.array(layouts, np.uint8).T

    def rows_to_take(self, cards: Array) -> Asking[Array]:
        take, lowest, seats = self.cheapest(), cards.min(axis=0), cards.argmin(axis=0)
        chooses = np.array([bot is None or hasattr(bot, "take") for bot in self.players.values()])
        asked = chooses[self.deals.players[seats, np.arange(len(seats))]]
        tables = np.flatnonzero(asked & (lowest < self.last.min(axis=0)))
        positions = zip(self.views(tables, seats[tables], taking=True), lowest[tables].tolist(), strict=True)
        rows = yield from self.ask([Decision("row", view, card) for view, card in positions])
        take[tables] = [ROWS.index(row) for row in rows]
        return take

    def place(self, card: Array) -> Array:
        taken = super().place(card)
        where = (self.last == card).argmax(axis=0)
        for rows, row, placed, heads in zip(self.rows, where.tolist(), card.tolist(), taken.tolist(), strict=True):
            rows[row] = (placed,) if heads else (*rows[row], placed)
        return taken

    def views(self, tables: Array, seats: Array, taking: bool = False) -> Iterator[View]:
        hands, scores = np.sort(self.hands[:, seats, tables].T).tolist(), self.heads[:, tables].T.tolist()
        for table, seat, hand, heads in zip(tables.tolist(), seats.tolist(), hands, scores, strict=True):
            yield View(
                me=self.names[table][seat],
                hand=tuple(hand),
                board=Board.unchecked(tuple(self.rows[table])),
                scores=dict(zip(self.names[table], heads, strict=True)),
                history=tuple(map(dict.copy, self.history[table])),
                seen=tuple(self.seen[table]),
                deck=self.dealer.deck,
                hand_size=self.dealer.size,
                salt=(self.deals.salt + table) << 16 | seat << 8 | len(hand) << 1 | taking,
                picks=self.picks[table].copy(),
            )
