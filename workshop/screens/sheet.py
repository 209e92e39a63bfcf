"""The score sheet."""

from workshop.game.game import Game
from workshop.locales import t
from workshop.screens import parts
from workshop.screens.screen import Scene
from workshop.strategy import bots


def label_of(game: Game, name: str) -> str:
    """A player's name on screen: the built-in bots have theirs in each language."""
    kind, _, number = name.partition(" ")
    if kind not in bots.__all__ or game.players[name] is not getattr(bots, kind):
        return name
    label = f"{t(f'screens.bots.{kind}')} {number}".strip()
    return name if label in game.names else label


def sheet_scene(game: Game) -> Scene:
    """In seat order: the sheet shows who wins, and never who is last."""
    rounds = [t("screens.round", n=n + 1) for n in range(len(game.sheet))]
    rows = [
        {
            "name": label_of(game, name),
            "cells": [*(by_seat[seat] for by_seat in game.sheet), total],
            "mark": "winner" if name in game.winners else None,
        }
        for seat, (name, total) in enumerate(game.scores.items())
    ]
    columns = [t("screens.player"), *rounds, t("screens.total")]
    table = {"kind": "table", "label": t("screens.scores"), "columns": columns, "rows": rows}
    if not game.winners:
        over = game.phase == "round_over"
        ending = t(f"screens.ends.{game.ending.kind}", n=round(game.ending.value, 2))
        return Scene(t("screens.round_over" if over else "screens.so_far"), [table], [parts.text(ending, "aside")])
    names = [label_of(game, name) for name in game.winners]
    key = "screens.wins" if len(names) == 1 else "screens.share_the_win"
    say = t(key, names=names, heads=min(game.scores.values()))
    return Scene(say, [table], [parts.poster(t("screens.well_done"))], tone="good")
