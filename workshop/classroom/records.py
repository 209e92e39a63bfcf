"""What is stored about a class."""

import secrets
from dataclasses import dataclass, field
from random import Random

from workshop.game.saved import GameRecord
from workshop.teaching.levels import recipes
from workshop.teaching.progress import Progress
from workshop.teaching.question import Question

MOST_PUPILS = 500
CODE_LETTERS, CODE_LENGTH = "BCDFGHJKLMNPRSTVWXZ", 5  # no vowel, so no word; nothing that looks like a digit
FIRST_GROUP = "1"


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_id() -> str:
    return secrets.token_hex(6)


@dataclass(frozen=True)
class Settings:
    code: str = field(default_factory=new_code)
    secret: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    listed: bool = False  # pupils tap a name of the leader's list, rather than type one
    frozen: bool = False
    activity: str = "menu"  # where every screen was last sent
    orders: int = 0  # how many times they were sent somewhere


@dataclass
class Pupil:
    name: str
    language: str
    id: str = field(default_factory=new_id)
    group: str = FIRST_GROUP
    device: str | None = None  # a digest of the cookie, or of the Hub login, that holds this name
    progress: dict[str, Progress] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.name


@dataclass
class Poll:
    """One question for everybody."""

    kind: str
    seed: int
    answers: dict[str, str] = field(default_factory=dict)  # by pupil's id
    shown: bool = False

    @property
    def question(self) -> Question:
        rng = Random(self.seed)
        return rng.choice(recipes(self.kind, 2 if self.kind == "heads" else 1)).draw(rng)


@dataclass
class TableRecord:
    seats: dict[str, list[str]]  # the ids of the pupils at each seat: one, or a pair
    open_seat: str | None  # the leader's
    paused: bool
    game: GameRecord
