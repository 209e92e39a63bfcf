"""The public functions, and the one place that puts the layers together. Each loads only the screens that it opens."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial, wraps
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, ParamSpec, Self, TypeVar, cast

from workshop.game import game as rules
from workshop.game import junior, refereed
from workshop.game.board import Board
from workshop.game.cards import as_seed
from workshop.game.setup import VARIANTS
from workshop.game.view import Bot
from workshop.strategy.bots import BUILT_IN
from workshop.support import locales
from workshop.support.errors import GameError, shown
from workshop.support.files import data_folder
from workshop.support.locales import t

if TYPE_CHECKING:
    from workshop.hosts.notebook.session import Session
    from workshop.screens.learn.checked import Checked
    from workshop.screens.learn.series import Series
    from workshop.screens.screen import Screen

P = ParamSpec("P")
S = TypeVar("S", bound="Screen")


class _Saved:
    """The rules know no file and no bot, so the public games get `save` and `load` here."""

    def save(self, path: str | PathLike[str]) -> None:
        from workshop.storage.games import save

        assert isinstance(self, Game | Junior)
        save(self, path)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        from workshop.game.saved import stand_in_notice
        from workshop.storage.games import load

        game = load(path, {"game": Game, "refereed": _Refereed, "junior": Junior})
        if isinstance(game, Junior) != issubclass(cls, Junior):
            raise GameError(
                t("files.other_game", path=path, call=f"{'Junior' if isinstance(game, Junior) else 'Game'}.load")
            )
        if notice := stand_in_notice(game):
            print(notice)
        return cast(Self, game)


class Game(_Saved, rules.Game):
    __doc__ = rules.Game.__doc__


class Junior(_Saved, junior.Junior):
    __doc__ = junior.Junior.__doc__


class _Refereed(Game, refereed.Refereed):
    pass


@cache
def _session_in(folder: Path) -> "Session":
    from workshop.hosts.notebook.session import Session

    return Session(folder)


def _session() -> "Session":
    return _session_in(data_folder())


def _for_the_pupil(opener: Callable[P, S]) -> Callable[P, S]:
    """The screen opens on the latest record, and follows what the teacher has set."""

    @wraps(opener)
    def opened(*arguments: P.args, **options: P.kwargs) -> S:
        (session := _session()).refresh()
        screen = opener(*arguments, **options)
        screen.reads_aloud = lambda: session.pupil.profile.aloud
        return screen

    return opened


def _check_name(name: object, known: Iterable[str], refusal: str) -> None:
    if name not in list(known):
        raise GameError(t(refusal, value=shown(name), known=map(repr, known)))


def set_language(code: str) -> None:
    """Speak French ("fr") or English ("en") from now on."""
    known = locales.code_of(code)
    if known is None:
        raise GameError(t("game.bad_language", value=shown(code), known=map(repr, locales.LANGUAGES)))
    locales.choose(known)


@_for_the_pupil
def lesson(name: str) -> "Screen":
    """The cards, one of the four rules, strategy, or the guided first game, step by step."""
    from workshop.screens.leader.first_game import FirstGame
    from workshop.screens.learn.deck import Deck
    from workshop.screens.learn.lesson import Lesson
    from workshop.teaching.lessons import SCRIPTS

    _check_name(name, ["cards", *SCRIPTS, "first_game"], "lessons.unknown")
    return Deck() if name == "cards" else FirstGame(_session().games) if name == "first_game" else Lesson(name)


@_for_the_pupil
def exercise(
    kind: str,
    seed: int | None = None,
    *,
    board: Board | None = None,
    card: int | None = None,
    cards: Iterable[int] | Mapping[str, Iterable[int]] | None = None,
    others: Iterable[int] | Iterable[Iterable[int]] | None = None,
    cases: object = None,
    up_to: int | None = None,
    text: str | None = None,
    answer: float | str | None = None,
    choices: Iterable[float | str] | None = None,
    hint: str | None = None,
) -> "Checked":
    """Fresh questions of one kind; or, given a position or a text, a question of your own."""
    from workshop.screens.learn.asking import Exercise
    from workshop.screens.learn.code_exercise import CodeExercise
    from workshop.screens.learn.practice import Practice
    from workshop.teaching import code
    from workshop.teaching.from_position import Unsuitable, example_call, own_question, read_position
    from workshop.teaching.kinds.worded import worded
    from workshop.teaching.levels import RANGES, RECIPES, as_one_of

    _check_name(kind, [*RECIPES, "question", *code.KINDS], "exercises.unknown")
    if cases is not None and kind != "code":
        raise GameError(t("code.only_for_code"))
    if kind != "question" and any(words is not None for words in (text, answer, choices, hint)):
        raise GameError(t("exercises.only_for_question"))
    is_drawn = kind in RECIPES and all(given is None for given in (board, card, cards, others))
    if up_to is not None and not is_drawn:
        raise GameError(t("exercises.range_with_position"))
    if kind in code.KINDS:
        return CodeExercise(kind, _session().pupil.record, cases, _session().is_with_class)
    if is_drawn:
        top = RANGES[-1] if up_to is None else as_one_of(up_to, RANGES, "range")
        return Practice(kind, _session().pupil, None if seed is None else as_seed(seed), top)
    if kind == "question":
        return Exercise(kind, worded(read_position(board, card, cards, others), text, answer, choices, hint))
    try:
        return Exercise(kind, own_question(kind, board, card, cards, others))
    except Unsuitable as needs:
        raise GameError(f"{needs} {t('exercises.example', call=example_call(kind))}") from None


@_for_the_pupil
def series(*questions: "Checked", title: str | None = None) -> "Series":
    """One screen that asks these exercises in turn. Its `print` writes them as a worksheet."""
    from workshop.screens.learn.series import Series

    return Series(questions, title, _session().pupil.record)


@_for_the_pupil
def experiment(name: str) -> "Screen":
    """A question of strategy: predict, then let the computer play thousands of rounds."""
    from workshop.screens.learn.experiment import PLANS, Experiment

    _check_name(name, PLANS, "strategy.unknown")
    return Experiment(name)


@_for_the_pupil
def play(game: Game | Junior | str | None = None) -> "Screen":
    """A form to set a game up; a round of the variant that you name; or your own game, which cells can move too."""
    from workshop.screens.play.form import Form, table_for
    from workshop.screens.play.quick import QuickGame, game_of

    if game is None:
        return Form(_session().games, BUILT_IN)
    if isinstance(game, str) and game in (*VARIANTS, "junior"):
        return QuickGame(_session().games.within(game), partial(game_of, game))
    if not isinstance(game, rules.Game | junior.Junior):
        raise GameError(t("form.not_a_game", value=shown(game)))
    return table_for(game, _session().games)


def referee() -> "Screen":
    """Places real cards and keeps the score."""
    from workshop.screens.play.form import Form

    return Form(_session().games, {}, real_cards=True)


@_for_the_pupil
def review(game: Game) -> "Screen":
    """Look back over a game, finished or not."""
    from workshop.screens.play.review import Review

    if not isinstance(game, rules.Game):
        raise GameError(t("form.not_a_game", value=shown(game)))
    return Review(game, game.people[0] if len(game.people) == 1 else None)


def join(address: str | None = None, bot: Bot | None = None) -> "Screen":
    """Join the class: at the address on the leader's screen, or on a Hub with none. `bot` plays your seat."""
    if callable(address) and bot is None:  # join(my_bot)
        address, bot = None, address
    if bot is not None and not callable(bot):
        raise GameError(t("room.not_a_bot", value=shown(bot)))
    return _session().connect("pupil", address, bot)


def dashboard(link: str | None = None) -> "Screen":
    """The leader's dashboard. It needs no link on a Hub, nor beside the folder of a running `sqp class`."""
    return _session().connect("leader", link)
