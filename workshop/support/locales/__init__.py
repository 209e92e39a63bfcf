"""Every sentence that a leader or a pupil reads: `t("game.not_in_hand", ...)` is in `<language>/game.toml`.

A placeholder may name a noun of `words.toml`, which then agrees with the number: `{n:head}` gives "3 heads".
`{cards:and}` and `{cards:or}` write a list out.
"""

import locale
import os
import re
import string
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache, reduce
from operator import getitem
from pathlib import Path
from typing import Any

LANGUAGES = ("fr", "en")

_chosen: str | None = None
_speaking: ContextVar[str | None] = ContextVar("language", default=None)


def language_of(name: object) -> str | None:
    """The language of ours that 'fr', 'FR' or 'fr_CA.UTF-8' stands for."""
    language = re.split(r"[-_.:@]", str(name).strip().lower())[0]
    return language if language in LANGUAGES else None


@cache
def _desktop_locale() -> str:
    """Windows and macOS do not put their language in the environment."""
    with suppress(OSError):
        if sys.platform == "win32":
            import ctypes

            return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
        if sys.platform == "darwin":
            command = ["defaults", "read", "-g", "AppleLocale"]
            return subprocess.run(command, capture_output=True, text=True).stdout
    return ""


def _system_language() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANGUAGE", "LANG"))
    return language_of(next(filter(None, names), None) or _desktop_locale()) or "en"


def language() -> str:
    return _speaking.get() or _chosen or language_of(os.environ.get("SQP_LANG")) or _system_language()


def choose(language: str) -> None:
    global _chosen
    _chosen = language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Use a language for a while, in this thread alone."""
    token = _speaking.set(language)
    try:
        yield
    finally:
        _speaking.reset(token)


def typeset(text: str, language: str) -> str:
    """Keep French punctuation on the line of its word, so that sources can be typed with plain spaces."""
    return re.sub(r" (?=[:;!?»])|(?<=«) |(?<=\d) (?=000)", "\N{NO-BREAK SPACE}", text) if language == "fr" else text


def translated(language: str, name: str) -> dict[str, Any]:
    source = Path(__file__).with_name(language) / f"{name}.toml"
    return tomllib.loads(typeset(source.read_text(encoding="utf-8"), language)) if source.exists() else {}


def _filled(own: Any, english: Any) -> Any:
    if not isinstance(english, dict):
        return own
    return english | {key: _filled(value, english.get(key)) for key, value in own.items()}


@cache
def catalogue(language: str, name: str) -> dict[str, Any]:
    """With English for each file or sentence that the language lacks."""
    if language == "en":
        return translated(language, name)
    return dict(_filled(translated(language, name), catalogue("en", name)))


def _written(value: Any, form: str) -> str:
    words = catalogue(language(), "words")
    if form in words["nouns"]:
        one, many = words["nouns"][form]
        return f"{value}\N{NO-BREAK SPACE}{one if value in words['singular'] else many}"
    if form in ("and", "or"):
        *others, last = [str(item) for item in value] or ["–"]
        return f"{', '.join(others)} {words[form]} {last}" if others else last
    text = format(value, form)
    return text.replace(".", words["decimal_mark"]) if form.endswith(("f", "g")) else text


@cache
def _pieces(language: str, key: str) -> list[tuple[str, str | None, str | None, str | None]]:
    name, *path = key.split(".")
    entry: Any = reduce(getitem, path, catalogue(language, name))
    return list(string.Formatter().parse(entry))


def t(key: str, /, **values: object) -> str:
    text = ""
    for literal, name, form, _ in _pieces(language(), key):
        text += literal.removeprefix(".") if text.endswith(".") else literal  # a sentence may end on "Léa M."
        text += "" if name is None else _written(values[name], form or "")
    return text
