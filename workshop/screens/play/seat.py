"""A shared table, from one device or from beside it. It is the table of `play()`, with the others elsewhere."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Chip, Frame, Scene
from workshop.game.game import Game
from workshop.game.junior import Junior
from workshop.school.pupil import Pupil
from workshop.school.shared_table import SharedTable
from workshop.screens import controls
from workshop.screens.play.draft import deck_grid
from workshop.screens.play.junior import JuniorTable
from workshop.screens.play.one_device import OneDevice
from workshop.screens.play.puzzles import Send
from workshop.screens.play.sheet import labels_of, round_scene
from workshop.screens.play.table import CardTable, Offers
from workshop.screens.screen import Screen
from workshop.support.locales import t

MOST_NAMES_AWAITED = 4  # more are only counted


class Seat(Screen):
    table: CardTable | JuniorTable

    def __init__(
        self, shared: SharedTable, pupils: Sequence[Pupil], leave: Action | None, leads: bool, sheets_read: int
    ) -> None:
        super().__init__()
        self.shared = shared
        self.pupils = pupils
        self.leave = leave
        self.leads = leads
        self.sheets_read = shared.game.rounds_over if sheets_read < 0 else sheets_read

    @property
    def seats(self) -> list[int]:
        """Those of this device, even while a bot stands in."""
        found = [*map(self.shared.seat_of, self.pupils), self.shared.open_seat if self.leads else None]
        return sorted({seat for seat in found if seat is not None})

    @property
    def held(self) -> list[int]:
        return [seat for seat in self.seats if not self.shared.is_bot(seat)]

    @property
    def is_awaited(self) -> bool:
        return bool(set(self.held) & set(self.shared.awaited))

    def waiting(self) -> str:
        """Why this device cannot move now; nothing if it can."""
        shared = self.shared
        if shared.paused:
            return t("room.paused")
        if self.is_awaited:
            return ""
        labels = labels_of(shared.game)
        names = [t("room.the_leader") if seat == shared.open_seat else labels[seat] for seat in shared.awaited]
        if len(names) > MOST_NAMES_AWAITED:
            return t("room.waiting_for_many", n=len(names))
        return t("room.waiting_for", names=names)

    def notice(self) -> None:
        game = self.shared.game
        if self.acting:
            self.sheets_read = game.rounds_over
        else:  # an undo may have taken a finished round back
            self.sheets_read = min(self.sheets_read, game.rounds_over)
        if self.seats and not self.held and not game.over:
            self.close_child()
        else:
            self.open(self.table)
        super().notice()

    def take_back(self) -> None:
        for seat in set(self.seats) - set(self.held):
            self.shared.hand_over(seat, to_bot=False)
        self.table.playback.stop()

    def scene(self) -> Scene:
        again = controls.primary(t("room.take_back"), self.take_back, "play")
        return Scene(
            t("room.bot_played"), [parts.Poster(t("room.welcome_back"))], buttons=[again], title=t("room.my_table")
        )

    def strip(self) -> list[Chip]:
        return [Chip(True, t("room.next_round_is_yours"))] if self.pupils and not self.seats else []

    def tools(self) -> Iterable[Part]:
        shared = self.shared
        replaced = [pupil.name for seat in self.seats if shared.is_bot(seat) for pupil in shared.seats[seat]]
        if self.child and replaced:
            yield controls.tool(t("room.give_back", names=replaced), None if shared.game.over else self.take_back)
        if self.leads:
            yield controls.tool(t("room.pause"), shared.toggle_pause, on=shared.paused)
            yield controls.icon_tool(t("screens.undo"), shared.game.undo if shared.game.can_undo else None, "undo")
        if self.leave and self.leads:
            yield controls.icon_tool(t("screens.close"), self.leave, "close")
        elif self.leave:
            yield controls.tool(t("screens.close"), self.leave, "close")

    def frame(self) -> Frame:
        tools = [] if self.table.child else list(self.tools())
        return Frame(strip=self.strip() if self.child else [], tools=tools)


class SharedDevice(OneDevice):
    """It holds only some of the seats, and so has others to wait for."""

    def __init__(self, game: Game, seat: "CardSeat") -> None:
        super().__init__(game)
        self.seat = seat
        self.shared = seat.shared

    @property
    def held(self) -> Sequence[int]:
        return self.seat.held

    def toggle_bot(self, seat: int) -> None:
        self.shared.hand_over(seat, to_bot=not self.shared.is_bot(seat))

    def read_sheet(self) -> None:
        self.seat.sheets_read = self.game.rounds_over

    def seats(self, focus: int | None = None) -> parts.Seats:
        drawn = super().seats(focus)
        for index, (pupils, seat) in enumerate(zip(self.shared.seats, drawn.seats, strict=True)):
            if self.seat.leads and pupils:
                key = "room.give_back" if self.shared.is_bot(index) else "room.put_a_bot"
                seat.do = partial(self.toggle_bot, index)
                seat.confirm = t(key, names=[pupil.name for pupil in pupils])
        return drawn

    def choosing(self) -> Scene:
        game = self.game
        leads = self.seat.leads
        if self.held and self.seat.sheets_read < game.rounds_over:  # another has dealt the next round already
            return round_scene(game, self.read_sheet, game.rounds_over)
        if not (waiting := self.seat.waiting()):
            return super().choosing()
        buttons = [controls.confirm_button(t("room.someone_left"))] if leads else []
        if game.phase != "draft":
            return Scene(waiting, [self.top.board()], [self.seats()], self.foot(), buttons)
        grid = deck_grid(game.round, self.held)
        return Scene(waiting, [grid], [self.seats() if leads else self.top.picks()], buttons=buttons)


class CardSeat(Seat):
    table: CardTable

    def set_table(self, game: Game, has_bot: Callable[[], bool], send: Send | None) -> None:
        self.game = game
        self.has_bot = has_bot
        self.device = SharedDevice(game, self)
        offers = Offers(
            undo=False, shared=True, automatic=not self.seats, export=not self.pupils, leads=self.leads, send=send
        )
        self.table = CardTable(self.device, offers)
        self.stop_own_bot()  # a pupil must ask for it again on each page that she opens

    @property
    def author(self) -> Pupil | None:
        """The pupil of this device whose own bot has their seat."""
        return next((pupil for pupil in self.pupils if pupil in self.shared.authors), None)

    def let_bot_play(self) -> None:
        player = next(pupil for pupil in self.pupils if self.shared.seat_of(pupil) in self.held)
        self.shared.use_own_bot(player, True)

    def stop_own_bot(self) -> None:
        if self.author:
            self.shared.use_own_bot(self.author, False)

    def waiting(self) -> str:
        is_for_bot = self.author and self.shared.seat_of(self.author) == self.device.asked
        return super().waiting() or (t("screens.own_bot_plays") if is_for_bot else "")

    def notice(self) -> None:
        self.table.paused = self.shared.paused
        if not self.has_bot():
            self.stop_own_bot()
        super().notice()

    def tools(self) -> Iterable[Part]:
        if self.has_bot() and self.held and self.pupils and not self.game.over:
            if self.author:
                yield controls.tool(t("room.take_back"), self.stop_own_bot, "person")
            else:
                yield controls.tool(t("screens.let_bot_play"), self.let_bot_play, "robot")
        yield from super().tools()

    def strip(self) -> list[Chip]:
        """The leader's cards, with the one just chosen still among them."""
        seat = self.shared.open_seat
        current = self.game.round
        is_choosing = current.phase == "choose" and not self.table.playback
        if seat is None or not (is_choosing and self.pupils and self.seats):
            return super().strip()
        cards = sorted(filter(None, [*current.hand(seat), current.chosen[seat]]))
        return [Chip(text=t("screens.picks", name=self.game.names[seat], cards=cards))]


def seat_at(
    shared: SharedTable,
    pupils: Sequence[Pupil],
    leave: Action | None = None,
    leads: bool = False,
    sheets_read: int = -1,
    has_bot: Callable[[], bool] = bool,
    send: Send | None = None,
) -> Seat:
    """For the `pupils` who hold a device. One who `leads` has the open seat, and can pause and undo.

    `has_bot` says whether the device has a bot of its pupil's to offer, and `send` gives a puzzle to the tablets.
    `sheets_read` is the number of rounds whose scores they have seen; by default, all that are over.
    """
    seat: Seat
    if isinstance(shared.game, Junior):
        seat = Seat(shared, pupils, leave, leads, sheets_read)
        seat.table = JuniorTable(shared.game, waiting=seat.waiting, held=lambda: seat.held)
    else:
        seat = CardSeat(shared, pupils, leave, leads, sheets_read)
        seat.set_table(shared.game, has_bot, send)
    shared.watchers.add(seat)
    seat.notice()
    return seat
