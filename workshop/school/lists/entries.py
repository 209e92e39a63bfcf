"""The two names that one line of a list gives, and the short name that the kit makes of them."""

import hashlib
from dataclasses import dataclass
from itertools import takewhile

from workshop.school.lists import cells
from workshop.school.lists.columns import Columns
from workshop.school.lists.layout import ListLine
from workshop.support.names import plain_words

WORDS = ("first", "last", "all")  # which words of a whole name are the first name
WORD_OF_HEADING = {"first_family": "first", "family_first": "last"}


@dataclass(frozen=True, repr=False, eq=False)
class Entry:
    first: str
    family: str
    line: ListLine
    kind: str  # `Columns.kind`; "first" once the first name is known to stand alone

    @property
    def name_hash(self) -> str:
        """Finds a pupil again when a namesake joins the list. Twelve bits cannot give the family name back."""
        if not self.family:
            return ""
        whole = "".join(plain_words(self.first) + plain_words(self.family)) or self.first + self.family
        return hashlib.sha256(whole.encode()).hexdigest()[:3]


def entry_of(line: ListLine, columns: Columns, word: str | None) -> Entry:
    """`word` is one of `WORDS`, if the teacher has said which."""
    name = cells.unnumbered(line.row.first_filled(columns.first))
    family = line.row.first_filled(columns.family).replace("**", "")
    if columns.kind == "first" and family:
        return Entry(name.partition(",")[0], family, line, "first")  # of several given names, the first
    if columns.kind == "first" and "," in name:
        return Entry(name, "", line, "first")
    if both := cells.split_name(name):
        return Entry(*both, line, "first")
    if family:
        return Entry(name.removeprefix(f"{family} ").removesuffix(f" {family}"), family, line, "first")
    if word:
        return Entry(*split_at(word, name), line, "first")
    if columns.kind in WORD_OF_HEADING:
        first, family = split_at(WORD_OF_HEADING[columns.kind], name)
        may_be_family_name_alone = first.isupper() and not family
        if cells.is_one_family_name(family) and not may_be_family_name_alone:
            return Entry(first, family, line, "first")
    return Entry(name, "", line, "typed" if columns.kind == "first" else columns.kind)


def split_at(word: str, name: str) -> tuple[str, str]:
    """The first name and the family name."""
    if word == "first":
        first, _, family = name.partition(" ")
    elif word == "last":
        family, _, first = name.rpartition(" ")
    else:
        first, family = name, ""
    return first, family


def letters_in_common(one: str, other: str) -> int:
    """At the start of both."""
    pairs = zip(one, other, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def short_name(entry: Entry, namesakes: list[Entry]) -> str:
    """The first name, and as many letters of the family name as tell it from the namesakes."""
    name = entry.first.title() if entry.first.isupper() or entry.first.islower() else entry.first
    family = entry.family.lower()
    others = {other.family.lower() for other in namesakes} - {family}
    if not (family and others):
        return name
    letters = 1 + max(letters_in_common(family, other) for other in others)
    if letters < len(family):
        return f"{name} {family[:letters].title()}.".strip()
    return f"{name} {family.title()}".strip()
