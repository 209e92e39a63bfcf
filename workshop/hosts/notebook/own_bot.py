"""A pupil's bot, asked by the class server. It thinks on a thread of its own, so that it can be stopped."""

import ctypes
import json
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextvars import copy_context
from threading import Thread
from typing import Any, TypeVar

from workshop.game.view import Bot, ask_card, ask_pick, ask_row
from workshop.school.bot_messages import SECONDS_TO_ANSWER, unpacked
from workshop.school.sent_view import SentView
from workshop.strategy import bots
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.records import decode
from workshop.support.tracebacks import explain

T = TypeVar("T")


class TooSlow(BaseException):
    """Not an Exception, which a bot might catch."""


class Late(GameError):
    """What its author is told."""


def in_time(work: Callable[[], T]) -> T:
    """Raises a GameError if it fails or is late. Python raises in another thread only through its C interface."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    thread = Thread(target=copy_context().run, args=[run], daemon=True)
    thread.start()
    if wait([outcome], SECONDS_TO_ANSWER).not_done:
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread.ident or 0), ctypes.py_object(TooSlow))
        wait([outcome], 1)  # it takes longer if the bot sleeps, or waits for input
        error = outcome.exception() if outcome.done() else None
        raise Late(explain(error or TooSlow(), t("league.too_slow", seconds=SECONDS_TO_ANSWER)))
    if (error := outcome.exception()) and not isinstance(error, GameError):
        raise GameError(explain(error))
    return outcome.result()


def move_of(bot: Bot, asked: dict[str, Any]) -> str:
    view, verb = decode(SentView, json.loads(asked["view"])).view(), asked["moves"][0].split()[0]
    if verb == "take":
        return f"take {ask_row(bot, view, view.history[-1][view.me])}"
    return f"pick {ask_pick(bot, view)}" if verb == "pick" else f"play {ask_card(bot, view)}"


class OwnBot:
    """Once it has failed, a stand-in takes its seat at a table. Each run of the league gives it another chance."""

    def __init__(self, bot: Bot) -> None:
        self.bot, self.complaint, self.run = bot, "", 0

    def move(self, asked: dict[str, Any]) -> str:
        if not self.complaint:
            try:
                return in_time(lambda: move_of(self.bot, asked))
            except GameError as error:
                self.complaint = f"{error}\n{t('league.stand_in')}"
        return move_of(bots.random, asked)

    def reply(self, message: dict[str, Any]) -> dict[str, object]:
        if message["run"] != self.run:
            self.run, self.complaint = message["run"], ""
        decisions = list(map(unpacked, message["decisions"]))

        def decide() -> None:
            for decision in decisions:
                decision.ask(self.bot)

        try:
            in_time(decide)
        except GameError as error:
            self.complaint = str(error)
            return {"batch": message["batch"], "late": isinstance(error, Late)}
        return {"batch": message["batch"], "answers": [decision.answer for decision in decisions]}
