"""Reading answers as children type them. Each reader gives None for what it cannot understand."""

import re
from collections.abc import Iterable
from itertools import islice

from workshop.game.board import ROWS
from workshop.game.cards import DECK, whole
from workshop.support.locales import LANGUAGES, catalogue
from workshop.support.names import name_key

NONE = "none"  # no row, or nobody


def words_for(meaning: str) -> set[str]:
    """In every language."""
    return {word for language in LANGUAGES for word in catalogue(language, "questions")["typed"][meaning]}


def _words(answer: object) -> list[str]:
    """The words and numbers of an answer, less those that add nothing, such as "row" or "heads"."""
    if isinstance(answer, Iterable) and not isinstance(answer, str):
        answer = " ".join(str(item) for item in islice(answer, len(DECK)))
    if isinstance(answer, float) and answer.is_integer():
        answer = int(answer)
    if (integer := whole(answer)) is not None and abs(integer) < 10**9:
        answer = str(integer)
    text = name_key(answer[:1000]) if isinstance(answer, str) else "?"
    return [word for word in re.findall(r"[^\s,;<\[\]()\"'!]+", text.rstrip(".")) if word not in words_for("filler")]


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
    if set(words) <= words_for("none"):
        is_empty_list = isinstance(answer, list | tuple | set) and not answer
        return () if words or is_empty_list else None
    letters = "".join(words).upper()
    return tuple(sorted(letters)) if set(letters) <= set(ROWS) and len(set(letters)) == len(letters) else None


def row(answer: object) -> str | None:
    """Python's None is an answer here: it is what `Board.row_for` gives for a low card."""
    letters = () if answer is None else rows(answer)
    if letters is None or len(letters) > 1:
        return None
    return letters[0] if letters else NONE


def player(answer: object, names: Iterable[str]) -> str | None:
    if not isinstance(answer, str):
        return None
    for name in names:
        if name_key(name) == name_key(answer):
            return name
    return NONE if rows(answer) == () else None


def word(answer: object, meanings: Iterable[str]) -> str | None:
    """One of these `meanings`, by any of the words that the catalogues give it."""
    words = set(_words(answer))
    return next((meaning for meaning in meanings if words and words <= words_for(meaning)), None)
