"""The lessons and exercises that a pupil can open, by name: "lesson:low_card", "exercise:heads"."""

from collections.abc import Callable
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Part
from workshop.screens import controls
from workshop.screens.learn.deck import Deck
from workshop.screens.learn.lesson import Lesson
from workshop.screens.learn.practice import Practice
from workshop.screens.screen import Screen
from workshop.support.locales import t
from workshop.teaching.lessons import SCRIPTS
from workshop.teaching.levels import RECIPES
from workshop.teaching.progress import Keeper

ACTIVITIES = {"lesson": ("cards", *SCRIPTS), "exercise": tuple(RECIPES)}


def activity(name: str, keeper: Keeper) -> Screen | None:
    kind, _, topic = name.partition(":")
    if topic not in ACTIVITIES.get(kind, ()):
        return None
    return Practice(topic, keeper) if kind == "exercise" else Deck() if topic == "cards" else Lesson(topic)


def menu(do: Callable[[str], None]) -> list[Part]:
    """A button for each activity; `do` is given its name."""
    return [
        parts.Group(
            [controls.button(t(f"words.topics.{topic}"), partial(do, f"{kind}:{topic}")) for topic in topics],
            "box",
            t(f"room.{kind}s"),
        )
        for kind, topics in ACTIVITIES.items()
    ]
