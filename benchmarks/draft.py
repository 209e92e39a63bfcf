"""The built-in bots' draft picks against random picks, with the same play afterwards."""

import numpy as np

from workshop import bots, tournament
from workshop.game.view import Bot, View


def picking_at_random(bot: Bot) -> Bot:
    def rival(view: View) -> object:
        return bot(view)

    vars(rival).update({name: value for name, value in vars(bot).items() if name != "pick"})
    return rival


def main() -> None:
    for bot, rounds in (bots.greedy, 2000), (bots.expert, 160):
        results = tournament(bot, *[picking_at_random(bot)] * 3, rounds=rounds, seed=3, variant="draft")
        gain, margin = results.estimate(np.array([-1, 1 / 3, 1 / 3, 1 / 3]))
        print(f"Heads a round that {bot.__name__} saves by its picks: {gain:.2f} ± {margin:.2f} (target: above 0)")
