"""Which names of a class list are pupils whom a group already has."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from workshop.support.names import name_key, plain_words

Key = TypeVar("Key")
MOST_PUPILS = 500  # in a group


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Listing:
    """How a class list names a pupil, as digests. It outlasts a new name, and a removal."""

    name: str
    mark: str  # of the first name and the list's mark; empty if the list has no family names

    @classmethod
    def of(cls, name: str, mark: str = "") -> "Listing":
        key = name_key(name)
        return cls(_digest(key), mark and _digest(key.partition(" ")[0] + mark))

    def is_same(self, other: "Listing") -> bool:
        """Léa is still herself when a namesake joins, and the list calls her Léa M."""
        return self.mark == other.mark if self.mark and other.mark else self.name == other.name


def match(listed: Mapping[str, str], known: Mapping[Key, tuple[str, Listing]]) -> dict[str, Key]:
    """The key of each listed name that is a known pupil. `listed` gives marks; `known`, present names and listings.

    A namesake with another family name is somebody else, and must not inherit the work of a pupil who has left.
    """
    listings = {name: Listing.of(name, mark) for name, mark in listed.items()}

    def by_present_name(name: str, present: str, listing: Listing) -> bool:
        if not (listed[name] and listing.mark):
            return name_key(name) == name_key(present)
        # An accent was corrected: the list's own mark does not count them.
        same_mark = Listing.of(present, listed[name]).mark == listing.mark
        return same_mark and plain_words(name)[:1] == plain_words(present)[:1]

    free, found = dict(known), dict[str, Key]()
    for is_match in (
        lambda name, _, listing: listings[name] == listing,
        lambda name, _, listing: listings[name].is_same(listing),
        by_present_name,
    ):
        for name in listed:
            if name not in found and (keys := [key for key in free if is_match(name, *free[key])]):
                found[name] = keys[0]
                del free[keys[0]]
    return found
