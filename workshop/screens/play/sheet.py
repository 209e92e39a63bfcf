"""The score sheet."""

from itertools import accumulate

from sqp_widgets.pictures.chart import lines
from workshop.game.drawing import Part
from workshop.game.game import Game
from workshop.game.junior import Junior
from workshop.screens import parts
from workshop.screens.export import export_button
from workshop.screens.screen import Scene
from workshop.strategy import bots
from workshop.support.locales import t


def label_of(game: Game | Junior, name: str) -> str:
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
    table: Part = {"kind": "table", "label": t("screens.scores"), "columns": columns, "rows": rows}
    totals = {
        str(row["name"]): [0, *accumulate(by_seat[seat] for by_seat in game.sheet)] for seat, row in enumerate(rows)
    }
    roomy = len(rows) <= 6
    url = lines(t("screens.chart"), totals, width=550 if roomy else 310)
    chart = {"kind": "image", "look": "felt", "label": t("screens.chart"), "url": url}
    main, side = ([table, chart], []) if roomy else ([table], [chart])
    export = export_button("scores.csv", table)
    if not game.winners:
        ending = parts.text(t(f"screens.ends.{game.ending.kind}", n=round(game.ending.value, 2)), "aside")
        say = t("screens.round_over" if game.phase == "round_over" else "screens.so_far")
        return Scene(say, main, [ending, *side, export])
    names = [label_of(game, name) for name in game.winners]
    say = t(
        "screens.wins" if len(names) == 1 else "screens.share_the_win", names=names, heads=min(game.scores.values())
    )
    return Scene(say, main, [*(side or [parts.poster(t("screens.well_done"))]), export], tone="good")
