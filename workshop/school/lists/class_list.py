"""The pupils of a class list: a first name each, and only as much of the family name as tells two apart.

What is certain is read. The rest is a `Doubt`, which the teacher settles with a `Choice`.
"""

from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

from workshop.school.lists.columns import Columns, name_columns, values_of
from workshop.school.lists.doubts import KINDS, Doubt, check_words, doubt_about, doubtful_lines
from workshop.school.lists.entries import Entry, entry_of, short_name
from workshop.school.lists.layout import ListLine, best_cut, lines_of
from workshop.school.lists.matching import MOST_PUPILS
from workshop.school.lists.spreadsheets import LARGEST_LIST, tables_in
from workshop.support.errors import GameError
from workshop.support.files import read_bytes
from workshop.support.locales import t
from workshop.support.names import LONGEST_NAME, name_key

MOST_COLUMNS_SHOWN = 8
MOST_LINES = 2 * MOST_PUPILS
MOST_SKIPPED_SHOWN = 10


@dataclass(frozen=True)
class Choice:
    """What the teacher says of a list. Columns count from 0, and lines go by their labels."""

    classes: tuple[str, ...] = ()
    first: tuple[int, ...] = ()  # several, for lists that stand side by side
    family: tuple[int, ...] = ()
    word: str | None = None  # one of `entries.WORDS`
    skip: frozenset[str] = frozenset()
    include: frozenset[str] = frozenset()

    def columns(self) -> list[Columns]:
        """One for each list. A column of family names goes with the column of first names of the same rank."""
        paired = [Columns((first,), (family,), "first") for first, family in zip(self.first, self.family, strict=False)]
        alone = [Columns((first,)) for first in self.first[len(paired) :]]
        return paired + alone


@dataclass(frozen=True)
class Reading:
    pupils: dict[str, str]  # each name, in the list's order, with its `Entry.name_hash`
    class_name: str  # empty if the list does not say
    skipped: tuple[str, ...] = ()  # lines

    @property
    def names(self) -> list[str]:
        return list(self.pupils)

    @property
    def remark(self) -> str:
        if not self.skipped:
            return ""
        lines = list(self.skipped[:MOST_SKIPPED_SHOWN])
        if len(self.skipped) > MOST_SKIPPED_SHOWN:
            lines.append("…")
        return t("names.skipped", lines=lines)


def class_key(name: str) -> str:
    return name_key(name).replace(" ", "")


def classes_of(lines: list[ListLine]) -> list[str]:
    """Each once, however it is spelled."""
    spellings = dict.fromkeys(line.group for line in lines if line.group)
    return list({class_key(spelling): spelling for spelling in spellings}.values())


