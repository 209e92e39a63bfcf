"""Who may log in to the Hub of `sqp hub`, and with which password."""

import secrets
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from workshop.game.setup import LONGEST_NAME, name_key
from workshop.school.lists.class_list import words
from workshop.support import files
from workshop.support.errors import CommandError, shown
from workshop.support.locales import LANGUAGES, language, t

ROSTER, HOMES, PROXY_PID = "roster.json", "homes", "jupyterhub-proxy.pid"  # in a Hub's folder
FIRST_CLASS = "class"  # the Hub's group for a list that came with no name
LONGEST_LOGIN = 18  # with a number and a prefix, it still fits the 32 characters of a system account
HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)  # a whole class logs in at once


def as_login(text: str) -> str:
    """'Léa M.' is lea-m."""
    return "-".join(words(text))


@dataclass
class Member:
    name: str
    mark: str = ""
    hash: str = ""
    leader: bool = False
    listed: bool = True
    group: str = FIRST_CLASS

    def new_password(self) -> str:
        """Short words and two digits. Capitals, accents, spaces and hyphens do not count."""
        chosen = [secrets.choice(t("hub.password_words").split()) for _ in range(5 if self.leader else 2)]
        password = "-".join([*chosen, secrets.choice("23456789") + secrets.choice("23456789")])
        self.hash = HASHER.hash("".join(words(password)))
        return password

    def accepts(self, password: str) -> bool:
        try:
            return HASHER.verify(self.hash, "".join(words(password)))
        except (VerificationError, InvalidHashError):
            return False


@dataclass
class Roster:
    id: str = field(default_factory=lambda: secrets.token_hex(2))  # sets two classes of one machine apart
    language: str = field(default_factory=language)
    url: str = ""  # for the cards
    members: dict[str, Member] = field(default_factory=dict)  # by login
    groups: dict[str, str] = field(default_factory=dict)  # the name of each class, by its group in the Hub

    def __post_init__(self) -> None:
        safe = all(as_login(name) == name != "" for name in (self.id, *self.members, *self.groups))
        if not safe or self.language not in LANGUAGES or any(m.group not in self.groups for m in self.members.values()):
            raise ValueError(self.id)

    @staticmethod
    def load(path: Path) -> "Roster":
        return FORMAT.read(path)

    def save(self, path: Path) -> None:
        FORMAT.write(path, self)

    @property
    def listed(self) -> list[str]:
        return [login for login, member in self.members.items() if member.listed]

    def logins(self, group: str, leader: bool) -> list[str]:
        return [
            login for login in self.listed if (self.members[login].group, self.members[login].leader) == (group, leader)
        ]

    def group_for(self, pupils: dict[str, str], name: str | None) -> str:
        """The class of that name, made if need be. With no name, the only class, or the one that has these pupils."""
        if name is not None:
            name = " ".join(name.split())
            if not (group := as_login(name)) or len(name) > LONGEST_NAME:
                raise CommandError(t("hub.bad_group", value=shown(name), n=LONGEST_NAME))
            self.groups.setdefault(group, name)
            return group
        if not self.groups:
            self.groups[FIRST_CLASS] = ""
        known = {
            group: sum(
                any(member.group == group and _same_name_and_mark(member, *pupil) for member in self.members.values())
                for pupil in pupils.items()
            )
            for group in self.groups
        }
        likely = [group for group in known if len(known) == 1 or known[group] > len(pupils) / 2]
        if len(likely) != 1:
            raise CommandError(t("hub.which_group", groups=[name or group for group, name in self.groups.items()]))
        return likely[0]

    def add(self, member: Member) -> str:
        stem = as_login(member.name)[:LONGEST_LOGIN].strip("-")
        stem = stem if stem[:1].isalpha() else t("hub.some_pupil")
        login = next(name for n in count(1) if (name := f"{stem}-{n}" if n > 1 else stem) not in self.members)
        self.members[login] = member
        return login

    def enrol(self, pupils: dict[str, str], class_name: str | None = None) -> list[str]:
        """Follow a class list, and give the new logins. Who has left it is shut out, but loses nothing."""
        group = self.group_for(pupils, class_name)
        leader = Member(f"{t('words.leader')} {self.groups[group]}".strip(), leader=True, group=group)
        new = [] if self.logins(group, leader=True) else [self.add(leader)]
        absent = [member for member in self.members.values() if member.group == group and not member.leader]
        waiting = dict(pupils)
        for same in (_same_name_and_mark, _same_mark, _same_typed_name):
            for name, mark in list(waiting.items()):
                if member := next((member for member in absent if same(member, name, mark)), None):
                    absent.remove(member)
                    member.name, member.mark, member.listed = name, waiting.pop(name) or member.mark, True
        for member in absent:
            member.listed = False
        return new + [self.add(Member(name, mark, group=group)) for name, mark in waiting.items()]


def _as_one_class(data: dict[str, Any]) -> dict[str, Any]:
    members = {login: member | {"group": FIRST_CLASS} for login, member in dict(data["members"]).items()}
    return data | {"members": members, "groups": {FIRST_CLASS: ""}}


FORMAT = files.Format("roster", Roster, upgrades=(_as_one_class,))


def _same_name_and_mark(member: Member, name: str, mark: str) -> bool:
    return (name_key(member.name), member.mark) == (name_key(name), mark)


def _same_mark(member: Member, name: str, mark: str) -> bool:
    """Léa becomes Léa M. when another Léa joins."""
    return member.mark == mark != "" and words(member.name)[:1] == words(name)[:1]


def _same_typed_name(member: Member, name: str, mark: str) -> bool:
    """One of the two lists has no family names."""
    return name_key(member.name) == name_key(name) and not (member.mark and mark)
