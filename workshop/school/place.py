"""Where a pupil's screen is, so that a reload or a restart finds her there."""

from dataclasses import dataclass

from workshop.teaching.activity import MENU, Activity


@dataclass(frozen=True)
class Place:
    activity: str = MENU
    page: int = 0  # of a lesson
    sheets_read: int = 0  # at a table, the score sheets that she has already seen
    in_game: bool = False  # the latest game is on screen, and is shown again even if it is over

    def __post_init__(self) -> None:
        object.__setattr__(self, "activity", Activity.parse(self.activity))
