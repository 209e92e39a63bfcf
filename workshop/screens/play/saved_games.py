"""The games on this device, finished ones too."""

from collections.abc import Callable, Sequence
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene
from workshop.game.saved import JuniorRecord, Record
from workshop.screens import controls
from workshop.screens.screen import Screen
from workshop.storage.games import GameShelf, Saved
from workshop.strategy.bots import BUILT_IN
from workshop.support.errors import GameError
from workshop.support.locales import t

ON_A_PAGE = 8


def how_far(record: Record) -> str:
    variant = t(f"form.variants.{'junior' if isinstance(record, JuniorRecord) else record.variant}")
    if record.over:
        return t("form.finished", variant=variant)
    if isinstance(record, JuniorRecord):
        return t("form.cards_left", variant=variant, n=len(record.pile) - len(record.moves))
    turn = min(len(record.rounds[-1].turns) + 1, record.hand_size) if record.rounds else 1
    return t("form.how_far", variant=variant, round=len(record.rounds), turn=turn, size=record.hand_size)


def offer(games: GameShelf, found: Saved, resume: Callable[[str], None]) -> Part:
    first: Part
    if isinstance(record := found.record, GameError):
        first = parts.Text(str(record))
    else:
        names = [t(f"rivals.{seat.bot}.name") if seat.bot in BUILT_IN else seat.name for seat in record.players]
        when = {"time": f"{found.when:%H:%M}", "day": found.when.day, "month": f"{found.when:%m}"}
        text = t("form.saved", how_far=how_far(record), names=names, **when)
        first = controls.button(text, partial(resume, found.name), "star" if record.over else "play")
    away = parts.Button("", "close", do=partial(games.put_away, found.name), label=t("form.put_away"))
    return parts.Group([first, away], "offer")


class SavedGames(Screen):
    def __init__(
        self, games: GameShelf, kinds: Sequence[str], resume: Callable[[str], None], leave: Action | None
    ) -> None:
        super().__init__()
        self.games, self.kinds, self.resume, self.leave = games, kinds, resume, leave
        self.first = 0

    def start_at(self, first: int) -> None:
        self.first = first

    def scene(self) -> Scene:
        found, first = self.games.listed(*self.kinds), self.first
        offers = [offer(self.games, game, self.resume) for game in found[first : first + ON_A_PAGE]]
        newer = partial(self.start_at, first - ON_A_PAGE) if first else None
        older = partial(self.start_at, first + ON_A_PAGE) if first + ON_A_PAGE < len(found) else None
        return Scene(
            t("form.choose_a_game"),
            [parts.Group(offers, "box column")],
            buttons=[controls.back_button(newer), controls.next_button(older, t("form.older"))],
            title=t("form.all_games", n=len(found)),
            tools=[controls.tool(t("screens.close"), self.leave, "close")] if self.leave else [],
        )
