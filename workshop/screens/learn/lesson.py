"""A rule, step by step."""

from dataclasses import replace

from sqp_widgets import parts
from sqp_widgets.scene import Frame, Scene
from workshop.game.board import Turn
from workshop.game.cards import draw
from workshop.screens import controls
from workshop.screens.learn.attempt import Attempt
from workshop.screens.narrator import TurnNarrator
from workshop.screens.screen import Screen
from workshop.support.locales import t
from workshop.teaching.lessons import SCRIPTS, Idea, See, Step
from workshop.teaching.question import Question


def pages_of(step: Step) -> list[Scene | Question | Idea]:
    if isinstance(step, Turn):
        return list(TurnNarrator(step).placements())
    if isinstance(step, See):
        highlights = dict.fromkeys(step.point_at, "focus")
        board = draw.board(step.board, highlights, step.notes)
        return [Scene(t(f"lessons.{step.say}"), [board], foot=[draw.cards(step.cards, highlights)])]
    return [step]


class Lesson(Screen):
    def __init__(self, name: str, then: parts.Action | None = None) -> None:
        """`then` is where its last page leads."""
        super().__init__()
        self.name = name
        self.then = then
        self.pages = [page for step in SCRIPTS[name]() for page in pages_of(step)]
        self.go_to(0)

    def go_to(self, index: int) -> None:
        self.index = min(index, len(self.pages))
        self.close_child()
        page = self.pages[index] if index < len(self.pages) else None
        if isinstance(page, Question):
            self.open(Attempt(page, on_done=self.turn_page))
        elif isinstance(page, Idea):
            attempt = Attempt(page.question, on_done=self.turn_page)
            attempt.form.tell(t(f"lessons.{page.say}"))
            self.open(attempt)

    def page_number(self) -> int:
        return self.index

    def restore_page(self, page: int) -> None:
        self.go_to(page)

    def turn_page(self) -> None:
        self.go_to(self.index + 1)

    def turn_back(self) -> None:
        self.go_to(self.index - 1)

    def restart(self) -> None:
        self.go_to(0)

    def scene(self) -> Scene:
        if self.index < len(self.pages) and isinstance(page := self.pages[self.index], Scene):
            return replace(page, buttons=[replace(controls.next_button(self.turn_page), repeats=True)])
        again = controls.button(t("lessons.again"), self.restart, "again")
        rule = parts.Poster(t(f"lessons.rules.{self.name}"))
        onward = [controls.next_button(self.then)] if self.then else []
        return Scene(t("lessons.learnt"), [rule], buttons=[again, *onward], tone="good")

    def frame(self) -> Frame:
        back = controls.back_button(self.turn_back if self.index else None)
        strip = controls.dots(self.index, len(self.pages))
        return Frame(title=t(f"words.topics.{self.name}"), strip=strip, tools=[back])

    def __repr__(self) -> str:
        return f"<Lesson {self.name} {self.index}/{len(self.pages)}>"
