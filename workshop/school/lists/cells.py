"""What the text of one cell of a class list is: a heading, a class, a title, a name."""

import re
from functools import partial

from workshop.support.names import plain_words

LONGEST_HEADING = 80
PUPIL = {"eleve", "eleves", "enfant", "enfants", "pupil", "pupils", "student", "students", "child", "children"}
FILLER = {"de", "du", "des", "d", "l", "la", "et", "s", "of", "the", "and"}
HEADINGS = {  # without accents, spaces, and the words above; of two kinds that compete, the earlier wins
    "first": "prenom prenoms prenom1 prenomusuel firstname firstnames givenname forename",
    "called": "prenomusage preferredforename preferredfirstname chosenname",
    "other_first": "premierprenom 1erprenom legalforename legalfirstname forenames givennames first",
    "whole": "name names fullname nomcomplet",
    "family_first": "nomprenom nomsprenoms nomprenoms surnamefirstname surnameforename lastnamefirstname lastfirst",
    "first_family": "prenomnom prenomsnoms firstnamesurname forenamesurname firstnamelastname firstlastname",
    "other_whole": "identite apprenant etudiant participant participants learner learnername legalname displayname",
    "usual": "nomusage",
    "family": "nom noms nomfamille lastname surname familyname",
    "other_family": "preferredsurname preferredlastname legalsurname legallastname nomnaissance nompatronymique last",
    "foreign": "vorname nachname voornaam naam apellido apellidos nome cognome",  # no pupil, but no certainty either
    "class": "classe libelleclasse class classname division",
    "other_class": "classes nomclasse codeclasse classeactuelle classerattachement codedivision div codestructure "
    "reg reggroup registrationgroup registrationform form formgroup tutorgroup homeroom currentclass",
    "group": "groupe group yeargroup year ncyear",
}
KINDS = {heading: kind for kind, headings in HEADINGS.items() for heading in headings.split()}
PARTICLES = {"de", "du", "des", "le", "la", "da", "di", "do", "dos", "del", "el", "al", "van", "von", "der", "den"}

pattern = partial(re.compile, flags=re.IGNORECASE)
LEVEL = (
    r"(?:T?PS|(?-i:MS)|GS|CP|C[EM] ?[12]|ULIS|SEGPA)[A-D]?\b|[3-6] ?(?:[eè]me|e)[A-Z]?\d?\b|[3-6]°\w?$|2nde\b|1[eè]re\b"
    r"|(?:six|cinqu|quatr|trois)i[eè]me\b|seconde\b|terminale\b|(?:year|yr|y|grade) ?\d\d?[A-Z]?\b|reception\b"
    r"|\d\d?(?:st|nd|rd|th) grade\b|\d\d? ?[A-Z]\d?$|(?-i:\d\d?[A-Z]{2})$"
)
CLASS = pattern(rf"\b(?:{LEVEL})")
NAMED_CLASS = pattern(r"(?:classe|class|groupe|group|division)\b(?! (?:list|register|roster))\W*(\w.*)")
TOTAL = pattern(
    r"(?:(?:sous-|sub)?tota(?:l|ux)|effectifs?|moy(?:ennes?)?|m[ée]diane?|average|mean|somme|nombre|nb|number)\b"
    r"|(?:filles|gar[cç]ons|boys|girls|males?|females?|count)\W*(?:\d|$)"
    r"|\d+ ?(?:[ée]l[eè]ve|enfant|inscrit|fille|gar[cç]on|pupil|student|child|children|boy|girl|record)s?\b"
)
TITLE = pattern(
    r"(?:listes?|list of|classe|class|groupe|group|[ée]cole|school|coll[eè]ge|lyc[ée]e|ann[ée]e|atelier|workshop|club"
    r"|enseignante?s?|professeure?s?|teachers?|register|roster|page \d+"
    r"|[ée]dit[ée]e? le|imprim[ée]e?|export[ée]?e?d?|mise? [àa] jour|printed|generated|fin de|end of)\b|#+ \D"
)
NOT_A_NAME = pattern(
    r"[@:;,<>{}`\[=|\\/&+]|\d{3}|\w (?:et|and) \w"
    r"|^(?:mme|mlle|mr|mrs|ms|miss|madame|monsieur|les|mes|nos|the|our)\.? \w"
    r"|\b(?:[ée]l[eè]ves|pupils|students|liste|classe|class|school|[ée]cole)\b|^#"
    r"|^(?:lundi|mardi|mercredi|jeudi|vendredi|(?:mon|tues|wednes|thurs|fri)day) \d"
)
NUMBERING = pattern(
    r"(?:(?:n° ?|[#(])?\d{1,3}(?!\d) ?[-\u2013—.)/°:]*|[-\u2013—•*·>+→\u25a0-\u27bf\uf000-\uf0ff]+|\[[ x]?\]|[a-z]\)"
    r"|(?-i:[a-z]\.(?= |$)|o$)) ?"
)
# What an accented letter turns into when a file is read in the wrong encoding.
GARBLED = re.compile(
    r"[\ufffd\u0192\u02c6\u02dc\u201a\u201e†‡‰\u2039\u203a™¡-©¬-\u00b3µ-º¼-¿\u00d7÷\u02c7-\u02dd\u2200-\u259f]"
    r"|[^\W\d][?…•“”«»\u2013—\u00b4\u2018][a-z](?<![A-Z][\u00b4\u2018].)|…\w|[^\W\d][•…]|[a-z]\?$"
    r"|[a-zß-ÿ][À-ÞŒŠŽŸ]|[^\W\d][À-ÞŒŠŽŸ][a-z]|Ã[^\w '-]|[Aao][òæ]|nìo"
)
MAC_ACCENT = re.compile("[a-z]’[a-z]")  # María in Mac Roman, read as Windows-1252; but Ma’ayan is a name


