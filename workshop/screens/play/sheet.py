"""The players' names on screen, the score sheet, and the last screen of a game."""

from collections.abc import Sequence
from itertools import accumulate

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from sqp_widgets.pictures.chart import lines
from sqp_widgets.pictures.emblems import emblem
from sqp_widgets.scene import Scene
from workshop.game.game import Game
from workshop.game.seated import Player, Seated
from workshop.screens import controls
from workshop.strategy.bots import BUILT_IN
from workshop.support.drawing import colour_of
from workshop.support.locales import t
from workshop.support.naming import Label, about, members_of

ROOMY = 6  # the most players whose sheet leaves room for the chart under it


def labels_of(game: Seated) -> list[Label]:
    """By seat, in the viewer's language: pairs and built-in bots have a name in each."""
    return [_label(player, game.names) for player in game.seated]


def translated_name(name: str, bot: str | None) -> str:
    """A built-in bot is seated as "greedy" or "greedy 2". Any other name stays as it is."""
    stem, _, number = name.partition(" ")
    if stem != bot or bot not in BUILT_IN:
        return name
    return f"{t(f'rivals.{bot}.name')} {number}".strip()


def _label(player: Player, names_at_table: Sequence[str]) -> Label:
    members = members_of(player.name)
    built_in = next((name for name, bot in BUILT_IN.items() if bot is player.bot), None)
    text = Label.of(members) if len(members) > 1 else translated_name(player.name, built_in)
    if text in names_at_table:  # two seats must not read alike
        text = player.name
    return Label(text, members if len(members) > 1 else (), built_in)


def verdict(game: Game) -> str:
    labels = labels_of(game)
    fewest = min(game.totals)
    names = [labels[seat] for seat in game.winning_seats]
    if len(names) == 1:
        return about(names[0], "screens.wins", heads=fewest)
    return t("screens.share_the_win", names=names, heads=fewest)


def is_won(game: Seated, held: Sequence[int]) -> bool:
    """By one of the `held` seats; or, for an onlooker, by any person."""
    if held:
        return any(seat in held for seat in game.winning_seats)
    return any(game.seated[seat].bot is None for seat in game.winning_seats)


def closing_poster(game: Seated, held: Sequence[int]) -> Part:
    """Only a win is cheered. A bot that wins shows its face."""
    if is_won(game, held):
        return parts.Poster(t("screens.well_done"))
    bot = labels_of(game)[game.winning_seats[0]].bot
    return parts.Poster(t("screens.next_time"), bot and emblem(bot))


def score_table(game: Game, rounds: int) -> parts.Table:
    """In seat order: the sheet shows who wins, and never who is last."""
    has_several_rounds = rounds > 1
    rows = []
    for seat, label in enumerate(labels_of(game)):
        by_round = [heads[seat] for heads in game.sheet[:rounds]]
        cells = [*by_round, sum(by_round)] if has_several_rounds else by_round
        highlight = "winner" if seat in game.winning_seats else None
        rows.append(parts.Line(label, cells, highlight, colour_of(label), controls.face(label)))
    if has_several_rounds:
        columns = [*(t("screens.round", n=number + 1) for number in range(rounds)), t("screens.total")]
    else:
        columns = [t("screens.heads")]
    return parts.Table(t("screens.scores"), [t("screens.player"), *columns], rows, "scores")


def _main_and_side(game: Game, rounds: int) -> tuple[list[Part], list[Part]]:
    """The table, and after several rounds a chart."""
    table = score_table(game, rounds)
    if rounds == 1:
        return [table], []
    is_roomy = len(game.seated) <= ROOMY
    by_seat = zip(labels_of(game), zip(*game.sheet[:rounds], strict=True), strict=True)
    totals: dict[str, list[int]] = {label: [0, *accumulate(by_round)] for label, by_round in by_seat}
    picture = lines(t("screens.chart"), totals, width=550 if is_roomy else 310)
    chart = parts.Image(picture, t("screens.chart"), "felt")
    return ([table, chart], []) if is_roomy else ([table], [chart])


def sheet_scene(game: Game, say: str, button: Part, rounds: int, more: Sequence[Part] = ()) -> Scene:
    """The first `rounds` of a game that goes on."""
    main, side = _main_and_side(game, rounds)
    ending = parts.Text(t(f"screens.ends.{game.ending.kind}", n=round(game.ending.value, 2)), "aside")
    return Scene(say, main, [ending, *side, *more], buttons=[button])


def round_scene(game: Game, onward: Action, rounds: int, more: Sequence[Part] = ()) -> Scene:
    button = controls.next_button(onward, t("screens.next_round"))
    return sheet_scene(game, t("screens.round_over"), button, rounds, more)


def last_scene(game: Game, held: Sequence[int], buttons: Sequence[Part], more: Sequence[Part]) -> Scene:
    """For whoever has the `held` seats."""
    main, side = _main_and_side(game, len(game.sheet))
    say = verdict(game)
    won = is_won(game, held)
    if len(held) == 1 and not won:
        say += " " + about(labels_of(game)[held[0]], "screens.you_took", heads=game.totals[held[0]])
    poster = [closing_poster(game, held)] if len(game.sheet) == 1 or len(game.seated) <= ROOMY else []
    return Scene(say, main, [*poster, *side, *more], buttons=buttons, tone="good" if won else "plain")
