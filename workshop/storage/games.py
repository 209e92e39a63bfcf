"""Saved games. Those on screen save themselves, each to a file of its own, and the forms offer to resume them."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from os import urandom
from pathlib import Path
from typing import Any, cast
from weakref import WeakKeyDictionary, ref

from workshop.game import saved
from workshop.game.game import Game
from workshop.game.junior import Junior
from workshop.strategy.bots import BUILT_IN
from workshop.support.errors import GameError
from workshop.support.files import Format, as_path
from workshop.support.locales import language, t
from workshop.support.watched import LOCK

FORMAT: Format[saved.Record] = Format("game", cast(Any, saved.Record))
OFFERED = 3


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
        self.stem = folder / f"{kind}-{datetime.now():%Y%m%d-%H%M%S}-{urandom(3).hex()}"
        self.warning = ""  # it stays as it is until a save succeeds, so it is given once
        game.watchers.add(self)

    def notice(self) -> None:
        if (game := self.game()) is None:
            return
        playing, over = self.stem.with_suffix(".json"), self.stem.with_suffix(".over.json")
        try:
            save(game, over if game.over else playing)
            with suppress(OSError):
                (playing if game.over else over).unlink()
            self.warning = ""
        except GameError as error:
            self.warning = self.warning or t("files.not_saved", cause=error)


@dataclass(frozen=True)
class Unfinished:
    name: str  # of its file
    when: datetime
    game: Game | Junior | GameError


@lru_cache(OFFERED)  # a form asks at every click, and opening replays the game
def _open(path: Path, _changed: datetime, _language: str) -> Game | Junior | GameError:
    try:
        return saved.replay(FORMAT.read(path), BUILT_IN, path.name)
    except GameError as error:
        return error


class GameFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.autosaves: WeakKeyDictionary[Game | Junior, Autosave] = WeakKeyDictionary()

    def autosave(self, game: Game | Junior) -> Autosave:
        """However many screens show a game, it has one file."""
        if game not in self.autosaves:
            self.autosaves[game] = Autosave(game, self.path)
        return self.autosaves[game]

    def unfinished(self, *kinds: str) -> list[Unfinished]:
        """The latest games of these kinds, newest first. One that cannot be opened comes with its refusal."""
        times = {}
        with suppress(OSError):
            for path in self.path.glob("*.json"):
                if path.name.partition("-")[0] in kinds and not path.name.endswith(".over.json"):
                    with suppress(FileNotFoundError):  # another notebook has just resumed it
                        times[path] = datetime.fromtimestamp(path.stat().st_mtime)
        latest = sorted(times, key=times.__getitem__)[::-1][:OFFERED]
        return [Unfinished(path.name, times[path], _open(path, times[path], language())) for path in latest]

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
            (self.path / name).rename((self.path / name).with_suffix(".over.json"))
