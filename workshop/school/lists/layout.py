"""Which rows of a sheet are headings, titles and totals, and which class each of the others is in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from workshop.school.lists import cells, columns
from workshop.school.lists.cells import is_plain_name, parted
from workshop.school.lists.columns import FAMILY, FIRST, NAMING, Columns, headings
from workshop.school.lists.spreadsheets import Sheet, SheetRow

HEADER_WITHIN, MOST_HEADERS = 30, 200  # rows that are not empty
UNNAMED_SHEET = re.compile(r"(sheet|feuil|feuille|tableau|table) ?\d*", re.IGNORECASE)
NO_HEADER = SheetRow(0, [], 0)


@dataclass(repr=False)
class ListLine:
    row: SheetRow
    header: SheetRow
    group: str = ""
    columns: Columns | None = None  # None when the teacher must point at them
    is_aside: bool = False  # a heading, a title, a total, or a row with no name
    is_misplaced: bool = False  # it stands where a pupil is not expected
    label: str = ""  # its number, with its sheet if there are several
    sheet: str = ""


def header_score(row: SheetRow) -> int:
    kinds = headings(row).keys()
    if kinds.isdisjoint(NAMING) or (kinds <= {"other_family", "other_whole"} and len(row.filled) > 1):
        return 0
    return len(kinds) + (not kinds.isdisjoint(FIRST))


def header_of(table: Sheet) -> SheetRow:
    """The row with most known headings; or else a first row with a word above a column of figures."""
    top = table.rows[:HEADER_WITHIN]
    best = max(top, key=header_score, default=NO_HEADER)
    if header_score(best) and not (top[1:] and all(map(header_score, top))):  # not "Élève" on every row
        return best
    for at, cell in enumerate(top[0].cells if top[2:] else []):
        if at and is_plain_name(cell) and all(re.search(r"\d", row[at]) for row in top[1:]):
            return top[0]
    return NO_HEADER


def best_cut(tables: list[Sheet]) -> Sheet:
    """The separator that shows a header, or else the one that cuts most rows."""

    def fit(table: Sheet) -> tuple[int, int]:
        header = header_of(table)
        is_uncut = any(mark in cell for cell in header.cells for mark in ";|")
        return 0 if is_uncut else header_score(header), sum(row.width > 1 for row in table.rows)

    return max(tables, key=fit)


def is_aside(row: SheetRow, named: list[int]) -> bool:
    """A title, a total or a rule; or a row such as a second parent's, with neither name of a pupil."""
    names = [row[column] for column in named] or row.cells
    start = next((cell for cell in row.filled if any(map(str.isalpha, cell))), "")
    if not start or (not any(names) and row.width > named[0] and (row.filled[1:] or not is_plain_name(start))):
        return True
    if not cells.is_aside(start) or (cells.CLASS.match(start) and len(re.findall("[,;]", start)) > 1):
        return False  # the second is a pupil's row, with another separator
    if start in names and named and (row.filled[1:] or "," in start) and is_plain_name((parted(start) or [""])[0]):
        return False  # a pupil whose family name is a word of titles
    is_labelled = start.endswith(":") and len(row.filled) == 2  # "Teacher:", then a name
    return is_labelled or all(cells.is_aside(name) or not cells.may_be_name(name) for name in names)


def as_typed(rows: list[SheetRow], header: SheetRow, separator: str) -> list[SheetRow]:
    """With no columns to keep in line, indents and numbers go, and a single line may hold the whole list."""
    kinds = headings(header).keys()
    lists = [row.cells[1:] if row.cells[1:] and not cells.unnumbered(row[0]) else row.cells for row in rows]
    if all(sum(map(bool, row)) == 1 for row in lists):
        lists = [row[-1:] for row in lists]
    elif len(lists) == 1:
        *names, last = map(cells.unnumbered, filter(None, lists[0]))
        names += re.split(" (?:et|and|&) ", re.sub(r"(?<=\w{3})\.$", "", last))
        several = len(names) > 2 or not kinds.isdisjoint(FIRST) or all(map(parted, names))
        if several and all(map(is_plain_name, names)) and len({name.isupper() for name in names}) == 1:
            return [SheetRow(line, [name], 1) for line, name in enumerate(names, rows[0].line)]
    is_pairs = all(len(row) == 2 and all(map(is_plain_name, map(cells.unnumbered, row))) for row in lists)
    if separator == "," and is_pairs and kinds and kinds.isdisjoint(FIRST):  # "Vidal, Tom" under "Name"
        lists = [[", ".join(row[:: -1 if "first_family" in kinds else 1])] for row in lists]
    return [SheetRow(row.line, kept, len(kept)) for row, kept in zip(rows, lists, strict=True)]


