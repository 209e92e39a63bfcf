"""The rounds of a tournament, played side by side on the batch simulator."""

from collections.abc import Iterator
from random import Random
from time import monotonic

import numpy as np

from workshop.game.board import ROWS, Board
from workshop.game.round import new_round
from workshop.game.setup import Dealer
from workshop.game.view import Bot, View, ask_card, ask_pick, ask_row, view_of
from workshop.strategy import batch, bots
from workshop.strategy.batch import Array, Boards, Policy

STEP = 0.3  # seconds: about as much as an interrupt loses
MOST_TABLES = 512  # at a time, for bots that are asked one move at a time


def policy_of(bot: Bot) -> Policy | None:
    """The simple built-in bots play all their rounds at once."""
    return batch.random if bot is bots.random else batch.greedy if bot is bots.greedy else None


def play_rounds(players: dict[str, Bot], dealer: Dealer, rounds: int) -> Iterator[Array]:
    """The heads taken, by seat and round, some whole deals at a time. Results do not depend on how many."""
    secret = Random(f"{dealer.seed} tournament").getrandbits(64)
    rng, seats = np.random.default_rng(secret), dealer.seats
    policies = [policy for bot in players.values() if (policy := policy_of(bot))]
    block, step = batch.BATCH // seats * seats, seats
    for first in range(0, rounds, block):
        cards = rotated_deals(rng, dealer, min(block, rounds - first))
        if len(policies) == seats and dealer.variant != "draft":
            yield batch.play_out(*batch.lay_out(cards, seats), batch.by_seat(policies))
            continue
        while cards.size:
            began, now, cards = monotonic(), cards[:, :step], cards[:, step:]
            yield Tables(players, dealer, now, secret + first).play_out()
            first += step
            if monotonic() - began < STEP / 2 and 2 * step <= MOST_TABLES:
                step *= 2


def rotated_deals(rng: np.random.Generator, dealer: Dealer, rounds: int) -> Array:
    """Cards as `lay_out` reads them; for a draft, whole decks. Each deal comes once for each seat."""
    seats, deals = dealer.seats, -(-rounds // dealer.seats)
    if dealer.variant == "draft":
        return batch.draw(rng, len(dealer.deck), len(dealer.deck), deals).repeat(seats, axis=1)[:, :rounds] + 1
    cards = batch.draw(rng, len(ROWS) + seats * dealer.size, len(dealer.deck), deals) + 1
    starts, hands = cards[: len(ROWS)], cards[len(ROWS) :].reshape(-1, seats, deals)
    passed = np.stack([np.roll(hands, shift, axis=1) for shift in range(seats)], axis=-1)
    mixed = batch.shuffle(rng, passed.reshape(dealer.size, seats, -1))
    return np.concatenate([starts.repeat(seats, axis=1), mixed.reshape(-1, deals * seats)])[:, :rounds]


class Tables(Boards):
    """Boards that remember all that a view shows, so that any function can play on them."""

    def __init__(self, players: dict[str, Bot], dealer: Dealer, cards: Array, salt: int) -> None:
        self.names, self.bots, self.dealer, self.salt = list(players), list(players.values()), dealer, salt
        self.picks: list[dict[str, tuple[int, ...]]] = [{} for _ in cards.T]
        if dealer.variant == "draft":
            cards = np.array([self.draft(table, deck) for table, deck in enumerate(cards.T.tolist())], np.uint8).T
        boards, self.hands = batch.lay_out(cards, dealer.seats)
        super().__init__(boards.last, boards.size, boards.cost)
        self.heads: Array = np.zeros_like(self.hands[0])
        self.seen: list[list[int]] = boards.last.T.tolist()
        self.rows: list[list[tuple[int, ...]]] = [[(card,) for card in starts] for starts in self.seen]
        self.history: list[list[dict[str, int]]] = [[] for _ in self.seen]

    def draft(self, table: int, deck: list[int]) -> list[int]:
        """The bots pick their hands, and the first four cards left in the deck start the rows."""
        seats, size = self.dealer.seats, self.dealer.size
        current = new_round(size, [()] * seats, None, first_picker=(self.salt + table) % seats)
        for pick in range(seats * size):
            [seat] = current.waiting
            view = view_of(current, seat, dict.fromkeys(self.names, 0), f"{self.salt + table} {pick}")
            current = current.give(seat, ask_pick(self.bots[seat], view))
        self.picks[table] = dict(zip(self.names, current.hands, strict=True))
        picked = [card for cards in zip(*current.hands, strict=True) for card in cards]
        return [card for card in deck if card not in picked][: len(ROWS)] + picked

    def play_out(self) -> Array:
        for _ in range(self.dealer.size):
            cards = np.stack([self.choose(seat) for seat in range(self.dealer.seats)])
            self.hands = batch.without(self.hands, cards)
            for turn, history, seen in zip(cards.T.tolist(), self.history, self.seen, strict=True):
                history.append(dict(zip(self.names, turn, strict=True)))
                seen += turn
            self.heads += self.play(cards, self.rows_to_take(cards))
        return self.heads

    def choose(self, seat: int) -> Array:
        bot = self.bots[seat]
        if policy := policy_of(bot):
            return policy(self, self.hands[:, seat])
        return np.array([ask_card(bot, self.view(table, seat)) for table in range(len(self.rows))], np.uint8)

    def rows_to_take(self, cards: Array) -> Array:
        take, seats = self.cheapest(), cards.argmin(axis=0).tolist()
        for table in np.flatnonzero(cards.min(axis=0) < self.last.min(axis=0)).tolist():
            seat = seats[table]
            if hasattr(self.bots[seat], "take"):
                view = self.view(table, seat, taking=True)
                take[table] = ROWS.index(ask_row(self.bots[seat], view, int(cards[seat, table])))
        return take

    def place(self, card: Array) -> Array:
        taken = super().place(card)
        where = (self.last == card).argmax(axis=0)
        for rows, row, placed, heads in zip(self.rows, where.tolist(), card.tolist(), taken.tolist(), strict=True):
            rows[row] = (placed,) if heads else (*rows[row], placed)
        return taken

    def view(self, table: int, seat: int, taking: bool = False) -> View:
        self.seen[table].sort()
        return View(
            me=self.names[seat],
            hand=tuple(sorted(self.hands[:, seat, table].tolist())),
            board=Board.unchecked(tuple(self.rows[table])),
            scores=dict(zip(self.names, self.heads[:, table].tolist(), strict=True)),
            history=tuple(map(dict.copy, self.history[table])),
            seen=tuple(self.seen[table]),
            deck=self.dealer.deck,
            hand_size=self.dealer.size,
            salt=(self.salt + table) << 16 | seat << 8 | len(self.hands) << 1 | taking,
            picks=self.picks[table].copy(),
        )
