"""The pupils of a class list: a first name each, and only as much of the family name as tells two apart."""

import hashlib
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from workshop.game.setup import LONGEST_NAME, name_key
from workshop.school.lists import list_cells as cells
from workshop.school.lists.list_cells import Order, words
from workshop.school.lists.list_layout import Layout, Line, best_cut, column_values, lines_of
from workshop.school.lists.spreadsheets import tables_in
from workshop.school.records import LARGEST_LIST, MOST_PUPILS
from workshop.support.errors import GameError
from workshop.support.files import read_bytes
from workshop.support.locales import t

__all__ = ["Choice", "ClassList", "Column", "LineError", "Order", "Reading"]
__all__ += ["read_list", "read_names", "read_pupils", "words"]


class LineError(GameError):
    """A list that is refused for one of its lines, which `Choice.without` can leave out."""

    def __init__(self, message: str, line: int) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True)
class Column:
    index: int
    label: str  # its heading, or its number; never what it holds


@dataclass(frozen=True)
class Choice:
    """How to read a list. Without `first`, the columns are found unaided, and a doubt is a refusal."""

    classes: tuple[str, ...] = ()
    first: int | None = None  # the column of first names, or of whole names
    family: int | None = None
    order: Order | None = None  # of whole names that neither capitals nor a comma part
    without: frozenset[int] = frozenset()  # lines


@dataclass(frozen=True)
class Reading:
    pupils: dict[str, str]  # each name, in the list's order, with its `Entry.mark`
    class_name: str  # empty if the list does not say
    lines: tuple[int, ...]  # of each pupil
    skipped: tuple[int, ...]  # the lines taken for titles or totals, or that name nobody

    @property
    def names(self) -> list[str]:
        return list(self.pupils)

    @property
    def remark(self) -> str:
        """Which lines were skipped, if any."""
        lines = [*self.skipped[:10], "…"] if len(self.skipped) > 10 else self.skipped
        return t("names.skipped", lines=lines) if lines else ""


@dataclass(frozen=True, repr=False)
class Entry:
    first: str
    family: str
    line: Line
    marked: bool = True

    @property
    def mark(self) -> str:
        """Finds a pupil again when a namesake joins the list. Twelve bits cannot give the family name back."""
        whole = "".join(words(self.first) + words(self.family)) or self.first + self.family
        return hashlib.sha256(whole.encode()).hexdigest()[:3] if self.family and self.marked else ""


def class_key(name: str) -> str:
    return name_key(name).replace(" ", "")


