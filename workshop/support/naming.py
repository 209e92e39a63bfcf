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
        label.members, label.bot = tuple(members), bot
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
    variant = "_pair" if len(members_of(name)) > 1 else "_leader" if name == t("words.leader") else ""
    return t(key + variant if last + variant in section else key, name=name, **values)
