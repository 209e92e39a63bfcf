"""What every game on screen shares: telling each turn, taking a row, the score sheet and undo."""

from dataclasses import replace

from workshop.game.cards import heads
from workshop.game.drawing import Part, board_part, costs
from workshop.game.game import Game
from workshop.game.saved import stand_in_notice
from workshop.screens import parts
from workshop.screens.play.review import Review
from workshop.screens.play.sheet import label_of, sheet_scene
from workshop.screens.screen import Action, Scene, Screen
from workshop.screens.turns import Telling, seats_part
from workshop.storage.games import autosave
from workshop.support.locales import t

READING_TIME_MS = 2600


class Table(Screen):
    """A subclass says how cards are chosen."""

    saves_itself = True

    def __init__(self, game: Game, again: Action | None = None) -> None:
        super().__init__()
        self.saving = autosave(game) if self.saves_itself else None
        self.game, self.again = game, again
        self.steps: list[Scene] = []  # the turn being told
        self.cursor = 0
        self.automatic = False
        self.sheet_open = False
        self.told = self._progress()
        game.watchers.add(self)

    def choosing(self) -> Scene:
        raise NotImplementedError

    def in_hand(self) -> list[Part]:
        """What stays under the board while the viewer has no card to choose."""
        return []

    # Following the game

    def _progress(self) -> tuple[int, int, int, str]:
        return self.game.undone, len(self.game.rounds), len(self.game.round.turns), self.game.phase

    def reopened(self) -> None:
        self.game.forget_the_wait()

    def decision(self) -> str:
        return self.game.decision

    def notice(self) -> None:
        """A move made elsewhere shows at once."""
        self.steps = []
        super().notice()

    def move(self, action: Action) -> None:
        """Make a move, and tell the turn that it ends, if any."""
        self.told = self._progress()
        action()
        self.tell_new_turn()

    def tell_new_turn(self) -> None:
        before, self.told = self.told, self._progress()
        if self.told[:3] == (*before[:2], before[2] + 1):
            telling = self.telling()
            self.steps = ([] if before[3] == "take" else [telling.reveal()]) + telling.placements()
            self.cursor = 0

    def telling(self) -> Telling:
        game = self.game
        cards = dict(zip(self.labels, game.round.played[-1], strict=True))
        cost = {move.card: heads(move.taken) for move in game.last_turn}
        return Telling(game.last_turn, cards, {name: n - cost[cards[name]] for name, n in self.scores.items()})

    @property
    def labels(self) -> list[str]:
        return [label_of(self.game, name) for name in self.game.names]

    @property
    def scores(self) -> dict[str, int]:
        return dict(zip(self.labels, self.game.scores.values(), strict=True))

    @property
    def is_telling(self) -> bool:
        return self.cursor < len(self.steps)

    # Actions

    def forward(self) -> None:
        self.cursor += 1

    def backward(self) -> None:
        self.cursor -= 1

    def take(self, row: str) -> None:
        self.move(lambda: self.game.take(row))

    def undo(self) -> None:
        self.game.undo()

    def next_round(self) -> None:
        self.game.next_round()

    def toggle_automatic(self) -> None:
        self.automatic = not self.automatic

    def look_back(self) -> None:
        self.open(Review(self.game, self.reviewer, self.close_child))

    @property
    def reviewer(self) -> str | None:
        """The player whose hand a review may show while the round goes on."""
        return None

    def toggle_sheet(self) -> None:
        self.sheet_open = not self.sheet_open

    # Scenes

    def scene(self) -> Scene:
        game, turns = self.game, len(self.game.round.turns)
        if self.sheet_open:
            scene = sheet_scene(game)
            scene.buttons = [parts.primary(t("screens.back_to_game"), self.toggle_sheet, "back")]
        elif self.is_telling:
            scene = self.step()
        elif game.phase in ("round_over", "game_over"):
            scene = self.ending()
        else:
            scene = self.taking() if game.phase == "take" else self.choosing()
        turn = turns if self.is_telling else min(turns + 1, game.round.size)
        scene.title = t("screens.round_and_turn", round=len(game.rounds), turn=turn, size=game.round.size)
        if game.phase == "draft":
            scene.title = t("screens.round", n=len(game.rounds))
        scene.tools = scene.tools + self.tools()
        scene.warning = (self.saving.warning if self.saving else "") or stand_in_notice(game)
        return scene

    def tools(self) -> list[Part]:
        playing = self.game.phase not in ("round_over", "game_over") and not self.is_telling
        sheet = [parts.tool(t("screens.scores"), self.toggle_sheet, on=self.sheet_open)] if playing else []
        played = (len(self.game.rounds) > 1 or self.game.round.turns) and not self.is_telling
        sheet += [parts.tool(t("review.title"), self.look_back)] if played else []
        return [*sheet, parts.tool(t("screens.undo"), self.undo if self.game.past else None, "undo")]

    def step(self) -> Scene:
        back = parts.back_button(self.backward if self.cursor else None)
        return replace(
            self.steps[self.cursor],
            foot=self.in_hand(),
            buttons=[back, parts.next_button(self.forward)],
            tools=[parts.tool(t("screens.automatic"), self.toggle_automatic, "play", on=self.automatic)],
            auto={"do": self.forward, "after": READING_TIME_MS} if self.automatic else None,
        )

    def taking(self) -> Scene:
        current = self.game.round
        assert current.board
        name = self.labels[current.waiting[0]]
        board = board_part(current.board, notes=costs(current.board))
        return Scene(
            t("screens.take_a_row", name=name, card=min(current.revealed)),
            [parts.offer_rows(board, self.take, "screens.take_row")],
            [seats_part(dict(zip(self.labels, current.revealed, strict=True)), self.scores, name)],
            self.in_hand(),
            [parts.confirm_button(t("screens.tap_a_row"))],
        )

    def ending(self) -> Scene:
        scene = sheet_scene(self.game)
        if self.game.phase == "round_over":
            scene.buttons = [parts.next_button(self.next_round, t("screens.next_round"))]
        elif self.again:
            scene.buttons = [parts.primary(t("screens.play_again"), self.again, "again")]
        return scene

    def board(self) -> Part:
        return board_part(self.game.board or [[]] * 4)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.game!r}>"
