"""Bringing a class list onto the roll."""

from collections.abc import Mapping
from typing import NamedTuple

from workshop.school.ids import new_id
from workshop.school.lists.matching import Listing, match
from workshop.school.office import Office
from workshop.school.profile import Profile
from workshop.school.pupil import Pupil
from workshop.school.roll import Roll
from workshop.support.names import LONGEST_NAME, unique_name

Names = Mapping[str, str]  # each name of a list, with its hash
SAME_GROUP = 0.6  # a list is a group's if this share of all their names is in both


class SortedNames(NamedTuple):
    known: dict[str, Pupil]
    new: list[str]
    gone: list[str]  # in the bin, or moved to another group


def sort_names(roll: Roll, listed: Names, group: str) -> SortedNames:
    known = match(listed, {pupil: (pupil.name, pupil.profile.listing) for pupil in roll.pupils(group)})
    unknown = [name for name in listed if name not in known]
    gone = [name for name in unknown if roll.groups[group].has_lost(Listing.of(name, listed[name]))]
    return SortedNames(known, [name for name in unknown if name not in gone], gone)


def groups_like(roll: Roll, listed: Names) -> list[str]:
    """The stored group that a list is of; several if they fit it equally well."""
    shares = {}
    for group, members in roll.members.items():
        if members:
            names = sort_names(roll, listed, group)
            in_both = len(names.known) + len(names.gone)
            in_either = len(listed) + len(members) - len(names.known)
            shares[group] = in_both / in_either
    best = max([SAME_GROUP, *shares.values()])
    return [group for group, share in shares.items() if share == best]


def group_for(office: Office, name: str) -> str:
    """A new group for a list, which may have no name, or one that is in use. A blank group gives way to it."""
    roll = office.roll
    if not roll.is_blank:
        return office.name_group(roll.free_group_name(name))
    [blank, *_] = roll.groups
    return office.name_group(name[:LONGEST_NAME], blank) if name else blank


def enrol(office: Office, listed: Names, group: str, closes: bool = True) -> SortedNames:
    """A list that `closes` the group stops names being typed."""
    roll = office.roll
    names = sort_names(roll, listed, group)
    roll.check_space(group, len(names.new))
    profiles = [_as_listed(roll, pupil, name, listed[name]) for name, pupil in names.known.items()]
    renamed = {profile.id: profile.name for profile in profiles}
    in_use = [renamed.get(pupil.id, pupil.name) for pupil in roll.pupils(group)]
    for name in names.new:
        label = unique_name(name, in_use)
        in_use.append(label)
        profiles.append(Profile(new_id(), label, group=group, listing=Listing.of(name, listed[name])))
    stored = roll.groups[group]
    office.change("enrol", stored.name, stored.edited(closed=closes or stored.closed), *profiles)
    return names


def _as_listed(roll: Roll, pupil: Pupil, name: str, name_hash: str) -> Profile:
    profile = pupil.profile.edited(typed=False, from_homework=False)
    if not name_hash:
        return profile
    never_renamed = Listing.of(pupil.name).name == profile.listing.name
    if never_renamed and not roll.find(name, pupil.group):  # a namesake has come: Léa is now Léa M.
        profile = profile.edited(name=name)
    return profile.edited(listing=Listing.of(name, name_hash))
