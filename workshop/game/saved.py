"""Saved games: the deals and the decisions as they happened. Loading replays them by the rules, and runs no code."""

import hashlib
import json
import math
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, zip_longest
from os import PathLike
from pathlib import Path
from time import monotonic
from typing import Any, TypeVar

from workshop.game.board import Board
from workshop.game.game import Game
from workshop.game.junior import PILE, Junior
from workshop.game.refereed import Refereed
from workshop.game.round import Round
from workshop.game.setup import as_hands, as_name
from workshop.game.view import Bot
from workshop.support import files
from workshop.support.errors import GameError, shown
from workshop.support.locales import t
from workshop.support.watched import LOCK

VERSION = 1
OWN = "own"  # a pupil's function, which cannot be stored
STAND_IN = "greedy"
BUILT_IN: dict[str, Bot] = {}  # filled in by the package, since the rules know no bot

Data = dict[str, Any]
Kind = TypeVar("Kind", Game, Junior)


def kind_of(game: Game | Junior) -> str:
    return "junior" if isinstance(game, Junior) else "refereed" if isinstance(game, Refereed) else "game"


def _digest(data: Data) -> str:
    content = {key: value for key, value in data.items() if key not in ("format", "version", "check")}
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


def _round_data(played: Round) -> Data:
    takes = (turn[0].row if turn[0].reason == "low_card" else None for turn in played.turns)
    return {
        "rows": played.start and played.start.rows,
        "laid": played.laid,
        "hands": played.hands,
        "turns": [{"cards": cards, "take": take} for cards, take in zip(played.played, takes, strict=True)],
        "chosen": played.chosen,
    }


def to_data(game: Game | Junior) -> Data:
    built_in = {id(bot): name for name, bot in BUILT_IN.items()}
    players = [
        {"name": name, "bot": None if bot is None else OWN if name in game.stand_ins else built_in.get(id(bot), OWN)}
        for name, bot in game.players.items()
    ]
    data: Data = {"kind": kind_of(game), "players": players, "over": game.over}
    if isinstance(game, Junior):
        data |= {"seed": game.seed, "count": game.count, "pile": game.pile, "moves": [m.row for m in game.moves]}
    else:
        data |= {
            "seed": game.dealer.seed,
            "hand_size": game.dealer.size,
            "variant": game.dealer.variant,
            "ending": {game.ending.kind: game.ending.value},
            "seconds": round(game.seconds, 1),
            "rounds": [_round_data(played) for played in game.rounds],
        }
    return data | {"check": _digest(data)}


def _replay_round(game: Game, data: Data, bots: set[str]) -> None:
    """Every seat is a person's for now, so the game's own checks apply. Only people's decisions can be undone."""

    @contextmanager
    def by(name: str) -> Iterator[None]:
        yield
        if name in bots:
            game.past.pop()

    if game.dealer.variant == "draft":
        first = game.round.waiting[0]
        for card in filter(None, chain(*zip_longest(*data["hands"][first:], *data["hands"][:first]))):
            with by(game.waiting_for[0]):
                game.pick(card)
    elif isinstance(game, Refereed):
        game.enter(data["laid"])
    unfinished: Data = {"cards": data["chosen"], "take": None}
    for turn in [*data["turns"], unfinished]:
        for name, card in sorted(zip(game.names, turn["cards"], strict=True), key=lambda seat: seat[0] not in bots):
            if card is not None:
                with by(name):
                    game.enter(card) if isinstance(game, Refereed) else game.play(card, name)
        if turn["take"] is not None:
            with by(game.waiting_for[0]):
                game.take(turn["take"])
    if json.loads(json.dumps(_round_data(game.round))) != json.loads(json.dumps(data)):
        raise ValueError


def _replay_game(data: Data, names: list[str], bots: set[str]) -> Game:
    [(ending, limit)] = data["ending"].items()
    options = {"seed": data["seed"], "hand_size": data["hand_size"], "variant": data["variant"], ending: limit}
    game = {"game": Game, "refereed": Refereed}[data["kind"]](*names, **options)
    game.began = math.inf  # the clock stands still
    for number, played in enumerate(data["rounds"]):
        if number:
            game.next_round()
        if data["kind"] == "game" and data["variant"] != "draft":
            game.restart_round(game.dealer.deal(number, Board(*played["rows"]), as_hands(played["hands"])))
        _replay_round(game, played, bots)
    if not (data["rounds"] and 0 <= data["seconds"] < 10**9):
        raise ValueError
    game.began = monotonic() - data["seconds"]
    game.over |= ending == "minutes" and game.phase == "round_over" and data["over"] is True
    return game


def _replay_junior(data: Data, names: list[str]) -> Junior:
    game = Junior(*names, seed=data["seed"], count=data["count"])
    game.pile = [tuple(card) for card in data["pile"]]
    if sorted(game.pile) != sorted(PILE):
        raise ValueError
    for row in data["moves"]:
        game.place(row)
    return game


def from_data(data: Data, source: object) -> Game | Junior:
    """`source` names the data in a refusal."""
    try:
        bots = {as_name(seat["name"]): seat["bot"] for seat in data["players"] if seat["bot"] is not None}
        names = [as_name(seat["name"]) for seat in data["players"]]
        game = _replay_junior(data, names) if data["kind"] == "junior" else _replay_game(data, names, set(bots))
        if data["check"] != _digest(data) or game.over is not data["over"]:
            raise ValueError
        waiting = [game.player] if isinstance(game, Junior) else game.waiting_for
        if (bots and data["kind"] == "refereed") or set(waiting) & set(bots):
            raise ValueError
        game.players |= {name: BUILT_IN.get(bot) or BUILT_IN[STAND_IN] for name, bot in bots.items()}
    except GameError as error:
        raise GameError(t("files.breaks_a_rule", path=source, rule=error)) from None
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError):
        raise GameError(t("files.edited", path=source)) from None
    game.stand_ins = [name for name, bot in bots.items() if bot not in BUILT_IN]
    return game


def stand_in_notice(game: Game | Junior) -> str:
    return t("files.stand_in", names=game.stand_ins, bot=f"bots.{STAND_IN}") if game.stand_ins else ""


def as_path(path: object) -> Path:
    if not isinstance(path, str | PathLike) or "\0" in str(path) or not Path(path).name:
        raise GameError(t("files.not_a_path", value=shown(path)))
    return Path(path)


def save(game: Game | Junior, path: object) -> None:
    with LOCK:
        files.write(as_path(path), "game", VERSION, to_data(game))


def read(path: Path) -> Data:
    return files.read(path, "game", VERSION)


def load(path: object, kind: type[Kind]) -> Kind:
    game = from_data(read(as_path(path)), path)
    if not isinstance(game, kind):
        raise GameError(t("files.other_game", path=path, call=f"{'Junior' if kind is Game else 'Game'}.load"))
    if notice := stand_in_notice(game):
        print(notice)
    return game
