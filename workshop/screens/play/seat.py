"""A shared table, from one seat or from beside it. It is the table of `play()`, with the others elsewhere."""

import json
from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import BotTurn, Chip, Frame, Scene
from workshop.game.board import ROWS
from workshop.game.cards import DECK, draw
from workshop.game.game import Game
from workshop.game.junior import MOST_PLAYERS, Junior
from workshop.school.records import Pupil
from workshop.school.sent_view import SentView
from workshop.school.shared_table import SharedTable
from workshop.screens import controls
from workshop.screens.play.hand import Hand
from workshop.screens.play.junior import JuniorTable
from workshop.screens.play.sheet import label_of, sheet_scene
from workshop.screens.play.table import Offers, Table
from workshop.screens.play.tabletop import Tabletop
from workshop.screens.screen import Screen
from workshop.support.locales import speaking, t
from workshop.support.naming import about


class Seat(Screen):
    table: "Table | SharedStables"

    def __init__(self, shared: SharedTable, pupil: Pupil | None, leave: Action | None, leads: bool, read: int) -> None:
        """One who `leads` has the open seat, and can pause and undo. With no seat, no hand is shown."""
        super().__init__()
        self.shared, self.pupil, self.leave, self.leads = shared, pupil, leave, leads
        self.sheets_read, self.names = read, shared.game.names
        shared.watchers.add(self)

    @property
    def seat(self) -> int | None:
        return self.shared.seat_of(self.pupil) if self.pupil else self.shared.open_seat if self.leads else None

    @property
    def viewer(self) -> str | None:
        return None if self.seat is None else self.shared.game.names[self.seat]

    @property
    def is_asked(self) -> bool:
        return self.seat in self.shared.awaited and not self.shared.paused

    def notice(self) -> None:
        shared, seat = self.shared, self.seat
        self.table.paused = shared.paused
        if self.names != shared.game.names:  # looking back knows the players by their names
            self.names = shared.game.names
            self.table.close_child()
        self.sheets_read = shared.rounds_over if self.acting else min(self.sheets_read, shared.rounds_over)
        if seat is not None and shared.is_bot(seat) and not shared.game.over:
            self.close_child()
        else:
            self.open(self.table)
        super().notice()

    def take_back(self) -> None:
        assert self.seat is not None
        self.shared.hand_over(self.seat, to_bot=False)
        self.table.playback.stop()

    def scene(self) -> Scene:
        again = controls.primary(t("room.take_back"), self.take_back, "play")
        return Scene(
            t("room.bot_played"), [parts.Poster(t("room.welcome_back"))], buttons=[again], title=t("room.my_table")
        )

    def waiting(self) -> str:
        game = self.shared.game
        names = [
            t("room.the_leader") if seat == self.shared.open_seat else label_of(game, game.names[seat])
            for seat in self.shared.awaited
        ]
        return t("room.waiting_for_many", n=len(names)) if len(names) > 4 else t("room.waiting_for", names=names)

    def strip(self) -> list[Chip]:
        return [Chip(True, t("room.next_round_is_yours"))] if self.pupil and self.seat is None else []

    def tools(self) -> Iterable[Part]:
        game = self.shared.game
        if self.leads:
            yield controls.tool(t("room.pause"), self.shared.toggle_pause, on=self.shared.paused)
            done = game.past if isinstance(game, Game) else game.moves
            yield controls.icon_tool(t("screens.undo"), game.undo if done else None, "undo")
        if self.leave:
            yield (controls.icon_tool if self.leads else controls.tool)(t("screens.close"), self.leave, "close")

    def frame(self) -> Frame:
        return Frame(strip=self.strip() if self.child else [], tools=[] if self.table.child else list(self.tools()))


