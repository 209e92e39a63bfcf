"""A pupil's bot stays in their own kernel. At a table as in the league, a view goes out and a move comes back."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from workshop.game.game import Game
from workshop.game.view import BotError
from workshop.school.league_record import Trouble
from workshop.school.sent_view import SentView
from workshop.school.store import as_json
from workshop.strategy.decisions import Decision
from workshop.support import time_limit
from workshop.support.locales import t

SECONDS_A_MOVE = time_limit.SECONDS + 3  # a kernel gives up first, and can say on which line
LONGEST_COMPLAINT = 2000  # characters


@dataclass(frozen=True)
class BotQuestion:
    number: int
    kind: Literal["card", "row", "pick"]
    card: int  # the low card, for which a row must be taken
    view: SentView

    @classmethod
    def read(cls, message: dict[str, Any]) -> "BotQuestion":
        """It comes from the class server, and a league sends thousands, so its fields are not checked."""
        return cls(message["number"], message["kind"], message["card"], SentView(**message["view"]))

    def decision(self) -> Decision:
        return Decision(self.kind, self.view.view(), self.card)


@dataclass(frozen=True)
class BotAnswer:
    number: int  # of the question
    move: int | str | None = None
    trouble: Trouble = ""
    complaint: str = ""  # what went wrong, for the bot's author


class Author(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


class BotLink:
    """The server's end of a connection to a kernel that has a bot."""

    def __init__(self, author: Author, send: Callable[[str], object]) -> None:
        self.author = author
        self.send = send
        self.is_closed = False
        self.last_answer = BotAnswer(0)
        self.questions_asked = 0
        self.awaited: dict[int, asyncio.Future[BotAnswer]] = {}  # by the question's number

    async def ask(self, decision: Decision, seconds: float) -> Trouble:
        """Put the bot's move in `decision`, or say why there is none."""
        if self.is_closed:
            return "left"
        self.questions_asked += 1
        number = self.questions_asked
        self.awaited[number] = asyncio.get_running_loop().create_future()
        try:
            self.send(as_json(BotQuestion(number, decision.kind, decision.card, SentView.of(decision.view))))
            async with asyncio.timeout(seconds):
                answer = await self.awaited[number]
            if not answer.trouble:
                decision.accept(answer.move)
        except TimeoutError:
            answer = BotAnswer(number, trouble="late")
        except BotError:
            answer = BotAnswer(number, trouble="mistake")
        finally:
            del self.awaited[number]
        self.last_answer = answer
        return answer.trouble

    def hear(self, answer: BotAnswer) -> bool:
        """Whether that answer was awaited."""
        future = self.awaited.get(answer.number)
        if future is None or future.done():
            return False
        future.set_result(answer)
        return True

    def close(self) -> None:
        self.is_closed = True
        for number in self.awaited:
            self.hear(BotAnswer(number, trouble="left"))

    def complaint(self) -> str:
        """Why the bot's last move failed, if it did. A bot that sleeps cannot say so itself."""
        answer = self.last_answer
        if answer.trouble == "late" and not answer.complaint:
            return t("league.no_answer")
        return answer.complaint


def decision_at(game: Game, seat: int) -> Decision:
    """What the game is waiting for from this seat."""
    view = game.view(game.names[seat])
    if game.phase == "draft":
        return Decision("pick", view)
    if game.phase == "take":
        return Decision("row", view, min(game.round.revealed))
    return Decision("card", view)


def carry_out(decision: Decision, game: Game, seat: int) -> None:
    name = game.names[seat]
    if isinstance(decision.answer, str):
        game.take(decision.answer, name)
        return
    assert decision.answer is not None
    if decision.kind == "pick":
        game.pick(decision.answer, name)
    else:
        game.play(decision.answer, name)
