"""The class league. Each bot stays in its author's kernel: views go out in batches, and cards come back."""

import asyncio
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import count
from time import monotonic
from typing import TYPE_CHECKING, Any, Literal, Protocol

from workshop.game.game import Game
from workshop.game.setup import LONGEST_NAME, bot_name, name_key
from workshop.game.view import Bot, BotError
from workshop.school.bot_messages import SECONDS_TO_ANSWER, packed
from workshop.strategy import bots
from workshop.strategy.decisions import Batch, Decision
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.watched import Watched

if TYPE_CHECKING:
    from workshop.strategy.engine import Tournament
    from workshop.strategy.results import Results

ROUNDS, STEP, SEATS = 200, 20, 4  # STEP rounds are played between two updates of the places
MOST_PLACES = 8
SECONDS_A_STEP = 1.0  # at least, so that the places can be read as they move
SECONDS_A_BATCH = SECONDS_TO_ANSWER + 3  # a kernel gives up first, and can say on which line
SECONDS_A_RUN = 60  # of waiting for one bot
Trouble = Literal["", "mistake", "late", "left"]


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

    async def ask(self, decisions: list[Decision], seconds: float) -> Trouble:
        if self.closed:
            return "left"
        self.batch, self.reply = self.batch + 1, asyncio.get_running_loop().create_future()
        message = {"batch": self.batch, "run": self.league.runs, "decisions": list(map(packed, decisions))}
        self.send(json.dumps(message, separators=(",", ":")))
        try:
            reply = await asyncio.wait_for(self.reply, seconds)
            for decision, answer in zip(decisions, reply["answers"], strict=True):
                decision.accept(answer)
        except TimeoutError:
            return "late"
        except (BotError, KeyError, TypeError, ValueError):
            return "left" if self.closed else "late" if reply.get("late") else "mistake"
        return ""

    def hear(self, message: dict[str, Any]) -> None:
        if self.reply and not self.reply.done() and message.get("batch") == self.batch:
            self.reply.set_result(message)

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self.hear({"batch": self.batch})
            self.league.links.remove(self)
            self.league.announce()


@dataclass
class Entrant:
    id: str  # the pupil's
    name: str  # in the league, where no two are the same
    link: BotLink
    trouble: Trouble = ""  # since then, a stand-in plays
    waited: float = 0
    mean: float | None = None  # heads a round
    earlier_mean: float | None = None  # in the pupil's run before this one
    place: int = 0  # 0 unless it is among those shown
    climbed: int = 0  # places, at the last update

    async def ask(self, decisions: list[Decision]) -> None:
        if not self.trouble:
            began = monotonic()
            self.trouble = await self.link.ask(decisions, min(SECONDS_A_BATCH, SECONDS_A_RUN - self.waited))
            self.waited += monotonic() - began


def with_house_bots(names: Iterable[str]) -> dict[str, Bot | None]:
    """The kit's own bots fill a table that pupils cannot."""
    players: dict[str, Bot | None] = dict.fromkeys(names)
    taken = set(map(name_key, players))
    return players | {bot_name(bots.greedy, taken): bots.greedy for _ in range(SEATS - len(players))}


class League(Watched):
    """It lives in memory: a run takes seconds, and can be started again."""

    def __init__(self) -> None:
        super().__init__()
        self.links: list[BotLink] = []
        self.runs = 0
        self.task: asyncio.Task[None] | None = None  # while it runs
        self.entrants: dict[str, Entrant] = {}  # of the last run, by name
        self.ranked: list[Entrant] = []  # best first, less those who have a stand-in
        self.results: Results | None = None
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

    def entrant(self, pupil_id: str) -> Entrant | None:
        return next((entrant for entrant in self.entrants.values() if entrant.id == pupil_id), None)

    @property
    def rounds(self) -> int:
        return self.results.rounds if self.results else 0

    def top(self) -> list[Entrant]:
        """Never more than the upper half, so that nobody is shown last."""
        return self.ranked[: min(MOST_PLACES, max(1, len(self.entrants) // 2))]

    def contenders(self) -> int:
        """How far down the places one finds a bot that the first has not beaten beyond luck."""
        assert self.results
        first, *_ = order = [self.results.names.index(entrant.name) for entrant in self.ranked]
        return max(place for place, bot in enumerate(order, 1) if not self.results.beats(first, bot))

    def start(self) -> None:
        from workshop.strategy.engine import Tournament  # NumPy loads only now

        if not (entries := self.entries()):
            raise GameError(t("league.nobody"))
        entrants: dict[str, Entrant] = {}
        for pupil_id, (name, link) in entries.items():
            labels = (f"{name[: LONGEST_NAME - 4]} {n}" if n > 1 else name for n in count(1))
            label = next(label for label in labels if name_key(label) not in map(name_key, entrants))
            before = self.entrant(pupil_id) if self.rounds == ROUNDS else None
            earlier = before.mean if before and not before.trouble else None
            entrants[label] = Entrant(pupil_id, label, link, earlier_mean=earlier)
        run = Tournament(with_house_bots(entrants), ROUNDS, table=SEATS, fresh_deals=True)
        self.stop()
        self.runs, self.entrants = self.runs + 1, entrants
        self.task = asyncio.get_running_loop().create_task(self._run(run))
        self.announce()

    def stop(self) -> None:
        """And forget the results."""
        if self.task:
            self.task.cancel()
        self.task, self.entrants, self.ranked, self.results, self.final = None, {}, [], None, None
        self.announce()

    async def _run(self, run: "Tournament") -> None:
        due = monotonic()
        for batch in run.batches(STEP):
            await self._ask(batch)
            if not batch:
                await asyncio.sleep(due - monotonic())
                self._rank(run.results)
                due = monotonic() + SECONDS_A_STEP
        self.final = await self._play_final() if self.ranked else None
        self.task = None
        self.announce()

    async def _ask(self, batch: Batch) -> None:
        await asyncio.gather(*(self.entrants[name].ask(decisions) for name, decisions in batch.items()))

    def _rank(self, results: "Results") -> None:
        before, self.results = [entrant.name for entrant in self.ranked], results
        for entrant, mean in zip(self.entrants.values(), results.mean_heads, strict=False):  # the house's come last
            entrant.mean, entrant.place = mean, 0
        entrants = (self.entrants[name] for name in results.ranking if name in self.entrants)
        self.ranked = [entrant for entrant in entrants if not entrant.trouble]
        for index, entrant in enumerate(self.top()):
            entrant.place = 1 + [other.mean for other in self.ranked].index(entrant.mean)
            entrant.climbed = before.index(entrant.name) - index if before else 0
        self.announce()

    async def _play_final(self) -> Game:
        """Seats go by name, so that they do not give the places away."""
        players = with_house_bots(sorted((entrant.name for entrant in self.ranked[:SEATS]), key=name_key))
        game = Game(*(bot or name for name, bot in players.items()), rounds=1)
        while not game.over:
            low_card = min(game.round.revealed, default=0)
            asked = {
                name: Decision("row" if low_card else "card", game.view(name), low_card) for name in game.waiting_for
            }
            await self._ask({name: [decision] for name, decision in asked.items()})
            for name, decision in asked.items():
                if decision.answer is None:
                    decision.ask(bots.random)
                if isinstance(decision.answer, int):
                    game.play(decision.answer, name)
                else:
                    game.take(str(decision.answer), name)
        return game
