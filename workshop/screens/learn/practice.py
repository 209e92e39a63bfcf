"""As many fresh questions of one kind as wanted, which go into the pupil's record."""

from functools import partial
from random import Random

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Chip, Frame, Scene
from workshop.school.pupil import Pupil
from workshop.screens import controls
from workshop.screens.learn.asking import Asking
from workshop.screens.learn.attempt import Attempt
from workshop.support.drawing import Picture
from workshop.support.locales import t
from workshop.teaching.entries import Answer, Entry, LevelChoice
from workshop.teaching.levels import LEVELS, RANGES, Recipe, recipes
from workshop.teaching.progress import Progress
from workshop.teaching.stars import STARS


class Practice(Asking):
    """With a seed, it starts on the same level-1 question whatever the pupil has done before."""

    def __init__(self, kind: str, pupil: Pupil, seed: int | None = None, up_to: int = RANGES[-1]) -> None:
        super().__init__()
        self.kind = kind
        self.pupil = pupil
        self.largest = up_to
        self.seed = seed
        self.rng = Random(seed)
        self.after_question: Action | None = None
        self.after_crown: Action | None = None
        self.levels: tuple[int, ...] = LEVELS  # those that can be picked
        self.crowned = self.progress.mastered  # the highest range for which the crown has been given
        self.ask_next(self.progress if seed is None else Progress(kind))

    @property
    def progress(self) -> Progress:
        return self.pupil.record.progress(self.kind)

    @property
    def limit(self) -> int:
        return min(self.largest, self.pupil.profile.up_to)

    def note(self, entry: Entry) -> None:
        self.pupil.record.add(f"exercise:{self.kind}", entry)

    def answered(self, answer: Answer) -> None:
        answer = answer._replace(recipe=self.recipe.name, up_to=self.up_to)
        self.note(self.progress.with_star_if_earned(answer))

    def ask_next(self, progress: Progress, last: Recipe | None = None) -> None:
        self.up_to = min(self.limit, progress.up_to)
        self.ask(progress.next_recipe(last, self.rng, self.up_to))

    def ask(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.first = recipe.draw(self.rng, self.up_to)
        self.attempt = Attempt(self.first, self.move_on, self)
        self.open(self.attempt)

    def move_on(self) -> None:
        if self.progress.mastered > self.crowned:
            self.crowned = self.progress.mastered
            self.close_child()
            return
        self.ask_next(self.progress, self.recipe)
        if self.after_question:
            self.after_question()

    def choose_level(self, level: int) -> None:
        self.note(LevelChoice("", 0, level, 0))
        self.ask(self.rng.choice(recipes(self.kind, level, self.up_to)))

    def choose_range(self, up_to: int) -> None:
        self.note(LevelChoice("", 0, 0, up_to))
        self.ask_next(self.progress)

    def offers(self) -> list[Part]:
        """Smaller numbers for a child who keeps failing, and the way back once all goes well."""
        progress = self.progress
        step = RANGES.index(self.up_to)
        if not progress.latest or progress.latest.up_to != self.up_to:
            return []
        if step and progress.gauges[self.up_to].keeps_failing:
            return [controls.button(t("exercises.smaller_numbers"), partial(self.choose_range, RANGES[step - 1]))]
        if self.up_to < self.limit and progress.gauges[self.up_to].height >= STARS:
            return [controls.button(t("exercises.larger_numbers"), partial(self.choose_range, RANGES[step + 1]))]
        return []

    def scene(self) -> Scene:
        more = controls.button(t("home.crown.more"), self.move_on, "again")
        buttons = [more, controls.next_button(self.after_crown)] if self.after_crown else [more]
        crown = parts.Group([parts.Text(t("home.crown.title"), "huge")], "felt crowned")
        return Scene(t("home.crown.won", n=self.crowned), [crown], buttons=buttons, tone="good")

    def star_chips(self) -> list[Chip]:
        """This level's stars, and how far the next one is when one right answer is not enough."""
        level = self.recipe.level
        won = self.progress.stars[level - 1]
        label = t("exercises.stars", n=won, total=STARS)
        chips = [Chip(n < won, icon="star", label=label) for n in range(STARS)]
        steps = self.progress.steps_to_star(level, self.first.options, self.up_to)
        if won < STARS and steps > 1:
            chips.append(Chip(text=t("home.crown.short", n=steps), label=t("exercises.next_star", n=steps)))
        return chips

    def crown_chip(self) -> Chip:
        steps = self.progress.gauges[self.up_to].steps_left
        if not steps:
            return Chip(True, None, "crown", t("home.crown.title"))
        return Chip(False, t("home.crown.short", n=steps), "crown", t("home.crown.left", n=steps))

    def frame(self) -> Frame:
        has_every_star = sum(self.progress.stars) == STARS * len(LEVELS)
        strip = [self.crown_chip()] if has_every_star else self.star_chips()
        if self.up_to < RANGES[-1]:
            strip.append(Chip(text=t("exercises.up_to", n=self.up_to)))
        tools = [
            controls.tool(
                t("exercises.level", n=n),
                partial(self.choose_level, n),
                "star" if self.progress.stars[n - 1] == STARS else None,
                on=n == self.recipe.level,
            )
            for n in self.levels
        ]
        return Frame(title=t(f"words.topics.{self.kind}"), strip=strip, tools=tools, warning=self.pupil.record.warning)

    def picture(self) -> Picture:
        """Without a seed, always the same example: the question on screen is the pupil's own."""
        example = recipes(self.kind, 1, self.largest)[0].draw(Random(0), self.largest)
        question = example if self.seed is None else self.first
        return [(question.prompt(), question.parts())]

    def __repr__(self) -> str:
        return f"<Exercise {self.kind}>" if self.seed is None else super().__repr__()
