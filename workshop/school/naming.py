"""Names on the roll: their order, which look alike, and the numbers that set two of one name apart."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count
from typing import Protocol, TypeVar

from workshop.school.ids import new_id, now_after
from workshop.school.profile import Group, Named, Profile
from workshop.school.register import Register
from workshop.support.locales import t
from workshop.support.names import LONGEST_NAME, name_key, plain_words, unique_name


class HasName(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=HasName)


def words_of(name: str) -> list[str]:
    return plain_words(name) or name_key(name).split()


def by_name(named: Iterable[N]) -> list[N]:
    return sorted(named, key=lambda one: (words_of(one.name), one.name))


def alike(name: str, pupils: Iterable[N]) -> list[N]:
    """Those whom a typed name may mean, whatever its accents: `Lea M` is Léa M. alone, and `Léa` is any Léa."""
    typed = words_of(name)
    same_first_name = [pupil for pupil in pupils if words_of(pupil.name)[:1] == typed[:1]]
    closest = [pupil for pupil in same_first_name if words_of(pupil.name)[: len(typed)] == typed]
    return by_name(closest or same_first_name)


def free_group_name(wanted: str, in_use: Iterable[str]) -> str:
    """The wanted name, with a number if it is in use. With none wanted, the first free "Group N"."""
    keys = set(map(name_key, in_use))
    if wanted and name_key(wanted[:LONGEST_NAME]) not in keys:
        return wanted[:LONGEST_NAME]
    if wanted:
        stem = wanted[: LONGEST_NAME - len(" (100)")]
        numbered = (f"{stem} ({n})" for n in count(2))
    else:
        numbered = (t("dashboard.groups.numbered", n=n) for n in count(1))
    return next(name for name in numbered if name_key(name) not in keys)


def default_group() -> Group:
    return Group(new_id(), free_group_name("", []), has_default_name=True)


def renumbered(before: Register, after: Register) -> list[Named]:
    """The edits after which no two groups, and no two pupils of a group, have one name."""
    lists: dict[str, list[Named]] = {"groups": list(after.listed_groups())}
    for profile in after.listed_pupils():
        lists.setdefault(f"pupils of {after.root(profile.group)}", []).append(profile)
    return [edit for named in lists.values() for edit in _set_apart(named, before)]


def _set_apart(named: list[Named], before: Register) -> Iterator[Named]:
    def claim(one: Named) -> tuple[bool, bool, str]:
        """To sort by. The name goes first to whoever had it here, and then to a pupil from a list."""
        had_it = before.is_listed(one.id) and before.named[one.id].name == one.name
        is_typed = isinstance(one, Profile) and one.typed
        return not had_it, is_typed, one.id

    namesakes: dict[str, list[Named]] = {}
    for one in named:
        namesakes.setdefault(name_key(one.name), []).append(one)
    in_use = [one.name for one in named]
    for same in namesakes.values():
        if len(same) == 1:
            continue
        # All are set at once, so that of two devices that each number the other's, the later one wins whole.
        order = now_after(max(one.changed.get("name", 0) for one in same))
        for rank, one in enumerate(sorted(same, key=claim)):
            name = _numbered(one, in_use) if rank else one.name
            in_use.append(name)
            yield replace(one, name=name, changed=one.changed | {"name": order})


def _numbered(one: Named, in_use: list[str]) -> str:
    if isinstance(one, Group):
        return free_group_name(one.name, in_use)
    return unique_name(one.name, in_use)
