"""The lines of a plan that show what another device has since set on a pupil or a group that is here."""

from collections.abc import Iterator

from workshop.school.drops.comparison import Comparison
from workshop.school.drops.plan import ACCEPT, REFUSE, Line
from workshop.school.naming import by_name
from workshop.school.profile import PUPIL_SETTINGS, Named, Profile
from workshop.school.register import Register

SHOWN_CHANGES = ("name", "group", "same_as", *PUPIL_SETTINGS)


def change_lines(comparison: Comparison) -> Iterator[Line]:
    here = comparison.here
    for stored in by_name(one for one in here.named.values() if one.name):
        fields = _changed_fields(stored, comparison.joined)
        if fields and not here.is_out(stored.id):
            files = comparison.names_of_files_with(stored.id)
            yield Line("change", stored.id, (ACCEPT, REFUSE), ACCEPT, files=files, fields=fields)


def _changed_fields(stored: Named, joined: Register) -> tuple[str, ...]:
    """A pupil whose group was merged into another has not moved."""
    fields = [name for name in stored.differences(joined.named[stored.id]) if name in SHOWN_CHANGES]
    if isinstance(stored, Profile) and joined.root(stored.group) == joined.group_of(stored.id):
        fields = [name for name in fields if name != "group"]
    return tuple(fields)
