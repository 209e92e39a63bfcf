"""A pupil on the roll: who she is, what she has done, and where she is now."""

from workshop.school.presence import Presence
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
        self.presence = Presence()

    @property
    def name(self) -> str:
        return self.profile.name

    def __str__(self) -> str:
        return self.name or t("record.no_name")
