"""Whatever a pupil can open, by its name: "lesson:low_card", "exercise:heads", "bot:expert", "games"."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial

from sqp_widgets.parts import Action
from workshop.game.game import Game
from workshop.game.setup import VARIANTS
from workshop.school.pupil import Pupil
from workshop.screens.learn.asking import Exercise
from workshop.screens.learn.deck import Deck
from workshop.screens.learn.experiment import PLANS, Experiment
from workshop.screens.learn.lesson import Lesson
from workshop.screens.learn.practice import Practice
from workshop.screens.play.form import Form, table_for
from workshop.screens.play.one_device import OneDevice
from workshop.screens.play.quick import QuickGame, game_of
from workshop.screens.play.saved_games import SavedGames
from workshop.screens.play.table import CardTable, Offers
from workshop.screens.screen import Screen
from workshop.storage.games import EVERY_SHELF, GameShelf
from workshop.strategy.bots import BUILT_IN
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching.lessons import SCRIPTS
from workshop.teaching.levels import RECIPES, daily_puzzle
from workshop.teaching.players import colours

Go = Callable[[str], None]  # it is given an activity's name
RIVALS = 3  # at each table of the ladder
TOPICS = {"lesson": ("cards", *SCRIPTS), "exercise": tuple(RECIPES)}
PRACTICE_OF = {"cards": next(iter(RECIPES)), "strategy": "best_card"} | {
    kind: kind for kind in SCRIPTS if kind in RECIPES
}
NAMES = (
    *(f"{kind}:{topic}" for kind, topics in TOPICS.items() for topic in topics),
    *(f"bot:{bot}" for bot in BUILT_IN),
    *(f"game:{variant}" for variant in (*VARIANTS, "junior")),
    *(f"experiment:{name}" for name in PLANS),
    *("games", "my_games", "puzzle"),
)


def title(activity: str) -> str:
    """For the leader."""
    kind, _, topic = activity.partition(":")
    if kind in TOPICS and activity in NAMES:
        return t(f"dashboard.activity.{kind}", topic=t(f"words.topics.{topic}"))
    if kind == "bot" and activity in NAMES:
        return t("dashboard.activity.bot", name=t(f"rivals.{topic}.name"))
    return t(f"dashboard.activity.{kind if kind in ('table', 'puzzle') else 'game' if 'game' in kind else 'menu'}")


def against(bot: str, pupil: Pupil, go: Go, even_over: bool) -> Screen:
    """One round against three of them. Each bot has a shelf of its own, so that its game is found again."""
    games, game = GameShelf(pupil.record, bot), None
    with suppress(GameError):  # a damaged game is left alone
        game = games.resume(saved) if (saved := games.latest("game", over=even_over)) else None
    if not isinstance(game, Game):
        game = Game(pupil.name or colours(1)[0], *[BUILT_IN[bot]] * RIVALS, rounds=1)
        games.autosave(game).notice()
    return ladder_table(game, games, partial(go, f"bot:{bot}"))


def ladder_table(game: Game, games: GameShelf, again: Action | None = None) -> Screen:
    """No move can be taken back, so that a win is a real one."""
    return CardTable(OneDevice(game), Offers(undo=False, again=again), lambda: games.record.warning)


def my_games(pupil: Pupil) -> Screen:
    def resume(name: str) -> None:
        game = games.resume(name)
        is_on_ladder = games.record.games[name].topic in BUILT_IN
        screen.open(ladder_table(game, games) if is_on_ladder and isinstance(game, Game) else table_for(game, games))

    games = GameShelf(pupil.record, EVERY_SHELF)
    screen = SavedGames(games, ("game", "junior"), resume, None)
    return screen


def resumed(form: Form, page: int) -> Screen:
    if page and (saved := form.games.latest(*form.kinds, over=True)):
        with suppress(GameError):  # the form lists it, with what is wrong
            form.resume(saved)
    return form


def open_activity(name: str, pupil: Pupil, go: Go, page: int = 0) -> Screen | None:
    """`page` is where it was left, as `page_of` gives it."""
    kind, _, topic = name.partition(":")
    match kind if name in NAMES else "":
        case "lesson" if topic == "cards":
            return Deck(partial(go, f"exercise:{PRACTICE_OF[topic]}"))
        case "lesson":
            lesson = Lesson(topic, partial(go, f"exercise:{PRACTICE_OF[topic]}") if topic in PRACTICE_OF else None)
            lesson.go_to(min(max(page, 0), len(lesson.pages)))
            return lesson
        case "exercise":
            practice = Practice(topic, pupil)
            practice.after_crown = partial(go, "menu")
            return practice
        case "bot":
            return against(topic, pupil, go, even_over=bool(page))
        case "game":
            return QuickGame(GameShelf(pupil.record, topic), partial(game_of, topic))
        case "games":
            return resumed(Form(GameShelf(pupil.record), BUILT_IN, player=pupil.name or None), page)
        case "my_games":
            return my_games(pupil)
        case "experiment":
            return Experiment(topic)
        case "puzzle":
            return Exercise("plan", daily_puzzle(date.today(), pupil.profile.up_to))
    return None


def page_of(name: str, activity: Screen | None) -> int:
    """A lesson's page; or 1 for a game that is on screen, so that a reload shows it again even if it is over."""
    if isinstance(activity, Lesson):
        return activity.index
    return int(name.startswith("bot:") or bool(isinstance(activity, Form) and activity.child))
