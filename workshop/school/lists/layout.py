"""Which rows of a sheet are headings, titles and totals, and which class each of the others is in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from workshop.school.lists import cells, columns
from workshop.school.lists.cells import is_plain_name, split_name
from workshop.school.lists.columns import FAMILY, FIRST, NAMING, Columns, headings
from workshop.school.lists.other_columns import may_hold_more_names, not_present_pupils
from workshop.school.lists.spreadsheets import Sheet, SheetRow
from workshop.school.lists.typed import as_typed

HEADER_WITHIN = 30  # rows that are not empty
MOST_HEADERS = 200
UNNAMED_SHEET = re.compile(r"(sheet|feuil|feuille|tableau|table) ?\d*", re.IGNORECASE)
NO_ROW = SheetRow(0, [], 0)


@dataclass(repr=False)
class ListLine:
    row: SheetRow
    header: SheetRow  # NO_ROW if there is none
    group: str = ""
    columns: Columns | None = None  # None when the teacher must point at them
    is_aside: bool = False  # a heading, a title, a total, or a row with no name
    is_misplaced: bool = False  # it stands where a pupil is not expected
    set_apart_by: int | None = None  # a column which says that it may be an adult, or a pupil who has left
    label: str = ""  # its number, with its sheet if there are several
    sheet: str = ""


# The header


def header_score(row: SheetRow) -> int:
    """How many kinds of heading it has, with first names counted twice; 0 if it is no header."""
    kinds = headings(row).keys()
    if kinds.isdisjoint(NAMING):
        return 0
    if kinds <= {"other_family", "other_whole"} and len(row.filled) > 1:
        return 0
    return len(kinds) if kinds.isdisjoint(FIRST) else len(kinds) + 1


def is_said_of_each_pupil(candidate: SheetRow, rows: list[SheetRow]) -> bool:
    """As "Élève" may be: on every row, or at least on different rows that follow one another."""
    if len(rows) > 1 and all(map(header_score, rows)):
        return True
    return any(
        row.cells != below.cells and headings(row) == headings(below) == headings(candidate)
        for row, below in pairwise(rows)
    )


def header_of(table: Sheet) -> SheetRow:
    """The row with most known headings; or else a first row with a word above a column of figures."""
    top = table.rows[:HEADER_WITHIN]
    best = max(top, key=header_score, default=NO_ROW)
    if header_score(best) and not is_said_of_each_pupil(best, top):
        return best
    if len(top) > 2:
        first, *others = top
        for column in range(1, len(first.cells)):
            if is_plain_name(first[column]) and all(re.search(r"\d", row[column]) for row in others):
                return first
    return NO_ROW


def best_cut(tables: list[Sheet]) -> Sheet:
    """The separator that shows a header, or else the one that cuts most rows."""

    def fit(table: Sheet) -> tuple[int, int]:
        header = header_of(table)
        is_uncut = any(";" in cell or "|" in cell for cell in header.cells)
        rows_cut = sum(row.width > 1 for row in table.rows)
        return 0 if is_uncut else header_score(header), rows_cut

    return max(tables, key=fit)


# The rows under one header


def holds_a_first_name(whole_name: str) -> bool:
    """As "CLASSE Eva" and "CE1 Léa" do, although they begin as titles do."""
    names = split_name(whole_name)
    return names is not None and is_plain_name(names[0])


def is_aside(row: SheetRow, named: list[int]) -> bool:
    """A title, a total or a rule; or a row such as a second parent's, with neither name of a pupil."""
    names = [row[column] for column in named] or row.cells
    has_several_cells = len(row.filled) > 1
    opening = next((cell for cell in row.filled if any(map(str.isalpha, cell))), "")
    if not opening:
        return True
    if not any(names) and row.width > named[0] and (has_several_cells or not is_plain_name(opening)):
        return True
    if not cells.is_aside(opening):
        return False
    if cells.CLASS.match(opening) and len(re.findall("[,;]", opening)) > 1:
        return False  # a pupil's row, with another separator
    has_several_parts = has_several_cells or "," in opening
    if named and opening in names and has_several_parts and holds_a_first_name(opening):
        return False  # a pupil whose family name is a word of titles
    if opening.endswith(":") and len(row.filled) == 2:
        return True  # "Teacher:", then a name
    return all(cells.is_aside(name) or not cells.may_be_name(name) for name in names)


def pupils_above(header: SheetRow, rows: list[SheetRow]) -> list[SheetRow]:
    """Sorting a sheet may leave its header among the pupils. One such row alone is taken for a title."""
    found = []
    for row in rows_like_the_header_above_it(header, rows):
        name = row[columns.naming(header)[0]]
        if is_plain_name(name) and (" " not in name or split_name(name)):
            found.append(row)
    return found if len(found) > 1 else []


def rows_like_the_header_above_it(header: SheetRow, rows: list[SheetRow]) -> list[SheetRow]:
    if not columns.naming(header):
        return []
    return [row for row in rows if row.line < header.line and len(row.cells) == len(header.cells)]


def lines_per_pupil(header: SheetRow, rows: list[SheetRow]) -> int:
    """A table that was pasted with one cell on each line starts with one heading on each line."""
    if header.width != 1:
        return 1
    return max(1, sum(cells.heading_kind(row[0]) in ("first", *FAMILY) for row in rows[:4]))


