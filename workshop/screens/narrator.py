"""A turn as a list of scenes, for a `Playback` to step through."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Flight, Scene, Tone
from workshop.game.board import Placement, Turn
from workshop.game.cards import draw
from workshop.game.reasons import comparisons, costs, gaps
from workshop.screens import controls
from workshop.support.drawing import Highlights, Notes, colour_of
from workshop.support.locales import t
from workshop.support.naming import members_of


def _cut(name: str) -> str:
    return name if len(name) <= 9 else f"{name[:5]}…{name[-4:]}"


def shortened(names: Sequence[str]) -> list[str]:
    """To fit a seat. Both ends stay, as names often start alike; failing that, a number is added."""
    short = [name if len(name) <= 18 else " + ".join(map(_cut, members_of(name))) for name in names]
    return [name if short.count(name) == 1 else f"{name[:14]} {seat}" for seat, name in enumerate(short, 1)]


def seats_part(
    cards: Mapping[str, int | None],
    scores: Mapping[str, int] | None = None,
    focus: str | None = None,
    ready: Sequence[str] = (),
    highlights: Highlights | None = None,
) -> parts.Seats:
    """Each player with their card face up, or face down if `ready`."""
    seats = []
    for (name, card), short in zip(cards.items(), shortened(list(cards)), strict=True):
        score = scores[name] if scores else None
        facts = [name]
        if card:
            facts.append(t("screens.plays", card=card))
        elif name in ready:
            facts.append(t("screens.ready"))
        if score is not None:
            facts.append(t("words.heads", n=score))
        face_up = draw.card(card, highlights) if card else None
        seat = parts.PlayerSeat(name, short, face_up, name in ready, score, controls.face(name))
        seat.label = ", ".join(facts)
        seat.highlight = "focus" if name == focus else None
        seat.colour = colour_of(name)
        seats.append(seat)
    return parts.Seats(seats)


class TurnNarrator:
    """Without `players`, the cards wait under the board and taken cards stay in sight."""

    def __init__(
        self, turn: Turn, players: Mapping[str, int] | None = None, scores: Mapping[str, int] | None = None
    ) -> None:
        self.turn = turn
        self.players = players or {}
        self.scores = scores  # before the turn

    def owner(self, card: int) -> str | None:
        return next((name for name, played in self.players.items() if played == card), None)

    def scene(self, say: str, board: Part, placed: int, paid: int, focus: int = 0, tone: Tone = "plain") -> Scene:
        """With the first `placed` cards gone from their players, and the heads of the first `paid` counted."""
        waiting = [move.card for move in self.turn[placed:]]
        if not self.players:
            cards_taken = [card for move in self.turn[:paid] for card in move.taken]
            side = [draw.cards(cards_taken, title=t("screens.taken"))] if cards_taken else []
            return Scene(say, [board], side, [draw.cards(waiting, {focus: "focus"})], tone=tone)
        cost = {move.card: move.heads for move in self.turn[:paid]}
        scores = self.scores and {name: n + cost.get(self.players[name], 0) for name, n in self.scores.items()}
        cards = {name: card if card in waiting else None for name, card in self.players.items()}
        return Scene(say, [board], [seats_part(cards, scores, self.owner(focus))], tone=tone)

    def before(self, index: int, say: str, notes: Notes | None = None, tone: Tone = "plain") -> Scene:
        move = self.turn[index]
        return self.scene(say, draw.board(move.before, notes=notes), index, index, move.card, tone)

    def reveal(self) -> Scene:
        return self.before(0, t("screens.revealed", card=self.turn[0].card))

    def placing(self, index: int, explain_gap: bool = True) -> list[Scene]:
        """One scene; or two if a row is taken, so that its cards can be seen and counted before they go."""
        move = self.turn[index]
        if not move.taken:
            notes = gaps(move.before, move.card) if explain_gap else comparisons(move.before, move.card)
            board = draw.board(move.board, {move.card: "focus"}, notes, move.row)
            rises = t("screens.rises", card=move.card, end=move.before.last(move.row))
            return [self.scene(move.why() if explain_gap else rises, board, index + 1, index, move.card)]
        name = self.owner(move.card)
        placed = index + 1 if move.reason == "sixth_card" else index  # a sixth card shows at the end of its row
        taking = self.scene(move.why(name), _about_to_be_taken(move), placed, index, move.card, "ouch")
        board = draw.board(move.board, {move.card: "focus"}, focus=move.row)
        say = t("screens.restarts", card=move.card, row=move.row)
        restarted = self.scene(say, board, index + 1, index + 1, move.card)
        return [taking, replace(restarted, fly=Flight(move.taken, name) if name else None)]

    def placements(self, start: int = 0) -> list[Scene]:
        return [scene for index in range(start, len(self.turn)) for scene in self.placing(index)]


def _about_to_be_taken(move: Placement) -> Part:
    highlights = dict.fromkeys(move.taken, "bad") | {move.card: "focus"}
    if move.reason == "low_card":
        return draw.board(move.before, highlights, costs(move.before), move.row)
    rows = [(*row, move.card) if row == move.taken else row for row in move.before]
    return draw.board(rows, highlights, gaps(move.before, move.card), move.row)
