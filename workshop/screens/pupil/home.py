"""A pupil's home screen: the path of exercises, the ladder of rivals, and the day's puzzle."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Chip, Scene
from workshop.school.pupil import Pupil
from workshop.screens import controls
from workshop.screens.pupil.activities import RULE_OF, Go, emblem, of_kind, title, topic_name
from workshop.storage.solved_puzzle import is_solved
from workshop.strategy.bots import BUILT_IN
from workshop.support.locales import t
from workshop.teaching.activity import PUZZLE, Activity
from workshop.teaching.levels import LEVELS, RECIPES
from workshop.teaching.players import RIVALS
from workshop.teaching.stars import STARS

MOST_STARS = STARS * len(LEVELS)
CARDS = Activity("lesson", "cards")
GAMES = Activity("games")
MY_GAMES = Activity("my_games")


def has_begun(pupil: Pupil, kind: str) -> bool:
    """Asking this first spares loading the exercises that she has never opened."""
    return kind in pupil.record.begun("exercise")


def stars_of(pupil: Pupil) -> dict[str, int]:
    return {kind: sum(pupil.record.progress(kind).stars) if has_begun(pupil, kind) else 0 for kind in RECIPES}


def has_crown(pupil: Pupil, kind: str) -> bool:
    return has_begun(pupil, kind) and pupil.record.progress(kind).mastered > 0


def ladder_scores(pupil: Pupil, bot: str) -> list[list[int]]:
    """Of the finished games at that rival's table. The child's comes first."""
    games = pupil.record.games.values()
    return [game.scores for game in games if game.topic == bot and game.over and len(game.scores) == 1 + RIVALS]


def wins(pupil: Pupil, bot: str) -> int:
    return sum(scores[0] == min(scores) for scores in ladder_scores(pupil, bot))


def exercise_stop(pupil: Pupil, exercise: Activity, stars: int, next_activity: Activity, go: Go) -> parts.Stop:
    label = t("exercises.stars", n=stars, total=MOST_STARS)
    stop = parts.Stop(title(exercise), emblem(exercise), do=partial(go, exercise), here=next_activity == exercise)
    if has_crown(pupil, exercise.topic):
        label += f". {t('home.crown.title')}"
        stop.highlight = "good"
    stop.stars = parts.Stars(stars, MOST_STARS, label)
    if lesson := RULE_OF.get(exercise):
        stop.rule = parts.Button("", "book", "rule", do=partial(go, lesson), label=t("home.rule", title=stop.title))
        stop.here = next_activity in (exercise, lesson)
    return stop


def rival_stop(pupil: Pupil, rival: Activity, go: Go) -> parts.Stop:
    name = topic_name(rival)
    if games := ladder_scores(pupil, rival.topic):
        name += "\n" + t("home.best", n=min(scores[0] for scores in games))
    won = wins(pupil, rival.topic)
    stars = parts.Stars(min(won, STARS), STARS, t("home.wins", n=won))
    return parts.Stop(name, emblem(rival), stars, do=partial(go, rival))


def puzzle_button(pupil: Pupil, go: Go) -> Part:
    if is_solved(pupil.record, date.today()):
        return parts.Button(title(PUZZLE), "check", "solved", do=partial(go, PUZZLE), label=t("home.puzzle_solved"))
    return controls.button(title(PUZZLE), partial(go, PUZZLE), "hint")


def next_step(pupil: Pupil, stars: dict[str, int]) -> tuple[str, Activity]:
    """What to say, and where to go: a level of each exercise in turn, then the crowns, then the rivals."""
    if not any(stars.values()):
        return t("home.follow"), CARDS
    least_advanced = min(stars, key=lambda kind: stars[kind] // STARS)
    exercise = Activity("exercise", least_advanced)
    if stars[least_advanced] == 0:
        return t("home.follow"), RULE_OF.get(exercise, exercise)
    if stars[least_advanced] < MOST_STARS:
        return t("home.follow"), exercise
    for kind in stars:
        if not has_crown(pupil, kind):
            return t("home.crowns"), Activity("exercise", kind)
    least_beaten = min(BUILT_IN, key=lambda bot: min(wins(pupil, bot), STARS))
    return t("home.all_won"), Activity("bot", least_beaten)


def onward_text(next_activity: Activity, stars: int) -> str:
    if next_activity.kind == "bot":
        return t("home.play")
    return t("home.go_on") if stars else t("home.start")


def scene(pupil: Pupil, go: Go, follow: Go, more: Sequence[Part] = (), first: Part | None = None) -> Scene:
    """`more` goes under the rivals, and `first` replaces the main button, which calls `follow`."""
    stars = stars_of(pupil)
    total = sum(stars.values())
    advice, next_activity = next_step(pupil, stars)

    stops = [parts.Stop(topic_name(CARDS), emblem(CARDS), here=next_activity == CARDS, do=partial(go, CARDS))]
    for exercise in of_kind("exercise"):
        stops.append(exercise_stop(pupil, exercise, stars[exercise.topic], next_activity, go))
    rivals = [rival_stop(pupil, rival, go) for rival in of_kind("bot")]
    others = [puzzle_button(pupil, go), controls.button(title(GAMES), partial(go, GAMES), "play")]
    if pupil.record.games:
        others.append(controls.button(title(MY_GAMES), partial(go, MY_GAMES), "undo"))

    hello = t("room.hello", name=pupil.name) if pupil.name else t("home.hello")
    return Scene(
        f"{hello} {advice}",
        [parts.Trail(stops)],
        [parts.Group(rivals, "bots", t("home.bots")), parts.Group([*others, *more], "more")],
        buttons=[first or controls.next_button(partial(follow, next_activity), onward_text(next_activity, total))],
        strip=[Chip(total > 0, str(total), "star", t("exercises.stars", n=total, total=MOST_STARS * len(stars)))],
        warning=pupil.record.warning,
    )


def experiments(go: Go) -> Scene:
    questions = [controls.button(topic_name(one), partial(go, one), "chart") for one in of_kind("experiment")]
    return Scene(t("web.experiments.say"), [parts.Group(questions, "menu")], title=t("activities.title.experiments"))
