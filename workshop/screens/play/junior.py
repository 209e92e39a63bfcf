"""The junior game, for a child who cannot read: colours, shapes and animals say it all."""

from collections.abc import Callable
from functools import partial
from itertools import count

from sqp_widgets import parts
from sqp_widgets.parts import Action
from sqp_widgets.scene import Frame, Scene, Tone
from workshop.game.board import ROWS
from workshop.game.junior import ANIMALS, Junior
from workshop.game.saved import stand_in_notice
from workshop.screens import controls
from workshop.screens.play.sheet import label_of
from workshop.screens.playback import Playback
from workshop.screens.screen import Screen
from workshop.support.drawing import Picture, animal_card, colour_of, stables
from workshop.support.locales import t
from workshop.support.naming import about

PAUSE_MS = 1500


class JuniorTable(Screen):
    def __init__(self, game: Junior, again: Action | None, warning: Callable[[], str]) -> None:
        super().__init__()
        self.game, self.again, self.warning, self.playback = game, again, warning, Playback()
        game.watchers.add(self)

    @property
    def colours(self) -> list[int]:
        """By seat. Red is red wherever they sit, and the others take what is left."""
        named = list(map(colour_of, self.game.names))
        left = (colour for colour in count() if colour not in named)
        return [next(left) if colour is None else colour for colour in named]

    def decision(self) -> str:
        return f"{self.game.undone}.{len(self.game.moves)}"

    def notice(self) -> None:
        self.playback.stop()
        super().notice()

    def place(self, row: str) -> None:
        first, steps = len(self.game.moves), []
        self.game.place(row)
        for number, move in list(enumerate(self.game.moves))[first:]:
            name = label_of(self.game, self.game.player_of(number))
            if number > first:
                steps.append(self.table(number, about(name, "junior.draws")))
            if number > first or move.taken:
                say = about(name, "junior.completes" if move.taken else "junior.places")
                steps.append(self.table(number, say, move.row, "good" if move.taken else "plain"))
        self.playback.start(steps)

    def tokens(self, scores: dict[str, int], lit: list[str]) -> list[parts.Token]:
        return [
            parts.Token(
                self.colours[seat],
                label_of(self.game, name),
                score,
                "robot" if self.game.players[name] else None,
                mark="focus" if name in lit else None,
                label=t(f"junior.score.{self.game.count}", name=label_of(self.game, name), n=score),
            )
            for seat, (name, score) in enumerate(scores.items())
        ]

    def table(self, number: int, say: str, placed_in: str = "", tone: Tone = "plain") -> Scene:
        """Before move `number`; or, given its row, with its card just put there."""
        game, is_next = self.game, number == len(self.game.moves)
        table = game.table(game.moves[:number])
        drawn = stables({row: table.animals(row) for row in ROWS}, ANIMALS)
        for row in drawn.rows:
            if is_next and row.letter in table.allowed_rows:
                row.do, row.confirm = partial(self.place, row.letter), t("junior.here", row=row.letter)
            row.mark = "focus" if row.letter == placed_in else "dim" if is_next and not row.do else None
            for place in row.animals:
                place.new = not place.on and place.animal in (table.card or ())
                place.on |= place.new and row.letter == placed_in
        card = animal_card(() if placed_in else table.card or (), self.colours[number % len(game.names)])
        tokens = self.tokens(game.scores_after(game.moves[: number + bool(placed_in)]), [game.player_of(number)])
        confirm = controls.confirm_button(t("junior.tap"), "check")
        return Scene(say, [drawn], [card], [parts.Tokens(tokens)], [confirm], tone)

    def scene(self) -> Scene:
        game = self.game
        if self.playback:
            return self.playback.scene(pause=PAUSE_MS)
        if game.player:
            return self.table(len(game.moves), about(game.player, "junior.where"))
        tokens = self.tokens(game.scores, game.winners)
        return Scene(
            t("junior.wins", names=[label_of(game, name) for name in game.winners]),
            [parts.Group([parts.Tokens([token for token in tokens if token.mark], "podium")], "felt")],
            [parts.Poster(t("screens.well_done"))],
            [parts.Tokens(tokens)],
            [controls.primary(t("screens.play_again"), self.again, "again")] if self.again else [],
            "good",
        )

    def frame(self) -> Frame:
        game = self.game
        left = len(game.pile) - len(game.moves)
        undo = game.undo if any(game.players[game.player_of(n)] is None for n in range(len(game.moves))) else None
        return Frame(
            title=t("junior.title", n=left) if left else t("form.variants.junior"),
            tools=[controls.tool(t("screens.undo"), undo, "undo")],
            warning=self.warning() or stand_in_notice(game),
        )

    def picture(self) -> Picture:
        return self.game.picture()

    def __repr__(self) -> str:
        return f"<JuniorTable {self.game!r}>"
