"""Pupils' own bots at the tables."""

import asyncio
from collections.abc import Callable

from workshop.game.game import Game
from workshop.school import bot_link
from workshop.school.bot_link import BotLink, carry_out, decision_at
from workshop.school.league import League
from workshop.school.pupil import Pupil
from workshop.school.shared_table import SharedTable


class TableBots:
    """Whenever a table waits for a pupil who lets their bot play, it asks that pupil's kernel."""

    def __init__(self, league: League, running_tables: Callable[[], list[SharedTable]]) -> None:
        self.league = league
        self.running_tables = running_tables
        self.thinking: dict[Pupil, asyncio.Task[None]] = {}

    def notice(self) -> None:
        for table in self.running_tables():
            for author in table.authors:
                link = self.league.link_of(author.id)
                if link and author not in self.thinking and self._is_due(table, author):
                    self.thinking[author] = asyncio.create_task(self._play(table, author, link))

    def _is_due(self, table: SharedTable, author: Pupil) -> bool:
        return table in self.running_tables() and author in table.authors and table.seat_of(author) in table.awaited

    async def _play(self, table: SharedTable, author: Pupil, link: BotLink) -> None:
        try:
            if self._is_due(table, author):
                await self._move(table, author, link)
        finally:
            del self.thinking[author]
        self.notice()

    async def _move(self, table: SharedTable, author: Pupil, link: BotLink) -> None:
        """A stand-in replaces a bot that fails, and the seat's name says so."""
        game = table.game
        seat = table.seat_of(author)
        assert isinstance(game, Game) and seat is not None
        asked_at = game.decision
        decision = decision_at(game, seat)
        trouble = await link.ask(decision, bot_link.SECONDS_A_MOVE)
        if game.decision != asked_at or not self._is_due(table, author):
            return
        if trouble == "left":
            table.use_own_bot(author, False)
        elif trouble:
            table.hand_over(seat, to_bot=True)
        else:
            carry_out(decision, game, seat)
