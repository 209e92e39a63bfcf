"""The register that a drop would give, before the teacher has chosen anything."""

from collections.abc import Iterable
from dataclasses import replace

from workshop.school.drops.drop import Contents
from workshop.school.profile import Named, Profile
from workshop.school.register import Register


def join(here: Register, files: Iterable[Contents]) -> Register:
    """The records of `here` and of the files. A pupil who has the id of a group, or the reverse, is left out."""
    records = dict(here.records)
    for file in files:
        for key, record in file.register.records.items():
            if isinstance(record, Named) and record.id in here.named and key not in here.records:
                continue
            records[key] = records[key].joined(record) if key in records else record
    return Register(records.values())


def in_the_groups_of(here: Register, joined: Register, open_group: str) -> Register:
    """`joined`, with the groups of `here` alone. Each pupil stays in hers, and newcomers go to the open one."""
    profiles = []
    for profile in joined.profiles.values():
        stored = here.profiles.get(profile.id)
        profiles.append(replace(profile, group=stored.group if stored else open_group))
    return Register([*here.groups.values(), *profiles, *joined.filings.values()])


def with_signers(joined: Register, signers: Iterable[Profile], landing: str) -> Register:
    """Homework gives a name only to an id that has none. A pupil whose group did not come goes to `landing`."""
    profiles = []
    for signer in signers:
        stored = joined.profiles.get(signer.id)
        if stored and stored.erased:
            signer = replace(
                signer, group=stored.group, same_as=stored.same_as, in_bin=stored.in_bin, changed=stored.changed
            )
        elif stored:
            continue
        if signer.id not in joined.groups:
            profiles.append(signer)
    joined = joined.after(profiles)
    with_no_group = [one for one in joined.profiles.values() if one.name and one.group not in joined.groups]
    return joined.after(replace(profile, group=landing) for profile in with_no_group)
