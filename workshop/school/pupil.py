"""A pupil on the roll: who she is, what she has done, and where she is now."""

from workshop.school.place import Place
from workshop.school.presence import Presence
from workshop.school.profile import LONGEST_NOTE as LONGEST_NOTE
from workshop.school.profile import Profile
from workshop.school.record import Record
from workshop.support.locales import t
from workshop.support.watched import Watched


class Pupil(Watched):
    """It announces what their own device must hear."""

    def __init__(self, profile: Profile, record: Record) -> None:
        super().__init__()
        self.id = profile.id
        self.profile = profile
        self.record = record
        self.group = profile.group  # the roll follows the link, if that group was merged into another
        self.presence = Presence(place=Place())

    @property
    def name(self) -> str:
        return self.profile.name

    @property
    def device(self) -> str | None:
        return self.presence.device

    @device.setter
    def device(self, device: str | None) -> None:
        self.presence.device = device

    @property
    def language(self) -> str:
        return self.presence.language

    @language.setter
    def language(self, language: str) -> None:
        self.presence.language = language

    @property
    def place(self) -> Place:
        return self.presence.place

    @place.setter
    def place(self, place: Place) -> None:
        self.presence.place = place

    def __str__(self) -> str:
        return self.name or t("record.no_name")