class ClassList:
    """A file's bytes and its name, or pasted text. It holds every column, so it must not outlive the choosing."""

    def __init__(self, content: bytes | str, name: object = None) -> None:
        self.source = name or t("names.pasted")
        tables = {sheet: best_cut(cuts) for sheet, cuts in tables_in(content, self.source).items()}
        for table in tables.values():
            if table.open_quote:
                raise GameError(t("names.open_quote", source=self.source, line=table.open_quote))
        self._has_old_encoding = any(table.old_encoding for table in tables.values())
        self._lines = lines_of(tables)
        if all(line.is_aside for line in self._lines):
            raise GameError(t("names.empty", source=self.source))
        if len(classes_of(self._lines)) > 1:
            for line in self._lines:
                if not line.group and not line.is_aside:
                    line.group = t("names.no_class")
        self.classes = classes_of(self._lines)

    def lines(self, choice: Choice) -> list[ListLine]:
        """Those of the chosen classes or sheets, with the titles and totals around them."""
        if not choice.classes:
            return self._lines
        wanted = {class_key(name): name for name in choice.classes}
        wanted_sheets = wanted.keys() - map(class_key, self.classes)
        for key in wanted_sheets - {class_key(line.sheet) for line in self._lines if line.sheet}:
            refusal = "names.no_such_class" if self.classes else "names.no_classes"
            raise GameError(t(refusal, source=self.source, wanted=wanted[key], classes=self.classes))
        chosen = [
            line for line in self._lines if class_key(line.group) in wanted or class_key(line.sheet) in wanted_sheets
        ]
        labels = {line.label for line in chosen}
        sheets = {line.sheet for line in chosen}
        return [line for line in self._lines if line.label in labels or (line.is_aside and line.sheet in sheets)]

    def columns(self, choice: Choice) -> dict[int, str]:
        """Those that may hold names, each with its heading and its first cell. Dates and addresses stay unseen."""
        lines = [line for line in self.lines(choice) if not line.is_aside]
        rows = [line.row for line in lines]
        values = name_columns(rows, least=0.25) or values_of(rows)
        descriptions = {}
        for column in list(values)[:MOST_COLUMNS_SHOWN]:
            heading_and_cell = filter(None, (lines[0].header[column], values[column][0]))
            descriptions[column] = " / ".join(heading_and_cell)[:LONGEST_NAME]
        return descriptions

    def with_columns(self, choice: Choice) -> Choice:
        """The choice, with the columns that are read unaided if the teacher has chosen none."""
        line = next(line for line in self.lines(choice) if not line.is_aside)
        if choice.first or not line.columns:
            return choice

        def first_filled(columns: tuple[int, ...]) -> tuple[int, ...]:
            filled = tuple(column for column in columns if line.row[column])
            return (filled or columns)[:1]

        return replace(choice, first=first_filled(line.columns.first), family=first_filled(line.columns.family))

    def entries(self, choice: Choice) -> list[Entry]:
        lines = [line for line in self.lines(choice) if not line.is_aside or line.label in choice.include]
        if chosen := choice.columns():
            entries = [entry_of(line, columns, choice.word) for line in lines for columns in chosen]
            filled = [entry for entry in entries if entry.first or entry.family]
            return filled if filled and len(chosen) > 1 else entries  # of two lists, one may be shorter
        if not all(line.columns or line.is_aside or line.label in choice.skip for line in lines):
            numbered = [t("names.numbered", n=column + 1, cell=cell) for column, cell in self.columns(choice).items()]
            raise Doubt("column", source=self.source, columns=numbered)
        usual = next((line.columns for line in lines if line.columns), Columns((0,)))
        return [entry_of(line, line.columns or usual, choice.word) for line in lines]

    def doubts(self, choice: Choice) -> dict[str, str]:
        """The kind of doubt about each line that the teacher has neither skipped nor included."""
        entries = self.entries(replace(choice, include=frozenset()))[:MOST_LINES]
        settled = choice.skip | choice.include
        doubts = doubtful_lines(entries, self._has_old_encoding)
        return {label: kind for label, kind in doubts.items() if label not in settled}

    def read(self, choice: Choice | None = None) -> Reading:
        choice = choice or Choice()
        entries = [entry for entry in self.entries(choice) if entry.line.label not in choice.skip]
        groups = classes_of([entry.line for entry in entries])
        if len(groups) > 1 and not choice.classes:
            raise Doubt("classes", source=self.source, classes=groups, both="+".join(groups[:2]))
        if not entries:
            raise GameError(t("names.empty", source=self.source))
        if len(entries) > MOST_PUPILS:
            raise GameError(t("names.too_many", source=self.source, most=MOST_PUPILS))
        doubts = self.doubts(choice)
        for kind in KINDS:
            if doubtful := [entry for entry in entries if doubts.get(entry.line.label) == kind]:
                raise doubt_about(kind, doubtful, self.source)
        check_words(entries, self.source)
        used = {entry.line.label for entry in entries}
        skipped = [line.label for line in self.lines(choice) if line.label not in used and line.row is not line.header]
        return Reading(self._pupils(entries), " + ".join(groups), tuple(skipped))

    def _pupils(self, entries: list[Entry]) -> dict[str, str]:
        namesakes = defaultdict(list)
        for entry in entries:
            namesakes[name_key(entry.first)].append(entry)
        pupils = {}
        by_short_name: dict[str, Entry] = {}
        for entry in entries:
            name = short_name(entry, namesakes[name_key(entry.first)])
            if not entry.first or len(name) > LONGEST_NAME:
                raise doubt_about("no_name", [entry], self.source)
            if earlier := by_short_name.get(name_key(name)):
                raise doubt_about("twice", [earlier, entry], self.source)
            by_short_name[name_key(name)] = entry
            pupils[name] = entry.name_hash
        return pupils


def read_list(path: Path, class_name: str | None = None, choice: Choice | None = None) -> Reading:
    """`class_name` is one class, or several joined by +."""
    class_list = ClassList(read_bytes(path, LARGEST_LIST), path)
    choice = choice or Choice()
    if class_name is not None:
        is_one = class_key(class_name) in map(class_key, class_list.classes)
        choice = replace(choice, classes=(class_name,) if is_one else tuple(class_name.split("+")))
    return class_list.read(choice)
