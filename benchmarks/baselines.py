"""A plain Python game and the flat Monte Carlo bot: the baselines for speed and strength."""

import random
from collections.abc import Sequence
from time import process_time

from workshop import bots
from workshop.game.cards import DECK, heads_on
from workshop.game.view import Bot, View

H = [0, *map(heads_on, DECK)]


def play_out(rows: Sequence[Sequence[int]], hands: Sequence[Sequence[int]]) -> list[int]:
    """Heads by seat, each hand played in the order given."""
    last, size, cost = [r[-1] for r in rows], [len(r) for r in rows], [sum(H[c] for c in r) for r in rows]
    taken = [0] * len(hands)
    for turn in zip(*hands):  # noqa: B905
        for card in sorted(turn):
            below = [c for c in last if c < card]
            i = last.index(max(below)) if below else cost.index(min(cost))
            if not below or size[i] == 5:
                taken[turn.index(card)] += cost[i]
                size[i] = cost[i] = 0
            last[i] = card
            size[i] += 1
            cost[i] += H[card]
    return taken


def random_round() -> list[int]:
    deck = random.sample(range(1, 105), 44)
    return play_out([[c] for c in deck[40:]], [deck[i : i + 10] for i in range(0, 40, 10)])


def flat_monte_carlo(view: View) -> int:
    """Tries each card in 100 random play-outs, and keeps the best."""
    assert view.board
    rows, hand, unseen, others = view.board.rows, list(view.hand), list(view.unseen), len(view.scores) - 1

    def cost(card: int) -> int:
        rest, n = [c for c in hand if c != card], len(hand)
        deals = (random.sample(unseen, n * others) for _ in range(100))
        return sum(
            play_out(rows, [[card, *random.sample(rest, n - 1)]] + [d[i::others] for i in range(others)])[0]
            for d in deals
        )

    return min(hand, key=cost) if len(hand) > 1 else hand[0]


def timed_expert(seconds: list[float]) -> Bot:
    """It adds the processor time of each of its moves to `seconds`."""

    def expert(view: View) -> int:
        began = process_time()
        card = bots.expert(view)
        seconds.append(process_time() - began)
        return card

    vars(expert).update(vars(bots.expert))
    return expert
