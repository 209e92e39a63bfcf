"""A game as plain data: the deals and the decisions as they happened. A replay follows the rules, and calls no bot."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from typing import Any, Literal

from workshop.game.board import Board
from workshop.game.cards import Cards
from workshop.game.game import Game
from workshop.game.junior import Card, Junior
from workshop.game.refereed import Refereed
from workshop.game.round import Round
from workshop.game.setup import as_hands
from workshop.game.view import Bot
from workshop.support.errors import GameError
from workshop.support.locales import t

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


Record = GameRecord | JuniorRecord


def digest(record: Record) -> str:
    content = {key: value for key, value in vars(record).items() if key != "check"}
    return hashlib.sha256(json.dumps(content, sort_keys=True, default=vars).encode()).hexdigest()[:16]


def _round_record(played: Round) -> RoundRecord:
    takes = (turn[0].row if turn[0].reason == "low_card" else None for turn in played.turns)
    turns = tuple(map(TurnRecord, played.played, takes))
    return RoundRecord(played.start.rows if played.start else None, played.laid, played.hands, turns, played.chosen)


def record_of(game: Game | Junior, built_in: Mapping[str, Bot]) -> Record:
    known = {id(bot): name for name, bot in built_in.items()}
    players = tuple(
        PlayerRecord(name, None if bot is None else OWN if name in game.stand_ins else known.get(id(bot), OWN))
        for name, bot in game.players.items()
    )
    record: Record
    if isinstance(game, Junior):
        moves = tuple(move.row for move in game.moves)
        record = JuniorRecord("junior", players, game.over, game.seed, game.count, tuple(game.pile), moves)
    else:
        record = GameRecord(
            "refereed" if isinstance(game, Refereed) else "game",
            players,
            game.over,
            game.dealer.seed,
            game.dealer.size,
            game.dealer.variant,
            {game.ending.kind: game.ending.value},
            round(game.seconds, 1),
            tuple(map(_round_record, game.rounds)),
        )
    return replace(record, check=digest(record))


def _replay_round(game: Game, record: RoundRecord, bots: Mapping[str, str]) -> None:
    if isinstance(game, Refereed):
        game.enter(record.laid)
    elif game.dealer.variant == "draft":
        first = game.round.waiting[0]
        for picked in filter(None, chain(*zip_longest(*record.hands[first:], *record.hands[:first]))):
            game.pick(picked)
    else:
        game.redeal(Board(*record.rows or ()), as_hands(record.hands))
    for turn in (*record.turns, TurnRecord(record.chosen, None)):
        bots_first = sorted(zip(game.names, turn.cards, strict=True), key=lambda seat: seat[0] not in bots)
        for name, card in bots_first:
            if card is not None:
                game.enter(card) if isinstance(game, Refereed) else game.play(card, name)
        if turn.take is not None:
            game.take(turn.take)
    if _round_record(game.round) != record:
        raise ValueError


def _replay_game(kind: Any, record: GameRecord, bots: Mapping[str, str]) -> Game:
    names, options = [seat.name for seat in record.players], {"hand_size": record.hand_size, "variant": record.variant}
    game: Game = kind(*names, seed=record.seed, **options, **record.ending)
    game.set_clock(0, running=False)
    for number, played in enumerate(record.rounds):
        if number:
            game.next_round()
        _replay_round(game, played, bots)
    if not (record.rounds and record.ending and 0 <= record.seconds < 10**9) or (bots and record.kind == "refereed"):
        raise ValueError
    game.set_clock(record.seconds, ran_out=record.over)
    return game


def _replay_junior(kind: Any, record: JuniorRecord) -> Junior:
    game: Junior = kind(*(seat.name for seat in record.players), seed=record.seed, count=record.count)
    game.redeal(record.pile)
    for row in record.moves:
        game.place(row)
    return game


def replay(
    record: Record, built_in: Mapping[str, Bot], source: object, classes: Mapping[str, Any] = CLASSES
) -> Game | Junior:
    """Every seat is a person's until the end, so the game's own checks apply. A refusal names `source`."""
    bots, kind = {seat.name: seat.bot for seat in record.players if seat.bot is not None}, classes[record.kind]
    try:
        game = _replay_junior(kind, record) if isinstance(record, JuniorRecord) else _replay_game(kind, record, bots)
        waiting = [game.player] if isinstance(game, Junior) else game.waiting_for
        if record.check != digest(record) or game.over != record.over or bots.keys() & waiting:
            raise ValueError
    except GameError as error:
        raise GameError(t("files.breaks_a_rule", path=source, rule=error)) from None
    except (LookupError, TypeError, ValueError):
        raise GameError(t("files.edited", path=source)) from None
    stand_ins = [name for name, bot in bots.items() if bot not in built_in]
    game.seat_bots({name: built_in.get(bot, built_in[STAND_IN]) for name, bot in bots.items()}, stand_ins)
    return game


def stand_in_notice(game: Game | Junior) -> str:
    return t("files.stand_in", names=game.stand_ins, bot=f"bots.{STAND_IN}") if game.stand_ins else ""
