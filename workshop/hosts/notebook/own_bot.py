"""A pupil's bot, asked by the class server."""

import json
from contextvars import copy_context
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from workshop.game.view import Bot, BotError, ask_card, ask_pick, ask_row
from workshop.school.sent_view import SentView
from workshop.strategy import bots
from workshop.strategy.decisions import Decision
from workshop.support import time_limit
from workshop.support.locales import t
from workshop.support.time_limit import Late, in_time
from workshop.support.tracebacks import explain


def move_of(bot: Bot, asked: dict[str, Any]) -> str:
    view, verb = SentView(**json.loads(asked["view"])).view(), asked["moves"][0].split()[0]
    if verb == "take":
        return f"take {ask_row(bot, view, view.history[-1][view.me])}"
    return f"pick {ask_pick(bot, view)}" if verb == "pick" else f"play {ask_card(bot, view)}"


def complaint_about(error: BaseException) -> str:
    return str(error) if isinstance(error, BotError) else explain(error)


class OwnBot:
    """Once it has failed, a stand-in takes its seat at a table. Each run of the league gives it another chance."""

    def __init__(self, bot: Bot) -> None:
        self.bot, self.complaint, self.run = bot, "", 0

    def move(self, asked: dict[str, Any]) -> str:
        """A table does not wait for a bot that sleeps, and so cannot be stopped: its thread is left behind."""
        outcome: SimpleQueue[tuple[str, str]] = SimpleQueue()  # a move, or a complaint

        def think() -> None:
            try:
                outcome.put((in_time(lambda: move_of(self.bot, asked)), ""))
            except BaseException as error:
                outcome.put(("", complaint_about(error)))

        if not self.complaint:
            Thread(target=copy_context().run, args=[think], daemon=True).start()
            try:
                move, complaint = outcome.get(timeout=time_limit.SECONDS + 1)
            except Empty:
                move, complaint = "", t("code.too_slow", seconds=time_limit.SECONDS)
            if move:
                return move
            self.complaint = f"{complaint}\n{t('league.stand_in')}"
        return move_of(bots.random, asked)

    def reply(self, message: dict[str, Any]) -> dict[str, object]:
        if message["run"] != self.run:
            self.run, self.complaint = message["run"], ""
        decision = Decision(message["kind"], SentView(**message["view"]).view(), message["card"])
        try:
            in_time(lambda: decision.ask(self.bot))
        except BaseException as error:
            self.complaint = complaint_about(error)
            return {"batch": message["batch"], "late": isinstance(error, Late)}
        return {"batch": message["batch"], "answer": decision.answer}
