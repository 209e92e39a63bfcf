"""Whether a newcomer is somebody who is already here: certainly, or only perhaps."""

from collections.abc import Sequence
from typing import NamedTuple

from workshop.school.enrolment import SAME_GROUP
from workshop.school.naming import alike, words_of
from workshop.school.profile import Group, Profile
from workshop.school.register import Register
from workshop.support.names import name_key

FEWEST_SHARED = 3  # pupils, for two lists to be one


class Match(NamedTuple):
    id: str = ""  # empty for nobody
    is_certain: bool = False


def match_signer(signer: Profile, rivals: Sequence[Profile], pupils: Sequence[Profile], here: Register) -> Match:
    """Homework is certainly a listed child's if no other name starts like its own, and no other home signs so."""
    signed = words_of(signer.name)
    same_start = [pupil for pupil in pupils if " ".join(words_of(pupil.name)).startswith(" ".join(signed))]
    candidates = same_start or alike(signer.name, pupils)
    if len(candidates) != 1:
        return Match()
    [pupil] = candidates
    if pupil.typed or words_of(pupil.name) != signed:
        return Match(pupil.id)
    another_signs_so = any(rival.id != signer.id and words_of(rival.name) == signed for rival in rivals)
    has_another_home = any(here.profiles[id].typed for id in here.aliases(pupil.id))
    return Match(pupil.id, is_certain=not (another_signs_so or has_another_home))


def may_be(one: Profile, other: Profile) -> bool:
    """Whether they can be one child: not if two lists gave them different family names."""
    if one.listing.mark and other.listing.mark:
        return one.listing.mark == other.listing.mark
    return True


def match_pupil(newcomer: Profile, pupils: Sequence[Profile], is_same_list: bool) -> Match:
    """A backup's child is certainly one who is here only if both devices were given the same list."""
    candidates = [pupil for pupil in alike(newcomer.name, pupils) if may_be(newcomer, pupil)]
    same_name = [pupil for pupil in candidates if words_of(pupil.name) == words_of(newcomer.name)]
    if is_same_list and len(same_name) == 1 and not (newcomer.typed or same_name[0].typed):
        return Match(same_name[0].id, is_certain=True)
    return Match(candidates[0].id) if len(candidates) == 1 else Match()


def match_group(newcomer: Group, there: Register, here: Register, groups: Sequence[Group]) -> Match:
    """`there` is the roll of a file that holds it. The first of `groups` is the open one."""
    theirs = _pupils_of(newcomer, there)
    for group in groups:
        ours = _pupils_of(group, here)
        if _was_one_group(newcomer, group, theirs, here) or _is_same_list(newcomer, group, theirs, ours):
            return Match(group.id, is_certain=True)
    for group in groups:
        if name_key(group.name) == name_key(newcomer.name):
            return Match(group.id)
    return Match(groups[0].id) if groups and newcomer.has_default_name else Match()


def _pupils_of(group: Group, register: Register) -> list[Profile]:
    return [one for one in register.profiles.values() if register.root(one.group) == register.root(group.id)]


def _was_one_group(newcomer: Group, group: Group, theirs: list[Profile], here: Register) -> bool:
    """Up to version 3, every first group had one id. Two are the same only if they share a pupil."""
    if not newcomer.known_as or newcomer.known_as != group.known_as:
        return False
    shared = (here.profiles[pupil.id] for pupil in theirs if pupil.id in here.profiles)
    return any(here.root(pupil.group) == group.id for pupil in shared)


def _is_same_list(newcomer: Group, group: Group, theirs: list[Profile], ours: list[Profile]) -> bool:
    """A class that has gone up a year has the same pupils, and another name."""
    are_both_named = not (newcomer.has_default_name or group.has_default_name)
    if are_both_named and name_key(newcomer.name) != name_key(group.name):
        return False
    their_list = {pupil.listing for pupil in theirs if not (pupil.typed or pupil.erased)}
    our_list = {pupil.listing for pupil in ours if not (pupil.typed or pupil.erased)}
    shared = sum(any(map(listing.is_same, our_list)) for listing in their_list)
    in_either = len(their_list) + len(our_list) - shared
    return shared >= FEWEST_SHARED and shared / in_either >= SAME_GROUP
