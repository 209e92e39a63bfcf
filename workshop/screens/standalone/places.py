"""What lies beyond the home screen's path: the leader's menu, the forms and the experiments."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.screens import controls, home
from workshop.screens.home import Go
from workshop.screens.learn.experiment import PLANS, Experiment
from workshop.screens.learn.first_game import FirstGame
from workshop.screens.play.form import Form
from workshop.screens.play.junior import JuniorTable
from workshop.screens.play.table import Table
from workshop.screens.screen import Screen
from workshop.strategy.bots import BUILT_IN
from workshop.support.errors import GameError
from workshop.support.locales import t

READING = ("guide", "five_lessons")  # they are part of the page, which shows them in the menu's stead
LEADERS = ("leader", "first_game", "referee", *READING, "results", "data")
PLAYING = ":playing"  # after a game's address: the latest one, so that a reload shows it again even if it is over


@dataclass(frozen=True)
class Page:
    """How the file was opened."""

    on_web: bool = False  # at an address that works from home too
    has_notebooks: bool = False


def by_the_page(what: str) -> None:
    """page.js does these itself, during the click: only then may it open a file."""


def is_playing(activity: Screen | None) -> bool:
    return isinstance(activity.child if isinstance(activity, Form) else activity, Table | JuniorTable)


def above(place: str) -> str:
    return "leader" if place in LEADERS[1:] else "experiments" if place.startswith("experiment:") else ""


def activity(place: str, player: home.Player, go: Go) -> Screen | None:
    kind, _, name = place.partition(":")
    if place.removesuffix(PLAYING) in ("games", "referee") and player.games:
        form = Form(player.games, BUILT_IN if kind == "games" else {}, real_cards=kind == "referee")
        if player.name:
            form.players[0] = player.name
        if name and (saved := player.games.latest(*form.kinds, over=True)):
            with suppress(GameError):  # the form lists it, with what is wrong
                form.resume(saved)
        return form
    if kind == "bot" and place.endswith(PLAYING) and (bot := name.removesuffix(PLAYING)) in BUILT_IN:
        return home.against(bot, player, go, even_over=True)
    if kind == "experiment" and name in PLANS:
        return Experiment(name)
    return FirstGame(player.games) if place == "first_game" else home.activity(place, player, go)


def more_for_pupils(go: Go, page: Page) -> list[Part]:
    notebooks = controls.button(t("web.notebooks"), partial(by_the_page, "notebooks"), "book")
    buttons = [
        controls.button(t("web.games"), partial(go, "games"), "play"),
        controls.button(t("web.experiments.title"), partial(go, "experiments"), "chart"),
        *[notebooks] * page.has_notebooks,
    ]
    return [parts.Group(buttons, "more")]


def experiments(go: Go, _page: Page) -> Scene:
    questions = [
        controls.button(t(f"strategy.{name}.question"), partial(go, f"experiment:{name}"), "chart") for name in PLANS
    ]
    return Scene(t("web.experiments.say"), [parts.Group(questions, "menu")], title=t("web.experiments.title"))


def leader(go: Go, page: Page) -> Scene:
    def entry(name: str, icon: str, do: parts.Action | None = None) -> Part:
        button = controls.button(t(f"web.leader.{name}"), do or partial(go, name), icon)
        return parts.Group([button, parts.Text(t(f"web.leader.about.{name}"))], "entry")

    entries = [
        entry("guide", "book"),
        entry("first_game", "projector"),
        entry("referee", "check"),
        entry("pack", "download", partial(by_the_page, "pack")),
        entry("five_lessons", "book"),
        entry("results", "chart"),
        entry("data", "person"),
        *[entry("file", "download", partial(by_the_page, "file"))] * page.on_web,
    ]
    return Scene(
        t("web.leader.say"),
        [parts.Group(entries, "menu")],
        [parts.Text(t("web.leader.homework_by_address" if page.on_web else "web.leader.homework_by_file"), "aside")],
        buttons=[controls.primary(t("web.leader.first_game"), partial(go, "first_game"), "play")],
        title=t("web.leader.title"),
    )


MENUS: dict[str, Callable[[Go, Page], Scene]] = {"experiments": experiments} | dict.fromkeys(
    ("leader", *READING), leader
)
