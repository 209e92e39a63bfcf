"""The junior game: fill a stable with six different animals. It shares no rule with the main game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from workshop.game.board import ROWS, as_row
from workshop.game.cards import as_seed, shuffled
from workshop.game.seated import Seated
from workshop.game.view import Bot
from workshop.support.drawing import Picture, animal_card, stables
from workshop.support.errors import GameError, IllegalMove, shown
from workshop.support.locales import t
from workshop.support.tracebacks import explain
from workshop.support.watched import LOCK

Card = tuple[str, ...]
ANIMALS = ("cat", "pig", "frog", "rabbit", "chick", "fish")
# The boxed game has 42 cards of one animal, 6 of two and 4 of three. Which animals share a card is our choice:
# each is on 7 of the first kind, 2 of the second and 2 of the third.
PILE: tuple[Card, ...] = (
    *[(animal,) for animal in ANIMALS] * 7,
    *zip(ANIMALS, ANIMALS[1:] + ANIMALS[:1], strict=True),
    *(ANIMALS[:3], ANIMALS[3:], ANIMALS[::2], ANIMALS[1::2]),
)
MOST_PLAYERS = 5
COUNTS = ("rows", "cards")


@dataclass(frozen=True)
class JuniorView:
    """The table when `card` has been drawn. It is also all that a bot's `place` function is given."""

    card: Card | None
    rows: tuple[tuple[Card, ...], ...] = ((),) * len(ROWS)

    def animals(self, row: str) -> set[str]:
        return set().union(*self.rows[ROWS.index(row)])

    def with_card(self, row: str) -> set[str]:
        return self.animals(row) | set(self.card or ())

    @property
    def allowed_rows(self) -> tuple[str, ...]:
        """Those to which the card adds an animal; or, if there is none, any."""
        adding = tuple(row for row in ROWS if self.with_card(row) != self.animals(row))
        return (adding or ROWS) if self.card else ()


@dataclass(frozen=True)
class JuniorMove:
    before: JuniorView
    row: str
    taken: int  # cards


def sensible(table: JuniorView) -> str:
    """Complete a stable if one can be; otherwise leave the next player as little as possible."""

    def animals_left_behind(row: str) -> int:
        animals = len(table.with_card(row))
        return 0 if animals == len(ANIMALS) else animals

    return min(table.allowed_rows, key=animals_left_behind)


class Junior(Seated):
    """For 2 to 5 players, from age 5. The most completed rows wins; or, with count="cards", the most cards."""

    most_wins = True
    documented = (*Seated.documented, "allowed_rows", "card", "place", "player", "rows")

    def __init__(self, *players: str | Bot, seed: int | None = None, count: str = "rows") -> None:
        if not 2 <= len(players) <= MOST_PLAYERS:
            raise GameError(t("game.player_count", n=len(players), most=MOST_PLAYERS))
        if count not in COUNTS:
            raise GameError(t("junior.bad_count", value=shown(count), known=map(repr, COUNTS)))
        super().__init__(players)
        self.count = count
        self.seed = as_seed(seed)
        self.pile = shuffled(PILE, f"{self.seed} junior")
        self.moves = self.after_bots([])

    def redeal(self, pile: Sequence[Card]) -> None:
        """Start again, with the cards in this order."""
        if sorted(pile) != sorted(PILE):
            raise ValueError(pile)
        self.pile = list(pile)
        self.moves = self.after_bots([])

    def table(self, moves: list[JuniorMove]) -> JuniorView:
        card = self.pile[len(moves)] if len(moves) < len(self.pile) else None
        if not moves:
            return JuniorView(card)
        last = moves[-1]
        assert last.before.card
        rows = list(last.before.rows)
        rows[ROWS.index(last.row)] = () if last.taken else (*rows[ROWS.index(last.row)], last.before.card)
        return replace(last.before, card=card, rows=tuple(rows))

    def seat_of(self, move: int) -> int:
        return move % len(self.seated)

    def totals_after(self, moves: list[JuniorMove]) -> list[int]:
        totals = [0] * len(self.seated)
        for number, move in enumerate(moves):
            if move.taken:
                totals[self.seat_of(number)] += move.taken if self.count == "cards" else 1
        return totals

    @property
    def card(self) -> Card | None:
        """The animals on the card to place; None once the pile is empty."""
        return self.table(self.moves).card

    @property
    def rows(self) -> tuple[tuple[Card, ...], ...]:
        """The cards in each of the four stables."""
        return self.table(self.moves).rows

    @property
    def allowed_rows(self) -> tuple[str, ...]:
        """The letters of the stables where the card may go."""
        return self.table(self.moves).allowed_rows

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.card is None

    @property
    def awaited(self) -> list[int]:
        return [] if self.over else [self.seat_of(len(self.moves))]

    @property
    def player(self) -> str | None:
        """The name of the player whose turn it is."""
        return None if self.over else self.names[self.awaited[0]]

    @property
    def totals(self) -> list[int]:
        return self.totals_after(self.moves)

    @property
    def decision(self) -> str:
        return f"{self.undone}.{len(self.moves)}"

    @property
    def can_undo(self) -> bool:
        return bool(self._decisions())

    def place(self, row: str) -> None:
        """Put the card in a stable."""
        with LOCK:
            self.moves = self.after_bots(self.after(self.moves, row))
            self._announce_move()

    def undo(self) -> None:
        """Go back to the last decision of a person."""
        with LOCK:
            if not self.can_undo:
                raise IllegalMove(t("game.nothing_to_undo"))
            self.moves = self.moves[: self._decisions()[-1]]
            self.undone += 1
            self._announce_move()

    def _decisions(self) -> list[int]:
        return [number for number in range(len(self.moves)) if self.seated[self.seat_of(number)].bot is None]

    def _let_bots_move(self) -> None:
        self.moves = self.after_bots(self.moves)

    def _copy_moves_of(self, other: Self) -> None:
        self.moves = other.moves

    def after(self, moves: list[JuniorMove], row: object) -> list[JuniorMove]:
        """These moves, and one more that puts the next card in `row`."""
        table = self.table(moves)
        row = as_row(row)
        if table.card is None:
            raise IllegalMove(t("game.not_now.game_over"))
        if row not in table.allowed_rows:
            raise IllegalMove(t("junior.adds_nothing", row=row, rows=table.allowed_rows))
        is_complete = len(table.with_card(row)) == len(ANIMALS)
        cards_won = len(table.rows[ROWS.index(row)]) + 1 if is_complete else 0
        return [*moves, JuniorMove(table, row, cards_won)]

    def after_bots(self, moves: list[JuniorMove]) -> list[JuniorMove]:
        """These moves, and the bots' that follow, until it is a person's turn."""
        while len(moves) < len(self.pile):
            player = self.seated[self.seat_of(len(moves))]
            if player.bot is None:
                break
            try:
                place = getattr(player.bot, "place", lambda table, _: sensible(table))
                moves = self.after(moves, place(self.table(moves), Random(f"{self.seed} {len(moves)}")))
            except Exception as cause:
                raise IllegalMove(t("game.bot_failed", name=player.name, cause=explain(cause))) from cause
        return moves

    def __repr__(self) -> str:
        return f"<Junior {self.player} {self.card} {self.scores}>"

    def picture(self) -> Picture:
        table = self.table(self.moves)
        say = t("junior.where", name=self.player) if self.player else ""
        return [(say, [stables({row: table.animals(row) for row in ROWS}, ANIMALS), animal_card(table.card or ())])]