class CardSeat(Seat):
    def lay(self, game: Game) -> None:
        self.game, self.top = game, Tabletop(game)
        self.hand = Hand(self.top, lambda: self.viewer)
        self.table = Table(self, Offers(undo=False, looking_back=self.leads or bool(self.pupil), shared=True))
        self.table.automatic = self.seat is None

    def toggle_bot(self, seat: int) -> None:
        self.shared.hand_over(seat, to_bot=not self.shared.is_bot(seat))

    def read_sheet(self) -> None:
        self.sheets_read = self.shared.rounds_over

    def seats(self, focus: str | None = None) -> Part:
        seats = self.top.seats(focus)
        for index, (pupils, seat) in enumerate(zip(self.shared.seats, seats.seats, strict=True)):
            if self.leads and pupils:
                key = "room.give_back" if self.shared.is_bot(index) else "room.put_a_bot"
                seat.do, seat.confirm = partial(self.toggle_bot, index), t(key, names=pupils)
        return seats

    def foot(self) -> list[Part]:
        return [self.hand.cards()]

    def last_sheet(self) -> Scene:
        """Another has dealt the next round: this viewer still gets to read the scores."""
        before = copy(self.game)
        before.sheet = before.sheet[:-1]
        onward = controls.next_button(self.read_sheet, t("screens.next_round"))
        return replace(sheet_scene(before, [onward]), say=t("screens.round_over"))

    def choosing(self) -> Scene:
        if self.viewer and self.sheets_read < self.shared.rounds_over:
            return self.last_sheet()
        if self.is_asked:
            return self.hand.scene(self.seats)
        buttons = [controls.confirm_button(t("room.someone_left"))] if self.leads else []
        if self.game.phase != "draft":
            return Scene(self.waiting(), [self.top.board()], [self.seats()], self.foot(), buttons)
        grid = draw.grid(DECK, dict.fromkeys(sum(self.game.round.hands, ()), "dim"))
        return Scene(self.waiting(), [grid], [self.seats() if self.leads else self.top.picks()], buttons=buttons)

    def strip(self) -> list[Chip]:
        """The leader's cards, with the one just chosen still among them."""
        seat, current = self.shared.open_seat, self.game.round
        if seat is None or self.seat in (None, seat) or current.phase != "choose" or self.table.playback:
            return super().strip()
        cards = sorted(filter(None, [*current.hand(seat), current.chosen[seat]]))
        return [Chip(text=t("screens.picks", name=self.game.names[seat], cards=cards))]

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


class SharedStables(JuniorTable):
    """Every move is shown on every screen, and only the player whose turn it is can tap a stable."""

    def __init__(self, game: Junior, seat: Seat) -> None:
        super().__init__(game, None, str)
        self.seat, self.shown, self.paused = seat, len(game.moves), False

    def decision(self) -> str:
        return f"{id(self.playback.steps):x}" if self.playback else super().decision()

    def place(self, row: str) -> None:
        self.game.place(row)

    def notice(self) -> None:
        first, self.shown = self.shown, len(self.game.moves)
        if first != self.shown:
            with speaking(self.language):
                self.playback.start([self.telling(number) for number in range(first, self.shown)][-MOST_PLAYERS:])
        Screen.notice(self)

    def telling(self, number: int) -> Scene:
        move, name = self.game.moves[number], label_of(self.game, self.game.player_of(number))
        say = about(name, "junior.completes" if move.taken else "room.places")
        return self.table(number, say, move.row, "good" if move.taken else "plain")

    def scene(self) -> Scene:
        scene = super().scene()
        if self.playback or self.game.over or self.seat.is_asked:
            return scene
        for row in (row for part in scene.main if isinstance(part, parts.Stables) for row in part.rows):
            row.do = None
        return replace(scene, say=t("room.paused") if self.paused else self.seat.waiting(), buttons=[], tone="plain")

    def frame(self) -> Frame:
        return replace(super().frame(), tools=[])


def seat_at(
    shared: SharedTable, pupil: Pupil | None, leave: Action | None = None, leads: bool = False, sheets_read: int = -1
) -> Seat:
    arguments = (shared, pupil, leave, leads, shared.rounds_over if sheets_read < 0 else sheets_read)
    if isinstance(shared.game, Junior):
        seat = Seat(*arguments)
        seat.table = SharedStables(shared.game, seat)
    else:
        seat = CardSeat(*arguments)
        seat.lay(shared.game)
    seat.notice()
    return seat
