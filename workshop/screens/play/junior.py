"""The junior game, for a child who cannot read: colours, shapes and animals say it all."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count

from sqp_widgets import parts
from sqp_widgets.parts import Action
from sqp_widgets.scene import Frame, Scene, Tone
from workshop.game.board import ROWS
from workshop.game.junior import ANIMALS, MOST_PLAYERS, Junior
from workshop.screens import controls
from workshop.screens.play.game_screen import GameScreen
from workshop.screens.play.sheet import closing_poster, is_won, labels_of
from workshop.storage.games import Autosave
from workshop.support.drawing import Picture, animal_card, colour_of, stables
from workshop.support.locales import speaking, t
from workshop.support.naming import about

PAUSE_MS = 1500


class JuniorTable(GameScreen):
    game: Junior

    def __init__(
        self,
        game: Junior,
        again: Action | None = None,
        autosave: Autosave | None = None,
        waiting: Callable[[], str] | None = None,
        held: Callable[[], Sequence[int]] = tuple,
    ) -> None:
        """At a shared table, `held` gives this device's seats, and `waiting` says why it cannot move now."""
        super().__init__(game, autosave)
        self.again = again
        self.waiting = waiting
        self.held = held
        self.moves_told = len(game.moves)

    @property
    def colours(self) -> list[int]:
        """By seat. Red is red wherever they sit, and the others take what is left."""
        named = list(map(colour_of, self.game.names))
        left = (colour for colour in count() if colour not in named)
        return [next(left) if colour is None else colour for colour in named]

    def notice(self) -> None:
        first_new = self.moves_told
        self.moves_told = len(self.game.moves)
        if not (self.acting or self.waiting):  # a move from a cell shows at once
            self.playback.stop()
        elif first_new != self.moves_told:
            steps: list[Scene] = []
            with speaking(self.language):
                for number in range(first_new, self.moves_told)[-MOST_PLAYERS:]:
                    steps += self.telling(number, is_own=self.acting and number == first_new)
            self.playback.start(steps)
        super().notice()

    def telling(self, number: int, is_own: bool) -> Iterator[Scene]:
        """The scenes of one move. The viewer's own needs none, unless it wins a stable."""
        move = self.game.moves[number]
        seat = self.game.seat_of(number)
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
                highlight="focus" if seat in lit else None,
                label=t(f"junior.score.{self.game.count}", name=name, n=totals[seat]),
            )
            for seat, name in enumerate(labels_of(self.game))
        ]

    def table(self, number: int, say: str, placed_in: str = "", tone: Tone = "plain", asks: bool = False) -> Scene:
        """Before move `number`; or with its card just `placed_in` a row. If it `asks`, stables can be tapped."""
        game = self.game
        table = game.table(game.moves[:number])
        drawn = stables({row: table.animals(row) for row in ROWS}, ANIMALS)
        for row in drawn.rows:
            if row.letter == placed_in:
                row.highlight = "focus"
            elif asks and row.letter in table.allowed_rows:
                row.do = partial(game.place, row.letter)
                row.confirm = t("junior.here", row=row.letter)
            elif asks:
                row.highlight = "dim"
            for place in row.animals:
                place.new = not place.on and place.animal in (table.card or ())
                if place.new and row.letter == placed_in:
                    place.on = True
        seat = game.seat_of(number)
        card = animal_card(() if placed_in else table.card or (), self.colours[seat])
        moves_made = number + 1 if placed_in else number
        tokens = self.tokens(game.totals_after(game.moves[:moves_made]), [seat])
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
            t("junior.wins", names=[token.name for token in tokens if token.highlight]),
            [parts.Group([parts.Tokens([token for token in tokens if token.highlight], "podium")], "felt")],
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
            warning=self.warning(),
        )

    def picture(self) -> Picture:
        return self.game.picture()