def sort_rows(rows: list[SheetRow], header: SheetRow, group: str) -> Iterator[ListLine]:
    """Into pupils and asides. A title that names a class holds down to the next."""
    named = columns.naming(header)
    strays = pupils_above(header, rows)
    stride = lines_per_pupil(header, rows)
    first_number = -len(rows_like_the_header_above_it(header, rows))
    cells_in_total = 0  # of the last total: a row as short, below it, is likely to be another figure
    for number, (row, below) in enumerate(pairwise([*rows, NO_ROW]), first_number):
        may_be_title = header.cells or (below.cells and not cells.CLASS.match(below[0]))
        is_name = not may_be_title and holds_a_first_name(row[0])
        is_under_header = row.line > header.line
        if row in strays:
            yield ListLine(row, header, group, is_misplaced=True)
        elif is_under_header and (is_name or not is_aside(row, named)):
            is_misplaced = number % stride != 0 or len(row.filled) <= cells_in_total
            yield ListLine(row, header, group, is_misplaced=is_misplaced)
        else:
            yield ListLine(row, header, is_aside=True)
            if row is not header and (titled := cells.class_in(" ".join(row.filled))):
                group = titled
                cells_in_total = 0
            elif is_under_header and len(row.filled) > 1 and cells.TOTAL.match(row.filled[0]):
                cells_in_total = len(row.filled)


def groups_of(rows: list[SheetRow], column: int | None) -> list[str]:
    """A class that is written once, at the top of its pupils, as in a merged cell, is that of all of them."""
    groups = [row[column] if row.width > 1 else "" for row in rows]
    written = [group for group in groups if group]
    if len(written) > len(set(written)):
        return groups
    filled_down: Iterator[str] = accumulate(groups, lambda above, own: own or above)
    return list(filled_down)


def columns_of(header: SheetRow, rows: list[SheetRow], class_at: int | None) -> Columns | None:
    """None if the teacher must point at them."""
    found = columns.by_headings(header, rows) if header.cells else columns.by_contents(rows, class_at)
    if found and may_hold_more_names(header, rows, found):
        return None
    return found


def part_lines(rows: list[SheetRow], header: SheetRow, group: str, separator: str) -> list[ListLine]:
    """The rows that go with one header."""
    sorted_lines = list(sort_rows(rows, header, group))
    pupils = {line.row.line: line for line in sorted_lines if not line.is_aside}
    pupil_rows = [line.row for line in pupils.values()]
    if header.width <= 1:
        pupil_rows = as_typed(pupil_rows, header, separator)
    class_at = columns.class_column(header, pupil_rows)
    name_columns = columns_of(header, pupil_rows, class_at)
    set_apart = not_present_pupils(header, pupil_rows, name_columns or Columns(()))
    lines = [line for line in sorted_lines if line.is_aside]
    for row, own_group in zip(pupil_rows, groups_of(pupil_rows, class_at), strict=True):
        line = pupils.get(row.line) or pupils[pupil_rows[0].line]  # one typed line may have become several rows
        line = replace(line, row=row, columns=name_columns, set_apart_by=set_apart.get(row.line))
        if class_at is not None:
            line.group = own_group
        lines.append(line)
    return sorted(lines, key=lambda line: line.row.line)


# A whole sheet


def header_places(rows: list[SheetRow], header: SheetRow) -> list[int]:
    """Where in `rows` the header is, and each time that it is repeated. With no header, 0."""
    top = rows.index(header) if header.cells else 0
    score = header_score(header)
    places = [top]
    if score:
        for place in range(top + 1, len(rows)):
            if cells.heading_kind(rows[place].filled[0]) and header_score(rows[place]) >= min(score, 2):
                places.append(place)
    return places[:MOST_HEADERS]


def has_title(rows: list[SheetRow], place: int, places: list[int]) -> bool:
    """Whether the row above this header names a class. That takes several headers, and a row above the first."""
    top = places[0]
    if top == 0 or len(places) == 1:
        return False
    above = rows[place - 1]
    if len(above.filled) > 1 or place - 1 in places:
        return False
    return place == top or rows[top].width > 1 or above.line > rows[place - 2].line + 1


def lines_of_each_part(table: Sheet, header: SheetRow) -> list[ListLine]:
    """A header may be repeated, each time under the name of a class."""
    rows = table.rows
    places = header_places(rows, header)
    titled = [place for place in places if has_title(rows, place, places)]
    starts = [place - 1 if place in titled else place for place in places[1:]]
    lines: list[ListLine] = []
    for place, (start, end) in zip(places, pairwise([0, *starts, len(rows)]), strict=True):
        if place in titled:
            group = rows[place - 1].filled[0]
        else:
            group = next((line.group for line in reversed(lines) if not line.is_aside), "")
        lines += part_lines(rows[start:end], rows[place] if header.cells else NO_ROW, group, table.separator)
    return lines


def sheet_lines(table: Sheet, sheet: str, among_others: bool) -> list[ListLine]:
    """Unless its rows say otherwise, a sheet is one class."""
    header = header_of(table)
    lines = lines_of_each_part(table, header)
    groups = {line.group for line in lines if line.group}
    rows_say_their_class = len(groups) > 1 or (groups and "class" in headings(header))
    if not rows_say_their_class:
        if groups and not among_others:
            [group] = groups
        elif UNNAMED_SHEET.fullmatch(sheet) and not among_others:
            group = ""
        else:
            group = sheet
        lines = [line if line.is_aside else replace(line, group=group) for line in lines]
    prefix = re.sub(r"\W", "", sheet) + ":" if among_others else ""
    return [replace(line, sheet=sheet, label=f"{prefix}{line.row.line}") for line in lines]


def lines_of(tables: dict[str, Sheet]) -> list[ListLine]:
    """Where some sheets have a header, the others are notes, unless they bear the name of a class."""
    sheets = [sheet for sheet, table in tables.items() if table.rows]
    headed = [sheet for sheet in sheets if header_score(header_of(tables[sheet]))]
    if headed:
        sheets = [sheet for sheet in sheets if sheet in headed or cells.CLASS.match(sheet)]
    return [line for sheet in sheets for line in sheet_lines(tables[sheet], sheet, among_others=len(sheets) > 1)]
