"""A list that was typed rather than laid out in columns: with indents, numbers, or all on one line."""

import re

from workshop.school.lists.cells import is_plain_name, split_name, unnumbered
from workshop.school.lists.columns import FIRST, headings
from workshop.school.lists.spreadsheets import SheetRow


def as_typed(rows: list[SheetRow], header: SheetRow, separator: str) -> list[SheetRow]:
    """The same rows, with each pupil in a row of their own, and in its first cell."""
    kinds = headings(header).keys()
    says_first_names = not kinds.isdisjoint(FIRST)
    lines = list(map(without_number, rows))
    if all(len(list(filter(None, line))) == 1 for line in lines):
        lines = [line[-1:] for line in lines]
    elif len(lines) == 1 and (names := names_on_one_line(lines[0], says_first_names)):
        return [SheetRow(number, [name], 1) for number, name in enumerate(names, rows[0].line)]
    if separator == "," and kinds and not says_first_names and all(map(is_two_names, lines)):
        # "Vidal, Tom" under "Name" is one name, which the comma has cut.
        if "first_family" in kinds:
            lines = [[f"{family}, {first}"] for first, family in lines]
        else:
            lines = [[f"{family}, {first}"] for family, first in lines]
    return [SheetRow(row.line, line, len(line)) for row, line in zip(rows, lines, strict=True)]


def without_number(row: SheetRow) -> list[str]:
    """Its cells, less a first one that holds only a number, a bullet or nothing."""
    if len(row.cells) > 1 and not unnumbered(row[0]):
        return row.cells[1:]
    return row.cells


def is_two_names(line: list[str]) -> bool:
    return len(line) == 2 and all(is_plain_name(unnumbered(cell)) for cell in line)


def names_on_one_line(line: list[str], says_first_names: bool) -> list[str]:
    """Of "Eva, Tom et Max."; or none, if the line may be about one pupil."""
    *names, last = map(unnumbered, filter(None, line))
    last = re.sub(r"(?<=\w{3})\.$", "", last)  # a full stop, but not that of an initial
    names += re.split(" (?:et|and|&) ", last)
    are_several = len(names) > 2 or says_first_names or all(map(split_name, names))
    are_written_alike = len({name.isupper() for name in names}) == 1
    if are_several and are_written_alike and all(map(is_plain_name, names)):
        return names
    return []
