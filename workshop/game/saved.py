"""A game as plain data: the deals and the decisions as they happened. A replay follows the rules, and calls no bot."""

import hashlib
import json
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, TypedDict, cast

from workshop.game.cards import Cards
from workshop.game.ending import EndingKind
from workshop.game.game import Game
from workshop.game.junior import Card, Junior
from workshop.game.refereed import Refereed
from workshop.game.round import Round
from workshop.game.seated import Player, Seated
from workshop.game.variants import AnyGame
from workshop.game.view import Bot
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.names import unique_name, visible
from workshop.support.records import decode

OWN = "own"  # a pupil's function, which cannot be stored
STAND_IN = "greedy"
MOST_SECONDS = 10**9
Kind = Literal["game", "refereed", "junior"]


class GameClasses(TypedDict, total=False):
    """What a replay makes of each kind of record. A kind that is left out is refused."""

    game: Callable[..., Game]
    refereed: Callable[..., Game]
    junior: Callable[..., Junior]


CLASSES: GameClasses = {"game": Game, "refereed": Refereed, "junior": Junior}


@dataclass(frozen=True)
class PlayerRecord:
    name: str
    bot: str | None


@dataclass(frozen=True)
class TurnRecord:
    cards: tuple[int | None, ...]
    take: str | None


@dataclass(frozen=True)
class RoundRecord:
    rows: tuple[Cards, ...] | None
    laid: Cards
    hands: tuple[Cards, ...]
    turns: tuple[TurnRecord, ...]
    chosen: tuple[int | None, ...]

    @classmethod
    def of(cls, played: Round) -> Self:
        rows_taken = [turn[0].row if turn[0].reason == "low_card" else None for turn in played.turns]
        turns = tuple(map(TurnRecord, played.played, rows_taken))
        return cls(played.start.rows if played.start else None, played.laid, played.hands, turns, played.chosen)

    @property
    def progress(self) -> int:
        """One for each card that was dealt or entered, and one more for each that was played."""
        groups = [*self.hands, self.laid, self.chosen, *(turn.cards for turn in self.turns)]
        return sum(card is not None for cards in groups for card in cards)

    def replay_in(self, game: Game, bot_seats: Container[int]) -> None:
        if isinstance(game, Refereed):
            game.enter(self.laid)
        else:
            game.dealer.repeat_deal(game, self.rows or (), self.hands)
        bots_first = sorted(game.round.seats, key=lambda seat: seat not in bot_seats)  # as they played
        for turn in (*self.turns, TurnRecord(self.chosen, None)):
            for seat in bots_first:
                card = turn.cards[seat]
                if card is None:
                    continue
                if isinstance(game, Refereed):
                    game.enter(card)
                else:
                    game.play(card, game.names[seat])
            if turn.take is not None:
                game.take(turn.take)
        if RoundRecord.of(game.round) != self:
            raise ValueError


@dataclass(frozen=True)
class GameRecord:
    kind: Literal["game", "refereed"]
    players: tuple[PlayerRecord, ...]
    over: bool
    seed: int
    hand_size: int
    variant: str
    ending: dict[EndingKind, float]
    seconds: float
    rounds: tuple[RoundRecord, ...]
    check: str = ""

    @classmethod
    def of(cls, game: Game, players: tuple[PlayerRecord, ...]) -> Self:
        return cls(
            kind="refereed" if isinstance(game, Refereed) else "game",
            players=players,
            over=game.over,
            seed=game.dealer.seed,
            hand_size=game.dealer.size,
            variant=game.dealer.variant,
            ending={game.ending.kind: game.ending.value},
            seconds=round(game.seconds, 1),
            rounds=tuple(map(RoundRecord.of, game.rounds)),
        )

    def replayed(self, classes: GameClasses) -> Game:
        bot_seats = _bots_by_seat(self)
        ending = {str(kind): value for kind, value in self.ending.items()}
        game = classes[self.kind](
            *_names(self), seed=self.seed, hand_size=self.hand_size, variant=self.variant, **ending
        )
        game.set_clock(0, running=False)
        for number, played in enumerate(self.rounds):
            if number > 0:
                game.next_round()
            played.replay_in(game, bot_seats)
        if not (self.rounds and self.ending and 0 <= self.seconds < MOST_SECONDS):
            raise ValueError
        if bot_seats and self.kind == "refereed":
            raise ValueError
        game.set_clock(self.seconds, ran_out=self.over)
        return game

    @property
    def progress(self) -> int:
        """A number that grows as the game goes on, to compare two copies of it."""
        return sum(played.progress for played in self.rounds)

    def without_clock(self) -> Self:
        return replace(self, seconds=0, check="")

    def how_far(self) -> str:
        turns_played = len(self.rounds[-1].turns) if self.rounds else 0
        turn = min(turns_played + 1, self.hand_size)
        return t("form.how_far", round=len(self.rounds), turn=turn, size=self.hand_size)

    def score_text(self, score: int) -> str:
        return t("words.heads", n=score)

    def best_score(self, scores: list[int]) -> int:
        return min(scores)


