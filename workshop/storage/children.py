"""The children who share a browser: a folder for each, and a backup of them all."""

import os
import re
import shutil
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from workshop.game.setup import LONGEST_NAME, as_name, name_key
from workshop.storage.games import GameFolder
from workshop.storage.progress import FORMAT as PROGRESS
from workshop.storage.progress import ProgressFolder
from workshop.support.errors import GameError
from workshop.support.files import Format, write_bytes
from workshop.support.locales import t
from workshop.teaching.levels import RANGES
from workshop.teaching.progress import MOST_ANSWERS, Progress

GUEST, LEADER = "guest", "leader"  # the two folders that have no name
MOST_CHILDREN = 40
LARGEST_BACKUP = 20_000_000  # bytes
STORED_PATH = re.compile(r"\w[\w-]{0,39}(/\w[\w.-]{0,99}){0,4}/\w[\w.-]{0,99}\.json")


@dataclass(frozen=True)
class Child:
    name: str
    up_to: int = RANGES[-1]  # the largest numbers that the teacher gives them

    def __post_init__(self) -> None:
        as_name(self.name)
        if self.up_to not in RANGES:
            raise ValueError(self.up_to)


@dataclass(frozen=True)
class Settings:
    language: str


@dataclass(frozen=True)
class StoredFile:
    path: str  # it starts with the folder of a child
    text: str
    changed: float  # seconds since 1970

    def __post_init__(self) -> None:
        self.text.encode()
        if not STORED_PATH.fullmatch(self.path) or ".json/" in self.path or not 0 <= self.changed < 1e10:
            raise ValueError(self.path)

    @classmethod
    def read(cls, root: Path, path: Path) -> "StoredFile":
        return cls(path.relative_to(root).as_posix(), path.read_bytes().decode(), path.stat().st_mtime)

    def write(self, root: Path) -> None:
        write_bytes(root / self.path, self.text.encode())
        os.utime(root / self.path, (self.changed, self.changed))


@dataclass(frozen=True)
class Backup:
    files: list[StoredFile]


CHILD, SETTINGS = Format("child", Child), Format("settings", Settings)
BACKUP = Format("backup", Backup, largest=LARGEST_BACKUP)


def joined(*records: Progress) -> Progress:
    """One child's work on two devices. An answer that both hold counts once, however often a backup is opened."""
    short, long = sorted(records, key=lambda record: record.tries)
    forgotten = long.answers[0].day if long.tries > len(long.answers) > 0 else ""  # up to that day, it may hold them
    more = [answer for answer in (Counter(short.answers) - Counter(long.answers)).elements() if answer.day > forgotten]
    return replace(
        long,
        level=max(short.level, long.level),
        stars=list(map(max, short.stars, long.stars)),
        mistakes=dict(Counter(long.mistakes) + Counter(answer.mistake for answer in more if answer.mistake)),
        right=long.right + sum(answer.right for answer in more),
        tries=long.tries + len(more),
        answers=sorted([*more, *long.answers], key=lambda answer: answer.day)[-MOST_ANSWERS:],
    )


class Children:
    def __init__(self, path: Path) -> None:
        self.path = path

    def games(self, child: str) -> GameFolder:
        return GameFolder(self.path / child / "games")

    def progress(self, child: str) -> ProgressFolder:
        return ProgressFolder(self.path / child / "progress")

    def language(self) -> str | None:
        with suppress(GameError):
            return SETTINGS.read(self.path / "device/settings.json").language
        return None

    def keep_language(self, code: str) -> None:
        SETTINGS.write(self.path / "device/settings.json", Settings(code))

    def find(self, child: str) -> Child | None:
        with suppress(GameError):
            return CHILD.read(self.path / child / "child.json")
        return None

    def name(self, child: str) -> str | None:
        return found.name if (found := self.find(child)) else None

    def up_to(self, child: str) -> int:
        return found.up_to if (found := self.find(child)) else RANGES[-1]

    def limit(self, child: str, up_to: int) -> None:
        if found := self.find(child):
            CHILD.write(self.path / child / "child.json", replace(found, up_to=up_to))

    def names(self) -> dict[str, str]:
        """By id, in the order of the names."""
        found = {path.parent.name: self.name(path.parent.name) for path in self.path.glob("*/child.json")}
        return dict(sorted(((child, name) for child, name in found.items() if name), key=lambda c: name_key(c[1])))

    def is_taken(self, name: str) -> bool:
        return name_key(name) in map(name_key, self.names().values())

    def add(self, name: str, was_guest: bool = False) -> str:
        if self.is_taken(name):
            raise GameError(t("web.who.taken", name=name))
        if len(self.names()) >= MOST_CHILDREN:
            raise GameError(t("web.who.full", most=MOST_CHILDREN))
        child, record = os.urandom(6).hex(), Child(name)
        if was_guest and (self.path / GUEST).exists():
            (self.path / GUEST).rename(self.path / child)
        CHILD.write(self.path / child / "child.json", record)
        return child

    def erase(self, child: str = "") -> None:
        """One child, or everything."""
        shutil.rmtree(self.path / child, ignore_errors=True)

    def backup(self) -> Backup:
        return Backup([StoredFile.read(self.path, path) for path in sorted(self.path.glob("*/**/*.json"))])

    def restore(self, backup: Backup, scratch: Path) -> None:
        """Add to what is here. Two records of one exercise are joined; of two other files, the later stays."""
        for file in backup.files:
            if kind := CHILD if file.path.endswith("/child.json") else PROGRESS if "/progress/" in file.path else None:
                kind.parse(file.text.encode(), t("web.data.this_file"))  # refused before anything is added
            file.write(scratch)
        theirs, known = Children(scratch), self.names()
        newcomers = {child: name for child, name in theirs.names().items() if child not in known}
        if len(known) + len(newcomers) > MOST_CHILDREN:
            raise GameError(t("web.who.full", most=MOST_CHILDREN))
        for child, name in newcomers.items():
            CHILD.write(self.path / child / "child.json", Child(self.free_name(name), theirs.up_to(child)))
        for file in backup.files:
            here = self.path / file.path
            if here.exists() and here.parent.name == "progress":
                ours, other = (ProgressFolder((root / file.path).parent) for root in (self.path, scratch))
                ours.save(here.stem, joined(ours.load(here.stem), other.load(here.stem)))
            elif not here.exists() or (here.name != "child.json" and file.changed > here.stat().st_mtime):
                file.write(self.path)

    def free_name(self, name: str) -> str:
        """Two children of one name, from two devices, may be two people."""
        numbered = (f"{name[: LONGEST_NAME - 3]} {n}" for n in range(2, MOST_CHILDREN + 2))
        return next(choice for choice in (name, *numbered) if not self.is_taken(choice))
