"""The expert imagines many ends to the round for each of its choices, and counts the heads that it takes.

With `learning`, each rival follows a habit that fits the cards that they have played. Without, all are good players.
Play-outs follow `reluctance`: random ones gain under half as much, greedy ones lose, and a model of fifteen terms does
no better. Large hands and tables get fewer deals, which bounds the time.
"""

import numpy as np

from workshop.game.board import ROWS
from workshop.game.view import View
from workshop.strategy.batch import Array, Boards, Policy, best, draw, ones, play_out, without
from workshop.strategy.habits import GOOD, RANDOM, RULED, RULES, drawn_habits, hands_left, reluctance

MOST_DEALS = 1000  # imagined for each choice
FEWEST_DEALS = 8
EFFORT = 1_500_000  # cards weighed for one decision: large hands and tables get fewer deals


def imagined_play(rng: np.random.Generator, habits: Array, choices: int) -> Policy:
    """We, in seat 0, play the card that we mind least. The others follow their habits, alike for all our choices."""
    has = [np.tile(ones(habits == habit), choices) for habit in (GOOD, RANDOM, *RULED)]
    whimsical = has[GOOD] + has[RANDOM]
    rules = [(has[habit], rule) for habit, rule in zip(RULED, RULES, strict=True) if has[habit].any()]

    def policy(boards: Boards, hands: Array) -> Array:
        size, seats, rounds = hands.shape
        whims = np.frombuffer(rng.bytes(size * (seats - 1) * rounds // choices), np.uint8)
        facts = hands, *boards.landing(hands)
        scores = reluctance(*facts)
        theirs = [fact[:, 1:] for fact in facts]
        scores[:, 1:] *= has[GOOD]
        scores[:, 1:] += whimsical * np.tile(whims.reshape(size, seats - 1, -1), choices)
        for followed, rule in rules:
            scores[:, 1:] += followed * rule(*theirs)
        return best(hands, scores)

    return policy


def others(view: View) -> list[str]:
    return [name for name in view.scores if name != view.me]


def imagine(view: View, choices: int, learning: bool) -> tuple[Boards, Array, Policy]:
    """Deals that fit the view, with us in seat 0. Each choice gets the same ones, so that none is luckier."""
    assert view.board
    rng = np.random.default_rng(view.salt)
    size = len(view.hand)
    seats = len(view.scores)
    effort_of_a_deal = choices * seats * (size + 1) ** 2 // 2
    deals = min(max(EFFORT // effort_of_a_deal, FEWEST_DEALS), MOST_DEALS)
    hands = np.empty((size, seats, deals), np.uint8)
    hands[:, 0] = np.array(view.hand)[:, None]
    if view.picks:
        hands[:, 1:] = hands_left(view, others(view))
    else:
        drawn = draw(rng, size * (seats - 1), len(view.unseen), deals)
        hands[:, 1:] = np.array(view.unseen, np.uint8)[drawn].reshape(size, seats - 1, deals)
    habits = drawn_habits(view, others(view), deals) if learning else np.full((seats - 1, deals), GOOD)
    return Boards.copies(view.board, choices * deals), np.tile(hands, choices), imagined_play(rng, habits, choices)


def expected_heads(view: View, learning: bool = False) -> dict[int, float]:
    """For each card in hand, the heads to expect from playing it now until the end of the round."""
    if not view.hand:
        return {}
    boards, hands, policy = imagine(view, len(view.hand), learning)
    cards = policy(boards, hands)
    cards[0] = np.repeat(view.hand, cards.shape[1] // len(view.hand))
    taken = boards.play(cards) + play_out(boards, without(hands, cards), policy)
    return dict(zip(view.hand, taken[0].reshape(len(view.hand), -1).mean(axis=1).tolist(), strict=True))


def expected_heads_by_row(view: View, card: int, learning: bool = False) -> dict[str, float]:
    """For each row that our low card may take, its heads and those to expect until the end of the round."""
    boards, hands, policy = imagine(view, len(ROWS), learning)
    rounds = hands.shape[-1]
    revealed = np.array([card, *(view.history[-1][name] for name in others(view))], np.uint8)
    take = np.arange(len(ROWS), dtype=np.uint8).repeat(rounds // len(ROWS))
    taken = boards.play(revealed[:, None].repeat(rounds, axis=1), take) + play_out(boards, hands, policy)
    return dict(zip(ROWS, taken[0].reshape(len(ROWS), -1).mean(axis=1).tolist(), strict=True))
