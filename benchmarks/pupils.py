"""Simulated pupils, who answer the exercises' own questions in the exercises' own order."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from workshop.teaching.entries import Answer, LevelChoice
from workshop.teaching.levels import Recipe
from workshop.teaching.mastery import Standing
from workshop.teaching.progress import Progress, answer_to
from workshop.teaching.stars import STARS


class Choices(NamedTuple):
    """What can be answered to one question."""

    right: Answer
    every: list[Answer]  # as many as the screen offers
    by_rule: dict[str, list[Answer]]


Learner = Callable[[Choices, Random], Answer]


@cache
def choices(recipe: Recipe, up_to: int, seed: int) -> Choices:
    question = recipe.draw(Random(seed), up_to)

    def entry(answer: object) -> Answer:
        found = answer_to(question, answer, question.check(answer), recipe.name, up_to)
        return found._replace(star=found.right)

    right, slips = entry(question.answer), [slip for slip in question.slips() if not question.is_right(slip.answer)]
    named = list({repr(slip.answer): entry(slip.answer) for slip in slips}.values())
    others = [right._replace(right=False, star=False, fits="")] * (question.options - 1 - len(named))
    by_rule = {slip.mistake: [one for one in named if slip.mistake in one.fits.split()] for slip in slips}
    return Choices(right, [right, *named, *others], by_rule)


def standings(
    progress: Progress, learner: Learner, rng: Random, questions: int, up_to: int = 104
) -> Iterator[Standing]:
    """After each question."""
    recipe = None
    for _ in range(questions):
        recipe = progress.next_recipe(recipe, rng, up_to)
        answer = learner(choices(recipe, up_to, rng.randrange(6)), rng)
        progress.note(progress.with_star_if_earned(answer))
        yield progress.standing


def guesser(choices: Choices, rng: Random) -> Answer:
    return rng.choice(choices.every)


def good(choices: Choices, rng: Random) -> Answer:
    """Right nine times in ten."""
    return choices.right if rng.random() < 0.9 else rng.choice(choices.every[1:])


def share(kind: str, learner: Learner, questions: int, runs: int, said: Callable[[Standing], object]) -> float:
    """Of the pupils, those of whom something is said after any of their questions."""
    pupils = (standings(Progress(kind), learner, Random(seed), questions) for seed in range(runs))
    return sum(any(map(said, run)) for run in pupils) / runs


def finishing(kind: str, level: int, learner: Learner, questions: int, runs: int) -> float:
    """Of the pupils who start at this level, the share who finish it within so many questions."""
    finished = 0
    for seed in range(runs):
        progress = Progress(kind)
        progress.note(LevelChoice("", 0, level, 0))
        for _ in standings(progress, learner, Random(seed), questions):
            if progress.stars[level - 1] == STARS:
                finished += 1
                break
    return finished / runs


def is_mastery(standing: Standing) -> bool:
    return standing.state == "mastered"


def names_a_rule(standing: Standing) -> bool:
    return bool(standing.mistake)
