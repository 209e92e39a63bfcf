"""Who may log in to the Hub of `sqp hub`, and with which password."""

import secrets
from dataclasses import dataclass, field
from itertools import chain, count
from pathlib import Path
from typing import Any

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from workshop.school.lists.matching import Listing, match
from workshop.support import files
from workshop.support.errors import CommandError, shown
from workshop.support.locales import LANGUAGES, language, t
from workshop.support.names import LONGEST_NAME, plain_words

# In a Hub's folder.
ROSTER = "roster.json"
HOMES = "homes"
PROXY_PID = "jupyterhub-proxy.pid"

FIRST_CLASS = "class"  # the Hub's group for a list that came with no name
LONGEST_LOGIN = 18  # with a number and a prefix, it still fits the 32 characters of a system account
HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)  # a whole class logs in at once


def as_login(text: str) -> str:
    """'Léa M.' is lea-m."""
    return "-".join(plain_words(text))


@dataclass
class Member:
    name: str
    mark: str = ""  # the hash of the name in the class list; stored under this key
    hash: str = ""
    leader: bool = False
    listed: bool = True
    group: str = FIRST_CLASS

    def new_password(self) -> str:
        """Short words and two digits. Capitals, accents, spaces and hyphens do not count."""
        chosen = [secrets.choice(t("hub.password_words").split()) for _ in range(5 if self.leader else 2)]
        password = "-".join([*chosen, secrets.choice("23456789") + secrets.choice("23456789")])
        self.hash = HASHER.hash("".join(plain_words(password)))
        return password

    def accepts(self, password: str) -> bool:
        try:
            return HASHER.verify(self.hash, "".join(plain_words(password)))
        except (VerificationError, InvalidHashError):
            return False


@dataclass(frozen=True)
class Flags:
    """Those of `sqp hub`, which hold until they are given again. None was never given."""

    ip: str | None = None
    port: int | None = None
    url: str | None = None
    memory: str | None = None
    no_code: bool | None = None
    try_out: bool | None = None
    no_browser: bool | None = None


@dataclass
class Roster:
    id: str = field(default_factory=lambda: secrets.token_hex(2))  # sets two classes of one machine apart
    language: str = field(default_factory=language)
    url: str = ""  # for the cards
    members: dict[str, Member] = field(default_factory=dict)  # by login
    groups: dict[str, str] = field(default_factory=dict)  # the name of each class, by its group in the Hub
    flags: Flags = Flags()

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
        in_group = [login for login in self.listed if self.members[login].group == group]
        return [login for login in in_group if self.members[login].leader == leader]

    @property
    def leaders(self) -> dict[str, list[str]]:
        """Their logins, by group."""
        return {group: self.logins(group, leader=True) for group in self.groups}

    @property
    def names(self) -> dict[str, str]:
        """By login."""
        return {login: member.name for login, member in self.members.items()}

    def pupils_of(self, group: str) -> dict[str, tuple[str, Listing]]:
        """By login, with those who have left."""
        pupils = {login: m for login, m in self.members.items() if m.group == group and not m.leader}
        return {login: (pupil.name, Listing.of(pupil.name, pupil.mark)) for login, pupil in pupils.items()}

    def group_for(self, pupils: dict[str, str], name: str | None) -> str:
        """The class of that name, made if need be. With no name, the one that has these pupils."""
        if name is not None:
            name = " ".join(name.split())
            if not (group := as_login(name)) or len(name) > LONGEST_NAME:
                raise CommandError(t("hub.bad_group", value=shown(name), n=LONGEST_NAME))
            self.groups.setdefault(group, name)
            return group
        if not self.groups:
            self.groups[FIRST_CLASS] = ""
        likely = [group for group in self.groups if self.may_be_list_of(group, pupils)]
        if len(likely) != 1:
            raise CommandError(t("hub.which_group", groups=[name or group for group, name in self.groups.items()]))
        return likely[0]

    def may_be_list_of(self, group: str, pupils: dict[str, str]) -> bool:
        """Another class's list must not be taken for it: whoever is not on the list is shut out."""
        shared = len(match(pupils, self.pupils_of(group)))
        if len(self.groups) > 1:
            return shared > len(pupils) / 2
        return shared >= min(len(pupils), len(self.logins(group, leader=False))) / 2

    def add(self, member: Member) -> str:
        stem = as_login(member.name)[:LONGEST_LOGIN].strip("-")
        if not stem[:1].isalpha():
            stem = t("hub.some_pupil")
        candidates = chain([stem], (f"{stem}-{number}" for number in count(2)))
        login = next(candidate for candidate in candidates if candidate not in self.members)
        self.members[login] = member
        return login

    def enrol(self, pupils: dict[str, str], class_name: str | None = None) -> list[str]:
        """Follow a class list, and give the new logins. Who has left it is shut out, but loses nothing."""
        group = self.group_for(pupils, class_name)
        leader = Member(f"{t('words.leader')} {self.groups[group]}".strip(), leader=True, group=group)
        new = [] if self.logins(group, leader=True) else [self.add(leader)]
        matched = match(pupils, self.pupils_of(group))
        for login in self.pupils_of(group):
            self.members[login].listed = login in matched.values()
        for name, login in matched.items():
            member = self.members[login]
            member.name = name
            member.mark = pupils[name] or member.mark
        for name, name_hash in pupils.items():
            if name not in matched:
                new.append(self.add(Member(name, name_hash, group=group)))
        return new


def _as_one_class(data: dict[str, Any]) -> dict[str, Any]:
    members = {login: member | {"group": FIRST_CLASS} for login, member in dict(data["members"]).items()}
    return data | {"members": members, "groups": {FIRST_CLASS: ""}}


FORMAT = files.Format("roster", Roster, upgrades=(_as_one_class, lambda data: data | {"flags": vars(Flags())}))
