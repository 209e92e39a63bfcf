"""Simulated pupils, who answer the exercises' own questions in the exercises' own order."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from random import Random

from workshop.game.board import ROWS
from workshop.game.cards import FAMILIES
from workshop.teaching.levels import Recipe
from workshop.teaching.mastery import Standing
from workshop.teaching.progress import Progress
from workshop.teaching.question import Question
from workshop.teaching.questions import WhichRow

Mark = tuple[bool, str | None]  # whether an answer is right, and its mistake
Pupil = Callable[[list[Mark], dict[str, Mark], Random], Mark]  # given the marks of each guess, and of each wrong rule


def guesses(question: Question) -> Iterable[object]:
    """Where the answer is typed, or is a list, the guesser is given one chance in three: far too many."""
    if isinstance(question, WhichRow):
        return [*ROWS, *["none"] * question.may_be_low]
    if question.form == "count" and len(question.cards) == 1:
        return FAMILIES
    taps: dict[str, Iterable[object]] = {
        "compare": "<>",
        "take": ROWS,
        "safe": question.cards,
        "winner": question.piles,
    }
    wrong = next(slip.answer for slip in question.slips() if not question.is_right(slip.answer))
    return taps.get(question.form, [question.answer, wrong, wrong])


def mark(question: Question, answer: object) -> Mark:
    feedback = question.check(answer)
    return feedback.is_best, feedback.mistake


@cache
def marked(recipe: Recipe, up_to: int) -> list[tuple[list[Mark], dict[str, Mark]]]:
    questions = [recipe.draw(Random(seed), up_to) for seed in range(6)]
    return [
        ([mark(q, answer) for answer in guesses(q)], {slip.code: mark(q, slip.answer) for slip in q.slips()})
        for q in questions
    ]


def standings(
    kind: str, pupil: Pupil, rng: Random, questions: int, up_to: int = 104, progress: Progress | None = None
) -> Iterator[Standing]:
    """After each question."""
    progress, recipe = progress or Progress(), None
    for _ in range(questions):
        recipe = progress.next_recipe(kind, recipe, rng, up_to)
        right, mistake = pupil(*rng.choice(marked(recipe, up_to)), rng)
        progress.note(recipe, up_to, True, False, right, mistake)
        progress.finish(recipe, right)
        yield progress.standing(kind)


def guesser(tapped: list[Mark], _by_rule: dict[str, Mark], rng: Random) -> Mark:
    return rng.choice(tapped)


def good(tapped: list[Mark], _by_rule: dict[str, Mark], rng: Random) -> Mark:
    """Right nine times in ten."""
    return (True, None) if rng.random() < 0.9 else rng.choice([mark for mark in tapped if not mark[0]])


def share_who_master(kind: str, pupil: Pupil, questions: int, runs: int) -> float:
    pupils = (standings(kind, pupil, Random(seed), questions) for seed in range(runs))
    return sum(any(standing.state == "mastered" for standing in run) for run in pupils) / runs
