"""The ways of playing that the expert can recognise, and how it tells them from the cards played."""

from collections.abc import Callable

import numpy as np

from workshop.game.cards import DECK
from workshop.game.view import View
from workshop.strategy import batch
from workshop.strategy.batch import Array, Boards, best, draw, ones

HANDS = 200  # imagined for each rival
TURNS = 10  # looked back on
SLIPS = 0.15  # the share of a rival's cards that follow no habit
WHIM = 60  # points of reluctance: the spread of a whim, which is a random byte


def reluctance(hands: Array, gap: Array, room: Array, cost: Array) -> Array:
    """How little a good player wants to play each card now. The weights are a logit fit to flat Monte Carlo."""
    heads_now = (ones(room == 0) * cost).astype(np.uint16)
    others_slip_in = np.minimum(gap, np.full_like(gap, 20)) * (8 * ones(room == 1) + 4 * ones(room == 2))
    scores: Array = 32 * heads_now + others_slip_in + 18 * room + (len(DECK) - hands)
    return scores


# From the hands and their `landing`, a score for each card: the lowest is played.
RULES: list[Callable[[Array, Array, Array, Array], Array]] = [
    batch.greedy_scores,
    batch.careful_scores,
    lambda hands, *_: hands,
    lambda hands, *_: len(DECK) - hands,
]
GOOD, RANDOM, *RULED = range(2 + len(RULES))  # the habits: reluctance and a whim, a whim alone, and each rule
AT_FIRST = np.array([0.6, 0.1, 0.12, 0.1, 0.04, 0.04])


def beliefs(view: View, rivals: list[str]) -> Array:
    """For each rival, how likely each habit is, by Bayes' rule.

    At an earlier turn a rival held the cards that they have played since, and others that we imagine.
    """
    rng = np.random.default_rng([view.salt, 1])
    size = len(view.hand)
    if view.picks:
        hands = hands_left(view, rivals)
    else:
        drawn = draw(rng, size, len(view.unseen), len(rivals) * HANDS)
        hands = np.array(view.unseen, np.uint8)[drawn].reshape(size, len(rivals), HANDS)
    chances = np.ones((len(AT_FIRST), *hands.shape[1:]))
    for turn, board in list(zip(view.history, view.boards, strict=False))[::-1][:TURNS]:
        played = np.array([turn[name] for name in rivals], np.uint8)[:, None].repeat(hands.shape[-1], axis=1)
        hands = np.concatenate([played[None], hands])
        landing = Boards.copies(board, hands.shape[-1]).landing(hands)
        wish = np.exp(reluctance(hands, *landing) / -WHIM)
        chosen = [wish[0] / wish.sum(axis=0), np.full(played.shape, 1 / len(hands))]
        chosen += [best(hands, rule(hands, *landing)) == played for rule in RULES]
        chances *= (1 - SLIPS) * np.array(chosen) + SLIPS / len(hands)
    weights: Array = AT_FIRST * chances.mean(axis=-1).T
    weights /= weights.sum(axis=1, keepdims=True)
    return weights


def hands_left(view: View, rivals: list[str]) -> Array:
    """After a draft, every hand is known."""
    left = [[card for card in view.picks[name] if card not in view.seen] for name in rivals]
    return np.array(left, np.uint8).T[:, :, None]


def drawn_habits(view: View, rivals: list[str], deals: int) -> Array:
    """A habit for each rival in each imagined deal."""
    luck = np.random.default_rng([view.salt, 2]).random((len(rivals), deals, 1))
    habits: Array = (luck > beliefs(view, rivals).cumsum(axis=1)[:, None, :-1]).sum(axis=-1)
    return habits
