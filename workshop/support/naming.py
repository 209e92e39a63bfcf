"""Sentences about a seat, which may be one player's, the leader's, or a pair's: "Léa and Hugo"."""

from workshop.support.locales import LANGUAGES, catalogue, language, t

JOINERS = (" + ", *(f" {catalogue(code, 'words')['and']} " for code in LANGUAGES))


def is_pair(name: str) -> bool:
    return any(joiner in name for joiner in JOINERS)


def about(name: str, key: str, /, **values: object) -> str:
    """The sentence `key`, or its variant that ends in `_pair` or `_leader` if there is one."""
    file, *path, last = key.split(".")
    section = catalogue(language(), file)
    for step in path:
        section = section[step]
    variant = "_pair" if is_pair(name) else "_leader" if name == t("words.leader") else ""
    spoken = name.replace(" + ", f" {t('words.and')} ")
    return t(key + variant if last + variant in section else key, name=spoken, **values)
