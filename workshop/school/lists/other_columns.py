"""What the columns that are not read may say: that there are more names, or that a line is not a present pupil."""

import re
from collections import Counter

from workshop.school.lists import cells
from workshop.school.lists.columns import Columns, values_of
from workshop.school.lists.spreadsheets import SheetRow
from workshop.support.names import plain_words

# These match a cell as `plain` gives it.
ABOUT_SOMEBODY_ELSE = re.compile(
    r"\b(?:parents?|peres?|meres?|father|mother|resp\w*|rl\d?|rep\w* legal|guardian|carer|contact|lien|relation\w*"
    r"|tut(?:eur|rice|or)|profs?|profess\w*|enseignant\w*|teachers?|maitre\w*|medecin|doctor|metier|csp|pcs|occupation)\b"
)
ABOUT_SOMETHING_ELSE = re.compile(
    r"\b(?:ville|commune|lieu|pays|departement|adresse|town|city|country|county|place|address|naissance|birth"
    r"|nationalit\w*|lang\w*|lv\d|options?|sexe?|genre|gender|regime|sante|health|medical|allerg\w*|ecole|school"
    r"|etablissement|remarques?|observations?|comment\w*|notes?|niveau|cycle|level|couleur|colou?r|house|ethnicity)\b"
)
FURTHER_GIVEN_NAME = re.compile(r"\b(?:prenoms? ?\d?|forenames?|middle|surnom|nickname)\b")
YES = "oui|o|yes|y|x|true|vrai|1"
NO = "non|no|n|false|faux|0|aucune?|none|n a"
COMMON_VALUE = re.compile(rf"{YES}|{NO}|ok|absente?|presente?|externe|interne|fille|garcon|girl|boy|(?:fe)?male|acquis")

LEAVING_HEADING = re.compile(
    r"(?:(?:date|motif|cause) (?:de |du |d )?)?(?:sortie?|radiation|radie(?: ?e)?|depart|parti(?: ?e)?)(?: le)?"
    r"(?: (?:de l )?(?:eleve|ecole|etablissement))?"
    r"|date (?:de )?fin(?: de scolarite| d inscription)?|dol|(?:date (?:of )?)?(?:leaving|left|leaver|withdrawn)"
    r"|(?:leaving|leave|exit|withdrawal|end) (?:date|reason)|reason for leaving"
)
PRESENCE_HEADING = re.compile(r"actif|active|inscrit(?: ?e)?|enrolled|on roll|current")
PRESENT_PUPIL = re.compile(r"eleve|enfant|pupil|student|etudiant|learner|actif|active|inscrit(?: ?e)?|on roll|current")
HAS_LEFT = re.compile(
    r"(?:radiee?|partie?|sorti|a quitte|(?:a )?demenag\w*|transferee?|desinscrite?|pre ?inscrite?|admissible"
    r"|ancien(?:ne)? eleve|inacti(?:f|ve)|liste d attente|left(?! hand)|leaver|withdrawn|transferred|off roll"
    r"|waiting list)\b"
)
ADULT = re.compile(
    r"(?:enseignante?|prof(?:esseure?)?|maitre(?:sse)?|institut(?:eur|rice)|direct(?:eur|rice)|adulte?|aesh|avs|atsem"
    r"|accompagnat(?:eur|rice)|stagiaire|intervenante?|personnel|parent|(?:head ?|class )?teacher|staff"
    r"|(?:teaching )?assistant)(?: \w+){0,2}"
)
ADULTS_TITLE = re.compile(r"M\.|(?:Mme|Mlle|Mr|Mrs|Ms)\.?|Miss|Madame|Monsieur")


def plain(cell: str) -> str:
    return " ".join(plain_words(cell[: cells.LONGEST_HEADING]))


