from collections import Counter
from itertools import combinations

from workshop import Game, bots
from workshop.strategy.coach import advise


def test_safe_never_takes_and_sure_always_does_whatever_the_others_play(language):
    views, verdicts = [], Counter()

    def me(view):
        views.append(view)
        return bots.random(view)

    for seed in range(24):
        Game(me, *[bots.random] * (2 + seed % 2), variant="known_cards", hand_size=7, seed=seed, rounds=1)
    for view in (view for view in views if len(view.hand) <= 3):
        for card in view.hand:
            advice = advise(view, card)
            verdicts[advice.verdict] += 1
            if advice.verdict != "risky":
                turns = (
                    view.board.place_all([card, *others], take)
                    for others in combinations(view.unseen, len(view.scores) - 1)
                    for take in "ABCD"
                )
                takes = {bool(move.taken) for turn in turns for move in turn if move.card == card}
                assert takes == {advice.verdict == "takes"}, (view, card)
    assert min(verdicts[verdict] for verdict in ("safe", "risky", "takes")) >= 3
