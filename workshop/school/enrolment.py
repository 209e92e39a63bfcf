"""Bringing a class list onto the roll."""

from collections.abc import Mapping
from typing import NamedTuple

from workshop.school.ids import new_id
from workshop.school.lists.matching import Listing, match
from workshop.school.pupil import Profile, Pupil
from workshop.school.roll import Roll
from workshop.support.names import LONGEST_NAME, unique_name

Names = Mapping[str, str]  # each name of a list, with its mark
SAME_GROUP = 0.6  # of those whom a list or a group names, the share that both must, for the list to be that group's


class Sorted(NamedTuple):
    known: dict[str, Pupil]
    new: list[str]
    gone: list[str]  # erased, or moved to another group


def sort_names(roll: Roll, listed: Names, group: str) -> Sorted:
    known = match(listed, {pupil: (pupil.name, pupil.profile.listing) for pupil in roll.pupils(group)})
    others = [name for name in listed if name not in known]
    gone = [name for name in others if roll.groups[group].has_lost(Listing.of(name, listed[name]))]
    return Sorted(known, [name for name in others if name not in gone], gone)


def groups_like(roll: Roll, listed: Names) -> list[str]:
    """The stored group that a list is of; several if they fit it equally well."""
    shares = {}
    for group in (group for group in roll.groups if roll.members[group]):
        known, _, gone = sort_names(roll, listed, group)
        shares[group] = (len(known) + len(gone)) / (len(listed) + len(roll.members[group]) - len(known))
    return [group for group in shares if shares[group] == max(SAME_GROUP, *shares.values())]


def group_for(roll: Roll, name: str) -> str:
    """A new group for a list, which may have no name, or one that is taken. A blank group gives way to it."""
    if not roll.is_blank:
        return roll.name_group(roll.free_group_name(name))
    [blank] = roll.groups.values()
    return roll.name_group(name[:LONGEST_NAME] or blank.name, blank.id)


def enrol(roll: Roll, listed: Names, group: str, closes: bool = True) -> Sorted:
    """A list that `closes` the group stops names being typed."""
    names = known, new, _ = sort_names(roll, listed, group)
    roll.check_space(group, len(new))
    profiles = []
    for name, pupil in known.items():
        profile = pupil.profile.edited(typed=False)
        if listed[name]:
            never_renamed = Listing.of(pupil.name).name == profile.listing.name
            if never_renamed and not roll.find(name, group):  # a namesake has come: Léa is now Léa M.
                profile = profile.edited(name=name)
            profile = profile.edited(listing=Listing.of(name, listed[name]))
        profiles.append(profile)
    renamed = {profile.id: profile.name for profile in profiles}
    taken = [renamed.get(pupil.id, pupil.name) for pupil in roll.pupils(group)]
    for name in new:
        taken.append(unique_name(name, taken))
        profiles.append(Profile(new_id(), taken[-1], group=group, listing=Listing.of(name, listed[name])))
    roll.keep(roll.groups[group].edited(closed=closes or roll.groups[group].closed), *profiles)
    return names
