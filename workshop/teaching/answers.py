"""Reading answers as children type them. Each reader gives None for what it cannot understand."""

import re
from collections.abc import Iterable
from itertools import islice

from workshop.game.board import ROWS
from workshop.game.cards import DECK, whole
from workshop.support.locales import LANGUAGES, catalogue
from workshop.support.names import name_key

NONE = "none"  # no row, or nobody


def _known(key: str) -> set[str]:
    return {word for code in LANGUAGES for word in catalogue(code, "questions")["typed"][key]}


def _words(answer: object) -> list[str]:
    """The words and numbers of an answer, less those that add nothing, such as "row" or "heads"."""
    if isinstance(answer, Iterable) and not isinstance(answer, str):
        answer = " ".join(str(item) for item in islice(answer, len(DECK)))
    if isinstance(answer, float) and answer.is_integer():
        answer = int(answer)
    if (integer := whole(answer)) is not None and abs(integer) < 10**9:
        answer = str(integer)
    text = name_key(answer[:1000]) if isinstance(answer, str) else "?"
    return [word for word in re.findall(r"[^\s,;<\[\]()\"'!]+", text.rstrip(".")) if word not in _known("filler")]


def numbers(answer: object) -> tuple[int, ...] | None:
    words = _words(answer)
    readable = words and all(word.isdecimal() and len(word) < 10 for word in words)
    return tuple(map(int, words)) if readable else None


def number(answer: object) -> int | None:
    found = numbers(answer)
    return found[0] if found and len(found) == 1 else None


def sign(answer: object) -> str | None:
    """'<', or '17 < 71'."""
    signs = re.findall("[<>]", answer[:1000]) if isinstance(answer, str) else []
    return signs[0] if len(signs) == 1 and "=" not in str(answer) else None


def rows(answer: object) -> tuple[str, ...] | None:
    """'b c', 'B and C', 'bc' or ['B', 'C']; 'none' is no row."""
    words = _words(answer)
    if set(words) <= _known("none"):
        return () if words or (isinstance(answer, list | tuple | set) and not answer) else None
    letters = "".join(words).upper()
    return tuple(sorted(letters)) if set(letters) <= set(ROWS) and len(set(letters)) == len(letters) else None


def row(answer: object) -> str | None:
    """Python's None is an answer here: it is what `Board.row_for` gives for a low card."""
    found = () if answer is None else rows(answer)
    return None if found is None or len(found) > 1 else (*found, NONE)[0]


def player(answer: object, names: Iterable[str]) -> str | None:
    if not isinstance(answer, str):
        return None
    known = {name_key(name): name for name in names}
    return known.get(name_key(answer), NONE if rows(answer) == () else None)


def word(answer: object, meanings: Iterable[str]) -> str | None:
    """One of these `meanings`, by any of the words that the catalogues give it."""
    words = set(_words(answer))
    return next((meaning for meaning in meanings if words and words <= _known(meaning)), None)
