"""Exercises: a leader's own question, or as many fresh ones as wanted."""

from dataclasses import replace
from functools import partial
from random import Random

from workshop.game.drawing import Picture
from workshop.screens import parts
from workshop.screens.learn.attempt import Attempt
from workshop.screens.screen import Scene, Screen
from workshop.support.errors import GameError
from workshop.support.locales import speaking, t
from workshop.teaching.code import CodeQuestion
from workshop.teaching.feedback import Feedback, Sentence
from workshop.teaching.levels import LEVELS, Recipe, recipes
from workshop.teaching.progress import STARS, Keeper, Progress
from workshop.teaching.question import Question


class Checked(Screen):
    """`check`, `hint` and `solution` are about the question on screen, and change nothing."""

    @property
    def question(self) -> Question | CodeQuestion:
        raise NotImplementedError

    def check(self, answer: object = ...) -> Feedback:
        with speaking(self.language):
            return self.question.check(answer)

    def hint(self) -> Sentence:
        with speaking(self.language):
            return self.question.hint()

    def solution(self) -> Sentence:
        with speaking(self.language):
            return self.question.solution()


class CodeExercise(Checked):
    def __init__(self, kind: str) -> None:
        super().__init__()
        self.kind, self.hinted = kind, False

    @property
    def question(self) -> CodeQuestion:
        return CodeQuestion(self.kind)

    def toggle_hint(self) -> None:
        self.hinted = not self.hinted

    def scene(self) -> Scene:
        main, foot = parts.position(self.question.parts())
        return Scene(
            self.question.prompt(),
            main,
            [parts.text(self.question.hint(), "aside")] if self.hinted else [],
            foot,
            [parts.button(t("exercises.hint"), self.toggle_hint, "hint", on=self.hinted)],
            title=t(f"code.{self.kind}.title"),
        )

    def __repr__(self) -> str:
        return f"<Exercise {self.kind}>"


class Exercise(Checked):
    """One question."""

    def __init__(self, kind: str, question: Question) -> None:
        super().__init__()
        self.kind, self.first = kind, question
        self.restart()

    @property
    def question(self) -> Question:
        return self.attempt.question

    def restart(self) -> None:
        self.attempt = Attempt(self.first, then=self.move_on, judged=self.record)
        self.open(self.attempt)

    def move_on(self) -> None:
        self.close_child()

    def record(self) -> None:
        """A leader's question counts for nothing."""

    def scene(self) -> Scene:
        again = parts.button(t("lessons.again"), self.restart, "again")
        return Scene(t("exercises.done"), [parts.poster(t("screens.well_done"))], buttons=[again], tone="good")

    def frame(self, scene: Scene) -> Scene:
        return replace(scene, title=t(f"words.topics.{self.kind}"))

    def picture(self) -> Picture:
        return [(self.first.prompt(), self.first.parts())]

    def __repr__(self) -> str:
        position = [self.first.table(), list(self.first.cards) or dict(self.first.piles)]
        return f"<Exercise {self.kind} {' '.join(map(str, filter(None, position)))}>"


class Practice(Exercise):
    """With a seed, it starts on the same level-1 question whatever the pupil has done before."""

    def __init__(self, kind: str, keeper: Keeper, seed: int | None = None) -> None:
        self.kind, self.keeper = kind, keeper
        self.seed, self.rng = seed, Random(seed)
        self.warning = ""  # why progress is not being kept
        self.progress = Progress()
        self.refresh()
        self.recipe = (self.progress if seed is None else Progress()).next_recipe(kind, None, self.rng)
        super().__init__(kind, self.recipe.draw(self.rng))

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
        self.restart()

    def move_on(self) -> None:
        self.ask(self.progress.next_recipe(self.kind, self.recipe, self.rng))

    def choose_level(self, level: int) -> None:
        self.refresh()
        self.progress.level = level
        self.keep()
        self.ask(self.rng.choice(recipes(self.kind, level)))

    def frame(self, scene: Scene) -> Scene:
        level, won = self.recipe.level, self.progress.stars[self.recipe.level - 1]
        label = t("exercises.stars", n=won, total=STARS)
        stars = [{"icon": "star", "on": star < won, "label": label} for star in range(STARS)]
        tools = [
            parts.tool(
                t("exercises.level", n=n),
                partial(self.choose_level, n),
                "star" if self.progress.stars[n - 1] == STARS else None,
                on=n == level,
            )
            for n in LEVELS
        ]
        return replace(super().frame(scene), strip=stars, tools=tools, warning=self.warning)

    def picture(self) -> Picture:
        """Without a seed, always the same example: the question on screen is the pupil's own."""
        question = recipes(self.kind, 1)[0].draw(Random(0)) if self.seed is None else self.first
        return [(question.prompt(), question.parts())]

    def __repr__(self) -> str:
        return f"<Exercise {self.kind}>" if self.seed is None else super().__repr__()
