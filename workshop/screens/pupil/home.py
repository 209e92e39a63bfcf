"""A pupil's home screen: the path of exercises, the ladder of rivals, and the day's puzzle."""

from collections.abc import Sequence
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.pictures.emblems import emblem
from sqp_widgets.scene import Chip, Scene
from workshop.school.pupil import Pupil
from workshop.screens import controls
from workshop.screens.learn.experiment import PLANS
from workshop.screens.pupil.activities import PRACTICE_OF, RIVALS, Go
from workshop.strategy.bots import BUILT_IN
from workshop.support.locales import t
from workshop.teaching.levels import LEVELS, RECIPES
from workshop.teaching.progress import STARS

MOST_STARS = STARS * len(LEVELS)
RULE_OF = {kind: lesson for lesson, kind in PRACTICE_OF.items() if lesson != "cards"}


def stars_of(pupil: Pupil) -> dict[str, int]:
    return {kind: sum(pupil.record.progress(kind).stars) for kind in RECIPES}


def has_crown(pupil: Pupil, kind: str) -> bool:
    return pupil.record.progress(kind).mastered > 0


def ladder_scores(pupil: Pupil, bot: str) -> list[list[int]]:
    """Of the finished games at that rival's table. The child's comes first."""
    games = pupil.record.games.values()
    return [game.scores for game in games if game.topic == bot and game.over and len(game.scores) == 1 + RIVALS]


def wins(pupil: Pupil, bot: str) -> int:
    return sum(scores[0] == min(scores) for scores in ladder_scores(pupil, bot))


def stop(pupil: Pupil, kind: str, stars: int, here: bool, go: Go) -> parts.Stop:
    title, crowned = t(f"words.topics.{kind}"), has_crown(pupil, kind)
    lesson = partial(go, f"lesson:{RULE_OF.get(kind)}")
    rule = parts.Button("", "book", "rule", do=lesson, label=t("home.rule", title=title)) if kind in RULE_OF else None
    label = t("exercises.stars", n=stars, total=MOST_STARS) + f". {t('home.crown.title')}" * crowned
    won, do = parts.Stars(stars, MOST_STARS, label), partial(go, f"exercise:{kind}")
    return parts.Stop(title, emblem(kind), won, rule, here, do=do, mark="good" if crowned else None)


def rival(pupil: Pupil, bot: str, go: Go) -> parts.Stop:
    scores, won = ladder_scores(pupil, bot), wins(pupil, bot)
    title = t(f"rivals.{bot}.name") + (f"\n{t('home.best', n=min(s[0] for s in scores))}" if scores else "")
    stars = parts.Stars(min(won, STARS), STARS, t("home.wins", n=won))
    return parts.Stop(title, emblem(bot), stars, do=partial(go, f"bot:{bot}"))


def next_step(pupil: Pupil, stars: dict[str, int]) -> tuple[str, str]:
    """What to say, and where to go: a level of each exercise in turn, then the crowns, then the rivals."""
    kind = min(stars, key=lambda kind: stars[kind] // STARS)
    if not any(stars.values()):
        return "follow", "lesson:cards"
    if stars[kind] < MOST_STARS:
        return "follow", f"lesson:{RULE_OF[kind]}" if kind in RULE_OF and not stars[kind] else f"exercise:{kind}"
    if kind := next((kind for kind in stars if not has_crown(pupil, kind)), ""):
        return "crowns", f"exercise:{kind}"
    return "all_won", f"bot:{min(BUILT_IN, key=lambda bot: min(wins(pupil, bot), STARS))}"


def scene(pupil: Pupil, go: Go, follow: Go, more: Sequence[Part] = (), first: Part | None = None) -> Scene:
    """`more` goes under the rivals, and `first` replaces the main button, which calls `follow`."""
    stars = stars_of(pupil)
    total, (step, activity) = sum(stars.values()), next_step(pupil, stars)
    here = activity.partition(":")[2]
    cards = parts.Stop(t("words.topics.cards"), emblem("cards"), here=here == "cards", do=partial(go, "lesson:cards"))
    stops = [stop(pupil, kind, stars[kind], here in (kind, RULE_OF.get(kind)), go) for kind in RECIPES]
    others = [
        controls.button(t("home.puzzle"), partial(go, "puzzle"), "hint"),
        controls.button(t("home.games"), partial(go, "games"), "play"),
        *([controls.button(t("home.my_games"), partial(go, "my_games"), "undo")] if pupil.record.games else []),
    ]
    hello = t("room.hello", name=pupil.name) if pupil.name else t("home.hello")
    onward = t("home.play") if step == "all_won" else t("home.go_on") if total else t("home.start")
    return Scene(
        f"{hello} {t(f'home.{step}')}",
        [parts.Trail([cards, *stops])],
        [
            parts.Group([rival(pupil, bot, go) for bot in BUILT_IN], "bots", t("home.bots")),
            parts.Group([*others, *more], "more"),
        ],
        buttons=[first or controls.next_button(partial(follow, activity), onward)],
        strip=[Chip(total > 0, str(total), "star", t("exercises.stars", n=total, total=MOST_STARS * len(stars)))],
        warning=pupil.record.warning,
    )


def experiments(go: Go) -> Scene:
    questions = [
        controls.button(t(f"strategy.{name}.question"), partial(go, f"experiment:{name}"), "chart") for name in PLANS
    ]
    return Scene(t("web.experiments.say"), [parts.Group(questions, "menu")], title=t("web.experiments.title"))
