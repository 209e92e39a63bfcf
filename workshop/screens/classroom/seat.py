"""A shared table, from one seat or from beside it. It is the table of `play()`, with the others elsewhere."""

import json
from collections.abc import Iterable
from functools import partial

from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import BotTurn, Chip, Frame, Scene
from workshop.classroom.sent_view import SentView
from workshop.classroom.shared_table import SharedTable
from workshop.game.board import ROWS
from workshop.game.cards import DECK, draw
from workshop.screens import controls
from workshop.screens.play.hand import Hand
from workshop.screens.play.table import Offers, Table
from workshop.screens.play.tabletop import Tabletop
from workshop.screens.screen import Screen
from workshop.strategy import bots
from workshop.support.locales import t


class Seat(Screen):
    def __init__(
        self, shared: SharedTable, viewer: str | None, leave: Action | None = None, leads: bool = False
    ) -> None:
        """With no `viewer` it shows no hand. One who `leads` can pause, undo, and put a bot in."""
        super().__init__()
        self.shared, self.game, self.viewer, self.leave, self.leads = shared, shared.game, viewer, leave, leads
        self.top = Tabletop(shared.game)
        self.hand = Hand(self.top, lambda: viewer)
        self.table = Table(self, Offers(undo=False, looking_back=leads or bool(viewer), shared=True))
        self.table.automatic, self.table.paused = viewer is None, shared.paused
        self.open(self.table)
        shared.watchers.add(self)

    @property
    def is_asked(self) -> bool:
        return self.viewer in self.game.waiting_for and not self.shared.paused

    def notice(self) -> None:
        self.table.paused = self.shared.paused
        super().notice()

    def toggle_bot(self, seat: int) -> None:
        name = self.game.names[seat]
        self.game.hand_over(name, None if self.game.players[name] else bots.greedy)

    def seats(self, focus: str | None = None) -> Part:
        seats = self.top.seats(focus)
        for index, (name, seat) in enumerate(zip(self.game.names, seats.seats, strict=True)):
            if self.leads and self.shared.seats.get(name):
                key = "room.give_back" if self.game.players[name] else "room.put_a_bot"
                seat.do, seat.confirm = partial(self.toggle_bot, index), t(key, name=name)
        return seats

    def foot(self) -> list[Part]:
        return [self.hand.cards()]

    def choosing(self) -> Scene:
        if self.is_asked:
            return self.hand.scene(self.seats)
        game, names = self.game, self.game.waiting_for
        say = t("room.waiting_for_many", n=len(names)) if len(names) > 4 else t("room.waiting_for", names=names)
        buttons = [controls.confirm_button(t("room.someone_left"))] if self.leads else []
        if game.phase != "draft":
            return Scene(say, [self.top.board()], [self.seats()], self.foot(), buttons)
        grid = draw.grid(DECK, dict.fromkeys(sum(game.round.hands, ()), "dim"))
        return Scene(say, [grid], [self.seats() if self.leads else self.top.picks()], buttons=buttons)

    def open_hand(self) -> list[Chip]:
        """The leader's cards, with the one just chosen still among them."""
        name, current = self.shared.open_seat, self.game.round
        if name is None or self.viewer in (None, name) or current.phase != "choose" or self.table.playback:
            return []
        seat = self.game.names.index(name)
        cards = sorted(filter(None, [*current.hand(seat), current.chosen[seat]]))
        return [Chip(text=t("screens.picks", name=name, cards=cards))]

    def tools(self) -> Iterable[Part]:
        if self.leads:
            yield controls.tool(t("room.pause"), self.shared.toggle_pause, on=self.shared.paused)
            yield controls.icon_tool(t("screens.undo"), self.game.undo if self.game.past else None, "undo")
        if self.leave:
            yield (controls.icon_tool if self.leads else controls.tool)(t("screens.close"), self.leave, "close")

    def frame(self) -> Frame:
        return Frame(strip=self.open_hand(), tools=[] if self.table.child else list(self.tools()))

    def for_a_bot(self) -> BotTurn | None:
        if self.viewer is None or not self.is_asked:
            return None
        view = self.game.view(self.viewer)
        moves: dict[str, list[Action]] = {
            "draft": [partial(self.game.pick, card) for card in view.pool],
            "take": [partial(self.game.take, row) for row in ROWS],
            "choose": [partial(self.hand.play, card) for card in view.hand],
        }
        return BotTurn(json.dumps(vars(SentView.of(view))), moves[self.game.phase])
