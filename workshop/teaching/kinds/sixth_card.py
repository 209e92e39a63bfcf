"""The sixth card of a row takes the other five."""

from collections.abc import Sequence
from functools import partial
from random import Random

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.game.board import Board
from workshop.game.cards import Cards, draw
from workshop.game.reasons import places_left
from workshop.support.drawing import Highlights, Notes, colour_of
from workshop.support.locales import t
from workshop.teaching import answers, hints, mistakes
from workshop.teaching.answers import NONE
from workshop.teaching.kind import Kind, Position, Recipe
from workshop.teaching.kinds.placing import OnBoard, row
from workshop.teaching.mistakes import Slips
from workshop.teaching.players import colours
from workshop.teaching.question import Keys, Question, Replay
from workshop.teaching.sketches import board_of, free


class WhatTaken(OnBoard):
    """How many heads does this card take?"""

    form = "taken"
    answered_by = "number"

    @property
    def answer(self) -> int:
        return self.turn()[-1].heads

    def read(self, typed: object) -> int | None:
        return answers.number(typed)

    def slips(self) -> Slips:
        return mistakes.in_taking(self.board, self.card)

    def case(self) -> str:
        return {"fits": "_nothing", "low_card": "_low", "sixth_card": ""}[self.turn()[-1].reason]


class WhoTakes(OnBoard):
    """Who is the first to take a row in this turn? `card` is the highest."""

    form = "who"
    rules = ("sixth_card",)

    @property
    def players(self) -> dict[str, int]:
        return dict(zip(self.names, self.cards, strict=True))

    @property
    def answer(self) -> str:
        return mistakes.first_taker(self.board, self.players, sorted(self.cards))[0]

    def read(self, typed: object) -> str | None:
        played = {card: name for name, card in self.players.items()}
        return answers.player(typed, self.names) or played.get(answers.number(typed) or 0)

    def slips(self) -> Slips:
        return mistakes.in_a_turn(self.board, self.players)

    def case(self) -> str:
        if self.board.row_for(min(self.cards)) is None:
            return "_low"
        return "_nobody" if self.answer == NONE else ""

    def hint_cards(self) -> Cards:
        return (min(self.cards),)

    def hint_notes(self) -> Notes:
        return places_left(self.board)

    def drawn_hint(self) -> Part:
        return hints.among(self.cards, min(self.cards))

    def follow_up(self) -> Question | None:
        move = next((move for move in self.turn() if move.taken), None)
        return WhatTaken(board=move.before, card=move.card, cards=(move.card,)) if move else None

    def values(self) -> dict[str, object]:
        owners = {card: name for name, card in self.players.items()}
        story = " ".join(move.why(owners[move.card]) for move in self.turn())
        return super().values() | {"names": self.names, "name": self.answer, "story": story}

    def focus(self) -> Cards:
        return ()

    def targets(self) -> Sequence[object]:
        return self.names

    def keys(self) -> dict[object, str]:
        return {NONE: t("exercises.nobody")}

    def view(self, highlights: Highlights, notes: Notes | None, keys: Keys) -> Scene:
        seats = [
            parts.PlayerSeat(name, name, draw.card(card, highlights), False, None, colour=colour_of(name))
            for name, card in self.players.items()
        ]
        return Scene(self.prompt(), [draw.board(self.board, highlights, notes)], [parts.Seats(seats), *keys.values()])

    def explain(self, answer: object) -> Replay:
        return Replay(self.turn(), self.players)


def after_long_row(length: int, count: int, rng: Random, top: int) -> tuple[Board, Cards]:
    board = board_of(rng, top, 3, length)
    end = max(board, key=len)[-1]
    return board, free(rng, board, count, end, min(end + 9 * count, top + 1))


def what_taken(length: int, rng: Random, top: int) -> Question | None:
    board, cards = after_long_row(length, 1, rng, top)
    return WhatTaken(board=board, card=cards[0], cards=cards) if cards else None


def who(count: int, rng: Random, top: int) -> Question | None:
    board, cards = after_long_row(4, count, rng, top)
    if len(cards) < count:
        return None
    return WhoTakes(board=board, card=max(cards), cards=cards, names=tuple(colours(count)))


def own(given: Position) -> Question:
    if len(cards := given.cards) > 1:
        return WhoTakes(board=given.rows, card=max(cards), cards=cards, names=tuple(colours(len(cards))))
    return WhatTaken(board=given.rows, card=given.asked, cards=cards)


KIND = Kind(
    [
        Recipe("full_row", 1, partial(row, 3, 1, full=1), ("avoids_full_row",)),
        Recipe("sixth", 2, partial(what_taken, 5), ("counts_own_card", "counts_cards", "avoids_full_row")),
        Recipe("fifth", 2, partial(what_taken, 4), ("takes_at_five",)),
        Recipe("seats", 3, partial(who, 4), ("seating_order", "takes_at_five", "forgets_placed")),
    ],
    own,
    Position((64,), Board([41, 46, 50, 53, 61], 27, 38, 22)),
)
