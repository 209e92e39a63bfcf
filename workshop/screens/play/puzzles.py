"""The puzzles that a round has left: to solve on this screen, with no names, or to send to the tablets."""

from collections.abc import Callable, Sequence
from functools import partial

from sqp_widgets.parts import Action
from sqp_widgets.scene import Frame
from workshop.game.board import Board
from workshop.screens import controls
from workshop.screens.learn.asking import Exercise
from workshop.screens.screen import Screen
from workshop.strategy.moments import Moment
from workshop.support.locales import t
from workshop.teaching.from_position import own_question

Send = Callable[[Moment], None]


class RoundPuzzles(Screen):
    def __init__(self, moments: Sequence[Moment], send: Send | None, leave: Action) -> None:
        super().__init__()
        self.moments = moments
        self.send = send
        self.leave = leave
        self.sent: int | None = None
        self.show_puzzle(0)

    def show_puzzle(self, index: int) -> None:
        self.index = index
        moment = self.moments[index]
        question = own_question(moment.kind, Board(*moment.rows), None, moment.cards, moment.others)
        self.open(Exercise(moment.kind, question))

    def send_puzzle(self) -> None:
        assert self.send
        self.send(self.moments[self.index])
        self.sent = self.index

    def frame(self) -> Frame:
        tools = [
            controls.tool(t("review.puzzle", n=index + 1), partial(self.show_puzzle, index), on=index == self.index)
            for index in range(len(self.moments))
        ]
        if self.send:
            tools.append(
                controls.tool(t("review.send"), self.send_puzzle, "check" if self.sent == self.index else None)
            )
        return Frame(tools=[*tools, controls.icon_tool(t("screens.close"), self.leave, "close")])
