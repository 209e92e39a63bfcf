"""Which columns hold the names and the class, where that is certain."""

from collections import defaultdict
from dataclasses import dataclass

from workshop.school.lists import cells
from workshop.school.lists.cells import is_plain_name, split_name
from workshop.school.lists.spreadsheets import SheetRow

# Kinds of heading, as in `cells.HEADINGS`. Of two that a header has, the earlier is read.
FIRST = ("first", "called", "other_first")
FAMILY = ("usual", "family", "other_family")
NAMING = (*FIRST, "whole", "family_first", "first_family", "family", "usual", "other_whole", "other_family", "foreign")


@dataclass(frozen=True)
class Columns:
    """Where a pupil's names are. Of several columns, the first that is filled counts."""

    first: tuple[int, ...]
    family: tuple[int, ...] = ()
    kind: str = "typed"  # of the heading of `first`


def headings(row: SheetRow) -> dict[str, list[int]]:
    """The columns of each kind of heading. One that says it is the pupil's beats one that may be a parent's."""
    every = defaultdict(list)
    pupils_own = defaultdict(list)
    for column, cell in enumerate(row.cells):
        if kind := cells.heading_kind(cell):
            every[kind].append(column)
            if cells.mentions_pupils(cell):
                pupils_own[kind].append(column)
    return {**every, **pupils_own}


def naming(header: SheetRow) -> list[int]:
    """The columns whose headings speak of names. The one that names the pupil comes first."""
    kinds = headings(header)
    return [kinds[kind][0] for kind in NAMING if kind in kinds]


def values_of(rows: list[SheetRow]) -> dict[int, list[str]]:
    """The filled cells of each column that has some, from left to right."""
    values = defaultdict(list)
    for row in rows:
        for column, cell in enumerate(row.cells):
            if cell:
                values[column].append(cell)
    return dict(sorted(values.items()))


def name_columns(rows: list[SheetRow], least: float = 0.5) -> dict[int, list[str]]:
    """The columns in which at least that share of the rows could be names, each with its values."""
    found = {}
    for column, values in values_of(rows).items():
        names = list(map(cells.unnumbered, values)) if column == 0 else values
        if sum(is_plain_name(name.replace(",", "")) for name in names) >= least * len(rows):
            found[column] = names
    return found


def class_column(header: SheetRow, rows: list[SheetRow]) -> int | None:
    """By its heading, or else by what it holds."""
    kinds = headings(header)
    values = values_of(rows)
    for column in (*kinds.get("class", []), *kinds.get("other_class", [])):
        if column in values:
            return column
    candidates = []
    if len(values) > 1:
        named = naming(header)
        candidates = [column for column in values if column not in named and are_mostly_classes(values[column])]
    if not candidates:
        candidates = [column for column in kinds.get("group", []) if column in values]
    return max(candidates, key=lambda column: len(set(values[column])), default=None)


def are_mostly_classes(values: list[str]) -> bool:
    classes = [value for value in values if cells.CLASS.match(value)]
    return 3 * len(classes) > 2 * len(values)


def by_contents(rows: list[SheetRow], class_at: int | None) -> Columns | None:
    """One column, or names whose capitals show which is which: `MOREL;Léa`."""
    names = name_columns(rows)
    leftmost = min(names, default=0)
    in_capitals = [column for column in names if all(map(str.isupper, names[column]))]
    if len(in_capitals) == 1:
        [family] = in_capitals
        neighbours = [column for column in (family - 1, family + 1) if column in names]
        first = [column for column in neighbours if all(name[0].isupper() for name in names[column] if name)]
        if len(first) == 1 and leftmost in (family, *first):
            return Columns(tuple(first), (family,), "first")
    filled = values_of(rows).keys()
    is_alone = filled == {leftmost} or (filled == {leftmost, class_at} and not in_capitals)
    with_whole_names = [column for column in names if all(map(split_name, names[column]))]
    if is_alone or with_whole_names == [leftmost]:
        return Columns((leftmost,))
    return None


def by_headings(header: SheetRow, rows: list[SheetRow]) -> Columns | None:
    """One known heading, and nothing else that could hold the first names."""
    kinds = headings(header)
    kind = next((kind for kind in NAMING if kind in kinds), "foreign")
    if kind == "foreign" or len(kinds[kind]) > 1:
        return None
    if any(len(row.cells) > header.width for row in rows):
        return None
    [column] = kinds[kind]
    family = [kinds[other][0] for other in FAMILY if other in kinds and other != kind]
    names = [row[column] for row in rows]
    spare_words = 1 if family or all(map(split_name, names)) else 0  # a second list would then take two
    if any(capitalised_words_under_no_heading(header, row) > spare_words for row in rows):
        return None
    if family and len(rows) > 1 and all(row[column].isupper() and row[family[0]].istitle() for row in rows):
        return None  # the headings are the wrong way round
    if kind in FIRST:
        fallback = kinds.get("other_first", [])[:1] if kind == "called" else []
        return Columns((column, *fallback), tuple(family), "first")
    may_be_family_names = not any(" " in name or "," in name for name in names)
    if may_be_family_names and kind in FAMILY:
        return None
    if may_be_family_names and not family and not cells.mentions_pupils(header[column]) and has_rival(column, rows):
        return None
    return Columns((column,), tuple(family), kind)


def capitalised_words_under_no_heading(header: SheetRow, row: SheetRow) -> int:
    names = [cell for column, cell in enumerate(row.cells) if not header[column] and is_plain_name(cell)]
    return sum(word[0].isupper() for name in names for word in name.split())


def has_rival(column: int, rows: list[SheetRow]) -> bool:
    """Whether another column holds words that differ on most rows, as first names would."""
    others = [values for other, values in name_columns(rows).items() if other != column]
    return any(2 * len(set(values)) > len(rows) + 1 for values in others)
