"""Games on screen save themselves, each to a file of its own, and the forms offer to resume them."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from secrets import token_hex
from weakref import WeakKeyDictionary, ref

from workshop.game import saved
from workshop.game.game import Game
from workshop.game.junior import Junior
from workshop.support.errors import GameError
from workshop.support.files import data_folder
from workshop.support.locales import language, t

OFFERED = 3


def folder() -> Path:
    return data_folder() / "games"


class Autosave:
    """A name of its own means that two notebooks never write to one file, even if both resume the same game."""

    def __init__(self, game: Game | Junior) -> None:
        self.game = ref(game)
        self.stem = folder() / f"{saved.kind_of(game)}-{datetime.now():%Y%m%d-%H%M%S}-{token_hex(3)}"
        self.warning = ""  # it stays as it is until a save succeeds, so it is given once
        game.watchers.add(self)

    def notice(self) -> None:
        if (game := self.game()) is None:
            return
        playing, over = self.stem.with_suffix(".json"), self.stem.with_suffix(".over.json")
        try:
            saved.save(game, over if game.over else playing)
            with suppress(OSError):
                (playing if game.over else over).unlink()
            self.warning = ""
        except GameError as error:
            self.warning = self.warning or t("files.not_saved", cause=error)


_autosaves: WeakKeyDictionary[Game | Junior, Autosave] = WeakKeyDictionary()


def autosave(game: Game | Junior) -> Autosave:
    """However many screens show a game, it has one file."""
    if game not in _autosaves:
        _autosaves[game] = Autosave(game)
    return _autosaves[game]


@dataclass(frozen=True)
class Unfinished:
    path: Path
    when: datetime
    game: Game | Junior | GameError


def unfinished(*kinds: str) -> list[Unfinished]:
    """The latest games of these kinds, newest first. One that cannot be opened comes with its refusal."""
    times = {}
    with suppress(OSError):
        for path in folder().glob("*.json"):
            if path.name.partition("-")[0] in kinds and not path.name.endswith(".over.json"):
                with suppress(FileNotFoundError):  # another notebook has just resumed it
                    times[path] = datetime.fromtimestamp(path.stat().st_mtime)
    return [
        Unfinished(path, times[path], _open(path, times[path], language()))
        for path in sorted(times, key=times.__getitem__)[::-1][:OFFERED]
    ]


@lru_cache(OFFERED)  # a form asks at every click, and opening replays the game
def _open(path: Path, _changed: datetime, _language: str) -> Game | Junior | GameError:
    try:
        return saved.from_data(saved.read(path), path.name)
    except GameError as error:
        return error


def resume(path: Path) -> Game | Junior:
    """Read again, so that the game is the latest and its clock starts now."""
    game = saved.from_data(saved.read(path), path.name)
    autosave(game).notice()
    if not autosave(game).warning:
        with suppress(OSError):
            path.unlink()
    return game


def put_away(path: Path) -> None:
    """Stop offering a game. Its file is kept."""
    with suppress(OSError):
        path.rename(path.with_suffix(".over.json"))