def unread_columns(header: SheetRow, rows: list[SheetRow], read: Columns) -> dict[int, list[str]]:
    """The values of each, unless its heading is one of ours, or says that it is about a parent or a teacher."""
    return {
        column: values
        for column, values in values_of(rows).items()
        if column not in (*read.first, *read.family)
        and not cells.heading_kind(header[column])
        and not ABOUT_SOMEBODY_ELSE.search(plain(header[column]))
    }


# More names


def may_hold_more_names(header: SheetRow, rows: list[SheetRow], read: Columns) -> bool:
    """Whether another column, under a heading that does not explain it, is written like the pupils' names."""
    shapes = {
        column: shape_of_names(values)
        for column, values in unread_columns(header, rows, read).items()
        if not ABOUT_SOMETHING_ELSE.search(plain(header[column]))
    }
    if "whole" in shapes.values():
        return True
    if read.family:  # a second list would take two columns too
        starts = [column for column in shapes if shapes[column] and shapes.get(column + 1)]
        return any(not are_further_given_names(header[column], header[column + 1]) for column in starts)
    own_shapes = {shape_of(cells.unnumbered(row.first_filled(read.first))) for row in rows}
    return any(shape and shape in own_shapes for shape in shapes.values())


def are_further_given_names(*headings: str) -> bool:
    return all(FURTHER_GIVEN_NAME.search(plain(heading)) for heading in headings)


def shape_of(cell: str) -> str:
    """How a name is written; empty if it is no name."""
    if not cells.is_plain_name(cell.replace(",", "")) or COMMON_VALUE.fullmatch(plain(cell)):
        return ""
    if cells.split_name(cell):
        return "whole"
    if cell.isupper():
        return "capitals"
    return "capitalised" if cell[0].isupper() else "lower case"


def shape_of_names(values: list[str]) -> str:
    """The commonest shape; empty if the values repeat too much to be names."""
    if 3 * len(set(values)) <= 2 * len(values):
        return ""
    [(shape, _)] = Counter(shape_of(cells.unnumbered(value)) for value in values).most_common(1)
    return shape


# Adults, and pupils who have left


def not_present_pupils(header: SheetRow, rows: list[SheetRow], read: Columns) -> dict[int, int]:
    """By the number of each line that may not be a present pupil, the column that says so."""
    found: dict[int, int] = {}
    for column in unread_columns(header, rows, read):
        suspects = suspect_values(plain(header[column]), [row[column] for row in rows])
        found |= {row.line: column for row in rows if row[column] in suspects}
    for row in rows:
        for column in (*read.first, *read.family):
            note = re.search(r"\((.*)\)", row[column])  # "Léa (partie)"
            if note and says_not_a_pupil(note[1]):
                found[row.line] = column
    return found


def suspect_values(heading: str, values: list[str]) -> set[str]:
    """Those of one column that set a line apart."""
    if LEAVING_HEADING.fullmatch(heading):
        return leaving_values(values)
    distinct = set(values)
    pupils = [value for value in values if PRESENT_PUPIL.fullmatch(plain(value))]
    if 2 * len(pupils) >= len(values):
        return distinct.difference(pupils)
    if PRESENCE_HEADING.fullmatch(heading):
        suspects = {value for value in distinct if not re.fullmatch(YES, plain(value))}
    else:
        suspects = set(filter(says_not_a_pupil, distinct))
    return set() if suspects == distinct else suspects  # what is said of everybody sets nobody apart


def leaving_values(values: list[str]) -> set[str]:
    """A date that most pupils share is the end of the year."""
    leaving = {value for value in values if plain(value) and not re.fullmatch(NO, plain(value))}
    [(usual, times)] = Counter(values).most_common(1)
    if leaving.issuperset(values) and 2 * times > len(values):
        leaving.remove(usual)
    return leaving


def says_not_a_pupil(cell: str) -> bool:
    return bool(HAS_LEFT.match(plain(cell)) or ADULT.fullmatch(plain(cell)) or ADULTS_TITLE.fullmatch(cell))
