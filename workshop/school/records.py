"""What is stored about groups and their pupils."""

import hashlib
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random

from workshop.game.board import Board
from workshop.game.cards import Cards
from workshop.game.saved import GameRecord, JuniorRecord
from workshop.game.setup import as_name, name_key
from workshop.support.locales import LANGUAGES
from workshop.support.watched import Watched
from workshop.teaching.code_work import CodeWork
from workshop.teaching.from_position import own_question
from workshop.teaching.levels import RANGES, RECIPES, Recipe, recipes
from workshop.teaching.mastery import Standing
from workshop.teaching.progress import MOST_ANSWERS, Progress

MOST_PUPILS = 500  # in a group
LARGEST_LIST = 2_000_000  # bytes
CODE_LETTERS, CODE_LENGTH = "BCDFGHJKLMNPRSTVWXZ", 5  # no vowel, so no word; nothing that looks like a digit
FIRST_GROUP = "1"
Records = Mapping[str, object]  # by key; None removes one


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_id() -> str:
    return secrets.token_hex(6)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


@dataclass
class Settings:
    code: str = field(default_factory=new_code)
    secret: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    group: str = FIRST_GROUP  # the one that has the tablets


@dataclass(frozen=True)
class Listing:
    """How a class list names a pupil, as digests. It outlasts a new name, and a removal."""

    name: str
    mark: str  # of the first name and the list's mark; empty if the list has no family names

    @classmethod
    def of(cls, name: str, mark: str = "") -> "Listing":
        key = name_key(name)
        return cls(digest(key)[:12], mark and digest(key.partition(" ")[0] + mark)[:12])

    def is_same(self, other: "Listing") -> bool:
        return self.mark == other.mark if self.mark and other.mark else self.name == other.name


@dataclass
class Group:
    name: str
    closed: bool = False  # pupils can only tap a name of the list, and not type one
    frozen: bool = False
    activity: str = "menu"  # where every screen was last sent
    gone: list[Listing] = field(default_factory=list)  # removed or moved: a list does not bring them back
    used_at: float | None = None  # roughly; None between two lessons


@dataclass(frozen=True)
class Place:
    """Where a pupil's screen is."""

    activity: str = "menu"
    page: int = 0  # of a lesson; at a table, the number of score sheets that were read
    game: GameRecord | None = None  # against a bot


@dataclass(eq=False)
class Pupil(Watched):
    name: str
    language: str
    group: str
    listing: Listing
    id: str = field(default_factory=new_id)
    device: str | None = None  # a digest of the cookie, or of the Hub login, that holds this name
    typed: bool = False  # by the child, rather than listed by the leader
    up_to: int = RANGES[-1]
    aloud: bool = False

    def __post_init__(self) -> None:
        """These have records of their own, so that a damaged one costs little."""
        super().__init__()
        self.place = Place()
        self.progress: dict[str, Progress] = {}  # on the class's screens
        self.notebook: dict[str, Progress] = {}  # in their own notebooks, on a Hub
        self.standings: dict[str, Standing] = {}  # a cache
        self.code: dict[str, CodeWork] = {}
        if not (as_name(self.name) and self.language in LANGUAGES and self.up_to in RANGES):
            raise ValueError(self)

    def records(self) -> Records:
        return {
            f"pupil:{self.id}": self,
            f"place:{self.id}": self.place,
            **{f"progress:{self.id}:{kind}": progress for kind, progress in self.progress.items()},
            **{f"notebook:{self.id}:{kind}": progress for kind, progress in self.notebook.items()},
            **{f"code:{self.id}:{key}": work for key, work in self.code.items()},
        }

    def work(self, kind: str) -> Progress:
        """Wherever it was done."""
        here, there = self.progress.get(kind), self.notebook.get(kind)
        if not (here and there):
            return here or there or Progress()
        return replace(
            here,
            stars=list(map(max, here.stars, there.stars)),
            right=here.right + there.right,
            tries=here.tries + there.tries,
            answers=sorted(there.answers + here.answers, key=lambda answer: answer.day)[-MOST_ANSWERS:],
        )

    def standing(self, kind: str) -> Standing:
        if kind not in self.standings:
            self.standings[kind] = self.work(kind).standing(kind)
        return self.standings[kind]

    def __str__(self) -> str:
        return self.name


@dataclass
class Poll:
    """One question for everybody: drawn from a seed, or the leader's own `rows` and `cards`."""

    kind: str
    seed: int = 0
    up_to: int = RANGES[-1]
    rows: tuple[Cards, ...] = ()
    cards: Cards = ()
    answers: dict[str, str] = field(default_factory=dict)  # by pupil's id
    shown: bool = False
    was_frozen: bool = False

    def __post_init__(self) -> None:
        if self.kind not in RECIPES or self.up_to not in RANGES:
            raise ValueError(self)
        self.recipe: Recipe | None = None
        if self.cards:
            self.question = own_question(self.kind, Board(*self.rows) if self.rows else None, None, self.cards)
        else:
            rng = Random(self.seed)
            self.recipe = rng.choice(recipes(self.kind, 2 if self.kind == "heads" else 1, self.up_to))
            self.question = self.recipe.draw(rng, self.up_to)


@dataclass
class TableRecord:
    seats: list[list[str]]  # the ids of the pupils at each seat: one, a pair, or none
    open_seat: int | None  # the leader's
    paused: bool
    game: GameRecord | JuniorRecord
    waiting: list[list[str]]  # the seats to add at the next round
    earlier: tuple[Cards, ...]  # the score sheet from before the last such seat was added


@dataclass(frozen=True)
class Desk:
    """What one window of the dashboard shows."""

    tab: str = "pupils"
    group: str = ""  # on a Hub
    table: int = 0  # the one that is visited
    options: dict[str, str] = field(default_factory=dict)  # of the next game
    with_leader: bool = False
