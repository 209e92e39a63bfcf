"""The expert imagines many ends to the round for each of its choices, and counts the heads that it takes."""

import numpy as np

from workshop.game.board import ROWS
from workshop.game.cards import DECK
from workshop.game.view import View
from workshop.strategy.batch import Array, Boards, Policy, best, draw, ones, play_out, without

MOST_DEALS, FEWEST_DEALS = 1000, 8  # imagined for each choice
EFFORT = 1_500_000  # cards weighed for one decision: large hands and tables get fewer deals


def reluctance(boards: Boards, hands: Array) -> Array:
    """How little a good player wants to play each card now. The weights were fitted to a strong bot's moves."""
    gap, room, cost = boards.landing(hands)
    heads_now = (ones(room == 0) * cost).astype(np.uint16)
    others_slip_in = np.minimum(gap, np.full_like(gap, 20)) * (8 * ones(room == 1) + 4 * ones(room == 2))
    scores: Array = 32 * heads_now + others_slip_in + 18 * room + (len(DECK) - hands)
    return scores


def habits(rng: np.random.Generator, choices: int) -> Policy:
    """We, in seat 0, play the card that we mind least. The others also have whims, the same for each of our choices."""

    def policy(boards: Boards, hands: Array) -> Array:
        size, seats, rounds = hands.shape
        whims = np.frombuffer(rng.bytes(size * (seats - 1) * rounds // choices), np.uint8)
        scores = reluctance(boards, hands)
        scores[:, 1:] += np.tile(whims.reshape(size, seats - 1, -1), choices)
        return best(hands, scores)

    return policy


def others(view: View) -> list[str]:
    return [name for name in view.scores if name != view.me]


def imagine(view: View, choices: int) -> tuple[Boards, Array, Policy]:
    """Deals that fit the view, with us in seat 0. Each choice gets the same ones, so that none is luckier."""
    assert view.board
    rng = np.random.default_rng(view.salt)
    size, seats = len(view.hand), len(view.scores)
    deals = min(max(EFFORT // (choices * seats * (size + 1) ** 2 // 2), FEWEST_DEALS), MOST_DEALS)
    hands = np.empty((size, seats, deals), np.uint8)
    hands[:, 0] = np.array(view.hand)[:, None]
    if view.picks:  # after a draft, every hand is known
        for seat, name in enumerate(others(view), 1):
            hands[:, seat] = np.array([card for card in view.picks[name] if card not in view.seen])[:, None]
    else:
        drawn = draw(rng, size * (seats - 1), len(view.unseen), deals)
        hands[:, 1:] = np.array(view.unseen, np.uint8)[drawn].reshape(size, seats - 1, deals)
    return Boards.copies(view.board, choices * deals), np.tile(hands, choices), habits(rng, choices)


def expected_heads(view: View) -> dict[int, float]:
    """For each card in hand, the heads to expect from playing it now until the end of the round."""
    if not view.hand:
        return {}
    boards, hands, policy = imagine(view, len(view.hand))
    cards = policy(boards, hands)
    cards[0] = np.repeat(view.hand, cards.shape[1] // len(view.hand))
    taken = boards.play(cards) + play_out(boards, without(hands, cards), policy)
    return dict(zip(view.hand, taken[0].reshape(len(view.hand), -1).mean(axis=1).tolist(), strict=True))


def expected_heads_by_row(view: View, card: int) -> dict[str, float]:
    """For each row that our low card may take, its heads and those to expect until the end of the round."""
    boards, hands, policy = imagine(view, len(ROWS))
    rounds = hands.shape[-1]
    revealed = np.array([card, *(view.history[-1][name] for name in others(view))], np.uint8)
    take = np.arange(len(ROWS), dtype=np.uint8).repeat(rounds // len(ROWS))
    taken = boards.play(revealed[:, None].repeat(rounds, axis=1), take) + play_out(boards, hands, policy)
    return dict(zip(ROWS, taken[0].reshape(len(ROWS), -1).mean(axis=1).tolist(), strict=True))
