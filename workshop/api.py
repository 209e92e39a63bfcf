"""The public functions, and the one place that puts the layers together. Each loads only the screens that it opens."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, wraps
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, ParamSpec, Self, TypeVar, cast

from workshop.game import game as rules
from workshop.game import junior, refereed
from workshop.game.board import Board
from workshop.game.cards import as_seed
from workshop.game.variants import VARIANTS
from workshop.game.view import Bot
from workshop.strategy.bots import BUILT_IN
from workshop.support import locales
from workshop.support.errors import GameError, shown
from workshop.support.files import data_folder
from workshop.support.locales import t

if TYPE_CHECKING:
    from sqp_widgets.pictures.painted_deck import PaintedDeck
    from workshop.hosts.notebook.session import Session
    from workshop.screens.learn.checked import Checked
    from workshop.screens.learn.series import Series
    from workshop.screens.screen import Screen

P = ParamSpec("P")
S = TypeVar("S", bound="Screen")


class _Saved:
    """The rules know no file and no bot, so the public games get `save` and `load` here."""

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game to a file, such as "game.json"."""
        from workshop.storage.games import save

        assert isinstance(self, Game | Junior)
        save(self, path)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """The game that `save` wrote to this file."""
        from workshop.game.saved import stand_in_notice
        from workshop.storage.games import load

        game = load(path, {"game": Game, "refereed": _Refereed, "junior": Junior})
        if isinstance(game, Junior) != issubclass(cls, Junior):
            right_call = "Junior.load" if isinstance(game, Junior) else "Game.load"
            raise GameError(t("files.other_game", path=path, call=right_call))
        if notice := stand_in_notice(game):
            print(notice)
        return cast(Self, game)


class Game(_Saved, rules.Game):
    """A game between people (names) and bots (functions). Bots move by themselves.

    It ends once a total reaches `until` (66 unless said), after `rounds`, or after `minutes`.
    `board` and `hands` set the first deal. `hand_size` is 10 unless said. The same `seed` gives the same cards.

    >>> game = Game("Blue", bots.greedy, board=Board(61, 27, 38, 22), hands=[[2, 65], [43, 70]])
    >>> game.play(2)
    >>> game.take("B")
    >>> game.scores
    {'Blue': 1, 'greedy': 0}
    """


class Junior(_Saved, junior.Junior):
    """The game for the youngest, with animals and no numbers, for 2 to 5 players.

    Whoever brings the sixth animal into a stable wins it. The most wins: `count` is "rows" or "cards".

    >>> junior = Junior("Blue", "Red", seed=1)
    >>> junior.card
    ('rabbit', 'chick', 'fish')
    >>> junior.place("A")
    >>> junior.player
    'Red'
    """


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
        session = _session()
        session.refresh()
        screen = opener(*arguments, **options)
        screen.reads_aloud = lambda: session.pupil.profile.aloud
        return screen

    return opened


def _check_name(name: object, known: Iterable[str], refusal: str) -> None:
    if name not in list(known):
        raise GameError(t(refusal, value=shown(name), known=map(repr, known)))


def set_language(code: str) -> None:
    """Speak French ("fr") or English ("en") from now on.

    >>> set_language("fr")
    >>> print(exercise("heads", cards=[55]).check(...))
    Pas encore essayé...
    """
    language = locales.language_of(code)
    if language is None:
        raise GameError(t("game.bad_language", value=shown(code), known=map(repr, locales.LANGUAGES)))
    locales.choose(language)


def paint_deck(function: Callable[[int], object]) -> "PaintedDeck":
    """The 104 cards, ten to a line, coloured and labelled by `function(card)`, with a key and counts.

    A card that the function refuses with a GameError is greyed.

    >>> paint_deck(heads)
    <Deck 1: 76, 2: 9, 3: 10, 5: 8, 7: 1>
    >>> paint_deck(lambda card: card % 11 == 0)
    <Deck True: 9, False: 95>
    >>> paint_deck(Board(61, 27, 38, 22).row_for)
    <Deck A: 43, B: 10, C: 22, D: 4, None: 21, refused: 4>
    """
    from workshop.teaching.painting import painted_deck

    return painted_deck(function)


