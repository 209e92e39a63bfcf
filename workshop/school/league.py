"""The class league. Each bot stays in its author's kernel: views go out, and cards come back."""

import asyncio
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from time import monotonic
from typing import TYPE_CHECKING, Any, Protocol

from workshop.game.game import Game
from workshop.game.view import Bot, BotError
from workshop.school.league_record import LeagueRecord, Run, Score, Trouble
from workshop.school.sent_view import SentView
from workshop.strategy import bots
from workshop.strategy.decisions import Batch, Decision
from workshop.support import time_limit
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.names import name_key, unique_name
from workshop.support.watched import Watched

if TYPE_CHECKING:
    from workshop.strategy.engine import Tournament
    from workshop.strategy.results import Results

ROUNDS, STEP, SEATS = 200, 20, 4  # STEP rounds are played between two updates of the places
SECONDS_A_STEP = 1.0  # at least, so that the places can be read as they move
SECONDS_A_MOVE = time_limit.SECONDS + 3  # a kernel gives up first, and can say on which line
SECONDS_A_RUN = 60  # of waiting for one bot, beyond LATENCY at each move
LATENCY = 0.1  # seconds, for a school's network and a busy machine


class Author(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


class BotLink:
    """A kernel that has a bot. The host gives it what that kernel sends."""

    def __init__(self, league: "League", who: Callable[[], Author | None], send: Callable[[str], object]) -> None:
        self.league, self.who, self.send = league, who, send
        self.batch, self.closed = 0, False
        self.reply: asyncio.Future[dict[str, Any]] | None = None

    async def ask(self, decision: Decision, seconds: float) -> Trouble:
        if self.closed:
            return "left"
        self.batch, self.reply = self.batch + 1, asyncio.get_running_loop().create_future()
        message = {"batch": self.batch, "run": self.league.started, "kind": decision.kind, "card": decision.card}
        self.send(json.dumps(message | {"view": vars(SentView.of(decision.view))}, separators=(",", ":")))
        try:
            async with asyncio.timeout(seconds):
                reply = await self.reply
            decision.accept(reply["answer"])
        except TimeoutError:
            return "late"
        except (BotError, KeyError):
            return "left" if self.closed else "late" if reply.get("late") else "mistake"
        return ""

    def hear(self, message: dict[str, Any]) -> bool:
        """Whether that was the answer that we were waiting for."""
        if self.reply and not self.reply.done() and message.get("batch") == self.batch:
            self.reply.set_result(message)
            return True
        return False

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self.hear({"batch": self.batch})
            self.league.links.remove(self)
            self.league.announce()


@dataclass
class Entrant:
    score: Score
    link: BotLink
    trouble: Trouble = ""  # since then, a stand-in plays
    waited: float = 0

    async def ask(self, decision: Decision) -> None:
        if not self.trouble:
            began = monotonic()
            self.trouble = await self.link.ask(decision, min(SECONDS_A_MOVE, SECONDS_A_RUN - self.waited))
            self.waited += max(0, monotonic() - began - LATENCY)


def with_house_bots(names: Iterable[str]) -> dict[str, Bot | None]:
    """The kit's own bots fill a table that pupils cannot."""
    players: dict[str, Bot | None] = dict.fromkeys(names)
    while len(players) < SEATS:
        players[unique_name(t("rivals.greedy.name"), players)] = bots.greedy
    return players


class League(Watched):
    """`keep` is given the record whenever it has changed: at the end of a run, and when a pupil is forgotten."""

    def __init__(self, kept: LeagueRecord | None = None, keep: Callable[[LeagueRecord], None] = lambda _: None) -> None:
        super().__init__()
        self.record, self.keep = kept or LeagueRecord(), keep
        self.links: list[BotLink] = []
        self.started = 0  # runs, since the server's start
        self.task: asyncio.Task[None] | None = None  # while it runs
        self.playing: Run | None = None  # until it is in the record
        self.entrants: dict[str, Entrant] = {}  # of the run that was last started, by name
        self.earlier_places: dict[str, int] = {}  # by name, before the last update
        self.final: Game | None = None  # once it has been played

    def connect(self, who: Callable[[], Author | None], send: Callable[[str], object]) -> BotLink:
        self.links.append(BotLink(self, who, send))
        self.announce()
        return self.links[-1]

    def entries(self) -> dict[str, tuple[str, BotLink]]:
        """By pupil's id: their name, and the last bot that they entered."""
        return {pupil.id: (pupil.name, link) for link in self.links if (pupil := link.who())}

    def has_bot(self, pupil_id: str) -> bool:
        return pupil_id in self.entries()

    def runs(self) -> list[Run]:
        """The latest first, with the one in progress."""
        return [*filter(None, [self.playing]), *reversed(self.record.runs)]

    def start(self) -> None:
        from workshop.strategy.engine import Tournament  # NumPy loads only now

        if not (entries := self.entries()):
            raise GameError(t("league.nobody"))
        entrants: dict[str, Entrant] = {}
        for pupil_id, (name, link) in entries.items():
            score = Score(pupil_id, unique_name(name, entrants))
            entrants[score.name] = Entrant(score, link)
        tournament = Tournament(with_house_bots(entrants), ROUNDS, table=SEATS, fresh_deals=True)
        self.stop()
        self.started, self.entrants = self.started + 1, entrants
        self.playing = Run(datetime.now().isoformat(timespec="seconds"), [each.score for each in entrants.values()])
        self.task = asyncio.get_running_loop().create_task(self._play(tournament, self.playing))
        self.announce()

    def stop(self) -> None:
        """Give up the run in progress. The record stays."""
        if self.task:
            self.task.cancel()
        self.task, self.playing, self.entrants, self.final = None, None, {}, None
        self.announce()

    def forget(self, pupil_id: str) -> None:
        """The pupil's figures stay with no name, so that the others' places remain true."""
        if scores := [score for run in self.runs() if (score := run.score_of(pupil_id))]:
            for score in scores:
                score.pupil = score.name = ""
            self.final = self._if_fair(self.final) if self.final else None
            self.keep(self.record)
            self.announce()

    async def _play(self, tournament: "Tournament", run: Run) -> None:
        due = monotonic()
        for batch in tournament.batches(STEP):
            await self._ask(batch)
            if not batch:
                await asyncio.sleep(due - monotonic())
                self._rank(run, tournament.results)
                due = monotonic() + SECONDS_A_STEP
        if finalists := [score.name for score in run.ranked() if score.name][:SEATS]:
            self.final = self._if_fair(await self._play_final(finalists))
        self.record.runs.append(run)
        self.task = self.playing = None
        self.announce()
        self.keep(self.record)

    async def _ask(self, batch: Batch) -> None:
        await asyncio.gather(*(self.entrants[name].ask(decision) for name, decision in batch.items()))

    def _rank(self, run: Run, results: "Results") -> None:
        self.earlier_places = {score.name: score.place for score in run.scores}
        means = {seat: results.mean_heads[seat] for seat, each in enumerate(self.entrants.values()) if not each.trouble}
        for seat, entrant in enumerate(self.entrants.values()):  # the house's bots come last in `results`
            score = entrant.score
            score.trouble, score.place = entrant.trouble, 0
            if seat in means:
                score.rounds, score.mean = results.rounds, means[seat]
                score.place = 1 + sum(other < means[seat] for other in means.values())
        order = sorted(means, key=means.__getitem__)
        close = (place for place, seat in enumerate(order, 1) if not results.beats(order[0], seat))
        run.rounds, run.contenders = results.rounds, max(close, default=0)
        self.announce()

    async def _play_final(self, finalists: list[str]) -> Game:
        """Seats go by name, so that they do not give the places away."""
        players = with_house_bots(sorted(finalists, key=name_key))
        game = Game(*players, rounds=1)
        for seat, bot in enumerate(players.values()):
            game.hand_over(seat, bot)
        while not game.over:
            low_card = min(game.round.revealed, default=0)
            asked = {
                name: Decision("row" if low_card else "card", game.view(name), low_card) for name in game.waiting_for
            }
            await self._ask(asked)
            for name, decision in asked.items():
                if decision.answer is None:
                    decision.ask(bots.random)
                if isinstance(decision.answer, int):
                    game.play(decision.answer, name)
                else:
                    game.take(str(decision.answer), name)
        return game

    def _if_fair(self, final: Game) -> Game | None:
        """A final is not shown if a stand-in played in it, nor if it names a pupil who was erased."""
        finalists = [self.entrants[name] for name in final.people]
        return final if all(each.score.name and not each.trouble for each in finalists) else None
