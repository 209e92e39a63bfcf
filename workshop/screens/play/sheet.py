"""The score sheet."""

from collections.abc import Sequence
from itertools import accumulate

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.pictures.chart import lines
from sqp_widgets.scene import Scene
from workshop.game.game import Game
from workshop.game.junior import Junior
from workshop.screens import controls
from workshop.strategy.bots import BUILT_IN
from workshop.support.drawing import colour_of
from workshop.support.locales import t
from workshop.support.naming import about


def label_of(game: Game | Junior, name: str) -> str:
    """A player's name on screen: the built-in bots have theirs in each language."""
    kind, _, number = name.partition(" ")
    if kind not in BUILT_IN or game.players[name] is not BUILT_IN[kind]:
        return name
    label = f"{t(f'screens.bots.{kind}')} {number}".strip()
    return name if label in game.names else label


def verdict(game: Game) -> str:
    names, fewest = [label_of(game, name) for name in game.winners], min(game.scores.values())
    if len(names) == 1:
        return about(names[0], "screens.wins", heads=fewest)
    return t("screens.share_the_win", names=", ".join(names), heads=fewest)


def sheet_scene(game: Game, buttons: Sequence[Part]) -> Scene:
    """In seat order: the sheet shows who wins, and never who is last."""
    by_round = dict(zip(game.names, zip(*game.sheet, strict=True), strict=True))
    rows = [
        parts.Line(
            label_of(game, name), [*taken, sum(taken)], "winner" if name in game.winners else None, colour_of(name)
        )
        for name, taken in by_round.items()
    ]
    rounds = [t("screens.round", n=n + 1) for n in range(len(game.sheet))]
    table = parts.Table(t("screens.scores"), [t("screens.player"), *rounds, t("screens.total")], rows, "scores")
    totals = {label_of(game, name): [0, *accumulate(taken)] for name, taken in by_round.items()}
    roomy = len(rows) <= 6
    chart = parts.Image(lines(t("screens.chart"), totals, width=550 if roomy else 310), t("screens.chart"), "felt")
    main: list[Part] = [table, chart] if roomy else [table]
    side = [] if roomy else [chart]
    export = controls.export_button("scores.csv", table)
    if not game.winners:
        ending = parts.Text(t(f"screens.ends.{game.ending.kind}", n=round(game.ending.value, 2)), "aside")
        say = t("screens.round_over" if game.phase == "round_over" else "screens.so_far")
        return Scene(say, main, [ending, *side, export], buttons=buttons)
    cheer: Sequence[Part] = side or [parts.Poster(t("screens.well_done"))]
    return Scene(verdict(game), main, [*cheer, export], buttons=buttons, tone="good")
