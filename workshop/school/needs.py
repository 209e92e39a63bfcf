"""Who needs help. Children who need the same are gathered, so that they can be helped together."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from workshop.school import marks, on_paper
from workshop.school.marks import Column
from workshop.school.pupil import Pupil
from workshop.support.locales import t


@dataclass(frozen=True)
class Need:
    column: Column  # an exercise or a code exercise
    up_to: int | None  # the range to work at; a code exercise has none
    mistake: str | None
    trouble: str  # the mistake or the guessing, in words; empty if the child just keeps failing
    question: str  # that helps


def needs_of(pupil: Pupil) -> list[Need]:
    found = []
    for column in [*marks.skills(), *marks.code_exercises([pupil.record])]:
        mark = marks.mark(pupil.record, column)
        if mark.needs_help:
            up_to = min(mark.stuck_at, pupil.profile.up_to) if mark.stuck_at else None
            found.append(Need(column, up_to, mark.mistake, mark.trouble, mark.question))
        elif column.kind == "exercise" and on_paper.struggles(pupil.record, column.name):
            found.append(Need(column, pupil.profile.up_to, None, t("desk.needs.on_paper"), ""))
    return found


def gathered(pupils: Sequence[Pupil]) -> dict[Need, list[Pupil]]:
    """The largest group comes first; then a named mistake, which is the easiest to mend."""
    groups = defaultdict[Need, list[Pupil]](list)
    for pupil in pupils:
        for need in needs_of(pupil):
            groups[need].append(pupil)
    order = sorted(groups, key=lambda need: (-len(groups[need]), need.mistake is None, need.column.title))
    return {need: groups[need] for need in order}
