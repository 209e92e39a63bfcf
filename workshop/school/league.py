"""The class league: a tournament of the pupils' bots, then a final of one round."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from time import monotonic
from typing import TYPE_CHECKING

from workshop.game.game import Game
from workshop.game.view import Bot
from workshop.school import bot_link
from workshop.school.bot_link import BotLink, carry_out, decision_at
from workshop.school.league_record import LeagueRecord, Run, Score, Trouble
from workshop.strategy import bots
from workshop.strategy.decisions import Batch, Decision
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.names import name_key, unique_name
from workshop.support.watched import Watched

if TYPE_CHECKING:
    from workshop.strategy.engine import Tournament
    from workshop.strategy.results import Results

ROUNDS = 200
SEATS = 4
ROUNDS_A_STEP = 20  # between two updates of the places
SECONDS_A_STEP = 1.0  # at least, so that the places can be read as they move
SECONDS_A_RUN = 60  # of waiting for one bot, beyond LATENCY at each move
LATENCY = 0.1  # seconds, for a school's network and a busy machine


@dataclass
class Entrant:
    score: Score
    link: BotLink
    trouble: Trouble = ""  # once there is any, a stand-in plays
    seconds_waited: float = 0

    async def ask(self, decision: Decision) -> None:
        if self.trouble:
            return
        began = monotonic()
        seconds = min(bot_link.SECONDS_A_MOVE, SECONDS_A_RUN - self.seconds_waited)
        self.trouble = await self.link.ask(decision, seconds)
        self.seconds_waited += max(0, monotonic() - began - LATENCY)


def with_house_bots(names: Iterable[str]) -> dict[str, Bot | None]:
    """The kit's own bots fill a table that pupils cannot."""
    players: dict[str, Bot | None] = dict.fromkeys(names)
    while len(players) < SEATS:
        players[unique_name(t("rivals.greedy.name"), players)] = bots.greedy
    return players


class League(Watched):
    def __init__(self, save: Callable[[LeagueRecord], None]) -> None:
        """`save` is given the record at the end of a run, and when a name is removed from it."""
        super().__init__()
        self.save = save
        self.record = LeagueRecord()
        self.links: list[BotLink] = []
        self.runs_started = 0  # since the server's start
        self.task: asyncio.Task[None] | None = None  # while it runs
        self.playing: Run | None = None  # until it is in the record
        self.entrants: dict[str, Entrant] = {}  # of the run that was last started, by name
        self.earlier_places: dict[str, int] = {}  # by name, before the last update
        self.final: Game | None = None  # once it has been played

    def enter(self, link: BotLink) -> None:
        self.links.append(link)
        self.announce()

    def withdraw(self, link: BotLink) -> None:
        link.close()
        self.links.remove(link)
        self.announce()

    def entries(self) -> dict[str, BotLink]:
        """The last bot that each pupil has entered, by the pupil's id."""
        return {link.author.id: link for link in self.links}

    def link_of(self, pupil_id: str) -> BotLink | None:
        return self.entries().get(pupil_id)

    def has_bot(self, pupil_id: str) -> bool:
        return pupil_id in self.entries()

    def runs(self) -> list[Run]:
        """The latest first, with the one in progress."""
        finished = self.record.runs[::-1]
        return [self.playing, *finished] if self.playing else finished

    def start(self) -> None:
        from workshop.strategy.engine import Tournament  # NumPy loads only now

        if not self.links:
            raise GameError(t("league.nobody"))
        entrants: dict[str, Entrant] = {}
        for pupil_id, link in self.entries().items():
            score = Score(pupil_id, unique_name(link.author.name, entrants))
            entrants[score.name] = Entrant(score, link)
        tournament = Tournament(with_house_bots(entrants), ROUNDS, table=SEATS, fresh_deals=True)
        self.stop()
        self.runs_started += 1
        self.entrants = entrants
        self.playing = Run(datetime.now().isoformat(timespec="seconds"), [each.score for each in entrants.values()])
        self.task = asyncio.create_task(self._play(tournament, self.playing))
        self.announce()

    def stop(self) -> None:
        """Give up the run in progress. The record stays."""
        if self.task:
            self.task.cancel()
        self.task = None
        self.playing = None
        self.entrants = {}
        self.final = None
        self.announce()

    def remove_name(self, pupil_id: str) -> None:
        """The pupil's figures stay with no name, so that the others' places remain true."""
        scores = [score for run in self.runs() if (score := run.score_of(pupil_id))]
        if not scores:
            return
        for score in scores:
            score.pupil = ""
            score.name = ""
        if self.final and not self._can_be_shown(self.final):
            self.final = None
        self.save(self.record)
        self.announce()

    async def _play(self, tournament: "Tournament", run: Run) -> None:
        next_update = monotonic()
        for batch in tournament.batches(ROUNDS_A_STEP):
            if batch:
                await self._ask(batch)
            else:  # a step is over
                await asyncio.sleep(next_update - monotonic())
                self._rank(run, tournament.results)
                next_update = monotonic() + SECONDS_A_STEP
        finalists = [score.name for score in run.ranked() if score.name][:SEATS]
        if finalists:
            final = await self._play_final(finalists)
            self.final = final if self._can_be_shown(final) else None
        self.record.runs.append(run)
        self.task = None
        self.playing = None
        self.announce()
        self.save(self.record)

    async def _ask(self, batch: Batch) -> None:
        await asyncio.gather(*(self.entrants[name].ask(decision) for name, decision in batch.items()))

    def _rank(self, run: Run, results: "Results") -> None:
        self.earlier_places = {score.name: score.place for score in run.scores}
        entrants = list(enumerate(self.entrants.values()))  # the house's bots come after them in `results`
        means = {seat: results.mean_heads[seat] for seat, entrant in entrants if not entrant.trouble}
        for seat, entrant in entrants:
            score = entrant.score
            score.trouble = entrant.trouble
            score.place = 0
            if seat in means:
                score.rounds = results.rounds
                score.mean = means[seat]
                score.place = 1 + sum(other < means[seat] for other in means.values())
        order = sorted(means, key=means.__getitem__)
        places_not_beaten = (place for place, seat in enumerate(order, 1) if not results.beats(order[0], seat))
        run.rounds = results.rounds
        run.contenders = max(places_not_beaten, default=0)
        self.announce()

    async def _play_final(self, finalists: list[str]) -> Game:
        """Seats go by name, so that they do not give the places away."""
        players = with_house_bots(sorted(finalists, key=name_key))
        game = Game(*players, rounds=1)
        for seat, bot in enumerate(players.values()):
            game.hand_over(seat, bot)
        while not game.over:
            decisions = {seat: decision_at(game, seat) for seat in game.awaited}
            await self._ask({game.names[seat]: decision for seat, decision in decisions.items()})
            for seat, decision in decisions.items():
                if decision.answer is None:
                    decision.ask(bots.random)
                carry_out(decision, game, seat)
        return game

    def _can_be_shown(self, final: Game) -> bool:
        """Not if a stand-in played in it, nor if it names a pupil who was erased."""
        finalists = [self.entrants[name] for name in final.people]
        return all(finalist.score.name and not finalist.trouble for finalist in finalists)
