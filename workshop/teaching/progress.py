"""A child's progress in one kind of exercise, computed from their entries: stars for them, a standing for adults."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from workshop.teaching.entries import Answer, Entry, LevelChoice, Opening
from workshop.teaching.feedback import Feedback
from workshop.teaching.levels import LEVELS, RANGES, RECIPES, Recipe, recipes
from workshop.teaching.mastery import Gauge, Standing, highest_mastered, standing_of
from workshop.teaching.question import Question
from workshop.teaching.stars import STARS, credit_after, credit_needed
from workshop.teaching.trend import FirstAndLast, Tally, Trend

RECENT = 60  # first tries, from which the recipe that has waited longest is found
AT_EASE = 9  # on the gauge: from then on, the last level, once finished, goes over all the others


def answer_to(question: Question, typed: object, feedback: Feedback, recipe: str, up_to: int) -> Answer:
    """A first try with no hint and no star. The record gives it its id and its time."""
    wrong = [slip for slip in question.slips() if not question.is_right(slip.answer)]
    rules = {(slip.mistake, repr(slip.answer)): slip.answer for slip in wrong}
    shows = " ".join(mistake for mistake, _ in rules)
    fits = " ".join(mistake for (mistake, _), answer in rules.items() if answer == question.read(typed))
    return Answer("", 0, recipe, up_to, True, False, feedback.is_best, False, question.options, shows, fits)


class Progress:
    def __init__(self, kind: str, stretches: Iterable[Sequence[Entry]] = ()) -> None:
        self.kind = kind
        self.level = LEVELS[0]
        self.stars = [0] * len(LEVELS)
        self.credits = [0] * len(LEVELS)  # towards each level's next star
        self.up_to = RANGES[-1]  # the child's own choice; the teacher's may be lower
        self.again: list[str] = []  # the recipes that were missed, oldest first
        self.tries = 0  # first tries alone
        self.right = 0
        self.summed_up = Tally(0, 0)  # the earliest of them, if an older format stored only their totals
        self.first_and_last = FirstAndLast()
        self.gauges = {up_to: Gauge(kind, up_to) for up_to in RANGES}
        self.recent = deque[Answer](maxlen=RECENT)
        self.latest: Answer | None = None
        self.at = 0  # of the last entry
        self.levels = {recipe.name: recipe.level for recipe in RECIPES[kind]}
        self._standing: Standing | None = None
        stretches = list(stretches)
        for entry in sorted((entry for entries in stretches for entry in entries), key=lambda entry: entry.at):
            self.note(entry)
        for entries in stretches:
            self._count_summed_up(entries)

    def _count_summed_up(self, entries: Sequence[Entry]) -> None:
        """An older format stored its last 100 answers, and only the totals of the earlier ones."""
        openings = [entry for entry in entries if isinstance(entry, Opening)]
        if not openings:
            return
        fullest = max(openings, key=lambda opening: opening.tries)
        answers = [entry for entry in entries if isinstance(entry, Answer)]
        tries = max(0, fullest.tries - len(answers))
        right = max(0, min(tries, fullest.right - sum(answer.right for answer in answers)))
        self.tries += tries
        self.right += right
        self.summed_up = Tally(self.summed_up.right + right, self.summed_up.tries + tries)

    def note(self, entry: Entry) -> None:
        """Entries must come in the order of time."""
        self.at = entry.at
        self._standing = None
        if isinstance(entry, LevelChoice | Opening):
            if entry.level in LEVELS:
                self.level = entry.level
            if entry.up_to in RANGES:
                self.up_to = entry.up_to
        if isinstance(entry, Opening):
            won = [min(int(digit), STARS) for digit in entry.stars if digit.isdecimal()] + [0] * len(LEVELS)
            self.stars = list(map(max, self.stars, won))
            self.credits = list(map(max, self.credits, won))
            self.again = entry.again.split()
        if isinstance(entry, Answer) and entry.up_to in RANGES:
            self._note_answer(entry)

    def _note_answer(self, answer: Answer) -> None:
        self.latest = answer
        self.first_and_last.note(answer)
        for gauge in self.gauges.values():
            gauge.note(answer)
        if answer.first:
            self.recent.append(answer)
            self.right += answer.right
            self.tries += 1
        if answer.first or not answer.unaided:
            self.again = [name for name in self.again if name != answer.recipe]
        if not answer.unaided:
            self.again.append(answer.recipe)
        if level := self.levels.get(answer.recipe):
            self._note_star(level, answer)

    def _note_star(self, level: int, answer: Answer) -> None:
        """Whether an answer earned a star was settled when it was given, so that no later rule takes one back."""
        self.credits[level - 1] = credit_after(self.credits[level - 1], answer)
        if answer.star and self.stars[level - 1] < STARS:
            self.stars[level - 1] += 1
            if self.stars[level - 1] == STARS and self.level == level:
                self.level = min(level + 1, len(LEVELS))

    def steps_to_star(self, level: int, options: int, up_to: int) -> int:
        """How many more right first tries the level's next star needs, at questions with so many `options`."""
        won = self.stars[level - 1]
        credit = self.credits[level - 1]
        steps = credit_needed(won, options, is_at_ease=False) - credit
        steps_if_at_ease = credit_needed(won, options, is_at_ease=True) - credit
        steps_to_ease = AT_EASE - self.gauges[up_to].height
        return max(0, min(steps, max(steps_if_at_ease, steps_to_ease)))

    def with_star_if_earned(self, answer: Answer) -> Answer:
        """An answer that is about to be noted, whose `star` says so far that it ends a question with no help."""
        steps = self.steps_to_star(self.levels[answer.recipe], answer.options, answer.up_to)
        step_taken = 1 if answer.first else 0  # the second part of a question adds nothing to the credit
        return answer._replace(star=answer.star and steps <= step_taken)

    def next_recipe(self, last: Recipe | None, rng: Random, up_to: int) -> Recipe:
        """A missed kind of question comes back, after another one in between where there is one."""
        others = [recipe for recipe in recipes(self.kind, up_to=up_to) if recipe is not last]
        within_reach = {recipe.name: recipe for recipe in others if recipe.level <= self.level}
        for name in self.again:
            if name in within_reach:
                return within_reach[name]
        gauge = self.gauges[up_to]
        if self.level == LEVELS[-1] and self.stars[-1] == STARS and gauge.height >= AT_EASE:
            last_asked = {answer.recipe: index for index, answer in enumerate(self.recent) if answer.up_to == up_to}
            return min(others, key=lambda recipe: (recipe.name not in gauge.unproven, last_asked.get(recipe.name, -1)))
        of_this_level = [recipe for recipe in others if recipe.level == self.level]
        return rng.choice(of_this_level or recipes(self.kind, self.level, up_to))

    @property
    def mastered(self) -> int:
        """The highest range that is mastered, or 0."""
        return highest_mastered(self.gauges)

    @property
    def standing(self) -> Standing:
        if self._standing is None:
            self._standing = self._judge()
        return self._standing

    def _judge(self) -> Standing:
        if self.latest:
            return standing_of(self.gauges, self.latest)
        has_older_totals = any(self.stars) or self.again or self.tries
        return Standing("working" if has_older_totals else "not_started")

    @property
    def trend(self) -> Trend | None:
        """None while there are too few answers to compare."""
        trend = self.first_and_last.trend()
        if trend and self.summed_up.tries:
            return replace(trend, at_first=self.summed_up)
        return trend