def heading_kind(cell: str) -> str | None:
    """The key of `HEADINGS` under which this heading is listed, if any."""
    cell = cell[:LONGEST_HEADING]
    heading = "".join(word for word in plain_words(cell) if word not in PUPIL and word not in FILLER)
    if not heading:
        return "whole" if mentions_pupils(cell) else None
    before_brackets = re.sub(r"[(\[].*", "", cell)  # "First Name [Required]"
    return KINDS.get(heading) or KINDS.get("".join(plain_words(before_brackets)))


def mentions_pupils(cell: str) -> bool:
    return not PUPIL.isdisjoint(plain_words(cell))


def is_aside(cell: str) -> bool:
    """A title or a total."""
    return bool(TOTAL.match(cell) or TITLE.match(cell) or CLASS.match(cell))


def class_in(title: str) -> str:
    """'CE2 A', out of 'Liste des CE2 A (suite)'."""
    title = title.partition("(")[0].strip("#: ")
    if TOTAL.match(title):
        return ""
    if level := CLASS.search(title):
        return title[level.start() :]
    named = NAMED_CLASS.match(title)
    if not named:
        return ""
    return named[1] if ":" in title else title


def unnumbered(cell: str) -> str:
    """Without its number or bullet, nor the stars of bold type."""
    cell = cell.replace("**", "")
    for _ in range(2):  # a bullet, then a box to tick
        if numbering := NUMBERING.match(cell):
            cell = cell[numbering.end() :]
    return cell


def may_be_name(text: str) -> bool:
    return any(map(str.isalpha, text)) and not NOT_A_NAME.search(text)


def is_plain_name(cell: str) -> bool:
    """Letters alone: enough to tell a column of names from one of dates, classes or initials."""
    return bool(re.fullmatch(r"[^\W\d](?:[^\W\d]|[-'’. ]){1,60}", cell)) and may_be_name(cell) and not is_aside(cell)


def is_phrase(text: str) -> bool:
    """Such as 'Sortie piscine': a name would have a capital on each long word, or on none."""
    start, *rest = text.split()
    return start.istitle() and (len(rest) > 2 or any(len(word) > 3 and word.islower() for word in rest))


def split_name(whole: str) -> tuple[str, str] | None:
    """The first name and the family name of 'DE LA TOUR Jean-Luc' or 'Martin, Léa'."""
    if whole.count(",") == 1:
        family, first = map(str.strip, whole.split(","))
    else:
        capitals = [word for word in whole.split() if word.isupper() and len(word.strip(".")) > 1]
        first = " ".join(word for word in whole.split() if word not in capitals)
        family = " ".join(capitals)
    return (first, family) if first and family else None


def is_several_words(name: str) -> bool:
    """'Anne Lise' and 'Tom Vidal', but not 'Léa M.' or 'Léa 2'."""
    return sum(len(word) > 2 and not word.endswith(".") for word in name.split()) > 1


def is_one_family_name(family: str) -> bool:
    return all(word in PARTICLES for word in family.lower().split()[:-1])
