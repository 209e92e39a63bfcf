"""One table of all the activities: what each is called, its picture, and how it opens and resumes.

Each opener imports its own screen, so that the one file loads only what is opened.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from sqp_widgets.pictures import emblems
from workshop.game.variants import VARIANTS
from workshop.school.place import Place
from workshop.school.pupil import Pupil
from workshop.screens.screen import Screen
from workshop.strategy.bots import BUILT_IN
from workshop.support.locales import t
from workshop.teaching.activity import MENU, Activity
from workshop.teaching.levels import RANGES, RECIPES

Go = Callable[[Activity], None]

# Each lesson, and the exercise that it leads to.
PRACTICE_OF = {
    "cards": "compare",
    "increasing_order": "increasing_order",
    "smallest_gap": "smallest_gap",
    "low_card": "low_card",
    "sixth_card": "sixth_card",
    "strategy": "best_card",
}
RULE_OF = {
    Activity("exercise", exercise): Activity("lesson", lesson)
    for lesson, exercise in PRACTICE_OF.items()
    if lesson != "cards"
}


# How each one opens


def open_lesson(place: Place, pupil: Pupil, go: Go) -> Screen:
    from workshop.screens.learn.deck import Deck
    from workshop.screens.learn.lesson import Lesson

    topic = place.activity.topic
    practise = partial(go, Activity("exercise", PRACTICE_OF[topic]))
    if topic == "cards":
        return Deck(practise)
    lesson = Lesson(topic, practise)
    lesson.go_to(min(max(place.page, 0), len(lesson.pages)))
    return lesson


def open_exercise(place: Place, pupil: Pupil, go: Go) -> Screen:
    from workshop.screens.learn.practice import Practice

    practice = Practice(place.activity.topic, pupil, up_to=place.activity.up_to or RANGES[-1])
    practice.after_crown = partial(go, MENU)
    return practice


def open_bot(place: Place, pupil: Pupil, go: Go) -> Screen:
    from workshop.screens.pupil.ladder import against

    return against(place.activity.topic, pupil, partial(go, place.activity), even_over=place.in_game)


def open_game(place: Place, pupil: Pupil, go: Go) -> Screen:
    from workshop.screens.play.quick import QuickGame

    return QuickGame(place.activity.topic, pupil.record)


def open_games(place: Place, pupil: Pupil, go: Go) -> Screen:
    from workshop.screens.play.form import Form
    from workshop.storage.games import GameShelf

    form = Form(GameShelf(pupil.record), BUILT_IN, player=pupil.name or None)
    if place.in_game:
        form.resume_latest()
    return form


def open_my_games(place: Place, pupil: Pupil, go: Go) -> Screen:
    from workshop.screens.pupil.ladder import my_games

    return my_games(pupil)


def open_experiment(place: Place, pupil: Pupil, go: Go) -> Screen:
    from workshop.screens.learn.experiment import Experiment

    return Experiment(place.activity.topic)


def open_puzzle(place: Place, pupil: Pupil, go: Go) -> Screen:
    from workshop.screens.pupil.puzzle import DailyPuzzle

    return DailyPuzzle(pupil, partial(go, MENU))


def experiment_names() -> Collection[str]:
    from workshop.screens.learn.experiment import PLANS

    return PLANS


def example_names() -> Collection[str]:
    from workshop.teaching.five_lessons import EXAMPLES

    return EXAMPLES


# What each one needs in order to resume


def at_its_start(place: Place, screen: Screen) -> Place:
    return place


def at_its_page(place: Place, lesson: Any) -> Place:
    if place.activity.topic == "cards":  # the deck has one page
        return place
    return replace(place, page=lesson.index)


def at_its_game(place: Place, table: Screen) -> Place:
    return replace(place, in_game=True)


def at_its_form_or_game(place: Place, form: Screen) -> Place:
    return replace(place, in_game=form.child is not None)


@dataclass(frozen=True)
class ActivityKind:
    """Its title is `title.KIND` in activities.toml."""

    open: Callable[[Place, Pupil, Go], Screen] | None = None  # with none, the shell that offers it opens it
    bookmark: Callable[[Place, Any], Place] = at_its_start  # from its screen, the place that opens it there again
    topics: Callable[[], Collection[str]] = lambda: ("",)
    topic_key: str = ""  # of the sentence that names a topic
    emblem: str = "{topic}"  # the name of its drawing in emblems.py
    for_leader: bool = False
    can_be_homework: bool = False


KINDS = {
    "lesson": ActivityKind(open_lesson, at_its_page, lambda: PRACTICE_OF, "words.topics.{topic}"),
    "exercise": ActivityKind(
        open_exercise, at_its_start, lambda: RECIPES, "words.topics.{topic}", can_be_homework=True
    ),
    "bot": ActivityKind(open_bot, at_its_game, lambda: BUILT_IN, "rivals.{topic}.name", can_be_homework=True),
    "game": ActivityKind(open_game, at_its_start, lambda: VARIANTS, "form.variants.{topic}", "cards"),
    "experiment": ActivityKind(open_experiment, at_its_start, experiment_names, "strategy.{topic}.question", "chances"),
    "games": ActivityKind(open_games, at_its_form_or_game, emblem="cards"),
    "my_games": ActivityKind(open_my_games, emblem="cards"),
    "puzzle": ActivityKind(open_puzzle, emblem="puzzle"),
    "menu": ActivityKind(emblem="cards"),
    "experiments": ActivityKind(emblem="chances"),
    "table": ActivityKind(emblem="cards"),
    "series": ActivityKind(emblem="chances"),
    "first_game": ActivityKind(emblem="lowest_first", for_leader=True),
    "referee": ActivityKind(bookmark=at_its_form_or_game, emblem="cards", for_leader=True),
    "stand": ActivityKind(emblem="cards", for_leader=True),
    "example": ActivityKind(topics=example_names, emblem="compare", for_leader=True),
}


def exists(activity: Activity) -> bool:
    kind = KINDS.get(activity.kind)
    if kind is None or activity.topic not in kind.topics():
        return False
    if activity.is_homework:
        return kind.can_be_homework
    return activity.up_to is None or activity.kind == "exercise"


def has_opener(activity: Activity) -> bool:
    return exists(activity) and KINDS[activity.kind].open is not None


def is_for_leader(activity: Activity) -> bool:
    return exists(activity) and KINDS[activity.kind].for_leader


def of_kind(kind: str) -> list[Activity]:
    return [Activity(kind, topic) for topic in KINDS[kind].topics()]


def for_homework() -> list[Activity]:
    return [activity for name, kind in KINDS.items() if kind.can_be_homework for activity in of_kind(name)]


def title(activity: Activity) -> str:
    """A stored place may name an activity that the kit no longer has: its screen is then at the menu."""
    if not exists(activity):
        activity = MENU
    name = t(f"activities.title.{activity.kind}", topic=topic_name(activity))
    if activity.up_to and not activity.is_homework:
        return t("activities.at_range", title=name, n=activity.up_to)
    return name


def topic_name(activity: Activity) -> str:
    key = KINDS[activity.kind].topic_key
    return t(key.format(topic=activity.topic)) if key else ""


def emblem(activity: Activity) -> str:
    """Its round picture, as a data URL."""
    return emblems.emblem(KINDS[activity.kind].emblem.format(topic=activity.topic))


def open_activity(place: Place, pupil: Pupil, go: Go) -> Screen | None:
    """`go` opens whatever it leads to."""
    opener = KINDS[place.activity.kind].open if exists(place.activity) else None
    return opener(place, pupil, go) if opener else None


def bookmark(place: Place, screen: Screen | None) -> Place:
    """Where to open again the screen that was opened from `place`."""
    if screen is None or place.activity.is_homework:
        return place
    return KINDS[place.activity.kind].bookmark(place, screen)
