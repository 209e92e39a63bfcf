"""One question for everybody."""

from dataclasses import dataclass, field
from random import Random

from workshop.game.board import Board
from workshop.game.cards import Cards
from workshop.teaching.from_position import own_question
from workshop.teaching.levels import RANGES, RECIPES, Recipe, recipes
from workshop.teaching.question import Question


@dataclass(frozen=True)
class PollQuestion:
    """Drawn from a seed, or a position: the leader's own, or a moment of a game."""

    kind: str
    seed: int = 0
    up_to: int = RANGES[-1]
    rows: tuple[Cards, ...] = ()
    cards: Cards = ()
    others: Cards | tuple[Cards, ...] = ()

    def laid_out(self) -> tuple[Question, Recipe | None]:
        """The question, and its recipe if it was drawn. Raises ValueError for an unknown kind or range."""
        if self.kind not in RECIPES or self.up_to not in RANGES:
            raise ValueError(self)
        if self.cards:
            board = Board(*self.rows) if self.rows else None
            return own_question(self.kind, board, None, self.cards, self.others or None), None
        rng = Random(self.seed)
        level = 2 if self.kind == "heads" else 1
        recipe = rng.choice(recipes(self.kind, level, self.up_to))
        return recipe.draw(rng, self.up_to), recipe


@dataclass
class Poll:
    # A record is stored as its `vars`, which leave slots out: `question` and `recipe` are made again from `asked`.
    __slots__ = ("__dict__", "question", "recipe")

    asked: PollQuestion
    answers: dict[str, str] = field(default_factory=dict)  # by pupil's id
    excused: list[str] = field(default_factory=list)  # those who have since been sent something else
    shown: bool = False
    was_frozen: bool = False

    def __post_init__(self) -> None:
        self.question, self.recipe = self.asked.laid_out()
