"""Saved games. Those on screen save themselves in their player's record, and the forms offer to resume them."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary, ref

from workshop.game import saved
from workshop.game.variants import AnyGame
from workshop.school.ids import new_id, now_after
from workshop.school.record import Record
from workshop.school.store import as_json
from workshop.school.work import StoredGame
from workshop.strategy.bots import BUILT_IN
from workshop.support.errors import GameError
from workshop.support.files import Format, as_path
from workshop.support.locales import t
from workshop.support.watched import LOCK

T = TypeVar("T")
EVERY_SHELF = "*"
ON_SCREEN: Sequence[saved.Kind] = ("game", "junior")  # the kinds of game that need no real cards
FORMAT: Format[saved.Record] = Format("game", cast(Any, saved.Record))


def save(game: AnyGame, path: object) -> None:
    with LOCK:
        FORMAT.write(as_path(path), saved.record_of(game, BUILT_IN))


def load(path: object, classes: saved.GameClasses = saved.CLASSES) -> AnyGame:
    return saved.replay(FORMAT.read(as_path(path)), BUILT_IN, path, classes)


def stored_game(
    id: str, owner: str, shelf: str, record: saved.Record, scores: list[int], at: int, put_away: bool
) -> StoredGame:
    return StoredGame(
        id=id,
        maker=owner,
        topic=shelf,
        at=at,
        moves=record.progress,
        over=record.over,
        scores=scores,
        put_away=put_away,
        game=json.loads(as_json(record)),
    )


@dataclass(frozen=True)
class Note:
    text: str


@dataclass(frozen=True)
class SavedGame:
    """The one reader of a stored game's JSON, which stays undecoded until the game is shown."""

    stored: StoredGame

    @property
    def id(self) -> str:
        return self.stored.id

    @property
    def when(self) -> datetime:
        return datetime.fromtimestamp(self.stored.at / 1000)

    def is_one_of(self, kinds: Sequence[str]) -> bool:
        return self.stored.game.get("kind") in kinds

    def record(self) -> saved.Record:
        """Raises a GameError if it is damaged."""
        try:
            return saved.as_record(self.stored.game)
        except ValueError:
            raise GameError(t("files.edited", path=t("files.a_game"))) from None

    def replayed(self) -> AnyGame:
        """This can take seconds, for a long game."""
        return saved.replay(self.record(), BUILT_IN, t("files.a_game"))


class Autosave:
    """Saves a game after each move. It never writes over moves that were made in another tab or notebook."""

    def __init__(self, game: AnyGame, shelf: "GameShelf", resumed_from: StoredGame | None) -> None:
        self.game = ref(game)
        self.shelf = shelf
        self.last_stored = resumed_from  # as this tab last read or wrote it
        self.position = _position(game) if resumed_from else None  # of the game at that time
        game.watchers.add(self)

    @property
    def warning(self) -> str:
        return self.shelf.record.warning

    def notice(self) -> None:
        self.save()

    def save(self) -> None:
        game = self.game()
        if game is None:
            return
        content = saved.record_of(game, BUILT_IN)
        if content.without_clock() == self.position:
            return
        stored = None
        if self.last_stored:
            stored = self.shelf.read_again(self.last_stored.id)
            if stored is None:  # the teacher has erased it, or given it to another child
                return
        record = self.shelf.record
        record.last_move = now_after(record.last_move)
        shelf = stored.topic if stored else self.shelf.shelf
        new = stored_game(new_id(), record.owner, shelf, content, game.totals, record.last_move, put_away=False)
        # A game that has gone on both here and elsewhere keeps that new id, and so becomes two games.
        if stored and self.last_stored and stored.game == self.last_stored.game:
            new = replace(
                stored, at=new.at, moves=new.moves, over=new.over, scores=new.scores, put_away=False, game=new.game
            )
        self.last_stored = new
        self.position = content.without_clock()
        record.save(new)

    def catch_up(self) -> bool:
        """Take over the moves that were made elsewhere. Says whether there were any."""
        game = self.game()
        if game is None or self.last_stored is None:
            return False
        stored = self.shelf.read_again(self.last_stored.id)
        if stored is None or stored.game == self.last_stored.game:
            return False
        try:
            newer = SavedGame(stored).replayed()
        except GameError:  # the damaged copy is left alone, and the next move saves this one beside it
            return False
        self.last_stored = stored
        self.position = _position(newer)
        game.catch_up_with(cast(Any, newer))
        return True


def _position(game: AnyGame) -> saved.Record:
    return saved.record_of(game, BUILT_IN).without_clock()


class GameShelf:
    """One shelf of a record's games, and the notes that the games' screens store beside them."""

    def __init__(self, record: Record, shelf: str = "") -> None:
        self.record = record
        self.shelf = shelf
        self.autosaves: WeakKeyDictionary[AnyGame, Autosave] = WeakKeyDictionary()

    def within(self, name: str) -> "GameShelf":
        """Another shelf, for games that the forms do not list."""
        return GameShelf(self.record, name)

    # Notes

    def read_note(self, name: str, kind: Format[T]) -> T | None:
        """None if there is none, or if it is damaged."""
        found: list[T] = []
        self.record.store.read(
            self._note_key(name), Note, lambda _, note: found.append(kind.parse(note.text.encode(), name))
        )
        return found[0] if found else None

    def save_note(self, name: str, kind: Format[T], note: T) -> None:
        self.record.store.write({self._note_key(name): Note(kind.content(note, name).decode())})

    def _note_key(self, name: str) -> str:
        return f"note:{self.record.owner}:{name}"

    # Games

    def autosave(self, game: AnyGame) -> Autosave:
        """However many screens show a game, it is saved once."""
        if game not in self.autosaves:
            self.autosaves[game] = Autosave(game, self, resumed_from=None)
        return self.autosaves[game]

    def read_again(self, id: str) -> StoredGame | None:
        """From the store and not from the record's cache, as another tab or notebook may have written it since."""
        cached = self.record.games.get(id)
        if cached is None:
            return None
        return self.record.store.get(cached.key, StoredGame) or cached

    def listed(self, *kinds: str, put_away: bool = False) -> list[SavedGame]:
        """The games of these kinds, newest first: those on offer, or else those that were put away."""
        on_shelf = [game for game in self.record.games.values() if self.shelf in (game.topic, EVERY_SHELF)]
        newest_first = map(SavedGame, sorted(on_shelf, key=lambda game: -game.at))
        return [game for game in newest_first if game.is_one_of(kinds) and game.stored.put_away == put_away]

    def resume(self, id: str) -> AnyGame:
        """Its clock starts now."""
        stored = self.read_again(id)
        assert stored
        game = SavedGame(stored).replayed()
        self.autosaves[game] = Autosave(game, self, resumed_from=stored)
        return game

    def resume_latest(self, *kinds: str, over: bool = False) -> AnyGame | None:
        """With `over`, a finished game will do. None if there is none, or if it is damaged: it is left as it is."""
        games = [game for game in self.listed(*(kinds or ON_SCREEN)) if over or not game.stored.over]
        if games:
            with suppress(GameError):
                return self.resume(games[0].id)
        return None

    def put_away(self, id: str) -> None:
        """Stop offering a game. It stays stored."""
        self._set_put_away(id, True)

    def bring_back(self, id: str) -> None:
        self._set_put_away(id, False)

    def _set_put_away(self, id: str, put_away: bool) -> None:
        if stored := self.read_again(id):
            self.record.save(replace(stored, put_away=put_away))
