"""A rule, step by step."""

from dataclasses import replace

from workshop.game.board import Turn
from workshop.game.drawing import board_part, cards_part
from workshop.screens import parts
from workshop.screens.learn.attempt import Attempt
from workshop.screens.screen import Scene, Screen
from workshop.screens.turns import Telling
from workshop.support.locales import t
from workshop.teaching.lessons import SCRIPTS, See, Step
from workshop.teaching.question import Question


def pages_of(step: Step) -> list[Scene | Question]:
    if isinstance(step, Turn):
        return list(Telling(step).placements())
    if isinstance(step, See):
        marks = dict.fromkeys(step.point_at, "focus")
        board = board_part(step.board, marks, step.notes)
        return [Scene(t(f"lessons.{step.say}"), [board], foot=[cards_part(step.cards, marks)])]
    return [step]


class Lesson(Screen):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name
        self.pages = [page for step in SCRIPTS[name]() for page in pages_of(step)]
        self.index = 0

    def go_to(self, index: int) -> None:
        self.index = index
        self.close_child()
        if index < len(self.pages) and isinstance(page := self.pages[index], Question):
            self.open(Attempt(page, then=self.turn_page))

    def turn_page(self) -> None:
        self.go_to(self.index + 1)

    def turn_back(self) -> None:
        self.go_to(self.index - 1)

    def restart(self) -> None:
        self.go_to(0)

    def scene(self) -> Scene:
        if self.index < len(self.pages) and isinstance(page := self.pages[self.index], Scene):
            return replace(page, buttons=[parts.next_button(self.turn_page)])
        again = parts.button(t("lessons.again"), self.restart, "again")
        rule = parts.poster(t(f"lessons.rules.{self.name}"))
        return Scene(t("lessons.learnt"), [rule], buttons=[again], tone="good")

    def frame(self, scene: Scene) -> Scene:
        back = parts.back_button(self.turn_back if self.index else None)
        strip = parts.dots(self.index, len(self.pages))
        return replace(scene, title=t(f"words.topics.{self.name}"), strip=strip, tools=[back])

    def __repr__(self) -> str:
        return f"<Lesson {self.name} {self.index}/{len(self.pages)}>"
