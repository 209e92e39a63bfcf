"""How often a bot passes the rung of `bots.greedy`, each time on other deals."""

from typing import Any, cast

from workshop import bots, heads, tournament
from workshop.game.view import Bot, View
from workshop.support.locales import speaking, t
from workshop.teaching.ladder import RUNGS, duel

TRIALS = 50
ROUNDS_FOR_THE_LEAD = 20_000


def a_little_ahead(view: View) -> int:
    return bots.careful(view) if view.rng.random() < 0.36 else bots.greedy(view)


def solution() -> Bot:
    names: dict[str, Any] = {"heads": heads}
    with speaking("en"):
        for kind in ("code_gap", "code_cost", "code_ladder"):
            exec(t(f"code.{kind}.solution"), names)
    return cast(Bot, names["my_bot"])


def main() -> None:
    trials: list[tuple[str, Bot, str]] = [
        ("bots.careful", bots.careful, "all"),
        ("The exercise's solution", solution(), "all"),
        ("A bot half a head ahead", a_little_ahead, "none"),
    ]
    for name, bot, target in trials:
        results = tournament(bot, bots.greedy, rounds=ROUNDS_FOR_THE_LEAD, seed=0)
        mine, theirs = results.mean_heads
        lead = f"{theirs - mine:.2f} ± {results.margin_between(0, 1):.2f}"
        passes = sum(duel(bot, *RUNGS["greedy"], first_seed=100 * trial).outcome == "won" for trial in range(TRIALS))
        print(f"{name}, {lead} heads ahead: passes {passes} times in {TRIALS} (target: {target})", flush=True)
