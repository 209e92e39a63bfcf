"""Saved games. Those on screen save themselves, each to a file of its own, and the forms offer to resume them."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from os import urandom
from pathlib import Path
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary, ref

from workshop.game import saved
from workshop.game.game import Game
from workshop.game.junior import Junior
from workshop.strategy.bots import BUILT_IN
from workshop.support.errors import GameError
from workshop.support.files import Format, as_path, read_bytes
from workshop.support.locales import language, t
from workshop.support.watched import LOCK

T = TypeVar("T")
FORMAT: Format[saved.Record] = Format("game", cast(Any, saved.Record))
PUT_AWAY = ".away.json"


def save(game: Game | Junior, path: object) -> None:
    with LOCK:
        FORMAT.write(as_path(path), saved.record_of(game, BUILT_IN))


def load(path: object, classes: Mapping[str, Any] = saved.CLASSES) -> Game | Junior:
    return saved.replay(FORMAT.read(as_path(path)), BUILT_IN, path, classes)


class Autosave:
    """A name of its own means that two notebooks never write to one file, even if both resume the same game."""

    def __init__(self, game: Game | Junior, folder: Path) -> None:
        self.game = ref(game)
        kind = saved.record_of(game, BUILT_IN).kind
        self.path = folder / f"{kind}-{datetime.now():%Y%m%d-%H%M%S}-{urandom(3).hex()}.json"
        self.warning = ""  # it stays as it is until a save succeeds, so it is given once
        game.watchers.add(self)

    def notice(self) -> None:
        if (game := self.game()) is None:
            return
        try:
            save(game, self.path)
            self.warning = ""
        except GameError as error:
            self.warning = self.warning or t("files.not_saved", cause=error)


@lru_cache(16)  # a form asks at every click
def _read(path: Path, _changed: datetime, _language: str) -> saved.Record | GameError:
    try:
        return FORMAT.parse(read_bytes(path), path.name)
    except GameError as error:
        return error


@dataclass(frozen=True)
class Saved:
    path: Path
    when: datetime

    @property
    def name(self) -> str:
        return self.path.name

    @property
    def record(self) -> saved.Record | GameError:
        """As it is stored: replaying a long game takes seconds."""
        return _read(self.path, self.when, language())


class GameFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.autosaves: WeakKeyDictionary[Game | Junior, Autosave] = WeakKeyDictionary()

    def within(self, name: str) -> "GameFolder":
        """For games that the forms do not list."""
        return GameFolder(self.path / name)

    def recall(self, name: str, kind: Format[T]) -> T | None:
        """A note that is kept beside the games, if there is one that can be read."""
        with suppress(GameError):
            return kind.read(self.path / f"{name}.json")
        return None

    def remember(self, name: str, kind: Format[T], note: T) -> None:
        kind.write(self.path / f"{name}.json", note)

    def autosave(self, game: Game | Junior) -> Autosave:
        """However many screens show a game, it has one file."""
        if game not in self.autosaves:
            self.autosaves[game] = Autosave(game, self.path)
        return self.autosaves[game]

    def listed(self, *kinds: str) -> list[Saved]:
        """The games of these kinds, newest first. No file is read until its record is asked for."""
        found = []
        with suppress(OSError):
            for path in self.path.glob("*.json"):
                if path.name.partition("-")[0] in kinds and not path.name.endswith(PUT_AWAY):
                    with suppress(FileNotFoundError):  # another notebook has just resumed it
                        found.append(Saved(path, datetime.fromtimestamp(path.stat().st_mtime)))
        return sorted(found, key=lambda game: game.when, reverse=True)

    def latest(self, *kinds: str, over: bool = False) -> str | None:
        """The name of the last game that can be read. With `over`, a finished one will do."""
        records = ((game.name, game.record) for game in self.listed(*kinds))
        return next((name for name, r in records if not isinstance(r, GameError) and (over or not r.over)), None)

    def resume(self, name: str) -> Game | Junior:
        """Read again, so that the game is the latest and its clock starts now."""
        game = load(self.path / name)
        self.autosave(game).notice()
        if not self.autosave(game).warning:
            with suppress(OSError):
                (self.path / name).unlink()
        return game

    def put_away(self, name: str) -> None:
        """Stop offering a game. Its file is kept."""
        with suppress(OSError):
            (self.path / name).rename((self.path / name).with_suffix(PUT_AWAY))
