"""Sentences about a seat, which may be one player's, the leader's, or a pair's: "Léa and Hugo"."""

import re

from workshop.support.locales import LANGUAGES, catalogue, language, t

JOINER = re.compile(rf" (?:\+|{'|'.join(catalogue(code, 'words')['and'] for code in LANGUAGES)}) ")


def players_of(name: str) -> list[str]:
    return JOINER.split(name, maxsplit=1)


def about(name: str, key: str, /, **values: object) -> str:
    """The sentence `key`, or its variant that ends in `_pair` or `_leader` if there is one."""
    file, *path, last = key.split(".")
    section = catalogue(language(), file)
    for step in path:
        section = section[step]
    players = players_of(name)
    variant = "_pair" if len(players) > 1 else "_leader" if name == t("words.leader") else ""
    spoken = f" {t('words.and')} ".join(players)
    return t(key + variant if last + variant in section else key, name=spoken, **values)
