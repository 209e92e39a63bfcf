"""Where a pupil is now. It belongs to one store, and goes into no backup."""

from dataclasses import dataclass, field

from workshop.support import locales


@dataclass(frozen=True)
class Place:
    """Where a pupil's screen is."""

    activity: str = "menu"
    page: int = 0  # of a lesson; at a table, the number of score sheets that were read; in a game, 1 once it is dealt


@dataclass
class Presence:
    device: str | None = None  # a digest of the cookie, or of the Hub login, that holds this name
    language: str = field(default_factory=locales.language)
    place: Place = Place()

    def __post_init__(self) -> None:
        if self.language not in locales.LANGUAGES:
            raise ValueError(self.language)
