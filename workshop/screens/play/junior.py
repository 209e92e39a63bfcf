"""The junior game, for a child who cannot read: colours, shapes and animals say it all."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count

from sqp_widgets import parts
from sqp_widgets.parts import Action
from sqp_widgets.scene import Frame, Scene, Tone
from workshop.game.board import ROWS
from workshop.game.junior import ANIMALS, MOST_PLAYERS, Junior
from workshop.game.saved import stand_in_notice
from workshop.screens import controls
from workshop.screens.play.sheet import closing_poster, is_won, labels_of
from workshop.screens.playback import Playback
from workshop.screens.screen import Screen
from workshop.support.drawing import Picture, animal_card, colour_of, stables
from workshop.support.locales import speaking, t
from workshop.support.naming import about

PAUSE_MS = 1500


class JuniorTable(Screen):
    def __init__(
        self,
        game: Junior,
        again: Action | None = None,
        warning: Callable[[], str] = str,
        waiting: Callable[[], str] | None = None,
        held: Callable[[], Sequence[int]] = tuple,
    ) -> None:
        """At a shared table, `held` gives this device's seats, and `waiting` says why it cannot move now."""
        super().__init__()
        self.game, self.again, self.warning, self.waiting, self.held = game, again, warning, waiting, held
        self.playback, self.told = Playback(), len(game.moves)
        game.watchers.add(self)

    @property
    def colours(self) -> list[int]:
        """By seat. Red is red wherever they sit, and the others take what is left."""
        named = list(map(colour_of, self.game.names))
        left = (colour for colour in count() if colour not in named)
        return [next(left) if colour is None else colour for colour in named]

    def decision(self) -> str:
        return f"{id(self.playback.steps):x}" if self.playback else f"{self.game.undone}.{len(self.game.moves)}"

    def notice(self) -> None:
        first, self.told = self.told, len(self.game.moves)
        if not (self.acting or self.waiting):  # a move from a cell shows at once
            self.playback.stop()
        elif first != self.told:
            numbers = range(max(first, self.told - MOST_PLAYERS), self.told)
            with speaking(self.language):
                self.playback.start([step for n in numbers for step in self.telling(n, self.acting and n == first)])
        super().notice()

    def telling(self, number: int, is_own: bool) -> Iterator[Scene]:
        move, seat = self.game.moves[number], self.game.seat_of(number)
        name = labels_of(self.game)[seat]
        if self.game.seated[seat].bot:
            yield self.table(number, about(name, "junior.draws"))
        if move.taken:
            yield self.table(number, about(name, "junior.completes"), move.row, "good")
        elif not is_own:
            yield self.table(number, about(name, "junior.places"), move.row)

    def tokens(self, totals: list[int], lit: list[int]) -> list[parts.Token]:
        return [
            parts.Token(
                self.colours[seat],
                name,
                totals[seat],
                "robot" if self.game.seated[seat].bot else None,
                mark="focus" if seat in lit else None,
                label=t(f"junior.score.{self.game.count}", name=name, n=totals[seat]),
            )
            for seat, name in enumerate(labels_of(self.game))
        ]

    def table(self, number: int, say: str, placed_in: str = "", tone: Tone = "plain", asks: bool = False) -> Scene:
        """Before move `number`; or with its card just `placed_in` a row. If it `asks`, stables can be tapped."""
        game, table = self.game, self.game.table(self.game.moves[:number])
        drawn = stables({row: table.animals(row) for row in ROWS}, ANIMALS)
        for row in drawn.rows:
            if asks and row.letter in table.allowed_rows:
                row.do, row.confirm = partial(game.place, row.letter), t("junior.here", row=row.letter)
            row.mark = "focus" if row.letter == placed_in else "dim" if asks and not row.do else None
            for place in row.animals:
                place.new = not place.on and place.animal in (table.card or ())
                place.on |= place.new and row.letter == placed_in
        card = animal_card(() if placed_in else table.card or (), self.colours[game.seat_of(number)])
        tokens = self.tokens(game.totals_after(game.moves[: number + bool(placed_in)]), [game.seat_of(number)])
        confirm = [controls.confirm_button(t("junior.tap"), "check")] if asks else []
        return Scene(say, [drawn], [card], [parts.Tokens(tokens)], confirm, tone)

    def scene(self) -> Scene:
        game = self.game
        if self.playback:
            return self.playback.scene(pause=PAUSE_MS)
        if not game.over:
            waiting = self.waiting and self.waiting()
            say = waiting or about(labels_of(game)[game.awaited[0]], "junior.where")
            return self.table(len(game.moves), say, asks=not waiting)
        tokens = self.tokens(game.totals, game.winning_seats)
        return Scene(
            t("junior.wins", names=[token.name for token in tokens if token.mark]),
            [parts.Group([parts.Tokens([token for token in tokens if token.mark], "podium")], "felt")],
            [closing_poster(game, self.held())],
            [parts.Tokens(tokens)],
            [controls.primary(t("screens.play_again"), self.again, "again")] if self.again else [],
            "good" if is_won(game, self.held()) else "plain",
        )

    def frame(self) -> Frame:
        game = self.game
        left = len(game.pile) - len(game.moves)
        undo = controls.tool(t("screens.undo"), game.undo if game.can_undo else None, "undo")
        return Frame(
            title=t("junior.title", n=left) if left else t("form.variants.junior"),
            tools=[] if self.waiting else [undo],
            warning=self.warning() or game.observers.failure or stand_in_notice(game),
        )

    def picture(self) -> Picture:
        return self.game.picture()

    def __repr__(self) -> str:
        return f"<JuniorTable {self.game!r}>"
