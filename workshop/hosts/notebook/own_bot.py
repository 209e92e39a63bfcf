"""The kernel's end of a pupil's bot: it answers the class server's questions."""

from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread

from workshop.game.view import Bot, BotError
from workshop.school.bot_link import LONGEST_COMPLAINT, BotAnswer, BotQuestion
from workshop.school.league_record import Trouble
from workshop.support.locales import speaking
from workshop.support.time_limit import Late, in_time
from workshop.support.tracebacks import explain


def answer(bot: Bot, question: BotQuestion) -> BotAnswer:
    decision = question.decision()
    try:
        in_time(lambda: decision.ask(bot))
    except BaseException as error:
        complaint = str(error) if isinstance(error, BotError) else explain(error)
        trouble: Trouble = "late" if isinstance(error, Late) else "mistake"
        return BotAnswer(question.number, None, trouble, complaint[:LONGEST_COMPLAINT])
    return BotAnswer(question.number, decision.answer)


class OwnBot:
    """It thinks on a thread of its own, so that a slow bot holds up neither the cells nor the screen."""

    def __init__(self, bot: Bot, reply: Callable[[BotAnswer], object], language: str) -> None:
        self.bot = bot
        self.reply = reply
        self.questions: SimpleQueue[BotQuestion | None] = SimpleQueue()
        Thread(target=self._think, args=[language], daemon=True).start()

    def ask(self, question: BotQuestion) -> None:
        self.questions.put(question)

    def stop(self) -> None:
        self.questions.put(None)

    def _think(self, language: str) -> None:
        with speaking(language):
            while question := self.questions.get():
                self.reply(answer(self.bot, question))
