"""A game as plain data: the deals and the decisions as they happened. A replay follows the rules, and calls no bot."""

import hashlib
import json
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from typing import Any, Literal, Self

from workshop.game.board import Board
from workshop.game.cards import Cards
from workshop.game.game import Game
from workshop.game.junior import Card, Junior
from workshop.game.refereed import Refereed
from workshop.game.round import Round
from workshop.game.setup import Seated, as_hands
from workshop.game.view import Bot
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.names import unique_name, visible

OWN = "own"  # a pupil's function, which cannot be stored
STAND_IN = "greedy"
CLASSES: Mapping[str, Any] = {"game": Game, "refereed": Refereed, "junior": Junior}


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


@dataclass(frozen=True)
class GameRecord:
    kind: Literal["game", "refereed"]
    players: tuple[PlayerRecord, ...]
    over: bool
    seed: int
    hand_size: int
    variant: str
    ending: dict[str, float]
    seconds: float
    rounds: tuple[RoundRecord, ...]
    check: str = ""

    @classmethod
    def of(cls, game: Game, players: tuple[PlayerRecord, ...]) -> Self:
        kind: Any = "refereed" if isinstance(game, Refereed) else "game"
        dealer, ending = game.dealer, {game.ending.kind: game.ending.value}
        seconds, rounds = round(game.seconds, 1), tuple(map(_round_record, game.rounds))
        return cls(kind, players, game.over, dealer.seed, dealer.size, dealer.variant, ending, seconds, rounds)

    def replayed(self, kind: Callable[..., Game]) -> Game:
        names, bots = _names(self), _bots(self)
        game = kind(*names, seed=self.seed, hand_size=self.hand_size, variant=self.variant, **self.ending)
        game.set_clock(0, running=False)
        for number, played in enumerate(self.rounds):
            if number:
                game.next_round()
            _replay_round(game, played, bots)
        if not (self.rounds and self.ending and 0 <= self.seconds < 10**9) or (bots and self.kind == "refereed"):
            raise ValueError
        game.set_clock(self.seconds, ran_out=self.over)
        return game


@dataclass(frozen=True)
class JuniorRecord:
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

    def replayed(self, kind: Callable[..., Junior]) -> Junior:
        game = kind(*_names(self), seed=self.seed, count=self.count)
        game.redeal(self.pile)
        for row in self.moves:
            game.place(row)
        return game


Record = GameRecord | JuniorRecord
RECORDS: Mapping[str, Any] = {"game": GameRecord, "junior": JuniorRecord}


def digest(record: Record) -> str:
    content = {key: value for key, value in vars(record).items() if key != "check"}
    return hashlib.sha256(json.dumps(content, sort_keys=True, default=vars).encode()).hexdigest()[:16]


def _round_record(played: Round) -> RoundRecord:
    takes = (turn[0].row if turn[0].reason == "low_card" else None for turn in played.turns)
    turns = tuple(map(TurnRecord, played.played, takes))
    return RoundRecord(played.start.rows if played.start else None, played.laid, played.hands, turns, played.chosen)


def _names(record: Record) -> list[str]:
    """A stored game may hold names that show nothing, or that only an invisible character tells apart."""
    names: list[str] = []
    for player in record.players:
        names.append(unique_name(player.name if visible(player.name) else "?", names))
    return names


def _bots(record: Record) -> dict[int, str]:
    return {seat: player.bot for seat, player in enumerate(record.players) if player.bot is not None}


def record_of(game: Seated, built_in: Mapping[str, Bot]) -> Record:
    known = {id(bot): name for name, bot in built_in.items()}
    players = tuple(
        PlayerRecord(str(p.name), None if p.bot is None else OWN if p.is_stand_in else known.get(id(p.bot), OWN))
        for p in game.seated
    )
    record: Record = RECORDS[game.kind].of(game, players)
    return replace(record, check=digest(record))


def _replay_round(game: Game, record: RoundRecord, bots: Container[int]) -> None:
    if isinstance(game, Refereed):
        game.enter(record.laid)
    elif game.dealer.variant == "draft":
        first = game.round.waiting[0]
        for picked in filter(None, chain(*zip_longest(*record.hands[first:], *record.hands[:first]))):
            game.pick(picked)
    else:
        game.redeal(Board(*record.rows or ()), as_hands(record.hands))
    for turn in (*record.turns, TurnRecord(record.chosen, None)):
        for seat in sorted(game.round.seats, key=lambda seat: seat not in bots):  # the bots first, as they played
            if (card := turn.cards[seat]) is not None:
                game.enter(card) if isinstance(game, Refereed) else game.play(card, game.names[seat])
        if turn.take is not None:
            game.take(turn.take)
    if _round_record(game.round) != record:
        raise ValueError


def replay(
    record: Record, built_in: Mapping[str, Bot], source: object, classes: Mapping[str, Any] = CLASSES
) -> Game | Junior:
    """Every seat is a person's until the end, so the game's own checks apply. A refusal names `source`."""
    bots = _bots(record)
    try:
        game = record.replayed(classes[record.kind])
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
