"""What a teacher finds in a school. Each release's file holds what this gave when that release ran it."""

from workshop.school import csv_rows
from workshop.school.bin import Bin
from workshop.school.office import Office
from workshop.support.locales import t


def _written(cell):
    return "" if cell is None else cell


def scores(pupil):
    """Each line of the spreadsheet of results that has a try, as "right/tries"."""
    heading, *lines = csv_rows.results({pupil: ""})
    right = heading.index(t("record.columns.right"))
    tries = heading.index(t("record.columns.tries"))
    return sorted(f"{_written(line[right])}/{line[tries]}" for line in lines if line[tries])


def child(pupil):
    return {
        "scores": scores(pupil),
        "games": sorted(game.scores for game in pupil.record.games.values()),
        "up_to": pupil.profile.up_to,
        "note": pupil.profile.note,
    }


def groups(roll):
    """The children of each group, by name. A group's own name is left out, as two groups may have shared it."""
    found = [{pupil.name: child(pupil) for pupil in roll.pupils(group)} for group in roll.groups]
    return sorted(filter(None, found), key=sorted)


def group_names(roll):
    return sorted(group.name for group in roll.groups.values())


def bin_of(roll):
    pupils = (roll.everyone[item.owner] for item in Bin(Office(roll)).items() if item.kind == "pupil")
    return {pupil.name: child(pupil) for pupil in pupils}
