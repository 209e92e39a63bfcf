"""Something that a screen can open, as a value. `screens/pupil/activities.py` says what each kind is and does."""

from typing import Self

from workshop.teaching.kind import RANGES

HOMEWORK_PREFIXES = {up_to: f"homework:{up_to}:" for up_to in RANGES}


class Activity(str):
    """It reads as its address: "games", "exercise:heads", "homework:60:exercise:heads"."""

    kind: str
    topic: str
    homework_up_to: int | None  # the range that the teacher set, if it is homework

    def __new__(cls, kind: str, topic: str = "", homework_up_to: int | None = None) -> Self:
        address = f"{kind}:{topic}" if topic else kind
        if homework_up_to:
            address = HOMEWORK_PREFIXES[homework_up_to] + address
        activity = super().__new__(cls, address)
        activity.kind = kind
        activity.topic = topic
        activity.homework_up_to = homework_up_to
        return activity

    @classmethod
    def parse(cls, address: str) -> Self:
        """Any text gives an activity, though perhaps not one that the kit has."""
        for up_to, prefix in HOMEWORK_PREFIXES.items():
            if address.startswith(prefix):
                kind, _, topic = address.removeprefix(prefix).partition(":")
                return cls(kind, topic, up_to)
        kind, _, topic = address.partition(":")
        return cls(kind, topic)

    @property
    def is_homework(self) -> bool:
        return self.homework_up_to is not None

    def as_homework(self, up_to: int) -> Self:
        return type(self)(self.kind, self.topic, up_to)

    def in_class(self) -> Self:
        """The same activity, when it is not homework."""
        return type(self)(self.kind, self.topic)


MENU = Activity("menu")  # the home screen
TABLE = Activity("table")  # a seat at one of the class's tables
PUZZLE = Activity("puzzle")
