"""How a sheet is laid out: which rows are pupils, which columns name them, and which class each is in."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace

from workshop.school.lists import list_cells as cells
from workshop.school.lists.list_cells import Order, is_plain_name, parted
from workshop.school.lists.spreadsheets import Row, Table

HEADER_WITHIN = 30  # rows that are not empty
FIRST = ("first", "called", "other_first")
NAMING = (*FIRST, "whole", "family_first", "first_family", "family", "usual", "other_whole", "other_family")
UNNAMED_SHEET = re.compile(r"(sheet|feuil|feuille|tableau|table) ?\d*", re.IGNORECASE)
Columns = dict[str, list[int]]  # by kind of heading


@dataclass(frozen=True, repr=False)
class Layout:
    header: Row | None = None
    kind: str = "typed"  # of the heading of `first`
    first: int | None = None  # None when nothing tells
    fallback: int | None = None  # for the pupils whose `first` is empty
    families: tuple[int, ...] = ()  # the first that is filled counts
    order: Order | None = None
    marked: bool = True  # whether `families` count in a pupil's mark
    doubt: tuple[str, int] | None = None  # why it cannot be read unaided, and on which line


@dataclass(frozen=True, repr=False)
class Line:
    """A row that stands for a pupil."""

    row: Row
    layout: Layout
    sheet: str
    group: str


@dataclass(repr=False)
class Block:
    """The rows under one header or one title."""

    header: Row | None
    title: str = ""
    rows: list[Row] = field(default_factory=list)
    title_row: Row | None = None


def headings(row: Row | None) -> Columns:
    """The columns of each kind. One that says it is the pupil's beats one that may be a parent's."""
    found: dict[str, dict[bool, list[int]]] = defaultdict(lambda: defaultdict(list))
    for column, cell in enumerate(row.cells if row else []):
        if kind := cells.heading_kind(cell):
            found[kind][not cells.PUPIL.isdisjoint(cells.words(cell))].append(column)
    return {kind: columns[max(columns)] for kind, columns in found.items()}


def header_score(row: Row) -> int:
    kinds = headings(row).keys()
    if kinds.isdisjoint(NAMING) or (kinds <= {"other_family", "other_whole"} and len(row.filled) > 1):
        return 0
    return len(kinds) + (not kinds.isdisjoint(FIRST))


def header_of(table: Table) -> Row | None:
    row = max(table.rows[:HEADER_WITHIN], key=header_score, default=None)
    if row is None or not header_score(row):
        return None
    at = name_columns(headings(row))[0]
    is_role = len(table.rows) > 1 and all(other[at] == row[at] for other in table.rows)  # "Élève" on every row
    return None if is_role else row


def best_cut(tables: list[Table]) -> Table:
    """The separator that shows a header, or else the one that cuts most rows."""

    def fit(table: Table) -> tuple[bool, int, int]:
        header = header_of(table)
        uncut = header is not None and any(mark in cell for cell in header.cells for mark in ";|")
        return bool(header) and not uncut, header_score(header) if header else 0, sum(r.width > 1 for r in table.rows)

    return max(tables, key=fit)


def name_columns(columns: Columns) -> list[int]:
    """The one that names the pupil comes first."""
    return [columns[kind][0] for kind in NAMING if kind in columns]


def is_aside(row: Row, named: list[int]) -> bool:
    """A title, a total, a rule or a number alone."""
    if not any(map(str.isalpha, "".join(row.cells))):
        return True
    names = [row[column] for column in named] if named else row.cells
    start = next(cell for cell in row.filled if any(map(str.isalpha, cell)))
    uncut = cells.CLASS.match(start) and len(re.findall("[,;]", start)) > 1  # a pupil's row, with another separator
    if uncut or not cells.is_aside(start):
        return False
    whole = parted(start)
    if whole and is_plain_name(whole[0]) and start in names and (row.filled[1:] or "," in start) and named:
        return False  # a pupil whose family name is a word of titles
    labelled = start.endswith(":") and len(row.filled) == 2  # "Teacher:", then a name
    return labelled or all(cells.is_aside(name) or not cells.may_be_name(name) for name in names)


def blocks_of(table: Table) -> list[Block]:
    header = header_of(table)
    above = [row for row in table.rows if header and row.line < header.line]
    named = name_columns(headings(header))
    titles = [" ".join(row.filled) for row in above]
    blocks = [Block(header, next(filter(None, map(cells.class_in, titles)), ""))]
    strays = [row for row in above if is_plain_name(name := row[named[0]]) and (" " not in name or parted(name))]
    if header and len(strays) > 1 and all(len(row.cells) == len(header.cells) for row in strays):
        blocks.insert(0, Block(header, rows=strays))  # pupils, rather than titles
    for row in table.rows[len(above) + bool(header) :]:
        block = blocks[-1]
        if named and cells.heading_kind(row[named[0]]) and header_score(row):
            named = name_columns(headings(row))
            title = block.title
            if above and is_lone_title(block.rows):
                blocks[0].title = blocks[0].title or titles[-1]
                title = block.rows.pop().filled[0]
            blocks.append(Block(row, title))
        elif not is_aside(row, named):
            block.rows.append(row)
        elif title := cells.class_in(" ".join(row.filled)):
            blocks.append(Block(block.header, title, title_row=row))
    if len(blocks) > 2 and not any(block.rows for block in blocks):  # titles over nothing are names: "CE1 Léa"
        return [Block(header, rows=[block.title_row for block in blocks if block.title_row])]
    last = blocks[-1]
    if not header and last.title_row and not last.rows and is_plain_name((parted(last.title) or [""])[0]):
        blocks[-2].rows.append(last.title_row)
    return [block for block in blocks if block.rows]


def is_lone_title(rows: list[Row]) -> bool:
    """Whether the last row, which a header follows, stands apart from the pupils."""
    if len(rows) < 2 or len(rows[-1].filled) > 1:
        return False
    return rows[-1].line > rows[-2].line + 1 or all(len(row.filled) > 1 for row in rows[:-1])


def as_typed(block: Block, separator: str) -> list[Row]:
    """With no columns to keep in line, indents and numbers go, and a single line may hold the whole list."""
    kinds = headings(block.header)
    rows = []
    for row in block.rows:
        kept = row.cells[1:] if row.cells[1:] and not cells.unnumbered(row[0]) else row.cells
        rows.append(Row(row.line, kept, len(kept)))
    if all(len(row.filled) == 1 for row in rows):
        return [Row(row.line, row.filled, 1) for row in rows]
    if len(rows) == 1:
        *names, last = map(cells.unnumbered, rows[0].filled)
        names += last.replace(" and ", " et ").replace(" & ", " et ").split(" et ")
        if names[-1].endswith(".") and " " not in names[-1]:
            names[-1] = names[-1][:-1]
        several = len(names) > 2 or not kinds.keys().isdisjoint(FIRST) or all(map(parted, names))
        if several and all(map(is_plain_name, names)) and len({name.isupper() for name in names}) == 1:
            return [Row(rows[0].line, [name], 1) for name in names]
    pairs = all(len(row.cells) == 2 and all(map(is_plain_name, map(cells.unnumbered, row.cells))) for row in rows)
    if separator == "," and pairs and kinds and kinds.keys().isdisjoint(FIRST):
        turn = -1 if "first_family" in kinds else 1
        return [Row(row.line, [", ".join(row.cells[::turn])], 1) for row in rows]
    return rows


def column_values(rows: list[Row]) -> dict[int, list[str]]:
    found = defaultdict(list)
    for row in rows:
        for column, cell in enumerate(row.cells):
            if cell:
                found[column].append(cell)
    return dict(sorted(found.items()))


def plain_columns(rows: list[Row]) -> dict[int, list[str]]:
    """Those in which most rows have something like a name."""
    values = {at: [cells.unnumbered(cell) for cell in column] for at, column in column_values(rows).items()}
    return {at: names for at, names in values.items() if 2 * sum(map(is_plain_name, names)) >= len(rows)}


def by_capitals(rows: list[Row]) -> tuple[int, int] | None:
    """The columns of first and family names, where capitals alone show them: `MOREL;Léa`."""
    names = plain_columns(rows)
    upper = [at for at, column in names.items() if all(map(str.isupper, column))]
    if len(upper) != 1:
        return None
    beside = [at for at in names if abs(at - upper[0]) == 1 and all(name[:1].isupper() for name in names[at])]
    return (beside[0], upper[0]) if len(beside) == 1 and min(names) in (beside[0], upper[0]) else None


def class_column(columns: Columns, rows: list[Row]) -> int | None:
    """By its heading, or else by what it holds."""
    values = column_values(rows)
    headed = [at for kind in ("class", "other_class") for at in columns.get(kind, []) if at in values]
    if headed:
        return headed[0]
    plain = [
        at
        for at, column in values.items()
        if at not in name_columns(columns) and sum(bool(cells.CLASS.match(c)) for c in column) > len(column) * 2 / 3
    ]
    return max(plain or columns.get("group", []), key=lambda at: len(set(values.get(at, []))), default=None)


def unheaded_layout(rows: list[Row], classes: int | None) -> Layout:
    wide = next((row for row in rows if len(row.cells) > 1), None)
    if wide is None:
        return Layout(first=0)
    if pair := by_capitals(rows):
        return Layout(kind="first", first=pair[0], families=pair[1:])
    plain = plain_columns(rows)
    wholes = [at for at, names in plain.items() if all(map(parted, names))]
    for at, names in list(plain.items())[:1]:
        alone = column_values(rows).keys() == {at, classes} and not all(map(str.isupper, names))
        if alone or wholes == [at]:
            return Layout(first=at)
    return Layout(doubt=("no_header", wide.line))


def headed_layout(header: Row, rows: list[Row]) -> Layout:
    columns = headings(header)
    kind = next(kind for kind in NAMING if kind in columns)
    first, *rivals = columns[kind]
    others = [at for other in ("usual", "family", "other_family") for at in columns.get(other, [])[:1] if at != first]
    if kind in ("called", "other_first"):
        read_as, marked = "first", True
    else:  # Stored marks were made without these columns, which only tell namesakes apart.
        read_as, marked = kind, kind == "first" and not columns.keys().isdisjoint(("usual", "family"))
    order = Order(kind) if kind in ("first_family", "family_first") else None
    if kind == "first" and not others and all(parted(row[first]) and "," not in row[first] for row in rows):
        read_as = "whole"
    fallback = columns["other_first"][0] if kind == "called" and "other_first" in columns else None
    layout = Layout(header, read_as, first, fallback, tuple(others), order, marked)
    if rivals:
        return replace(layout, doubt=("two_columns", header.line))
    if early := next((row for row in rows if row.line < header.line), None):
        return replace(layout, doubt=("above_header", early.line))
    wide = next((row for row in rows if len(row.cells) > header.width), None)
    if not wide and not others and not all(parted(row[first]) for row in rows):
        unheaded = [at for at, names in plain_columns(rows).items() if not header[at] and all(map(str.istitle, names))]
        wide = next((row for row in rows if first + 1 in unheaded and row[first + 1]), None)
    return replace(layout, doubt=("too_wide", wide.line)) if wide else layout


def holds_nobody(row: Row, layout: Layout) -> bool:
    """Such as the row of a second parent, under the pupil's own."""
    if layout.header is None or layout.first is None or row[layout.first]:
        return False
    if any(row[at] for at in (layout.fallback, *layout.families)):
        return False
    return row.width > layout.first and not (len(row.filled) == 1 and is_plain_name(row.filled[0]))


