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
    mark: str  # of both names, so empty if the list has no family names; stored under this key

    @classmethod
    def of(cls, name: str, name_hash: str = "") -> "Listing":
        """`name_hash` is what `Reading.pupils` gives for this name."""
        key = name_key(name)
        first_name = key.partition(" ")[0]
        return cls(_digest(key), _digest(first_name + name_hash) if name_hash else "")

    def is_same(self, other: "Listing") -> bool:
        """Léa is still herself when a namesake joins, and the list calls her Léa M."""
        if self.mark and other.mark:
            return self.mark == other.mark
        return self.name == other.name


def match(listed: Mapping[str, str], known: Mapping[Key, tuple[str, Listing]]) -> dict[str, Key]:
    """The key of each listed name that is a known pupil.

    `listed` gives the digest of each name, and `known` each pupil's present name and listing. A namesake with another
    family name is somebody else, and must not inherit the work of a pupil who has left.
    """
    listings = {name: Listing.of(name, name_hash) for name, name_hash in listed.items()}

    def is_listed_alike(name: str, key: Key) -> bool:
        _, listing = known[key]
        return listings[name] == listing

    def is_same_pupil(name: str, key: Key) -> bool:
        _, listing = known[key]
        return listings[name].is_same(listing)

    def has_that_name_now(name: str, key: Key) -> bool:
        present_name, listing = known[key]
        if not (listed[name] and listing.mark):
            return name_key(name) == name_key(present_name)
        # An accent may have been corrected: the list's own digest does not count them.
        is_same_family = Listing.of(present_name, listed[name]).mark == listing.mark
        return is_same_family and plain_words(name)[:1] == plain_words(present_name)[:1]

    unmatched = list(known)
    matches: dict[str, Key] = {}
    for is_match in (is_listed_alike, is_same_pupil, has_that_name_now):  # the surest first
        for name in listed:
            if name not in matches and (keys := [key for key in unmatched if is_match(name, key)]):
                matches[name] = keys[0]
                unmatched.remove(keys[0])
    return matches
