"""The open challenge: a pupil's bot meets stronger and stronger opponents, until one holds out."""

from collections.abc import Callable
from functools import wraps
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
RUNGS: dict[str, tuple[Bot, int]] = {  # with the rounds to play
    "random": (bots.random, 100),
    "greedy": (bots.greedy, 400),
    "careful": (bots.careful, 400),
    "expert": (bots.expert, 200),
}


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
    for rung, (name, (rival, rounds)) in enumerate(RUNGS.items()):
        results = tournament(bot, rival, rounds=rounds, seed=1)
        if results.rounds < rounds:
            raise Stopped("\n".join([results.title(), *results.notes]))
        outcome = "won" if results.beats(0, 1) else "lost" if results.beats(1, 0) else "close"
        mine, theirs = results.mean_heads
        score = t("code.code_ladder.score", rung=rung + 1, rival=f"bots.{name}", mine=mine, theirs=theirs)
        lines.append(f"{score} {t(f'code.code_ladder.{outcome}')}")
        if outcome != "won":
            head = t("code.code_ladder.right" if rung >= SOLVED_AT else "code.code_ladder.not_yet")
            advice, view = worst_move(bot)
            text = "\n".join([head, *lines, *results.notes, advice]).strip()
            return Feedback(rung >= SOLVED_AT, None, text, parts=view_parts(view) if advice else [])
    return Feedback(True, None, "\n".join([t("code.code_ladder.top"), *lines]))


def worst_move(bot: Bot) -> tuple[str, View]:
    """Among some positions of two players, the one where the expert would save the most heads."""
    from workshop.strategy.expert import expected_heads  # NumPy loads only now

    moves: list[tuple[View, int]] = []

    @wraps(bot)
    def watched(view: View) -> Any:
        moves.append((view, card := bot(view)))
        return card

    for seed in range(0, 20, 5):
        game_of(watched, seed)
    found = []
    for view, card in (move for move in moves if 2 <= len(move[0].hand) <= 7):
        expected = expected_heads(view)
        best = min(expected, key=expected.__getitem__)
        found.append((expected[card] - expected[best], card, best, view))
    saved, card, best, view = max(found, key=lambda move: move[0])
    return t("code.code_ladder.advice", card=card, best=best, saved=saved) if saved >= WORTH_SHOWING else "", view
