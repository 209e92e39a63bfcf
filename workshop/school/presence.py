"""Where a pupil is now. It belongs to one store, and goes into no backup."""

from dataclasses import dataclass, field

from workshop.school.place import Place
from workshop.support import locales


@dataclass
class Presence:
    device: str | None = None  # a digest of the cookie, or of the Hub login, that holds this name
    language: str = field(default_factory=locales.language)
    place: Place = field(default_factory=Place)

    def __post_init__(self) -> None:
        if self.language not in locales.LANGUAGES:
            raise ValueError(self.language)