@_for_the_pupil
def lesson(name: str) -> "Screen":
    """A lesson, step by step.

    `name` is "cards", "increasing_order", "smallest_gap", "low_card", "sixth_card", "strategy",
    or "first_game", which is the leader's 15 minutes.

    >>> lesson("low_card")
    <Lesson ...>
    """
    from workshop.screens.leader.first_game import FirstGame
    from workshop.screens.learn.deck import Deck
    from workshop.screens.learn.lesson import Lesson
    from workshop.teaching.lessons import SCRIPTS

    _check_name(name, ["cards", *SCRIPTS, "first_game"], "lessons.unknown")
    if name == "cards":
        return Deck()
    if name == "first_game":
        return FirstGame(_session().games)
    return Lesson(name)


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
    """An exercise. Answer it on screen, or with `.check(answer)`. It has a `.hint()` and a `.solution()`.

    These kinds draw fresh questions, with numbers `up_to` 30, 60 or 104. Given a position, they ask about that:

        "compare"            two `cards`: < or > ?
        "difference"         two `cards`: their gap
        "increasing_order"   `cards`: their order
        "smallest_gap"       `board`, `card`: its row
        "low_card"           `board`, a low `card`: the row to take
        "sixth_card"         `board`, `card`: the heads that it takes
        "heads"              `cards`: their heads
        "safe_card"          `board`, `cards`: one that cannot take
        "best_card"          `board`, `cards`, the rivals' `others`: the card that takes the fewest heads
        "plan"               the same, with a list in `others` for each turn: the best order
        "chances"            `board`, `card`, `others`: how many of those make it take

    A teacher's own:

        "question"           `text` and `answer`; perhaps `choices`, `hint`, `board`, `cards`
        "code"               `cases`, each (arguments, result), for a function to write

    Functions to write, for `.check(function)`:

        "code_heads", "code_row"                                              page 5
        "code_bot", "code_gap", "code_cost", "code_careful", "code_ladder"    page 9
        "code_count", "code_total", "code_order", "code_solver"               page 12

    The challenges of pages 0 to 7b, in their order:

        "find_diagonal", "find_orders", "find_fair_board", "find_low_cards", "find_longest_run",
        "find_most_heads", "find_clean_round", "find_rows", "find_risk"

    >>> question = exercise("smallest_gap", board=Board(61, 27, 38, 22), card=59)
    >>> question.check("C").correct
    True
    >>> exercise("code", cases=[((38, 42), 4), ((7, 10), 3)]).check(lambda a, b: b - a).correct
    True
    """
    from workshop.screens.learn.asking import Exercise
    from workshop.screens.learn.challenge import ChallengeScreen
    from workshop.screens.learn.code_exercise import CodeExercise
    from workshop.screens.learn.practice import Practice
    from workshop.teaching import challenges, code
    from workshop.teaching.from_position import Unsuitable, example_call, own_question, read_position
    from workshop.teaching.kinds.worded import worded
    from workshop.teaching.levels import RANGES, RECIPES, as_one_of

    _check_name(kind, [*RECIPES, "question", *code.KINDS, *challenges.JUDGES], "exercises.unknown")
    if cases is not None and kind != "code":
        raise GameError(t("code.only_for_code"))
    if kind != "question" and any(words is not None for words in (text, answer, choices, hint)):
        raise GameError(t("exercises.only_for_question"))
    is_drawn = kind in RECIPES and all(given is None for given in (board, card, cards, others))
    if up_to is not None and not is_drawn:
        raise GameError(t("exercises.range_with_position"))

    session = _session()
    if kind in challenges.JUDGES:
        return ChallengeScreen(kind)
    if kind in code.KINDS:
        return CodeExercise(kind, session.pupil.record, cases, session.is_with_class)
    if is_drawn:
        top = RANGES[-1] if up_to is None else as_one_of(up_to, RANGES, "range")
        return Practice(kind, session.pupil, None if seed is None else as_seed(seed), top)
    if kind == "question":
        question = worded(read_position(board, card, cards, others), text, answer, choices, hint)
        return Exercise(kind, question, session.pupil.record)
    try:
        return Exercise(kind, own_question(kind, board, card, cards, others))
    except Unsuitable as needs:
        raise GameError(f"{needs} {t('exercises.example', call=example_call(kind))}") from None


