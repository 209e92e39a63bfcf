"""The lines of a plan on which this device and the files disagree: what is in the bin, and whose some work is."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from workshop.school.drops.comparison import Comparison
from workshop.school.drops.plan import ACCEPT, IN_CLASS, OUT, REFUSE, Line
from workshop.school.naming import by_name
from workshop.school.profile import Profile
from workshop.school.register import Register
from workshop.school.work import id_of, parts_of

# Groups and pupils


def bin_lines(comparison: Comparison) -> Iterator[Line]:
    joined = comparison.joined
    unmerged = [one for one in joined.named.values() if one.name and joined.root(one.id) == one.id]
    for named in by_name(unmerged):
        if named.id in comparison.drop.hidden or not _is_disputed(comparison, named.id):
            continue
        if isinstance(named, Profile) and _follows_her_group(comparison, named):
            continue
        ids = joined.ids_of(named.id)
        yield Line(
            "bin",
            named.id,
            (IN_CLASS, OUT),
            proposed=OUT if joined.is_out(named.id) else IN_CLASS,
            files=comparison.names_of_files_with(*ids),
            holding=comparison.holding_of(ids),
        )


def _is_disputed(comparison: Comparison, id: str) -> bool:
    """Whether this device, the files and their join disagree on its being in the bin."""
    here = comparison.here
    ids = comparison.joined.ids_of(id)
    says_out = {comparison.joined.is_out(id)}
    says_out |= {here.is_out(one) for one in ids if one in here.named}
    for file in comparison.drop.files:
        if any(file.register.is_listed(one) or file.is_signed_by(one) for one in ids):
            says_out.add(False)
    return len(says_out) > 1


def _follows_her_group(comparison: Comparison, pupil: Profile) -> bool:
    """Whether she goes in or out only because her group does. The group's line is then enough."""
    joined = comparison.joined
    stored = comparison.here.profiles.get(pupil.id, pupil)
    if stored.in_bin or pupil.in_bin or pupil.same_as:
        return False
    group = joined.group_of(pupil.id)
    has_stayed = joined.root(stored.group) == group
    return has_stayed and group in joined.groups and _is_disputed(comparison, group)


# Work


def filing_lines(comparison: Comparison) -> Iterator[Line]:
    """Work that goes into the bin or comes out of it, and work that another device gave to another child."""
    drop = comparison.drop
    lines: dict[str, Line] = {}
    keys_by_line = defaultdict(list)
    for id in sorted(_filed_work(comparison)):
        key = drop.keys.get(id) or drop.roll.logbook.places.get(id)
        if key and (line := _line_for(comparison, key)):
            lines[line.id] = line
            keys_by_line[line.id].append(key)
    for line in lines.values():
        yield replace(line, work=tuple(keys_by_line[line.id]))


def _filed_work(comparison: Comparison) -> set[str]:
    """The ids of the work whose filing would change, or that is in a file and has one."""
    here = comparison.here
    ids = {id for id, filing in comparison.joined.filings.items() if filing != here.filings.get(id)}
    for file in comparison.drop.files:
        ids |= file.filed_work
    return ids


def _line_for(comparison: Comparison, key: str) -> Line | None:
    """The line on which this piece of work goes, if it needs one."""
    id, maker = parts_of(key)
    owner = comparison.joined.owner_of(id, maker)
    if _is_work_disputed(comparison, key):
        proposed = OUT if _is_work_out(id, comparison.joined) else IN_CLASS
        return Line("work_in_bin", owner, (IN_CLASS, OUT), proposed)
    owner_here = comparison.joined.root(comparison.here.owner_of(id, maker))
    if owner_here != owner and comparison.drop.roll.store.row(key):
        return Line("work_given", owner, (ACCEPT, REFUSE), ACCEPT)
    return None


def _is_work_out(id: str, register: Register) -> bool:
    filing = register.filing(id)
    return filing.in_bin or register.is_erased(filing.owner)


def _is_work_disputed(comparison: Comparison, key: str) -> bool:
    id = id_of(key)
    registers = [comparison.joined]
    if comparison.here.filing(id).in_bin or comparison.drop.roll.store.row(key):
        registers.append(comparison.here)
    registers += [file.register for file in comparison.drop.files if id in file.filed_work]
    says_out = {_is_work_out(id, register) for register in registers}
    return len(says_out) > 1
