"""The junior game, for a child who cannot read: colours, shapes and animals say it all."""

from dataclasses import replace

from workshop.game.drawing import Part, Picture
from workshop.game.junior import Junior, Stables, drawn_part, stables_part
from workshop.game.saved import stand_in_notice
from workshop.screens import parts
from workshop.screens.play.sheet import label_of
from workshop.screens.screen import Action, Scene, Screen
from workshop.storage.games import autosave
from workshop.support.locales import t

PAUSE_MS = 1500


class JuniorTable(Screen):
    def __init__(self, game: Junior, again: Action | None = None) -> None:
        super().__init__()
        self.game, self.again, self.saving = game, again, autosave(game)
        self.steps: list[Scene] = []  # moves being shown, which go by without a tap
        game.watchers.add(self)

    def decision(self) -> str:
        return f"{self.game.undone}.{len(self.game.moves)}"

    def notice(self) -> None:
        self.steps = []
        super().notice()

    def place(self, row: str) -> None:
        first = len(self.game.moves)
        self.game.place(row)
        for number, move in list(enumerate(self.game.moves))[first:]:
            name = label_of(self.game, self.game.player_of(number))
            if number > first:
                self.steps.append(self.table(number, t("junior.draws", name=name)))
            if number > first or move.taken:
                say = t("junior.completes" if move.taken else "junior.places", name=name, row=move.row)
                scene = self.table(number, say, placed_in=move.row)
                self.steps.append(replace(scene, tone="good" if move.taken else "plain"))

    def forward(self) -> None:
        del self.steps[0]

    def undo(self) -> None:
        self.game.undo()

    def tokens(self, scores: dict[str, int], lit: list[str]) -> Part:
        players = [
            {
                "seat": seat,
                "name": label_of(self.game, name),
                "icon": "robot" if self.game.players[name] else None,
                "score": score,
                "mark": "focus" if name in lit else None,
                "label": t(f"junior.score.{self.game.count}", name=label_of(self.game, name), n=score),
            }
            for seat, (name, score) in enumerate(scores.items())
        ]
        return {"kind": "tokens", "players": players}

    def table(self, number: int, say: str, placed_in: str = "") -> Scene:
        """Before move `number`; or, given its row, with its card just put there."""
        game = self.game
        table: Stables = game.table(game.moves[:number])
        stables = parts.focus_rows(stables_part(table), [placed_in])
        for row in stables["rows"]:
            for place in row["animals"]:
                place["new"] = (not place["on"] and place["animal"] in (table.card or ())) or None
                place["on"] |= bool(place["new"]) and row["letter"] == placed_in
        drawn = drawn_part(replace(table, card=None) if placed_in else table) | {"seat": number % len(game.names)}
        scores = game.scores_after(game.moves[: number + bool(placed_in)])
        return Scene(say, [stables], [drawn], [self.tokens(scores, [game.player_of(number)])])

    def scene(self) -> Scene:
        game = self.game
        if self.steps:
            auto = {"do": self.forward, "after": PAUSE_MS}
            return replace(self.steps[0], buttons=[parts.next_button(self.forward)], auto=auto)
        if game.player is None:
            names = [label_of(game, name) for name in game.winners]
            won = self.tokens(game.scores, game.winners)
            crowned = won | {"players": [player for player in won["players"] if player["mark"]], "look": "podium"}
            again = [parts.primary(t("screens.play_again"), self.again, "again")] if self.again else []
            say = t("junior.wins", names=names)
            return Scene(
                say, [parts.group([crowned], "felt")], [parts.poster(t("screens.well_done"))], [won], again, "good"
            )
        scene = self.table(len(game.moves), t("junior.where", name=game.player))
        parts.offer_rows(scene.main[0], self.place, "junior.here")
        for row in scene.main[0]["rows"]:
            row |= {} if row["letter"] in game.allowed_rows else {"do": None, "mark": "dim"}
        scene.buttons = [parts.confirm_button(t("junior.tap")) | {"icon": "check"}]
        return scene

    def frame(self, scene: Scene) -> Scene:
        game = self.game
        left = len(game.pile) - len(game.moves)
        undo = self.undo if any(game.players[game.player_of(n)] is None for n in range(len(game.moves))) else None
        return replace(
            scene,
            title=t("junior.title", n=left) if left else t("form.variants.junior"),
            tools=[parts.tool(t("screens.undo"), undo, "undo")],
            warning=self.saving.warning or stand_in_notice(game),
        )

    def picture(self) -> Picture:
        return self.game.picture()

    def __repr__(self) -> str:
        return f"<JuniorTable {self.game!r}>"