@dataclass(frozen=True)
class JuniorRecord:
    """It has the methods of `GameRecord`."""

    kind: Literal["junior"]
    players: tuple[PlayerRecord, ...]
    over: bool
    seed: int
    count: str
    pile: tuple[Card, ...]
    moves: tuple[str, ...]
    check: str = ""

    @classmethod
    def of(cls, game: Junior, players: tuple[PlayerRecord, ...]) -> Self:
        moves = tuple(move.row for move in game.moves)
        return cls("junior", players, game.over, game.seed, game.count, tuple(game.pile), moves)

    def replayed(self, classes: GameClasses) -> Junior:
        game = classes[self.kind](*_names(self), seed=self.seed, count=self.count)
        game.redeal(self.pile)
        for row in self.moves:
            game.place(row)
        return game

    @property
    def variant(self) -> str:
        return self.kind

    @property
    def progress(self) -> int:
        return len(self.moves)

    def without_clock(self) -> Self:
        return self

    def how_far(self) -> str:
        return t("form.cards_left", n=len(self.pile) - len(self.moves))

    def score_text(self, score: int) -> str:
        return t("junior.cards" if self.count == "cards" else "junior.stables", n=score)

    def best_score(self, scores: list[int]) -> int:
        return max(scores)


Record = GameRecord | JuniorRecord


def as_record(data: object) -> Record:
    """From parsed JSON. Raises ValueError if it has another shape."""
    return cast(Record, decode(cast(Any, Record), data))


def digest(record: Record) -> str:
    content = {key: value for key, value in vars(record).items() if key != "check"}
    return hashlib.sha256(json.dumps(content, sort_keys=True, default=vars).encode()).hexdigest()[:16]


def _names(record: Record) -> list[str]:
    """A stored game may hold names that show nothing, or that only an invisible character tells apart."""
    names: list[str] = []
    for player in record.players:
        names.append(unique_name(player.name if visible(player.name) else "?", names))
    return names


def _bots_by_seat(record: Record) -> dict[int, str]:
    return {seat: player.bot for seat, player in enumerate(record.players) if player.bot is not None}


def _bot_name(player: Player, built_in: Mapping[str, Bot]) -> str | None:
    if player.bot is None:
        return None
    if player.is_stand_in:
        return OWN
    return next((name for name, bot in built_in.items() if bot is player.bot), OWN)


def record_of(game: AnyGame, built_in: Mapping[str, Bot]) -> Record:
    players = tuple(PlayerRecord(str(player.name), _bot_name(player, built_in)) for player in game.seated)
    record: Record = GameRecord.of(game, players) if isinstance(game, Game) else JuniorRecord.of(game, players)
    return replace(record, check=digest(record))


def replay(record: Record, built_in: Mapping[str, Bot], source: object, classes: GameClasses = CLASSES) -> AnyGame:
    """Every seat is a person's until the end, so the game's own checks apply. A refusal names `source`."""
    bots = _bots_by_seat(record)
    try:
        game = record.replayed(classes)
        if record.check != digest(record) or game.over != record.over or bots.keys() & game.awaited:
            raise ValueError
    except GameError as error:
        raise GameError(t("files.breaks_a_rule", path=source, rule=error)) from None
    except (LookupError, TypeError, ValueError):
        raise GameError(t("files.edited", path=source)) from None
    game.seat_bots({seat: built_in.get(bot, built_in[STAND_IN]) for seat, bot in bots.items()})
    for seat, bot in bots.items():
        game.seated[seat].is_stand_in = bot not in built_in
    return game


def stand_in_notice(game: Seated) -> str:
    names = [player.name for player in game.seated if player.is_stand_in]
    return t("files.stand_in", names=names, bot=f"bots.{STAND_IN}") if names else ""
