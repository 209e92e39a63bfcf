"""Something that a screen can open, as a value. `screens/pupil/activities.py` says what each kind is and does."""

from typing import Self

from workshop.teaching.kind import RANGES


class Activity(str):
    """It reads as its address: "games", "exercise:heads", "exercise:heads:30", "homework:60:exercise:heads"."""

    kind: str
    topic: str
    up_to: int | None  # the range, if the teacher set one
    is_homework: bool

    def __new__(cls, kind: str, topic: str = "", up_to: int | None = None, is_homework: bool = False) -> Self:
        address = f"{kind}:{topic}" if topic else kind
        if is_homework:
            address = f"homework:{up_to}:{address}"
        elif up_to:
            address = f"{address}:{up_to}"
        activity = super().__new__(cls, address)
        activity.kind = kind
        activity.topic = topic
        activity.up_to = up_to
        activity.is_homework = is_homework
        return activity

    @classmethod
    def parse(cls, address: str) -> Self:
        """Any text gives an activity, though perhaps not one that the kit has."""
        ranges = {str(up_to): up_to for up_to in RANGES}
        match address.split(":"):
            case ["homework", up_to, kind, topic] if up_to in ranges:
                return cls(kind, topic, ranges[up_to], is_homework=True)
            case [kind, topic, up_to] if up_to in ranges:
                return cls(kind, topic, ranges[up_to])
            case [kind, topic] if topic:
                return cls(kind, topic)
        return cls(address)

    def at_range(self, up_to: int) -> Self:
        return type(self)(self.kind, self.topic, up_to)

    def as_homework(self, up_to: int) -> Self:
        return type(self)(self.kind, self.topic, up_to, is_homework=True)

    def in_class(self) -> Self:
        """The same activity as a child opens it from the home screen."""
        return type(self)(self.kind, self.topic)


MENU = Activity("menu")  # the home screen
TABLE = Activity("table")  # a seat at one of the class's tables
SERIES = Activity("series")  # the teacher's own questions, sent to the class
PUZZLE = Activity("puzzle")
