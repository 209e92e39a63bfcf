"""How a mark is shown, in the class's grid and on a child's page."""

from sqp_widgets.class_parts import Badge
from workshop.school.marks import Mark
from workshop.school.parents_pages import in_words, mid_sentence
from workshop.support.locales import t
from workshop.teaching.levels import RANGES

NOTHING = "–"


def sign_of(mark: Mark) -> str:
    """A child who has mastered small numbers, and is stuck with larger ones, must not look as if all were well."""
    return "stuck" if mark.needs_help else mark.state


def at_first(mark: Mark) -> str:
    """What stands before the `figures`, if there were answers enough to compare."""
    if not mark.trend:
        return ""
    first = mark.trend.at_first
    return f"{first.right} → " if first.tries == mark.trend.lately.tries else f"{first.right}/{first.tries} → "


def figures(mark: Mark) -> str:
    """The latest score; or, for a code exercise, the number of tries."""
    if mark.trend:
        return f"{mark.trend.lately.right}/{mark.trend.lately.tries}"
    if not mark.tries:
        return NOTHING
    return str(mark.tries) if mark.right is None else f"{mark.right}/{mark.tries}"


def in_full(mark: Mark) -> str:
    sentences = [f"{mark.said}."]
    if mark.trend:
        sentences.append(in_words(mark.trend))
    elif mark.tries:
        sentences.append(figures(mark))
    if mark.trouble:
        sentences.append(t("desk.what_shows", trouble=mid_sentence(mark.trouble)))
    return " ".join(sentences)


def cell(mark: Mark) -> Badge:
    """Its sign, its figures, and its range unless that is the whole deck."""
    up_to = mark.stuck_at or mark.up_to
    note = f"≤{up_to}" if up_to and up_to < RANGES[-1] else ""
    return Badge(figures(mark), sign_of(mark), note, in_full(mark), at_first(mark))


def state(mark: Mark) -> Badge:
    return Badge(mark.said, sign_of(mark))
