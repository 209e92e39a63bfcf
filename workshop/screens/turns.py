"""A turn as a list of scenes. Games, lessons and exercises all move one cursor over such a list."""

from collections.abc import Mapping

from workshop.game.board import Placement, Turn
from workshop.game.drawing import Part, board_part, card_part, cards_part, comparisons, costs, gaps, why
from workshop.screens.parts import focus_rows
from workshop.screens.screen import Scene
from workshop.support.locales import t


def seats_part(
    cards: Mapping[str, int | None],
    scores: Mapping[str, int] | None = None,
    focus: str | None = None,
    ready: Mapping[str, bool] | None = None,
) -> Part:
    """Each player with their card face up, or face down if `ready`."""
    seats = []
    for name, card in cards.items():
        score = scores[name] if scores else None
        down = bool(ready and ready[name])
        facts = [name, t("screens.plays", card=card) if card else t("screens.ready") if down else ""]
        facts += [] if score is None else [t("words.heads", n=score)]
        seat = {"name": name, "card": card and card_part(card), "ready": down, "score": score}
        seats.append(seat | {"mark": "focus" if name == focus else None, "label": ", ".join(filter(None, facts))})
    return {"kind": "seats", "seats": seats}


class Telling:
    """Tells one turn. Without `players`, the cards wait under the board and taken cards stay in sight."""

    def __init__(
        self, turn: Turn, players: Mapping[str, int] | None = None, scores: Mapping[str, int] | None = None
    ) -> None:
        self.turn, self.players, self.scores = turn, players or {}, scores

    def owner(self, card: int) -> str | None:
        return next((name for name, played in self.players.items() if played == card), None)

    def scene(self, say: str, board: Part, placed: int, paid: int, focus: int | None = None) -> Scene:
        """With the first `placed` cards gone from their players, and the heads of the first `paid` counted."""
        waiting = [move.card for move in self.turn[placed:]]
        if not self.players:
            taken = [card for move in self.turn[:paid] for card in move.taken]
            side = [cards_part(taken, title=t("screens.taken"))] if taken else []
            return Scene(say, [board], side, [cards_part(waiting, {focus or 0: "focus"})])
        cost = {move.card: move.heads for move in self.turn[:paid]}
        scores = self.scores and {name: n + cost.get(self.players[name], 0) for name, n in self.scores.items()}
        cards = {name: card if card in waiting else None for name, card in self.players.items()}
        return Scene(say, [board], [seats_part(cards, scores, self.owner(focus or 0))])

    def before(self, index: int, say: str, notes: Mapping[str, str] | None = None) -> Scene:
        move = self.turn[index]
        return self.scene(say, board_part(move.before, notes=notes), index, index, move.card)

    def reveal(self) -> Scene:
        first = self.turn[0].card
        return self.before(0, t("screens.revealed", card=first))

    def placing(self, index: int, explain_gap: bool = True) -> list[Scene]:
        """One scene; or two if a row is taken, so that its cards can be seen and counted before they go."""
        move = self.turn[index]
        name = self.owner(move.card)
        after = focus_rows(board_part(move.board, {move.card: "focus"}), move.row)
        if not move.taken:
            notes = (gaps if explain_gap else comparisons)(move.before, move.card)
            board = focus_rows(board_part(move.board, {move.card: "focus"}, notes), move.row)
            rises = t("screens.rises", card=move.card, end=move.before.last(move.row))
            return [self.scene(why(move) if explain_gap else rises, board, index + 1, index, move.card)]
        landed = index + (move.reason == "sixth_card")
        taking = self.scene(why(move, name), _about_to_be_taken(move), landed, index, move.card)
        taking.tone = "oops"
        restarts = t("screens.restarts", card=move.card, row=move.row)
        taken = self.scene(restarts, after, index + 1, index + 1, move.card)
        taken.fly = {"cards": move.taken, "to": name} if name else None
        return [taking, taken]

    def placements(self, start: int = 0) -> list[Scene]:
        return [scene for index in range(start, len(self.turn)) for scene in self.placing(index)]


def _about_to_be_taken(move: Placement) -> Part:
    marks = dict.fromkeys(move.taken, "bad") | {move.card: "focus"}
    if move.reason == "low_card":
        return focus_rows(board_part(move.before, marks, costs(move.before)), move.row)
    rows = [(*row, move.card) if row == move.taken else row for row in move.before]
    return focus_rows(board_part(rows, marks, gaps(move.before, move.card)), move.row)
