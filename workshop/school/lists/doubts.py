"""The lines of a list that may not be pupils, or may not have been read rightly."""

import re
from collections import Counter
from collections.abc import Iterator

from workshop.school.lists import cells
from workshop.school.lists.entries import Entry
from workshop.school.lists.layout import ListLine
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.names import LONGEST_NAME, plain_words

KINDS = ("garbled", "no_name", "line", "not_present")  # of doubt about a line, in the order in which they are raised
MOST_QUOTED = 6


class Doubt(GameError):
    """Its message ends on the flags that settle it. A screen shows `cause`, and has its own way to settle it."""

    def __init__(self, kind: str, **values: object) -> None:
        self.kind = kind
        self.cause = t(f"names.doubt.{kind}", **values)
        super().__init__(f"{self.cause} {t(f'names.flags.{kind}', **values)}")


def doubt_about(kind: str, entries: list[Entry], source: object) -> Doubt:
    labels = list(dict.fromkeys(entry.line.label for entry in entries))
    lines = []
    for entry in entries[:MOST_QUOTED]:
        cell = entry.first or entry.line.row.filled[0]
        lines.append(t("names.numbered", n=entry.line.label, cell=cell[:LONGEST_NAME]))
    if len(entries) > MOST_QUOTED:
        lines.append("…")
    columns = dict.fromkeys(filter(None, (column_that_sets_apart(entry.line) for entry in entries)))
    values = {"labels": ",".join(labels), "last": labels[-1], "columns": list(columns), "most": LONGEST_NAME}
    return Doubt(kind, source=source, lines=lines, **values)


def column_that_sets_apart(line: ListLine) -> str:
    """Its number and its heading. What it says of the child is not shown."""
    if line.set_apart_by is None:
        return ""
    number = line.set_apart_by + 1
    heading = line.header[line.set_apart_by][:LONGEST_NAME]
    return t("names.numbered", n=number, cell=heading) if heading else str(number)


def doubtful_lines(entries: list[Entry], has_old_encoding: bool) -> dict[str, str]:
    """The kind of doubt, by the label of the line."""
    found = {entry.line.label: "line" for entry in unlike_the_rest(entries)}
    for entry in entries:
        if is_garbled(entry, has_old_encoding):
            found[entry.line.label] = "garbled"
        elif not entry.first or len(entry.first) > LONGEST_NAME:
            found[entry.line.label] = "no_name"
        elif entry.line.is_misplaced or not looks_like_a_pupil(entry):
            found[entry.line.label] = "line"
        elif entry.line.set_apart_by is not None:
            found[entry.line.label] = "not_present"
    return found


def is_garbled(entry: Entry, has_old_encoding: bool) -> bool:
    if has_old_encoding and cells.MAC_ACCENT.search(entry.first):
        return True
    return bool(cells.GARBLED.search(f"{entry.first} {entry.family}"))


def looks_like_a_pupil(entry: Entry) -> bool:
    is_markup = entry.family.startswith(("<", "["))
    is_heading = not entry.family and cells.heading_kind(entry.first)
    return cells.may_be_name(entry.first) and not is_markup and not is_heading


def unlike_the_rest(entries: list[Entry]) -> Iterator[Entry]:
    """As a title, a total, a family name or unknown headings would be."""
    lone = [entry for entry in entries if entry.first and not entry.family]
    yield from numbered_or_figures(lone, entries)
    are_lone_names_few = 2 * len(lone) <= len(entries)
    for entry in lone:
        if cells.is_phrase(entry.first) and (are_lone_names_few or entry in (entries[0], entries[-1])):
            yield entry
    in_capitals = [entry for entry in lone if entry.first.isupper()]
    if len(in_capitals) > 1 and in_capitals in (entries[::2], entries[1::2]):
        yield from in_capitals  # family names, on every other line
    top = entries[0]
    if not top.line.header.cells and (not top.line.columns or starts_with_a_title(entries, lone)):
        yield top


def numbered_or_figures(lone: list[Entry], entries: list[Entry]) -> Iterator[Entry]:
    """Such as "Feuille 1", but not "Léa 2" beside another Léa; and "Min" with "Max", beside their figures."""
    stems = {entry: " ".join(plain_words(re.sub(r"\d", "", entry.first))) for entry in entries}
    uses = Counter(stems.values())
    for entry in lone:
        stem = stems[entry]
        if entry.first[-1].isdigit() and uses[stem] == 1 and len(entries) > 1 and stem not in cells.PUPIL:
            yield entry
        if stem in ("min", "max") and uses["min"] and uses["max"] and len(entry.line.row.cells) > 1:
            yield entry


def starts_with_a_title(entries: list[Entry], lone: list[Entry]) -> bool:
    """The first line alone is set off by an empty one, has no family name, or has no number."""
    if len(entries) < 3 or entries[0] not in lone:
        return False
    top, *others = [entry.line.row for entry in entries]
    are_others_together = others[-1].line - others[0].line < len(others)
    is_set_off = others[0].line > top.line + 1 and are_others_together
    unnumbered = [row for row in (top, *others) if cells.unnumbered(row[0]) == row[0]]
    return is_set_off or len(lone) == 1 or unnumbered == [top]


def check_words(entries: list[Entry], source: object) -> None:
    """Raise a doubt if several words may be a whole name. Among typed first names, a few may be like "Anne Lise"."""
    several = [entry for entry in entries if entry.kind != "first" and cells.is_several_words(entry.first)]
    are_most = len(several) > 1 and 2 * len(several) > len(entries)
    if are_most or any(entry.kind != "typed" for entry in several):
        raise doubt_about("word", several[:1], source)