def groups_of(rows: list[Row], column: int | None) -> list[str]:
    """A class that is written once, at the top of its pupils, as in a merged cell, is that of all of them."""
    groups = [row[column] if row.width > 1 else "" for row in rows]
    written = [group for group in groups if group]
    if groups and groups[0] and len(written) == len(set(written)):
        for index in range(1, len(groups)):
            groups[index] = groups[index] or groups[index - 1]
    return groups


def sheet_lines(table: Table, sheet: str, among_others: bool) -> list[Line]:
    lines = []
    for block in blocks_of(table):
        header = block.header
        rows = block.rows if header and header.width > 1 else as_typed(block, table.separator)
        column = class_column(headings(header), rows) if any(row.cells[1:] for row in rows) else None
        layout = headed_layout(header, rows) if header else unheaded_layout(rows, column)
        rows = [row for row in rows if not holds_nobody(row, layout)]
        groups = groups_of(rows, column)
        default = "" if any(groups) else block.title
        lines += [Line(row, layout, sheet, group or default) for row, group in zip(rows, groups, strict=True)]
    named = {line.group for line in lines} - {""}
    if len(named) > 1 or (named and "class" in headings(lines[0].layout.header)):
        return lines
    group = sheet if among_others else next(iter(named), "" if UNNAMED_SHEET.fullmatch(sheet) else sheet)
    return [replace(line, group=group) for line in lines]


def lines_of(tables: dict[str, Table]) -> list[Line]:
    """Where some sheets have a header, the others are notes, unless they bear the name of a class."""
    lists = {sheet: table for sheet, table in tables.items() if blocks_of(table)}
    if any(map(header_of, tables.values())):
        lists = {sheet: table for sheet, table in lists.items() if header_of(table) or cells.CLASS.match(sheet)}
    return [line for sheet, table in lists.items() for line in sheet_lines(table, sheet, len(lists) > 1)]
