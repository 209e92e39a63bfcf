"""A shared table, from one seat or from beside it. It is the screen of `play()`, with the others elsewhere."""

from dataclasses import replace
from functools import partial

from workshop.classroom.room import SharedTable
from workshop.game.board import ROWS
from workshop.game.drawing import Part, board_part
from workshop.screens import parts
from workshop.screens.play.hand import Play
from workshop.screens.screen import Scene, Screen
from workshop.screens.turns import seats_part
from workshop.support.locales import t


class Seat(Play):
    saves_itself = False  # the room stores it

    def __init__(self, table: SharedTable, name: str | None) -> None:
        """With no name, it shows no hand."""
        super().__init__(table.game)
        self.table, self.name = table, name
        self.automatic = name is None
        table.watchers.add(self)

    @property
    def viewer(self) -> str | None:
        return self.name

    @property
    def is_asked(self) -> bool:
        return self.name in self.game.waiting_for and not self.table.paused

    def notice(self) -> None:
        """Whoever ends a turn, every seat is told it card by card."""
        if self.told[0] != self.game.undone:
            self.steps = []
        self.tell_new_turn()
        Screen.notice(self)

    def decision(self) -> str:
        """While a turn is being told, the others' moves do not make "next" stale."""
        return f"{id(self.steps):x}" if self.is_telling else self.game.decision

    def tools(self) -> list[Part]:
        return [tool for tool in super().tools() if tool["icon"] != "undo"]

    def waiting(self) -> Scene:
        game, say = self.game, t("room.waiting_for", names=self.game.waiting_for[:4])
        say = t("room.waiting_for_many", n=len(game.waiting_for)) if len(game.waiting_for) > 4 else say
        if game.phase == "draft":
            grid = parts.grid(dict.fromkeys(sum(game.round.hands, ()), "dim"))
            return Scene(say, [grid], [parts.group(self.picks(), "column list")])
        seats = self.seats(None)
        if game.phase == "take":
            seats = seats_part(dict(zip(self.labels, game.round.revealed, strict=True)), self.scores)
        return Scene(say, [board_part(game.board or ())], [seats], self.in_hand())

    def choosing(self) -> Scene:
        return super().choosing() if self.is_asked else self.waiting()

    def taking(self) -> Scene:
        return super().taking() if self.is_asked else self.waiting()

    def open_hand(self) -> list[Part]:
        """The leader's cards, with the one just chosen still among them."""
        name, current = self.table.open_seat, self.game.round
        if name is None or self.name in (None, name) or current.phase != "choose" or self.is_telling:
            return []
        seat = self.game.names.index(name)
        cards = sorted(filter(None, [*current.hand(seat), current.chosen[seat]]))
        return [{"text": t("screens.picks", name=name, cards=cards)}]

    def frame(self, scene: Scene) -> Scene:
        if self.table.paused:
            scene = replace(scene, say=t("room.paused"), tone="ask", buttons=[], auto=None) if not self.child else scene
        return replace(scene, strip=[*scene.strip, *self.open_hand()])

    def for_a_bot(self) -> Part | None:
        """What a pupil's own bot needs, in the pupil's kernel: the view, and the moves open to it."""
        if self.name is None or not self.is_asked:
            return None
        view, phase = self.game.view(self.name), self.game.phase
        moves = {
            "draft": [partial(self.pick, card) for card in view.pool],
            "take": [partial(self.take, row) for row in ROWS],
            "choose": [partial(self.play, card) for card in view.hand],
        }[phase]
        known = {key: getattr(view, key) for key in ("me", "hand", "scores", "history", "seen", "pool", "picks")}
        sizes = {"deck": len(view.deck), "hand_size": view.hand_size}
        return {"phase": phase, "view": known | sizes | {"board": view.board and view.board.rows}, "moves": moves}
