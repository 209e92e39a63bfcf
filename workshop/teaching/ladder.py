"""The open challenge: a pupil's bot meets stronger and stronger opponents, until one holds out."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from math import hypot
from statistics import fmean
from typing import Any

from workshop.game.view import Bot, View
from workshop.strategy import bots
from workshop.strategy.tournament import Stopped, tournament
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.pupil_code import call
from workshop.support.time_limit import in_time
from workshop.support.tracebacks import explain
from workshop.teaching.code_calls import silence
from workshop.teaching.code_cases import game_of, view_parts
from workshop.teaching.feedback import Feedback

SOLVED_AT = 2  # rungs
WORTH_SHOWING = 1.0  # heads: a smaller saving may be an error of the expert's own estimate
LEAD = 1.0  # heads a round: a bot has beaten a rival when it takes this many fewer
STEP = 200  # rounds, between two looks at the lead
RUNGS: dict[str, tuple[Bot, int]] = {  # with the most rounds to play
    "random": (bots.random, 3000),
    "greedy": (bots.greedy, 3000),
    "careful": (bots.careful, 3000),
    "expert": (bots.expert, 400),
}


@dataclass(frozen=True)
class Duel:
    mine: float  # heads a round
    theirs: float
    margin: float  # of the lead, at 95%

    @property
    def lead(self) -> float:
        """Between the two figures as they are shown, so that the verdict agrees with them."""
        return round(round(self.theirs, 1) - round(self.mine, 1), 1)

    @property
    def outcome(self) -> str:
        if self.lead >= LEAD and self.lead > self.margin:
            return "won"
        return "lost" if self.lead < -self.margin else "close"


def duel(bot: Bot, rival: Bot, most_rounds: int, first_seed: int = 1) -> Duel:
    """Play on for as long as luck could have put the lead on the wrong side of `LEAD`."""
    step = min(STEP, most_rounds)
    steps: list[Duel] = []
    for seed in range(first_seed, first_seed + most_rounds // step):
        results = tournament(bot, rival, rounds=step, seed=seed)
        if results.rounds < step:
            raise Stopped("\n".join([results.title(), *results.notes]))
        mine, theirs = results.mean_heads
        steps.append(Duel(mine, theirs, results.margin_between(0, 1)))
        so_far = Duel(
            mine=fmean(one.mine for one in steps),
            theirs=fmean(one.theirs for one in steps),
            margin=hypot(*(one.margin for one in steps)) / len(steps),
        )
        if abs(so_far.lead - LEAD) > so_far.margin:
            break
    return so_far


def timed(function: Callable[..., Any]) -> Callable[..., Any]:
    """The same bot, which is stopped if it loops."""

    @wraps(function)
    def limited(*arguments: object) -> object:
        return in_time(lambda: call(function, *arguments))

    if take := getattr(function, "take", None):
        vars(limited).update(take=timed(take))
    return limited


def climb(bot: Bot) -> Feedback:
    try:
        with silence():
            return _climb(timed(bot))
    except (GameError, Stopped) as error:
        return Feedback(False, "raises", str(error))
    except KeyboardInterrupt as error:
        return Feedback(False, "raises", explain(error))


def _climb(bot: Bot) -> Feedback:
    lines = []
    for rung, (name, (rival, most_rounds)) in enumerate(RUNGS.items()):
        result = duel(bot, rival, most_rounds)
        score = t("code.code_ladder.score", rung=rung + 1, rival=f"bots.{name}", mine=result.mine, theirs=result.theirs)
        lines.append(f"{score} {t(f'code.code_ladder.{result.outcome}')}")
        if result.outcome != "won":
            is_solved = rung >= SOLVED_AT
            head = t("code.code_ladder.right" if is_solved else "code.code_ladder.not_yet")
            advice, view = worst_move(bot)
            text = "\n".join([head, *lines, advice]).strip()
            return Feedback(is_solved, None, text, parts=view_parts(view) if advice else [])
    return Feedback(True, None, "\n".join([t("code.code_ladder.top"), *lines]))


def worst_move(bot: Bot) -> tuple[str, View]:
    """Among some positions of two players, the one where the expert would save the most heads."""
    from workshop.strategy.expert import expected_heads  # NumPy loads only now

    moves: list[tuple[View, int]] = []

    @wraps(bot)
    def watched(view: View) -> Any:
        card = bot(view)
        moves.append((view, card))
        return card

    for seed in range(0, 20, 5):
        game_of(watched, seed)
    found = []
    for view, card in (move for move in moves if 2 <= len(move[0].hand) <= 7):
        expected = expected_heads(view)
        best = min(expected, key=expected.__getitem__)
        found.append((expected[card] - expected[best], card, best, view))
    saved, card, best, view = max(found, key=lambda move: move[0])
    if saved < WORTH_SHOWING:
        return "", view
    return t("code.code_ladder.advice", card=card, best=best, saved=saved), view
