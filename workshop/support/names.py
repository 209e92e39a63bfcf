"""The names of players, pupils and groups: what may be one, and when two are the same."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from workshop.support.errors import GameError, shown
from workshop.support.locales import t

LONGEST_NAME = 40
# These draw nothing, or a gap, although Unicode files them with the marks, letters and symbols.
SELECTORS = re.compile(r"[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
FILLERS = re.compile(r"[\u115f\u1160\u2800\u3164\uffa0]")
PLAIN_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "\u0131": "i"})


def visible(text: str) -> str:
    """With single spaces, one way to write an accent, and no character that shows nothing."""
    text = " ".join(FILLERS.sub(" ", SELECTORS.sub("", text)).split())
    if not text.isprintable():
        text = "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
        text = " ".join(text.split())
    return unicodedata.normalize("NFC", text)


def name_key(name: str) -> str:
    """Names that differ only by case, spaces, an invisible character or the way an accent is encoded are one name."""
    return " ".join(unicodedata.normalize("NFKC", visible(name)).casefold().split())


def plain_words(text: str) -> list[str]:
    """In lower-case letters and digits, with no accents."""
    plain = unicodedata.normalize("NFKD", text.casefold().translate(PLAIN_LETTERS))
    return re.findall("[a-z0-9]+", "".join(c for c in plain if not unicodedata.combining(c)))


def as_name(value: object) -> str:
    if not isinstance(value, str):
        raise GameError(t("game.not_a_player", value=shown(value)))
    if len(value) > LONGEST_NAME or not visible(value) or any(unicodedata.category(c) in ("Cc", "Cs") for c in value):
        raise GameError(t("game.bad_name", value=shown(value), most=LONGEST_NAME))
    return value


def unique_name(name: str, in_use: Iterable[str]) -> str:
    """The name, with a number if it is in use: 'Léa', then 'Léa 2'."""
    keys = set(map(name_key, in_use))
    if name_key(name) not in keys:
        return name
    numbered = (f"{name[: LONGEST_NAME - 4]} {n}" for n in count(2))
    return next(candidate for candidate in numbered if name_key(candidate) not in keys)
