"""The pupils of a class list: a first name each, and only as much of the family name as tells two apart."""

import hashlib
import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from workshop.classroom.spreadsheets import Table, read_tables, splits
from workshop.game.setup import LONGEST_NAME, name_key
from workshop.support.errors import GameError
from workshop.support.locales import t

MOST_PUPILS = 500
HEADER_WITHIN = 30  # rows that are not empty
PUPIL = {"eleve", "eleves", "enfant", "enfants", "pupil", "pupils", "student", "students", "child", "children"}
FILLER = {"de", "du", "des", "d", "l", "la", "et", "s", "of", "the", "and"}
HEADINGS = {  # without accents, spaces, and the words above
    "first": {"prenom", "prenoms", "prenom1", "prenomusuel", "firstname", "firstnames", "givenname", "forename"},
    "family": {"nom", "noms", "nomfamille", "lastname", "surname", "familyname"},
    "usual": {"nomusage"},
    "whole": {"", "name", "names", "fullname", "nomcomplet", "nomprenom", "nomsprenoms", "prenomnom"},
    "class": {"classe", "libelleclasse", "class", "classname", "division"},
}


@dataclass(frozen=True)
class Entry:
    first: str
    family: str
    group: str
    line: int

    @property
    def mark(self) -> str:
        """Finds a pupil again when a namesake joins the list. Twelve bits cannot give the family name back."""
        whole = "".join(words(self.first) + words(self.family)) or self.first + self.family
        return hashlib.sha256(whole.encode()).hexdigest()[:3] if self.family else ""


def words(text: str) -> list[str]:
    """In plain lower-case letters and digits."""
    plain = text.casefold().translate(
        str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "\u0131": "i"})
    )
    bare = "".join(c for c in unicodedata.normalize("NFKD", plain) if not unicodedata.combining(c))
    return re.findall("[a-z0-9]+", bare)


def headings(row: list[str]) -> dict[str, list[int]]:
    """The columns of each kind. One that says it is the pupil's beats one that may be a parent's."""
    found: dict[str, dict[bool, list[int]]] = defaultdict(lambda: defaultdict(list))
    for column, cell in enumerate(map(words, row)):
        rest, own = "".join(word for word in cell if word not in PUPIL | FILLER), bool(PUPIL.intersection(cell))
        for kind, known in HEADINGS.items():
            if rest in known and (rest or own):
                found[kind][own].append(column)
    return {kind: columns[max(columns)] for kind, columns in found.items()}


def header_of(table: Table) -> tuple[int, int]:
    """How much the likeliest row looks like a header, and which row that is."""

    def score(row: list[str]) -> int:
        kinds = headings(row).keys()
        return len(kinds) + ("first" in kinds) if kinds - {"class"} else 0

    filled = [index for index, row in enumerate(table) if any(row)][:HEADER_WITHIN]
    return max(((score(table[index]), index) for index in filled), key=lambda pair: pair[0], default=(0, 0))


def parted(whole: str) -> tuple[str, str] | None:
    """The first name and the family name of 'DE LA TOUR Jean-Luc' or 'Martin, Léa'."""
    if whole.count(",") == 1:
        family, first = map(str.strip, whole.split(","))
    else:
        capitals = [word for word in whole.split() if word.isupper() and len(word.strip(".")) > 1]
        first, family = " ".join(word for word in whole.split() if word not in capitals), " ".join(capitals)
    return (first, family) if first and family else None


def typed_entries(table: Table, sheet: str, source: object) -> list[Entry]:
    """No header: one name a line."""
    entries = []
    for line, row in enumerate(table, 1):
        cells = [cell for cell in row if cell]
        if len(cells) > 1:
            raise GameError(t("names.no_header", source=source, line=line))
        for cell in cells:
            name = re.sub(r"^(\d+[.)]|[-•*]) ", "", cell)
            entries.append(Entry(*(parted(name) or (name, "")), sheet, line))
    return entries


