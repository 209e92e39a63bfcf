"""What a seat is called, and sentences that agree with it: it may be one player's, a pair's or the leader's."""

from collections.abc import Sequence
from typing import Self

from workshop.support.locales import catalogue, language, t


class Label(str):
    """A seat's name, which knows who is behind it. A plain string is one player, whatever it says."""

    members: tuple[str, ...]  # the names of those who share the seat
    bot: str | None  # the built-in bot that plays it

    def __new__(cls, text: str, members: Sequence[str] = (), bot: str | None = None) -> Self:
        label = super().__new__(cls, text)
        label.members = tuple(members)
        label.bot = bot
        return label

    @classmethod
    def of(cls, members: Sequence[str]) -> Self:
        return cls(t("screens.together", names=members), members)


def members_of(name: str) -> tuple[str, ...]:
    return name.members if isinstance(name, Label) and name.members else (name,)


def about(name: str, key: str, /, **values: object) -> str:
    """The sentence `key`, or its variant that ends in `_pair` or `_leader` if there is one."""
    file, *path, last = key.split(".")
    section = catalogue(language(), file)
    for step in path:
        section = section[step]
    if len(members_of(name)) > 1 and f"{last}_pair" in section:
        key += "_pair"
    elif name == t("words.leader") and f"{last}_leader" in section:
        key += "_leader"
    return t(key, name=name, **values)
