"""Where a pupil's screen is, so that a reload or a restart finds her there."""

from dataclasses import dataclass
from typing import Self

from workshop.teaching.activity import MENU, TABLE, Activity

PLAYING = ":playing"  # ends the address of a place that is `in_game`


@dataclass(frozen=True)
class Place:
    activity: Activity = MENU
    page: int = 0  # of a lesson or a series
    sheets_read: int = 0  # at a table, the score sheets that she has already seen
    in_game: bool = False  # the latest game is on screen, and is shown again even if it is over

    def __post_init__(self) -> None:
        """Up to version 3 of the school, `page` also stood for the two fields after it."""
        if self.page and self.activity == TABLE:
            object.__setattr__(self, "sheets_read", self.page)
            object.__setattr__(self, "page", 0)
        elif self.page and self.activity.kind in ("bot", "games"):
            object.__setattr__(self, "in_game", True)
            object.__setattr__(self, "page", 0)

    @classmethod
    def parse_address(cls, address: str) -> Self:
        """Such as "lesson:low_card/4", or "bot:greedy:playing"."""
        name, _, page = address.partition("/")
        activity = Activity.parse(name.removesuffix(PLAYING))
        is_page = page.isascii() and page.isdecimal() and len(page) < 5
        return cls(activity, page=int(page) if is_page else 0, in_game=name.endswith(PLAYING))

    @property
    def address(self) -> str:
        if self.in_game:
            return self.activity + PLAYING
        return f"{self.activity}/{self.page}" if self.page else self.activity
