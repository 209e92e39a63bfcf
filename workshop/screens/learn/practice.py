"""Exercises: a leader's own question, or as many fresh ones as wanted."""

from functools import partial
from random import Random

from sqp_widgets import parts
from sqp_widgets.scene import Chip, Frame, Scene
from workshop.screens import controls
from workshop.screens.learn.attempt import Attempt
from workshop.screens.learn.checked import Checked
from workshop.support.drawing import Picture
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching.levels import LEVELS, Recipe, recipes
from workshop.teaching.progress import STARS, Keeper, Progress
from workshop.teaching.question import Question


def described(kind: str, question: Question) -> str:
    position = [question.table(), list(question.cards) or dict(question.piles)]
    return f"<Exercise {kind} {' '.join(map(str, filter(None, position)))}>"


class Exercise(Checked):
    """One question, which counts for nothing."""

    def __init__(self, kind: str, question: Question) -> None:
        super().__init__()
        self.kind, self.first = kind, question
        self.restart()

    @property
    def question(self) -> Question:
        return self.attempt.question

    def restart(self) -> None:
        self.attempt = Attempt(self.first, self.close_child)
        self.open(self.attempt)

    def scene(self) -> Scene:
        again = controls.button(t("lessons.again"), self.restart, "again")
        return Scene(t("exercises.done"), [parts.Poster(t("screens.well_done"))], buttons=[again], tone="good")

    def frame(self) -> Frame:
        return Frame(title=t(f"words.topics.{self.kind}"))

    def picture(self) -> Picture:
        return [(self.first.prompt(), self.first.parts())]

    def __repr__(self) -> str:
        return described(self.kind, self.first)


class Practice(Checked):
    """With a seed, it starts on the same level-1 question whatever the pupil has done before."""

    def __init__(self, kind: str, keeper: Keeper, seed: int | None = None) -> None:
        super().__init__()
        self.kind, self.keeper = kind, keeper
        self.seed, self.rng = seed, Random(seed)
        self.warning = ""  # why progress is not being kept
        self.progress = Progress()
        self.refresh()
        self.ask((self.progress if seed is None else Progress()).next_recipe(kind, None, self.rng))

    @property
    def question(self) -> Question:
        return self.attempt.question

    def refresh(self) -> None:
        """Another screen may have moved on. A file that cannot be read is never written over."""
        try:
            self.progress = self.progress if self.warning else self.keeper.load(self.kind)
        except GameError as error:
            self.warning = t("files.not_saved", cause=error)

    def keep(self) -> None:
        try:
            if not self.warning:
                self.keeper.save(self.kind, self.progress)
        except GameError as error:
            self.warning = t("files.not_saved", cause=error)

    def record(self) -> None:
        self.refresh()
        self.progress.record(self.recipe, self.attempt.unaided, self.attempt.mistakes)
        self.keep()

    def ask(self, recipe: Recipe) -> None:
        self.recipe, self.first = recipe, recipe.draw(self.rng)
        self.attempt = Attempt(self.first, self.move_on, self.record)
        self.open(self.attempt)

    def move_on(self) -> None:
        self.ask(self.progress.next_recipe(self.kind, self.recipe, self.rng))

    def choose_level(self, level: int) -> None:
        self.refresh()
        self.progress.level = level
        self.keep()
        self.ask(self.rng.choice(recipes(self.kind, level)))

    def frame(self) -> Frame:
        level, won = self.recipe.level, self.progress.stars[self.recipe.level - 1]
        label = t("exercises.stars", n=won, total=STARS)
        stars = [Chip(star < won, icon="star", label=label) for star in range(STARS)]
        tools = [
            controls.tool(
                t("exercises.level", n=n),
                partial(self.choose_level, n),
                "star" if self.progress.stars[n - 1] == STARS else None,
                on=n == level,
            )
            for n in LEVELS
        ]
        return Frame(title=t(f"words.topics.{self.kind}"), strip=stars, tools=tools, warning=self.warning)

    def picture(self) -> Picture:
        """Without a seed, always the same example: the question on screen is the pupil's own."""
        question = recipes(self.kind, 1)[0].draw(Random(0)) if self.seed is None else self.first
        return [(question.prompt(), question.parts())]

    def __repr__(self) -> str:
        return f"<Exercise {self.kind}>" if self.seed is None else described(self.kind, self.first)
