"""Making the plan of a drop. What it proposes destroys nothing, and joins two children only when that is certain."""

from workshop.school.drops.bin_lines import bin_lines, filing_lines
from workshop.school.drops.change_lines import change_lines
from workshop.school.drops.comparison import Comparison
from workshop.school.drops.drop import Drop
from workshop.school.drops.joining import in_the_groups_of, join, with_signers
from workshop.school.drops.match_lines import Matching
from workshop.school.drops.plan import Plan
from workshop.school.naming import by_name, default_group


def plan_of(drop: Drop, open_group: str, takes_groups: bool = True) -> Plan:
    """Without `takes_groups`, as on a Hub, no group comes or goes, and nobody changes group."""
    here = drop.roll.register
    joined = join(here, drop.files)
    if not takes_groups:
        joined = in_the_groups_of(here, joined, open_group)
    if not joined.listed_groups():
        joined = joined.after([default_group()])

    landing = joined.root(open_group)
    if not joined.is_listed(landing):
        landing = by_name(joined.listed_groups())[0].id
    joined = with_signers(joined, drop.signers().values(), landing)

    comparison = Comparison(drop, joined)
    matching = Matching(comparison, landing)
    lines = (
        *matching.work_lines(),
        *matching.group_lines(),
        *bin_lines(comparison),
        *filing_lines(comparison),
        *change_lines(comparison),
    )
    return Plan(here, joined, landing, lines)
