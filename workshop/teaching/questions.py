"""The forms that a question takes."""

from dataclasses import dataclass
from math import factorial

from sqp_widgets.parts import Cards as CardsPart
from sqp_widgets.parts import Part
from workshop.game.board import ROWS, Board, Turn, cheapest_row, increasing_order
from workshop.game.cards import Cards, heads, heads_on
from workshop.game.reasons import costs, gaps
from workshop.support.drawing import Marks, Notes
from workshop.support.locales import t
from workshop.teaching import answers, hints, mistakes
from workshop.teaching.answers import NONE
from workshop.teaching.mistakes import Slips
from workshop.teaching.question import Question


def family(card: int) -> str:
    """Why this card has its heads."""
    return t(f"questions.family.{heads_on(card)}", card=card)


def addition(cards: Cards) -> str:
    total = t("words.heads", n=heads(cards))
    return f"{' + '.join(str(heads_on(card)) for card in cards)} = {total}" if len(cards) > 1 else total


class Order(Question):
    """In which order are these cards placed?"""

    form = "order"

    @property
    def answer(self) -> Cards:
        return tuple(sorted(self.cards))

    @property
    def options(self) -> int:
        return factorial(len(self.cards))

    def read(self, typed: object) -> Cards | None:
        found = answers.numbers(typed)
        return found if found and tuple(sorted(found)) == self.answer else None

    def slips(self) -> Slips:
        return mistakes.in_ordering(self.cards)

    def hint_cards(self) -> Cards:
        return self.answer[:1]

    def drawn_hint(self) -> Part:
        return hints.tens_and_units(self.answer[:2])

    def values(self) -> dict[str, object]:
        return {"cards": self.cards, "lowest": min(self.cards), "chain": " < ".join(map(str, self.answer))}


class Count(Question):
    """How many heads? A card alone hides them, so that its number has to tell."""

    form = "count"

    @property
    def answer(self) -> int:
        return heads(self.cards)

    def read(self, typed: object) -> int | None:
        return answers.number(typed)

    def slips(self) -> Slips:
        return mistakes.in_counting(self.cards, hidden=len(self.cards) == 1)

    def case(self) -> str:
        return "_one" if len(self.cards) == 1 else ""

    def values(self) -> dict[str, object]:
        first = self.cards[0]
        return {"card": first, "heads": heads_on(first), "family": family(first), "sum": addition(self.cards)}

    def lines(self, marks: Marks | None = None) -> list[CardsPart]:
        [line] = super().lines(marks)
        if len(self.cards) == 1:
            line.cards[0].heads, line.cards[0].label = 0, str(self.cards[0])
        return [line]


class Winner(Question):
    """Whose pile wins?"""

    form = "winner"

    @property
    def answer(self) -> str:
        return min(self.piles, key=lambda name: heads(self.piles[name]))

    def is_right(self, answer: object) -> bool:
        return answer in self.piles and heads(self.piles[str(answer)]) == heads(self.piles[self.answer])

    @property
    def options(self) -> int:
        return len(self.piles)

    def read(self, typed: object) -> str | None:
        name = answers.player(typed, self.piles)
        return name if name in self.piles else None

    def slips(self) -> Slips:
        return mistakes.in_finding_the_winner(self.piles)

    def values(self) -> dict[str, object]:
        scores = [t("game.score", name=name, heads=heads(pile)) for name, pile in self.piles.items()]
        return {
            "names": list(self.piles),
            "scores": scores,
            "winners": list(filter(self.is_right, self.piles)),
        }


@dataclass(frozen=True, kw_only=True)
class OnBoard(Question):
    """A question on `card`, one of the `cards` of a turn. A low card before it takes the cheapest row."""

    board: Board
    card: int

    def table(self) -> Board:
        return self.board

    def turn(self, answer: object = None) -> Turn:
        return self.board.place_all([card for card in self.cards if card <= self.card], cheapest_row(self.board))

    @property
    def now(self) -> Board:
        """The board when `card` is placed."""
        return self.turn()[-1].before

    def drawn_hint(self) -> Part | None:
        return hints.ends_and_card(tuple(row[-1] for row in self.now), self.card)

    def values(self) -> dict[str, object]:
        turn = self.turn()
        return {
            "card": self.card,
            "lowest": turn[0].card,
            "cheapest": cheapest_row(self.board),
            "ends": [row[-1] for row in self.now],
            "story": " ".join(move.why() for move in turn),
        }


