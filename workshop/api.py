"""The functions that open a screen from a cell."""

from collections.abc import Iterable, Mapping

from workshop.game.board import Board
from workshop.game.cards import as_seed
from workshop.game.game import Game
from workshop.game.junior import Junior
from workshop.screens.learn.deck import Deck
from workshop.screens.learn.first_game import FirstGame
from workshop.screens.learn.lesson import Lesson
from workshop.screens.learn.practice import Checked, CodeExercise, Exercise, Practice
from workshop.screens.play.form import Form, RefereeForm, table_for
from workshop.screens.play.review import Review
from workshop.screens.screen import Screen
from workshop.support.errors import GameError, shown
from workshop.support.locales import t
from workshop.teaching import code
from workshop.teaching.from_position import own_question
from workshop.teaching.lessons import SCRIPTS
from workshop.teaching.levels import RECIPES
from workshop.teaching.progress import Files

LESSONS = ("cards", *SCRIPTS, "first_game")
EXERCISES = (*RECIPES, *code.KINDS)


def lesson(name: str) -> Screen:
    """The cards, one of the four rules, or the guided first game, step by step."""
    if name not in LESSONS:
        raise GameError(t("lessons.unknown", value=shown(name), known=map(repr, LESSONS)))
    return Deck() if name == "cards" else FirstGame() if name == "first_game" else Lesson(name)


def exercise(
    kind: str,
    seed: int | None = None,
    *,
    board: Board | None = None,
    card: int | None = None,
    cards: Iterable[int] | Mapping[str, Iterable[int]] | None = None,
) -> Checked:
    """Fresh questions of one kind; or, given a position, a question of your own."""
    if kind not in EXERCISES:
        raise GameError(t("exercises.unknown", value=shown(kind), known=map(repr, EXERCISES)))
    if kind in code.KINDS:
        return CodeExercise(kind)
    if board is None and card is None and cards is None:
        return Practice(kind, Files(), None if seed is None else as_seed(seed))
    return Exercise(kind, own_question(kind, board, card, cards))


def play(game: Game | Junior | None = None) -> Screen:
    """A form to set a game up; or the game that you give, which cells can move too."""
    if game is None:
        return Form()
    if not isinstance(game, Game | Junior):
        raise GameError(t("form.not_a_game", value=shown(game)))
    return table_for(game)


def referee() -> Screen:
    """Places real cards and keeps the score."""
    return RefereeForm()


def review(game: Game) -> Screen:
    """Look back over a game, finished or not."""
    if not isinstance(game, Game):
        raise GameError(t("form.not_a_game", value=shown(game)))
    return Review(game, game.people[0] if len(game.people) == 1 else None)