def groups_of(rows: list[SheetRow], column: int | None) -> list[str]:
    """A class that is written once, at the top of its pupils, as in a merged cell, is that of all of them."""
    groups = [row[column] if row.width > 1 else "" for row in rows]
    written = [group for group in groups if group]
    merged: Iterator[str] = accumulate(groups, lambda above, own: own or above)
    return list(merged) if len(written) == len(set(written)) else groups


def sorted_out(rows: list[SheetRow], header: SheetRow, title: str) -> Iterator[ListLine]:
    """Pupils and asides. A title that names a class holds down to the next."""
    named = columns.naming(header)
    above = [row for row in rows if named and row.line < header.line and len(row.cells) == len(header.cells)]
    strays = [row for row in above if is_plain_name(name := row[named[0]]) and (" " not in name or parted(name))]
    # A table that was pasted with one cell on each line starts with one heading on each line.
    stride = sum(cells.heading_kind(row[0]) in ("first", *FAMILY) for row in rows[:4]) if header.width == 1 else 0
    total = NO_HEADER
    for number, (row, below) in enumerate(pairwise([*rows, NO_HEADER]), -len(above)):
        is_over_pupils = header.cells or (below.cells and not cells.CLASS.match(below[0]))
        is_name = not is_over_pupils and is_plain_name((parted(row[0]) or [""])[0])  # "CE1 Léa"
        if strays[1:] and row in strays:
            yield ListLine(row, header, title, is_misplaced=True)
        elif row.line > header.line and (is_name or not is_aside(row, named)):
            is_other_cell = bool(stride and number % stride)
            yield ListLine(row, header, title, is_misplaced=is_other_cell or len(row.filled) <= len(total.filled))
        else:
            yield ListLine(row, header, is_aside=True)
            if row is not header and (group := cells.class_in(" ".join(row.filled))):
                title, total = group, NO_HEADER
            elif row.line > header.line and row.filled[1:] and cells.TOTAL.match(row.filled[0]):
                total = row


def part_lines(rows: list[SheetRow], header: SheetRow, title: str, separator: str) -> list[ListLine]:
    """The rows that go with one header."""
    lines = list(sorted_out(rows, header, title))
    pupils = {line.row.line: line for line in lines if not line.is_aside}
    rows = [line.row for line in pupils.values()]
    rows = rows if header.width > 1 else as_typed(rows, header, separator)
    classes = columns.class_column(header, rows)
    found = columns.headed(header, rows) if header.cells else columns.unheaded(rows, classes)
    lines = [line for line in lines if line.is_aside]
    for row, group in zip(rows, groups_of(rows, classes), strict=True):
        line = pupils.get(row.line) or pupils[rows[0].line]
        lines.append(replace(line, row=row, columns=found, group=line.group if classes is None else group))
    return sorted(lines, key=lambda line: line.row.line)


def sheet_lines(table: Sheet, sheet: str, among_others: bool) -> list[ListLine]:
    """A header may be repeated, each time under the name of a class."""
    rows, first = table.rows, header_of(table)
    score, top = header_score(first), rows.index(first) if first.cells else 0
    later = [at for at, row in enumerate(rows) if score and at > top and cells.heading_kind(row.filled[0])]
    heads = [top, *(at for at in later if header_score(rows[at]) >= min(score, 2))][:MOST_HEADERS]

    def is_titled(at: int) -> bool:
        if not (top and heads[1:]) or rows[at - 1].filled[1:] or at - 1 in heads:
            return False
        return at == top or first.width > 1 or rows[at - 1].line > rows[at - 2].line + 1

    starts = [0, *(at - is_titled(at) for at in heads[1:]), len(rows)]
    lines: list[ListLine] = []
    for at, (start, end) in zip(heads, pairwise(starts), strict=True):
        earlier = next((line.group for line in reversed(lines) if not line.is_aside), "")
        title = rows[at - 1].filled[0] if is_titled(at) else earlier
        lines += part_lines(rows[start:end], rows[at] if first.cells else first, title, table.separator)
    named = {line.group for line in lines} - {""}
    if len(named) < 2 and not (named and "class" in headings(first)):
        group = sheet if among_others else next(iter(named), "" if UNNAMED_SHEET.fullmatch(sheet) else sheet)
        lines = [line if line.is_aside else replace(line, group=group) for line in lines]
    prefix = re.sub(r"\W", "", sheet) + ":" if among_others else ""
    return [replace(line, sheet=sheet, label=f"{prefix}{line.row.line}") for line in lines]


def lines_of(tables: dict[str, Sheet]) -> list[ListLine]:
    """Where some sheets have a header, the others are notes, unless they bear the name of a class."""
    headed = [sheet for sheet, table in tables.items() if header_score(header_of(table))]
    lists = [name for name in tables if tables[name].rows and (name in headed or not headed or cells.CLASS.match(name))]
    return [line for sheet in lists for line in sheet_lines(tables[sheet], sheet, len(lists) > 1)]