class WhichRows(OnBoard):
    """Which rows could take this card, by increasing order alone?"""

    form = "rows"

    @property
    def answer(self) -> tuple[str, ...]:
        return tuple(increasing_order(self.board, self.card))

    @property
    def options(self) -> int:
        return 2 ** len(ROWS)

    def read(self, typed: object) -> tuple[str, ...] | None:
        return answers.rows(typed)

    def slips(self) -> Slips:
        return mistakes.in_listing_rows(self.board, self.card)

    def case(self) -> str:
        return "" if self.answer else "_none"

    def values(self) -> dict[str, object]:
        return super().values() | {"rows": self.answer, "lower": map(self.board.last, self.answer)}


@dataclass(frozen=True, kw_only=True)
class WhichRow(OnBoard):
    """Where does this card go?"""

    form = "row"
    may_be_low: bool = False  # whether "no row" is offered; it is not before the low card is taught

    @property
    def answer(self) -> str:
        return self.now.row_for(self.card) or NONE

    @property
    def options(self) -> int:
        return len(ROWS) + self.may_be_low

    def read(self, typed: object) -> str | None:
        return answers.row(typed)

    def slips(self) -> Slips:
        return mistakes.in_placing(self.now, self.card, self.board)

    def case(self) -> str:
        turn = self.turn()
        if len(turn) > 1:
            return "_after_low" if turn[0].reason == "low_card" else "_turn"
        return "_low" if self.answer == NONE else "_gaps" if len(increasing_order(self.board, self.card)) > 1 else ""

    def follow_up(self) -> Question | None:
        return WhichTake(board=self.board, card=self.card, cards=self.cards) if self.answer == NONE else None

    def values(self) -> dict[str, object]:
        subtractions = gaps(self.now, self.card)
        return super().values() | {"gaps": [subtractions[row] for row in increasing_order(self.now, self.card)]}


class AfterWhich(OnBoard):
    """Which card will this one follow? Without a low card, the cards before it change that, but never its row."""

    form = "after"

    @property
    def answer(self) -> int:
        return self.now.last(self.turn()[-1].row)

    @property
    def options(self) -> int:
        return len(self.every_card) - 1

    def read(self, typed: object) -> int | None:
        card = answers.number(typed)
        return card if card in self.board.cards + self.cards and card != self.card else None

    def slips(self) -> Slips:
        return mistakes.in_following(self.now, self.card, self.board)

    def hint_cards(self) -> Cards:
        return (min(self.cards),)


class WhichTake(OnBoard):
    """Which row should this low card take? Any is allowed."""

    form = "take"

    @property
    def answer(self) -> str:
        return cheapest_row(self.board)

    def is_right(self, answer: object) -> bool:
        return heads(self.board[str(answer)]) == heads(self.board[self.answer])

    def is_allowed(self, answer: object) -> bool:
        return True

    @property
    def options(self) -> int:
        return len(ROWS)

    def read(self, typed: object) -> str | None:
        row = answers.row(typed)
        return row if row in ROWS else None

    def slips(self) -> Slips:
        return mistakes.in_choosing_a_row(self.board)

    def turn(self, answer: object = None) -> Turn:
        return self.board.place_all([self.card], str(answer or self.answer))

    def hint_cards(self) -> Cards:
        return ()

    def hint_notes(self) -> Notes:
        return costs(self.board)

    def drawn_hint(self) -> None:
        return None

    def values(self) -> dict[str, object]:
        best = list(filter(self.is_right, ROWS))
        return super().values() | {"rows": best, "heads": heads(self.board[self.answer])}


class WhatTaken(OnBoard):
    """How many heads does this card take?"""

    form = "taken"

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

    @property
    def players(self) -> dict[str, int]:
        return dict(zip(self.names, self.cards, strict=True))

    @property
    def answer(self) -> str:
        return mistakes.first_taker(self.board, self.players, sorted(self.cards))[0]

    @property
    def options(self) -> int:
        return len(self.names) + 1

    def read(self, typed: object) -> str | None:
        played = {card: name for name, card in self.players.items()}
        return answers.player(typed, self.names) or played.get(answers.number(typed) or 0)

    def slips(self) -> Slips:
        return mistakes.in_a_turn(self.board, self.players)

    def case(self) -> str:
        return "_nobody" if self.answer == NONE else ""

    def hint_cards(self) -> Cards:
        return (min(self.cards),)

    def drawn_hint(self) -> Part:
        return hints.in_order(self.cards)

    def follow_up(self) -> Question | None:
        move = next((move for move in self.turn() if move.taken), None)
        return WhatTaken(board=move.before, card=move.card, cards=(move.card,)) if move else None

    def values(self) -> dict[str, object]:
        owners = {card: name for name, card in self.players.items()}
        story = " ".join(move.why(owners[move.card]) for move in self.turn())
        return super().values() | {"names": self.names, "name": self.answer, "story": story}
