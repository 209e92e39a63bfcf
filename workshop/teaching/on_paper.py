"""What a worksheet needs of a question, beyond its prompt and its position."""

from workshop.support.locales import t
from workshop.teaching.kinds.compare import Compare
from workshop.teaching.kinds.placing import WhichRow
from workshop.teaching.kinds.plan import Plan
from workshop.teaching.kinds.worded import Worded
from workshop.teaching.question import Question

GAP = "     "


def blank(question: Question) -> str:
    """The line on which the answer is written."""
    match question:
        case Compare(cards=(left, right)):
            return f"{left}  ……  {right}"
        case WhichRow(may_be_low=True):
            return t("questions.row.blank")
        case Plan():
            return GAP.join(f"{turn}  ……" for turn in question.beside())
        case Worded() if question.choices:
            return GAP.join(f"□ {choice}" for choice in question.choices)
    return t("paper.worksheets.answer")


def answer_key(question: Question) -> str:
    """Every right answer."""
    candidates: list[object] = [question.answer]
    if isinstance(question, Plan):
        candidates = [*question.puzzle.lines]
    elif question.answered_by == "tap":
        candidates = [*question.targets(), *question.keys(), question.answer]
    right = dict.fromkeys(question.written(answer) for answer in candidates if question.is_right(answer))
    return f" {t('words.or')} ".join(right)
