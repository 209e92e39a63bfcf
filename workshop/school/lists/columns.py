"""Which columns hold the names and the class, where that is certain."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from workshop.school.lists import cells
from workshop.school.lists.cells import is_plain_name, parted
from workshop.school.lists.spreadsheets import SheetRow
from workshop.support.names import plain_words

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
    """The columns of each kind. One that says it is the pupil's beats one that may be a parent's."""
    found: dict[str, dict[bool, list[int]]] = defaultdict(lambda: defaultdict(list))
    for column, cell in enumerate(row.cells):
        if kind := cells.heading_kind(cell):
            found[kind][not cells.PUPIL.isdisjoint(plain_words(cell))].append(column)
    return {kind: columns[max(columns)] for kind, columns in found.items()}


def naming(header: SheetRow) -> list[int]:
    """The columns whose headings speak of names. The one that names the pupil comes first."""
    kinds = headings(header)
    return [kinds[kind][0] for kind in NAMING if kind in kinds]


def values_of(rows: list[SheetRow]) -> dict[int, list[str]]:
    """The filled cells of each column that has some."""
    found = sorted(((at, cell) for row in rows for at, cell in enumerate(row.cells) if cell), key=itemgetter(0))
    return {at: [cell for _, cell in column] for at, column in groupby(found, itemgetter(0))}


def name_columns(rows: list[SheetRow], least: float = 0.5) -> dict[int, list[str]]:
    """The columns in which at least that share of the rows could be names."""
    return {
        at: names
        for at, values in values_of(rows).items()
        for names in [values if at else list(map(cells.unnumbered, values))]
        if sum(is_plain_name(name.replace(",", "")) for name in names) >= least * len(rows)
    }


def class_column(header: SheetRow, rows: list[SheetRow]) -> int | None:
    """By its heading, or else by what it holds."""
    kinds, values, named = headings(header), values_of(rows), naming(header)
    headed = [at for kind in ("class", "other_class") for at in kinds.get(kind, []) if at in values]
    plain = [at for at in values if 3 * sum(bool(cells.CLASS.match(c)) for c in values[at]) > 2 * len(values[at])]
    found = headed[:1] or [at for at in plain if at not in named and len(values) > 1] or kinds.get("group", [])
    return max((at for at in found if at in values), key=lambda at: len(set(values[at])), default=None)


def unheaded(rows: list[SheetRow], classes: int | None) -> Columns | None:
    """One column, or names whose capitals show which is which: `MOREL;Léa`."""
    filled, names = values_of(rows).keys(), name_columns(rows)
    start = min(names, default=0)
    upper = [at for at in names if all(map(str.isupper, names[at]))]
    beside = [at for at in names if upper and abs(at - upper[0]) == 1 and all(n[0].isupper() for n in names[at] if n)]
    if len(upper) == len(beside) == 1 and start in (*upper, *beside):
        return Columns(tuple(beside), tuple(upper), "first")
    is_alone = filled == {start} or (filled == {start, classes} and not upper)
    return Columns((start,)) if is_alone or [at for at in names if all(map(parted, names[at]))] == [start] else None


def headed(header: SheetRow, rows: list[SheetRow]) -> Columns | None:
    """One known heading, and nothing else that could hold the first names."""
    kinds = headings(header)
    kind = next((kind for kind in NAMING if kind in kinds), "foreign")
    if kind == "foreign" or kinds[kind][1:] or any(len(row.cells) > header.width for row in rows):
        return None
    first = kinds[kind] + (kinds.get("other_first", [])[:1] if kind == "called" else [])
    family = [kinds[other][0] for other in FAMILY if other in kinds and other != kind]
    names = [row[first[0]] for row in rows]
    is_whole = all(map(parted, names))
    unheaded = (" ".join(c for at, c in enumerate(row.cells) if not header[at] and is_plain_name(c)) for row in rows)
    if any(sum(word[0].isupper() for word in text.split()) > bool(family or is_whole) for text in unheaded):
        return None  # a second list beside the first
    if family and rows[1:] and all(row[first[0]].isupper() and row[family[0]].istitle() for row in rows):
        return None  # headings the wrong way round
    if kind not in FIRST and not any(" " in name or "," in name for name in names):  # these may be family names
        others = [values for at, values in name_columns(rows).items() if at not in first]
        has_rival = not family and any(2 * len(set(values)) > len(rows) + 1 for values in others)
        if kind in FAMILY or (has_rival and cells.PUPIL.isdisjoint(plain_words(header[first[0]]))):
            return None
    return Columns(tuple(first), tuple(family), "first" if kind in FIRST else kind)