@_for_the_pupil
def series(*questions: "Checked", title: str | None = None) -> "Series":
    """One screen that asks these exercises in turn. `.print(path)` makes a worksheet; `.send()` gives it to the class.

    >>> series(exercise("compare", cards=[17, 71]), exercise("heads", cards=[55, 10]), title="Monday")
    <Series ...>
    """
    from workshop.screens.learn.series import Series

    session = _session()
    return Series(questions, title, session.pupil.record, session.send_series)


@_for_the_pupil
def experiment(name: str) -> "Screen":
    """A question of strategy: predict, then let the computer play thousands of rounds.

    `name` is "costly_cards", "low_cards", "cheapest_row", "more_players" or "luck".

    >>> experiment("costly_cards")
    <Experiment ...>
    """
    from workshop.screens.learn.experiment import PLANS, Experiment

    _check_name(name, PLANS, "strategy.unknown")
    return Experiment(name)


@_for_the_pupil
def play(game: Game | Junior | str | None = None) -> "Screen":
    """A form to set a game up; a round of the variant that you name; or your own game, which cells can move too.

    The variants are "classic", "known_cards", "draft" and "junior". Like every screen, it has a `.widget` for an HBox.

    >>> game = Game("Blue", bots.greedy, seed=1)
    >>> screen = play(game)
    >>> game.play(min(game.hand()))  # the screen shows the move
    """
    from workshop.screens.play.form import Form, table_for
    from workshop.screens.play.quick import QuickGame

    if game is None:
        return Form(_session().games, BUILT_IN)
    if isinstance(game, str) and game in VARIANTS:
        return QuickGame(game, _session().games.record)
    if not isinstance(game, rules.Game | junior.Junior):
        raise GameError(t("form.not_a_game", value=shown(game)))
    return table_for(game, _session().games)


def referee() -> "Screen":
    """For a game with real cards: type them in, and it places them and counts the heads.

    >>> screen = referee()
    """
    from workshop.screens.play.form import Form

    return Form(_session().games, {}, real_cards=True)


@_for_the_pupil
def review(game: Game) -> "Screen":
    """Look back over a game, finished or not.

    >>> game = Game(bots.greedy, bots.random, rounds=1, seed=1)
    >>> screen = review(game)
    """
    from workshop.screens.play.review import Review

    if not isinstance(game, rules.Game):
        raise GameError(t("form.not_a_game", value=shown(game)))
    viewer = game.people[0] if len(game.people) == 1 else None
    return Review(game, viewer)


def join(address: str | None = None, bot: Bot | None = None) -> "Screen":
    """Join the class: at the address on the leader's screen, or on a Hub with none. `bot` enters the league.

    >>> def my_bot(view):
    ...     return min(view.hand)
    >>> screen = join(bot=my_bot)
    """
    if callable(address) and bot is None:  # join(my_bot)
        bot = address
        address = None
    if bot is not None and not callable(bot):
        raise GameError(t("room.not_a_bot", value=shown(bot)))
    return _session().connect("pupil", address, bot)


def dashboard(link: str | None = None) -> "Screen":
    """The leader's dashboard. It needs no link on a Hub, nor beside the folder of a running `sqp class`.

    >>> screen = dashboard()
    """
    return _session().connect("leader", link)
