"""The players' names on screen, the score sheet, and the last screen of a game."""

from collections.abc import Sequence
from itertools import accumulate

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from sqp_widgets.pictures.chart import lines
from sqp_widgets.pictures.emblems import emblem
from sqp_widgets.scene import Scene
from workshop.game.game import Game
from workshop.game.setup import Player, Seated
from workshop.screens import controls
from workshop.strategy.bots import BUILT_IN
from workshop.support.drawing import colour_of
from workshop.support.locales import t
from workshop.support.naming import Label, about, members_of

ROOMY = 6  # the most players whose sheet leaves room for the chart under it


def labels_of(game: Seated) -> list[Label]:
    """By seat, in the viewer's language: pairs and built-in bots have a name in each."""
    names, kinds = game.names, {id(bot): kind for kind, bot in BUILT_IN.items()}

    def label(player: Player) -> Label:
        members, kind = members_of(player.name), kinds.get(id(player.bot))
        stem, _, number = player.name.partition(" ")
        text = f"{t(f'rivals.{kind}.name')} {number}".strip() if stem == kind else Label.of(members)
        return Label(player.name if text in names else text, members if len(members) > 1 else (), kind)

    return list(map(label, game.seated))


def verdict(game: Game) -> str:
    labels, fewest = labels_of(game), min(game.scores.values())
    names = [labels[seat] for seat in game.winning_seats]
    if len(names) == 1:
        return about(names[0], "screens.wins", heads=fewest)
    return t("screens.share_the_win", names=names, heads=fewest)


def is_won(game: Seated, held: Sequence[int]) -> bool:
    """By one of the `held` seats; or, for an onlooker, by any person."""
    return any(seat in held if held else game.seated[seat].bot is None for seat in game.winning_seats)


def closing_poster(game: Seated, held: Sequence[int]) -> Part:
    """Only a win is cheered. A bot that wins shows its face."""
    if is_won(game, held):
        return parts.Poster(t("screens.well_done"))
    bot = labels_of(game)[game.winning_seats[0]].bot
    return parts.Poster(t("screens.next_time"), bot and emblem(bot))


def score_table(game: Game, rounds: int) -> parts.Table:
    """In seat order: the sheet shows who wins, and never who is last."""
    rows, each = [], [t("screens.round", n=n + 1) for n in range(rounds) if rounds > 1]
    for seat, label in enumerate(labels_of(game)):
        taken, mark = [heads[seat] for heads in game.sheet[:rounds]], "winner" if seat in game.winning_seats else None
        rows.append(parts.Line(label, [*taken[: len(each)], sum(taken)], mark, colour_of(label), controls.face(label)))
    columns = [t("screens.player"), *each, t("screens.total" if each else "screens.heads")]
    return parts.Table(t("screens.scores"), columns, rows, "scores")


def _drawn(game: Game, rounds: int) -> tuple[list[Part], list[Part]]:
    """The main part and the side: the table, and after several rounds a chart."""
    table, roomy = score_table(game, rounds), len(game.seated) <= ROOMY
    if rounds == 1:
        return [table], []
    by_seat = zip(labels_of(game), zip(*game.sheet[:rounds], strict=True), strict=True)
    totals: dict[str, list[int]] = {label: [0, *accumulate(taken)] for label, taken in by_seat}
    chart = parts.Image(lines(t("screens.chart"), totals, width=550 if roomy else 310), t("screens.chart"), "felt")
    return ([table, chart], []) if roomy else ([table], [chart])


def sheet_scene(game: Game, say: str, button: Part, rounds: int, more: Sequence[Part] = ()) -> Scene:
    """The first `rounds` of a game that goes on."""
    main, side = _drawn(game, rounds)
    ending = parts.Text(t(f"screens.ends.{game.ending.kind}", n=round(game.ending.value, 2)), "aside")
    return Scene(say, main, [ending, *side, *more], buttons=[button])


def round_scene(game: Game, onward: Action, rounds: int, more: Sequence[Part] = ()) -> Scene:
    button = controls.next_button(onward, t("screens.next_round"))
    return sheet_scene(game, t("screens.round_over"), button, rounds, more)


def last_scene(game: Game, held: Sequence[int], buttons: Sequence[Part], more: Sequence[Part]) -> Scene:
    """For whoever has the `held` seats."""
    (main, side), say, won = _drawn(game, len(game.sheet)), verdict(game), is_won(game, held)
    if len(held) == 1 and not won:
        say += " " + about(labels_of(game)[held[0]], "screens.you_took", heads=game.totals[held[0]])
    poster = [closing_poster(game, held)] if len(game.sheet) == 1 or len(game.seated) <= ROOMY else []
    return Scene(say, main, [*poster, *side, *more], buttons=buttons, tone="good" if won else "plain")
