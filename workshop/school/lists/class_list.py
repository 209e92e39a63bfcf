"""The pupils of a class list: a first name each, and only as much of the family name as tells two apart.

What is certain is read. The rest is a `Doubt`, which the teacher settles with a `Choice`.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from workshop.school.lists import cells
from workshop.school.lists.columns import Columns, name_columns, values_of
from workshop.school.lists.layout import ListLine, best_cut, lines_of
from workshop.school.lists.matching import MOST_PUPILS
from workshop.school.lists.spreadsheets import LARGEST_LIST, tables_in
from workshop.support.errors import GameError
from workshop.support.files import read_bytes
from workshop.support.locales import t
from workshop.support.names import LONGEST_NAME, name_key, plain_words

WORDS = ("first", "last", "all")  # which words of a whole name are the first name
MOST_COLUMNS_SHOWN, MOST_LINES = 8, 2 * MOST_PUPILS


@dataclass(frozen=True)
class Choice:
    """What the teacher says of a list. Columns count from 0, and lines go by their labels."""

    classes: tuple[str, ...] = ()
    first: tuple[int, ...] = ()  # several, for lists that stand side by side
    family: tuple[int, ...] = ()
    word: str | None = None
    skip: frozenset[str] = frozenset()
    keep: frozenset[str] = frozenset()


class Doubt(GameError):
    """Its message ends on the flags that settle it. A screen shows `cause`, and has its own way to settle it."""

    def __init__(self, kind: str, **values: object) -> None:
        self.kind, self.cause = kind, t(f"names.doubt.{kind}", **values)
        super().__init__(f"{self.cause} {t(f'names.flags.{kind}', **values)}")


@dataclass(frozen=True)
class Reading:
    pupils: dict[str, str]  # each name, in the list's order, with its `Entry.mark`
    class_name: str  # empty if the list does not say
    skipped: tuple[str, ...] = ()  # lines

    @property
    def names(self) -> list[str]:
        return list(self.pupils)

    @property
    def remark(self) -> str:
        lines = [*self.skipped[:10], "…"] if len(self.skipped) > 10 else self.skipped
        return t("names.skipped", lines=lines) if lines else ""


@dataclass(frozen=True, repr=False, eq=False)
class Entry:
    first: str
    family: str
    line: ListLine
    kind: str  # `Columns.kind`; "first" once the first name is known to stand alone

    @property
    def mark(self) -> str:
        """Finds a pupil again when a namesake joins the list. Twelve bits cannot give the family name back."""
        whole = "".join(plain_words(self.first) + plain_words(self.family)) or self.first + self.family
        return hashlib.sha256(whole.encode()).hexdigest()[:3] if self.family else ""


def entry_of(line: ListLine, columns: Columns, word: str | None) -> Entry:
    first, family = (next(filter(None, (line.row[at] for at in ats)), "") for ats in (columns.first, columns.family))
    first, family, kind = cells.unnumbered(first), family.replace("**", ""), columns.kind
    if kind == "first" and (family or "," in first):  # of several given names, the first
        return Entry(first.partition(",")[0] if family else first, family, line, kind)
    if both := cells.parted(first):
        return Entry(*both, line, "first")
    if family:
        return Entry(first.removeprefix(f"{family} ").removesuffix(f" {family}"), family, line, "first")
    side = word or {"first_family": "first", "family_first": "last"}.get(kind)
    start, _, end = first.partition(" ") if side == "first" else first.rpartition(" ")
    given, rest = (start, end) if side == "first" else (end, start) if side == "last" else (first, "")
    if word or (side and cells.is_one_family_name(rest) and (rest or not given.isupper())):
        return Entry(given, rest, line, "first")
    return Entry(first, "", line, "typed" if kind == "first" else kind)


def odd_ones(entries: list[Entry]) -> Iterator[Entry]:
    """Those that are unlike the rest, as a title, a total or a family name would be."""
    bare = [entry for entry in entries if entry.first and not entry.family]
    stems = {entry: " ".join(plain_words(re.sub(r"\d", "", entry.first))) for entry in entries}
    times = Counter(stems.values())
    for entry in bare:
        stem, is_apart = stems[entry], entry in (entries[0], entries[-1]) or 2 * len(bare) <= len(entries)
        is_numbered = entry.first[-1].isdigit() and times[stem] == 1 < len(entries) and stem not in cells.PUPIL
        is_figure = stem in ("min", "max") and times["min"] and times["max"] and entry.line.row.cells[1:]
        if is_numbered or is_figure or (is_apart and cells.is_phrase(entry.first)):
            yield entry
    capitals = [entry for entry in bare if entry.first.isupper()]
    if capitals[1:] and capitals in (entries[::2], entries[1::2]):
        yield from capitals
    top, *others = [entry.line.row for entry in entries]
    if others[1:] and entries[0] in bare and not entries[0].line.header.cells:
        is_set_off = others[0].line > top.line + 1 and others[-1].line - others[0].line < len(others)
        unnumbered = [row for row in (top, *others) if cells.unnumbered(row[0]) == row[0]]
        if is_set_off or not bare[1:] or unnumbered == [top]:
            yield entries[0]


def short_name(entry: Entry, namesakes: list[Entry]) -> str:
    name = entry.first.title() if entry.first.isupper() or entry.first.islower() else entry.first
    family, others = entry.family.lower(), {other.family.lower() for other in namesakes}
    needed = max((next(n for n in count(1) if family[:n] != other[:n]) for other in others - {family}), default=0)
    return f"{name} {family[:needed].title()}{'.' if needed < len(family) else ''}".strip() if needed else name


def class_key(name: str) -> str:
    return name_key(name).replace(" ", "")


def classes_of(lines: list[ListLine]) -> list[str]:
    return list({class_key(group): group for group in dict.fromkeys(line.group for line in lines) if group}.values())


class ClassList:
    """A file's bytes and its name, or pasted text. It holds every column: keep it only while the teacher chooses."""

    def __init__(self, content: bytes | str, name: object = None) -> None:
        self.source = name or t("names.pasted")
        tables = {sheet: best_cut(cuts) for sheet, cuts in tables_in(content, self.source).items()}
        if number := max((table.open_quote for table in tables.values()), default=0):
            raise GameError(t("names.open_quote", source=self.source, line=number))
        self._old_encoding = any(table.old_encoding for table in tables.values())
        self._lines = lines_of(tables)
        if all(line.is_aside for line in self._lines):
            raise GameError(t("names.empty", source=self.source))
        if classes_of(self._lines)[1:]:
            for line in self._lines:
                line.group = line.group or ("" if line.is_aside else t("names.no_class"))
        self.classes = classes_of(self._lines)

    def lines(self, choice: Choice) -> list[ListLine]:
        """Those of the chosen classes or sheets, with the titles and totals around them."""
        keys, groups = {class_key(name): name for name in choice.classes}, set(map(class_key, self.classes))
        sheets = keys.keys() - groups
        for key in sheets - {class_key(line.sheet) for line in self._lines if line.sheet}:
            cause = "names.no_such_class" if groups else "names.no_classes"
            raise GameError(t(cause, source=self.source, wanted=keys[key], classes=self.classes))
        own = [n for n in self._lines if not keys or class_key(n.group) in keys or class_key(n.sheet) in sheets]
        labels, used = {line.label for line in own}, {line.sheet for line in own}
        return [line for line in self._lines if line.label in labels or (line.is_aside and line.sheet in used)]

    def columns(self, choice: Choice) -> dict[int, str]:
        """Those that may hold names, each with its heading and its first cell. Dates and addresses stay unseen."""
        listed = [line for line in self.lines(choice) if not line.is_aside]
        rows = [line.row for line in listed]
        found = list((name_columns(rows, least=0.25) or values_of(rows)).items())[:MOST_COLUMNS_SHOWN]
        return {at: " / ".join(filter(None, (listed[0].header[at], names[0])))[:LONGEST_NAME] for at, names in found}

    def pointed(self, choice: Choice) -> Choice:
        """With the columns that are read unaided, if the teacher has chosen none."""
        row, found = next((line.row, line.columns) for line in self.lines(choice) if not line.is_aside)
        if choice.first or not found:
            return choice
        first, family = (tuple(sorted(ats, key=lambda at: not row[at]))[:1] for ats in (found.first, found.family))
        return replace(choice, first=first, family=family)

    def entries(self, choice: Choice) -> list[Entry]:
        lines = [line for line in self.lines(choice) if not line.is_aside or line.label in choice.keep]
        pairs = enumerate(choice.first)
        picked = [Columns((at,), family := choice.family[n : n + 1], "first" if family else "typed") for n, at in pairs]
        if not picked and not all(line.columns or line.is_aside or line.label in choice.skip for line in lines):
            columns = [t("names.numbered", n=at + 1, cell=cell) for at, cell in self.columns(choice).items()]
            raise Doubt("column", source=self.source, columns=columns)
        usual = next((line.columns for line in lines if line.columns), Columns((0,)))
        entries = [entry_of(line, one, choice.word) for line in lines for one in picked or [line.columns or usual]]
        return [entry for entry in entries if entry.first or entry.family or not picked[1:]] or entries

    def doubts(self, choice: Choice) -> dict[str, str]:
        """The lines that may not be pupils, or not rightly read, each with its kind of `Doubt`, until it is settled."""
        entries = self.entries(replace(choice, keep=frozenset()))[:MOST_LINES]
        found = dict.fromkeys((entry.line.label for entry in odd_ones(entries)), "line")
        if not entries[0].line.header.cells and not entries[0].line.columns:
            found[entries[0].line.label] = "line"  # it may hold the headings
        for entry in entries:
            is_other = entry.family.startswith(("<", "[")) if entry.family else cells.heading_kind(entry.first)
            is_mac_accent = self._old_encoding and cells.MAC_ACCENT.search(entry.first)
            if is_mac_accent or cells.GARBLED.search(f"{entry.first} {entry.family}"):
                found[entry.line.label] = "garbled"
            elif not entry.first or len(entry.first) > LONGEST_NAME:
                found[entry.line.label] = "no_name"
            elif entry.line.is_misplaced or is_other or not cells.may_be_name(entry.first):
                found[entry.line.label] = "line"
        return {label: kind for label, kind in found.items() if label not in choice.skip | choice.keep}

    def read(self, choice: Choice | None = None) -> Reading:
        choice, source = choice or Choice(), self.source
        entries = [entry for entry in self.entries(choice) if entry.line.label not in choice.skip]
        groups = classes_of([entry.line for entry in entries])
        if groups[1:] and not choice.classes:
            raise Doubt("classes", source=source, classes=groups, both="+".join(groups[:2]))
        if not 0 < len(entries) <= MOST_PUPILS:
            raise GameError(t("names.too_many" if entries else "names.empty", source=source, most=MOST_PUPILS))
        doubts = self.doubts(choice)
        for kind in ("garbled", "no_name", "line"):
            if open_ones := [entry for entry in entries if doubts.get(entry.line.label) == kind]:
                raise self._doubt(kind, open_ones)
        whole = [entry for entry in entries if entry.kind != "first" and cells.is_several_words(entry.first)]
        if any(entry.kind != "typed" for entry in whole) or (whole[1:] and 2 * len(whole) > len(entries)):
            raise self._doubt("word", whole[:1])
        keys = {entry: name_key(entry.first) for entry in entries}
        named: dict[str, tuple[str, Entry]] = {}
        for entry in entries:
            name = short_name(entry, [other for other in entries if keys[other] == keys[entry]])
            if not entry.first or len(name) > LONGEST_NAME:
                raise self._doubt("no_name", [entry])
            if (earlier := named.setdefault(name_key(name), (name, entry))[1]) is not entry:
                raise self._doubt("twice", [earlier, entry])
        used = {entry.line.label for entry in entries}
        skipped = [line.label for line in self.lines(choice) if line.label not in used and line.row is not line.header]
        return Reading({name: entry.mark for name, entry in named.values()}, " + ".join(groups), tuple(skipped))

    def _doubt(self, kind: str, entries: list[Entry]) -> Doubt:
        labels = list(dict.fromkeys(entry.line.label for entry in entries))
        quoted = [(entry.line.label, (entry.first or entry.line.row.filled[0])[:LONGEST_NAME]) for entry in entries[:6]]
        lines = [t("names.numbered", n=label, cell=cell) for label, cell in quoted]
        values = {"labels": ",".join(labels), "last": labels[-1], "most": LONGEST_NAME}
        return Doubt(kind, source=self.source, lines=lines + ["…"] * bool(entries[6:]), **values)


def read_list(path: Path, class_name: str | None = None, choice: Choice | None = None) -> Reading:
    """`class_name` is one class, or several joined by +."""
    found, choice = ClassList(read_bytes(path, LARGEST_LIST), path), choice or Choice()
    if class_name is not None:
        is_one = class_key(class_name) in map(class_key, found.classes)
        choice = replace(choice, classes=(class_name,) if is_one else tuple(class_name.split("+")))
    return found.read(choice)
