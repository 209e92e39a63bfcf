"""What belongs to one store alone, and goes into no backup."""

import secrets
from dataclasses import dataclass, field

CODE_LETTERS = "BCDFGHJKLMNPRSTVWXZ"  # no vowel, so no word; nothing that looks like a digit
CODE_LENGTH = 5


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


@dataclass
class Settings:
    code: str = field(default_factory=new_code)  # which pupils type to join
    secret: str = field(default_factory=lambda: secrets.token_urlsafe(24))  # in the leader's link
    group: str = ""  # the one that is open
    lock: str = ""  # in the one file, a digest of the leader's code
    language: str = ""  # in the one file, the last that was chosen
    backed_up: str = ""  # the day
    web_address: str = ""  # of the one file, for homework
    forgot_code_at: float = 0  # when the wait for a new leader's code began


@dataclass(frozen=True)
class Desk:
    """What one window of the dashboard shows."""

    tab: str = "today"
    group: str = ""  # on a Hub
    table: int = 0  # the one that is visited
    options: dict[str, str] = field(default_factory=dict)  # of the next game
    with_leader: bool = False
    page: str = ""  # the address of the page that is open in its tab, such as a lesson's
