"""Where a pupil stands in each of a teacher's own questions, computed from their answers."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from workshop.teaching.entries import Answer, Entry

NO_TITLE = ""  # the series under which a lone question is recorded


@dataclass(frozen=True)
class AskedQuestion:
    key: str
    number: str  # its place in the series, when it was last answered
    wording: str  # empty for answers that were stored without it


def key_of(answer: Answer) -> str:
    """An older answer knew its question by number alone."""
    return answer.question or answer.recipe


def questions_in(entries: Iterable[Entry]) -> list[AskedQuestion]:
    """The questions that these entries answer, in the order of their series. The entries may be a whole class's."""
    answers = sorted((entry for entry in entries if isinstance(entry, Answer)), key=lambda answer: answer.at)
    questions = {key_of(answer): AskedQuestion(key_of(answer), answer.recipe, answer.wording) for answer in answers}
    return sorted(questions.values(), key=lambda question: (len(question.number), question.number))


def answers_to(key: str, entries: Iterable[Entry]) -> list[Answer]:
    return [entry for entry in entries if isinstance(entry, Answer) and key_of(entry) == key]


def attempts_in(answers: list[Answer]) -> list[list[Answer]]:
    """The answers of each time that a question was asked."""
    attempts: list[list[Answer]] = []
    for answer in answers:
        if answer.first or not attempts:
            attempts.append([])
        attempts[-1].append(answer)
    return attempts


def state_of(answers: list[Answer]) -> Literal["mastered", "working", "stuck"]:
    """From one pupil's answers to one question, oldest first: right first time, right in the end, or never right.

    A question may have two parts, and is right first time only if both were.
    """
    if all(answer.unaided for answer in attempts_in(answers)[0]):
        return "mastered"
    return "working" if any(answer.right for answer in answers) else "stuck"
