"""A pupil's home screen, and the activities that it opens: "lesson:low_card", "exercise:heads", "bot:expert"."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.pictures.emblems import emblem
from sqp_widgets.scene import Chip, Scene
from workshop.game.game import Game
from workshop.screens import controls
from workshop.screens.learn.deck import Deck
from workshop.screens.learn.lesson import Lesson
from workshop.screens.learn.practice import Practice
from workshop.screens.play.form import table_for
from workshop.screens.play.one_device import OneDevice
from workshop.screens.play.table import Offers, Table
from workshop.screens.screen import Screen
from workshop.storage.games import GameFolder
from workshop.strategy.bots import BUILT_IN
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching.lessons import SCRIPTS
from workshop.teaching.levels import LEVELS, RANGES, RECIPES
from workshop.teaching.players import colours
from workshop.teaching.progress import STARS, Keeper

ACTIVITIES = {"lesson": ("cards", *SCRIPTS), "exercise": tuple(RECIPES)}
MOST_STARS = STARS * len(LEVELS)
# The path goes in this order, then through any other lesson or exercise.
FIRST = ("cards", "compare", "increasing_order", "difference", "smallest_gap", "low_card", "sixth_card", "heads")
PATH = [topic for topic in dict.fromkeys([*FIRST, *SCRIPTS, *RECIPES]) if topic in sum(ACTIVITIES.values(), ())]
KINDS = [topic for topic in PATH if topic in RECIPES]
Go = Callable[[str], None]  # it is given an activity's name


@dataclass(frozen=True)
class Player:
    name: str | None
    progress: Keeper
    games: GameFolder | None = None  # with none, a game against a bot lasts as long as its screen
    up_to: int = RANGES[-1]  # the largest numbers that the teacher gives them

    def stars(self, kind: str) -> int:
        with suppress(GameError):  # the exercise itself says what is wrong with its file
            return sum(self.progress.load(kind).stars)
        return 0

    def all_stars(self) -> int:
        return sum(map(self.stars, RECIPES))


def against(bot: str, player: Player, go: Go, even_over: bool = False) -> Screen:
    """One round. Each bot has a folder of its own, so that its game is found again."""
    again, games = partial(go, f"bot:{bot}"), player.games and player.games.within(bot)
    with suppress(GameError):  # a damaged file is left alone
        if games and (saved := games.latest("game", over=even_over)):
            return table_for(games.resume(saved), games, again)
    game = Game(player.name or colours(1)[0], BUILT_IN[bot], rounds=1)
    if games is None:
        return Table(OneDevice(game), Offers(again=again))
    games.autosave(game).notice()
    return table_for(game, games, again)


def activity(name: str, player: Player, go: Go) -> Screen | None:
    kind, _, topic = name.partition(":")
    if kind == "bot" and topic in BUILT_IN:
        return against(topic, player, go)
    if topic not in ACTIVITIES.get(kind, ()):
        return None
    if kind == "exercise":
        return Practice(topic, player.progress, up_to=player.up_to)
    if topic == "cards":
        return Deck(partial(go, f"exercise:{KINDS[0]}"))
    return Lesson(topic, partial(go, f"exercise:{topic}") if topic in RECIPES else None)


def stop(topic: str, stars: int | None, here: bool, go: Go) -> parts.Stop:
    title, lesson = t(f"words.topics.{topic}"), partial(go, f"lesson:{topic}")
    if stars is None:
        return parts.Stop(title, emblem(topic), here=here, do=lesson)
    rule = parts.Button("", "book", "rule", do=lesson, label=t("home.rule", title=title)) if topic in SCRIPTS else None
    won = parts.Stars(stars, MOST_STARS, t("exercises.stars", n=stars, total=MOST_STARS))
    return parts.Stop(title, emblem(topic), won, rule, here, do=partial(go, f"exercise:{topic}"))


def scene(
    player: Player, go: Go, more: Sequence[Part] = (), first: Part | None = None, follow: Go | None = None
) -> Scene:
    """The bull waits at the start, then at the first of the least advanced exercises.

    `more` goes under the bots, and `first` replaces the main button, which calls `follow` if it is given.
    """
    stars = {topic: player.stars(topic) for topic in KINDS}
    total = sum(stars.values())
    topic = min(stars, key=lambda topic: stars[topic] // STARS) if total else PATH[0]
    finished = stars.get(topic) == MOST_STARS
    trail = parts.Trail([stop(name, stars.get(name), name == topic and not finished, go) for name in PATH])
    bots = [parts.Stop(t(f"screens.bots.{bot}"), emblem(bot), do=partial(go, f"bot:{bot}")) for bot in BUILT_IN]
    kind = "lesson" if topic in ACTIVITIES["lesson"] and not stars.get(topic) else "exercise"
    hello = t("room.hello", name=player.name) if player.name else t("home.hello")
    onward = t("home.play") if finished else t("home.go_on") if total else t("home.start")
    return Scene(
        f"{hello} {t('home.all_won') if finished else t('home.follow')}",
        [trail],
        [parts.Group(bots, "bots", t("home.bots")), *more],
        buttons=[
            first
            or controls.next_button(partial(follow or go, "bot:expert" if finished else f"{kind}:{topic}"), onward)
        ],
        strip=[Chip(total > 0, str(total), "star", t("exercises.stars", n=total, total=MOST_STARS * len(stars)))],
    )


def menu(do: Go) -> list[Part]:
    """For the leader, who sends the class somewhere: a plain button for each lesson and exercise."""
    return [
        parts.Group(
            [controls.button(t(f"words.topics.{topic}"), partial(do, f"{kind}:{topic}")) for topic in topics],
            "box",
            t(f"room.{kind}s"),
        )
        for kind, topics in ACTIVITIES.items()
    ]