def entries_of(table: Table, sheet: str, source: object) -> list[Entry]:
    score, top = header_of(table)
    if not score:
        return typed_entries(table, sheet, source)
    columns = headings(table[top])
    named = next(kind for kind in ("first", "whole", "family", "usual") if kind in columns)
    if len(columns[named]) > 1:
        raise GameError(t("names.two_columns", source=source, heading=table[top][columns[named][0]]))
    entries = []
    for line, row in enumerate(table[top + 1 :], top + 2):
        cell = {kind: row[at] if at < len(row) else "" for kind, (at, *_) in columns.items()}
        first, family = cell[named], cell.get("usual") or cell.get("family", "")
        if row == table[top] or not (first or family):
            continue
        if not first:
            raise GameError(t("names.no_first_name", source=source, line=line))
        if named != "first":
            if not parted(first) and (" " in first or named != "whole" or first.lower() == first.upper()):
                raise GameError(t("names.which_is_first", source=source, line=line))
            first, family = parted(first) or (first, "")
        entries.append(Entry(first, family, cell.get("class", sheet), line))
    return entries


def one_class(entries: list[Entry], wanted: str | None, source: object) -> list[Entry]:
    def key(group: str) -> str:
        return name_key(group).replace(" ", "")

    classes = list({key(entry.group): entry.group for entry in entries if entry.group}.values())
    if wanted is None and len(classes) > 1:
        raise GameError(t("names.several_classes", source=source, classes=classes))
    if wanted is None:
        return entries
    if not classes:
        raise GameError(t("names.no_classes", source=source))
    if key(wanted) not in map(key, classes):
        raise GameError(t("names.no_such_class", source=source, wanted=wanted, classes=classes))
    return [entry for entry in entries if key(entry.group) == key(wanted)]


def short_name(entry: Entry, entries: list[Entry], source: object) -> str:
    name = entry.first.title() if entry.first.isupper() or entry.first.islower() else entry.first
    family, needed = entry.family.lower(), 0
    for other in entries:
        if other is not entry and name_key(other.first) == name_key(name):
            if other.family.lower() == family:
                raise GameError(t("names.twice", source=source, name=name, lines=[entry.line, other.line]))
            needed = max(needed, next(n for n in count(1) if family[:n] != other.family.lower()[:n]))
    name = f"{name} {family[:needed].title()}{'.' if needed < len(family) else ''}".strip() if needed else name
    if len(name) > LONGEST_NAME or not any(map(str.isalpha, name)) or re.search("[@:\ufffd]", name):
        raise GameError(t("names.not_a_name", source=source, line=entry.line, most=LONGEST_NAME))
    return name


def pupils_in(sheets: dict[str, list[Table]], class_name: str | None, source: object) -> dict[str, str]:
    def fit(table: Table) -> tuple[int, int]:
        return header_of(table)[0], sum(map(len, table))

    tables = {sheet: max(readings, key=fit, default=[]) for sheet, readings in sheets.items()}
    lists = {sheet: table for sheet, table in tables.items() if header_of(table)[0]} or tables
    entries = [entry for sheet, table in lists.items() for entry in entries_of(table, sheet, source)]
    if not entries:
        raise GameError(t("names.empty", source=source))
    entries = one_class(entries, class_name, source)
    if len(entries) > MOST_PUPILS:
        raise GameError(t("names.too_many", source=source, most=MOST_PUPILS))
    return {short_name(entry, entries, source): entry.mark for entry in entries}


def read_pupils(path: Path, class_name: str | None = None) -> dict[str, str]:
    """Each name, in the file's order, with its `Entry.mark`."""
    return pupils_in(read_tables(path), class_name, path)


def read_names(path: Path, class_name: str | None = None) -> list[str]:
    return list(read_pupils(path, class_name))


def names_in(text: str) -> list[str]:
    """Of a list that was typed or pasted."""
    return list(pupils_in({"": splits(text)}, None, t("names.pasted")))