class ClassList:
    """A file's bytes and its name, or pasted text. It holds every column: keep it only while the teacher chooses.

    What cannot be opened at all is refused here; every other refusal comes from `read`.
    """

    def __init__(self, content: bytes | str, name: object = None) -> None:
        self._source = name or t("names.pasted")
        tables = {sheet: best_cut(cuts) for sheet, cuts in tables_in(content, self._source).items()}
        if line := max((table.open_quote for table in tables.values()), default=0):
            raise GameError(t("names.open_quote", source=self._source, line=line))
        self._lines = lines_of(tables)
        if not self._lines:
            raise GameError(t("names.empty", source=self._source))
        if len(self.classes) > 1:
            self._lines = [replace(line, group=line.group or t("names.no_class")) for line in self._lines]
        read = {(line.sheet, row.line) for line in self._lines for row in (line.row, line.layout.header) if row}
        self._skipped = {
            sheet: [row.line for row in tables[sheet].rows if (sheet, row.line) not in read]
            for sheet in {line.sheet for line in self._lines}
        }

    @property
    def classes(self) -> list[str]:
        return list({class_key(line.group): line.group for line in self._lines if line.group}.values())

    def columns(self, classes: tuple[str, ...] = ()) -> list[Column]:
        """Those that may hold names. Each sheet has its own, hence `classes`."""
        lines = self._of(classes)
        layout = lines[0].layout
        values = column_values([line.row for line in lines if line.sheet == lines[0].sheet])
        return [
            Column(at, t("names.headed_column" if heading else "names.column", n=at + 1, heading=heading))
            for at, column in values.items()
            for heading in [layout.header[at][:LONGEST_NAME] if layout.header else ""]
            if at in (layout.first, *layout.families)
            or any(cells.is_plain_name(cells.unnumbered(cell).replace(",", "")) for cell in column)
        ]

    def guess(self, classes: tuple[str, ...] = ()) -> Choice:
        """What to show as picked at first: the first class, and the columns that `read` finds unaided, if any."""
        classes = classes or tuple(self.classes[:1] if len(self.classes) > 1 else ())
        lines = self._of(classes)
        layout = lines[0].layout
        if layout.doubt:
            return Choice(classes)
        family = max(layout.families, key=lambda at: sum(bool(line.row[at]) for line in lines), default=None)
        return Choice(classes, layout.first, family, layout.order)

    def read(self, choice: Choice | None = None) -> Reading:
        choice = choice or Choice()
        if not choice.classes and len(self.classes) > 1:
            both = "+".join(self.classes[:2])
            raise GameError(t("names.several_classes", source=self._source, classes=self.classes, both=both))
        lines = [line for line in self._of(choice.classes) if line.row.line not in choice.without]
        if not lines:
            raise GameError(t("names.empty", source=self._source))
        if len(lines) > MOST_PUPILS:
            raise GameError(t("names.too_many", source=self._source, most=MOST_PUPILS))
        unaided = choice.first is None or choice == replace(self.guess(choice.classes), without=choice.without)
        picked = Layout(
            kind="typed" if choice.family is None else "first",
            first=choice.first,
            families=() if choice.family is None else (choice.family,),
        )
        entries = [self._entry(line, line.layout if unaided else picked, choice.order, unaided) for line in lines]
        named: dict[str, Entry] = {}
        for entry in entries:
            name = self._short_name(entry, entries)
            if (earlier := named.setdefault(name, entry)) is not entry:
                raise self._refusal("twice", entry.line, name=name, earlier=earlier.line.row.line)
        return Reading(
            {name: entry.mark for name, entry in named.items()},
            " + ".join({class_key(line.group): line.group for line in lines if line.group}.values()),
            tuple(line.row.line for line in lines),
            tuple(sorted({number for sheet in {line.sheet for line in lines} for number in self._skipped[sheet]})),
        )

    def _of(self, classes: tuple[str, ...]) -> list[Line]:
        keys = {class_key(name): name for name in classes}
        groups = {class_key(name) for name in self.classes}
        for key, wanted in keys.items():
            if key not in groups and not any(line.sheet and class_key(line.sheet) == key for line in self._lines):
                cause = "names.no_such_class" if groups else "names.no_classes"
                raise GameError(t(cause, source=self._source, wanted=wanted, classes=self.classes))
        sheets = keys.keys() - groups
        return [
            line for line in self._lines if not keys or class_key(line.group) in keys or class_key(line.sheet) in sheets
        ]

    def _refusal(self, cause: str, line: Line, number: int = 0, **values: object) -> GameError:
        """With `number`, the fault is in the whole table, and shows on that line."""
        source = t("names.sheet", source=self._source, sheet=line.sheet) if len(self._skipped) > 1 else self._source
        message = t(f"names.{cause}", source=source, line=number or line.row.line, **values)
        return GameError(message) if number else LineError(message, line.row.line)

    def _entry(self, line: Line, layout: Layout, order: Order | None, unaided: bool) -> Entry:
        row, header = line.row, layout.header
        # A garbled heading is not recognised, so it is the cause of whatever else would be refused.
        for at_fault in [header] if header and layout.kind != "first" else [row] if layout.first is None else []:
            if any(map(cells.GARBLED.search, at_fault.cells)):
                raise self._refusal("garbled", line, at_fault.line)
        if layout.doubt:
            cause, number = layout.doubt
            raise self._refusal(cause, line, number, heading=header[layout.first] if header else "")
        written = row[layout.first] or row[layout.fallback]
        first = cells.unnumbered(written)
        family = next((row[at].replace("**", "") for at in layout.families if row[at]), "")
        if any(map(cells.GARBLED.search, (first, family))):
            raise self._refusal("garbled", line)
        if not written:
            raise self._refusal("no_first_name", line)
        apart = layout.families or line is self._lines[0] or line is self._lines[-1]
        if not first or (unaided and apart and not family and cells.is_phrase(first) and not cells.parted(first)):
            raise self._refusal("not_a_name", line, most=LONGEST_NAME)
        if layout.kind == "first":  # of several given names, the first
            return Entry(first.partition(",")[0] if family else first, family, line, layout.marked)
        if both := cells.parted(first):
            return Entry(*both, line)
        if not cells.may_be_name(first):
            raise self._refusal("not_a_name", line, most=LONGEST_NAME)
        if order := order or layout.order:
            given, rest = cells.parted_in_order(first, order)
            if not unaided or (cells.is_one_family_name(rest) and (rest or not given.isupper())):
                return Entry(given, rest, line)
        elif layout.kind == "typed" or (layout.kind in ("whole", "other_whole") and " " not in first):
            return Entry(first, family, line, marked=False)
        elif layout.kind == "whole" and family:
            return Entry(first.removeprefix(f"{family} ").removesuffix(f" {family}"), family, line, marked=False)
        raise self._refusal("which_is_first", line)

    def _short_name(self, entry: Entry, entries: list[Entry]) -> str:
        name = entry.first.title() if entry.first.isupper() or entry.first.islower() else entry.first
        if not any(map(str.isalpha, name)):
            raise self._refusal("not_a_name", entry.line, most=LONGEST_NAME)
        family, needed, key = entry.family.lower(), 0, name_key(name)
        for other in entries:
            if other is not entry and name_key(other.first) == key:
                if other.family.lower() == family:
                    raise self._refusal("twice", other.line, name=name, earlier=entry.line.row.line)
                needed = max(needed, next(n for n in count(1) if family[:n] != other.family.lower()[:n]))
        name = f"{name} {family[:needed].title()}{'.' if needed < len(family) else ''}".strip() if needed else name
        if len(name) > LONGEST_NAME or not cells.may_be_name(name):
            raise self._refusal("not_a_name", entry.line, most=LONGEST_NAME)
        return name


def read_list(path: Path, class_name: str | None = None) -> Reading:
    """`class_name` is one class, or several joined by +."""
    found = ClassList(read_bytes(path, LARGEST_LIST), path)
    if class_name is None:
        return found.read()
    whole = class_key(class_name) in map(class_key, found.classes)
    return found.read(Choice((class_name,) if whole else tuple(class_name.split("+"))))


def read_pupils(path: Path, class_name: str | None = None) -> dict[str, str]:
    return read_list(path, class_name).pupils


def read_names(path: Path, class_name: str | None = None) -> list[str]:
    return read_list(path, class_name).names
