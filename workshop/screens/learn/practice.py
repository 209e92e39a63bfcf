"""As many fresh questions of one kind as wanted, which go into the pupil's record."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile
from random import Random

from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Chip, Frame
from workshop.screens import controls
from workshop.screens.learn.asking import Asking
from workshop.screens.learn.attempt import Attempt
from workshop.support.drawing import Picture
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching.feedback import Feedback
from workshop.teaching.levels import LEVELS, RANGES, Recipe, recipes
from workshop.teaching.mastery import gauge, keeps_failing
from workshop.teaching.progress import STARS, Keeper, Progress


class Practice(Asking):
    """With a seed, it starts on the same level-1 question whatever the pupil has done before."""

    def __init__(self, kind: str, keeper: Keeper, seed: int | None = None, up_to: int = RANGES[-1]) -> None:
        super().__init__()
        self.kind, self.keeper, self.limit = kind, keeper, up_to
        self.seed, self.rng = seed, Random(seed)
        self.after_question: Action | None = None
        self.warning, self.unsaved = "", False
        self.progress = Progress()
        self.refresh()
        self.ask_next(self.progress if seed is None else Progress())

    def refresh(self) -> bool:
        """Another screen may have moved on. False if the record cannot be read: it is then never written over."""
        try:
            stored = self.keeper.load(self.kind)
        except GameError as error:
            self.warning = t("files.not_saved", cause=error)
            return False
        self.progress = self.progress if self.unsaved else stored
        return True

    def change(self, how: Callable[[Progress], None]) -> None:
        readable = self.refresh()
        how(self.progress)
        try:
            if readable:
                self.keeper.save(self.kind, self.progress)
                self.warning, self.unsaved = "", False
        except GameError as error:
            self.warning, self.unsaved = self.warning or t("files.not_saved", cause=error), True

    def answered(self, feedback: Feedback) -> None:
        first, hinted = self.attempt.tries == 1, self.attempt.hinted
        self.change(lambda p: p.note(self.recipe, self.up_to, first, hinted, feedback.is_best, feedback.mistake))

    def judged(self) -> None:
        self.change(lambda progress: progress.finish(self.recipe, self.attempt.unaided))

    def ask_next(self, progress: Progress, last: Recipe | None = None) -> None:
        self.up_to = min(self.limit, progress.up_to)
        self.ask(progress.next_recipe(self.kind, last, self.rng, self.up_to))

    def ask(self, recipe: Recipe) -> None:
        self.recipe, self.first = recipe, recipe.draw(self.rng, self.up_to)
        self.attempt = Attempt(self.first, self.move_on, self)
        self.open(self.attempt)

    def move_on(self) -> None:
        self.ask_next(self.progress, self.recipe)
        if self.after_question:
            self.after_question()

    def choose_level(self, level: int) -> None:
        self.change(lambda progress: setattr(progress, "level", level))
        self.ask(self.rng.choice(recipes(self.kind, level, self.up_to)))

    def choose_range(self, up_to: int) -> None:
        self.change(lambda progress: setattr(progress, "up_to", up_to))
        self.ask_next(self.progress)

    def offers(self) -> list[Part]:
        """Smaller numbers for a child who keeps failing, and the way back once all goes well."""
        step = RANGES.index(self.up_to)
        answers = list(takewhile(lambda answer: answer.up_to == self.up_to, self.progress.answers[::-1]))[::-1]
        if step and keeps_failing(answers):
            return [controls.button(t("exercises.smaller_numbers"), partial(self.choose_range, RANGES[step - 1]))]
        if self.up_to < self.limit and gauge(answers) >= STARS:
            return [controls.button(t("exercises.larger_numbers"), partial(self.choose_range, RANGES[step + 1]))]
        return []

    def frame(self) -> Frame:
        level, won = self.recipe.level, self.progress.stars[self.recipe.level - 1]
        label = t("exercises.stars", n=won, total=STARS)
        strip = [Chip(star < won, icon="star", label=label) for star in range(STARS)]
        strip += [Chip(text=t("exercises.up_to", n=self.up_to))] * (self.up_to < RANGES[-1])
        tools = [
            controls.tool(
                t("exercises.level", n=n),
                partial(self.choose_level, n),
                "star" if self.progress.stars[n - 1] == STARS else None,
                on=n == level,
            )
            for n in LEVELS
        ]
        return Frame(title=t(f"words.topics.{self.kind}"), strip=strip, tools=tools, warning=self.warning)

    def picture(self) -> Picture:
        """Without a seed, always the same example: the question on screen is the pupil's own."""
        example = recipes(self.kind, 1, self.limit)[0].draw(Random(0), self.limit)
        question = example if self.seed is None else self.first
        return [(question.prompt(), question.parts())]

    def __repr__(self) -> str:
        return f"<Exercise {self.kind}>" if self.seed is None else super().__repr__()
