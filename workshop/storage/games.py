"""Saved games. Those on screen save themselves in their player's record, and the forms offer to resume them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary, ref

from workshop.game import saved
from workshop.game.game import Game
from workshop.game.junior import Junior
from workshop.school.ids import new_id, now_after
from workshop.school.record import Record
from workshop.school.store import as_json
from workshop.school.work import KeptGame
from workshop.strategy.bots import BUILT_IN
from workshop.support.errors import GameError
from workshop.support.files import Format, as_path
from workshop.support.locales import t
from workshop.support.records import decode
from workshop.support.watched import LOCK

T = TypeVar("T")
EVERY_SHELF = "*"
FORMAT: Format[saved.Record] = Format("game", cast(Any, saved.Record))


def save(game: Game | Junior, path: object) -> None:
    with LOCK:
        FORMAT.write(as_path(path), saved.record_of(game, BUILT_IN))


def load(path: object, classes: Mapping[str, Any] = saved.CLASSES) -> Game | Junior:
    return saved.replay(FORMAT.read(as_path(path)), BUILT_IN, path, classes)


def kept(id: str, owner: str, shelf: str, record: saved.Record, scores: list[int], at: int, put_away: bool) -> KeptGame:
    if isinstance(record, saved.JuniorRecord):
        moves = len(record.moves)
    else:
        cards = (cards for r in record.rounds for cards in (*r.hands, r.laid, r.chosen, *(t.cards for t in r.turns)))
        moves = sum(card is not None for some in cards for card in some)
    return KeptGame(id, owner, 0, shelf, at, moves, record.over, scores, put_away, json.loads(as_json(record)))


@dataclass(frozen=True)
class Note:
    text: str


@dataclass(frozen=True)
class Saved:
    kept: KeptGame

    @property
    def name(self) -> str:
        return self.kept.id

    @property
    def when(self) -> datetime:
        return datetime.fromtimestamp(self.kept.at / 1000)

    @property
    def record(self) -> saved.Record | GameError:
        """As it is stored: replaying a long game takes seconds."""
        try:
            return decode(FORMAT.record, self.kept.game)
        except ValueError:
            return GameError(t("files.edited", path=t("files.a_game")))


class Autosave:
    def __init__(self, game: Game | Junior, games: "GameShelf", id: str) -> None:
        self.game, self.games, self.id = ref(game), games, id
        self.before: KeptGame | None = games.record.games.get(id)
        game.watchers.add(self)

    @property
    def warning(self) -> str:
        return self.games.record.warning

    def notice(self) -> None:
        """A game that the teacher has meanwhile erased, or given to another child, is no longer saved."""
        record = self.games.record
        if (game := self.game()) is not None and (self.before is None or self.id in record.games):
            content, record.last_move = saved.record_of(game, BUILT_IN), now_after(record.last_move)
            now = kept(
                self.id, record.owner, self.games.shelf, content, list(game.scores.values()), record.last_move, False
            )
            self.before = (
                replace(now, owner=self.before.owner, given=self.before.given, topic=self.before.topic)
                if self.before
                else now
            )
            record.keep(self.before)


class GameShelf:
    """One shelf of a record's games."""

    def __init__(self, record: Record, shelf: str = "") -> None:
        self.record, self.shelf = record, shelf
        self.autosaves: WeakKeyDictionary[Game | Junior, Autosave] = WeakKeyDictionary()

    def within(self, name: str) -> "GameShelf":
        """For games that the forms do not list."""
        return GameShelf(self.record, name)

    def recall(self, name: str, kind: Format[T]) -> T | None:
        """A note that is kept beside the games, if there is one that can be read."""
        found: list[T] = []
        key = f"note:{self.record.owner}:{name}"
        self.record.store.read(key, Note, lambda _, note: found.append(kind.parse(note.text.encode(), name)))
        return found[0] if found else None

    def remember(self, name: str, kind: Format[T], note: T) -> None:
        self.record.store.write({f"note:{self.record.owner}:{name}": Note(kind.content(note, name).decode())})

    def autosave(self, game: Game | Junior, id: str = "") -> Autosave:
        """However many screens show a game, it is saved once."""
        if game not in self.autosaves:
            self.autosaves[game] = Autosave(game, self, id or new_id())
        return self.autosaves[game]

    def listed(self, *kinds: str) -> list[Saved]:
        """The games of these kinds, newest first."""
        games = (
            game for game in self.record.games.values() if self.shelf in (game.topic, EVERY_SHELF) and not game.put_away
        )
        return [Saved(game) for game in sorted(games, key=lambda game: -game.at) if game.game.get("kind") in kinds]

    def latest(self, *kinds: str, over: bool = False) -> str | None:
        """The name of the last game. With `over`, a finished one will do."""
        return next((game.name for game in self.listed(*kinds) if over or not game.kept.over), None)

    def resume(self, name: str) -> Game | Junior:
        """Its clock starts now."""
        if isinstance(record := Saved(self.record.games[name]).record, GameError):
            raise record
        game = saved.replay(record, BUILT_IN, t("files.a_game"))
        self.autosave(game, name)
        return game

    def put_away(self, name: str) -> None:
        """Stop offering a game. It is kept."""
        self.record.keep(replace(self.record.games[name], put_away=True))
