"""The messages between a notebook and the class server. `as_json` writes each, and `records.decode` reads it back.

A screen's are in `screens/screen.py`, and a bot's in `bot_link.py`.
"""

from dataclasses import dataclass, field

from workshop.school.work import Stretch
from workshop.teaching.question_data import SeriesData

# A page cannot see a WebSocket's own pings, so the server sends a beat at each tick, and the client sends it back.
BEAT = "0"
BEAT_WHILE_CLOSED = "1"  # a kernel's answer while no browser shows its notebook


@dataclass(frozen=True)
class RecordState:
    """What a pupil's notebook must follow. The ids are the notebook's own."""

    up_to: int
    aloud: bool
    withdrawn: list[str]  # the stretches that the teacher has erased, put in the bin or given to another child
    received: dict[str, int] = field(default_factory=dict)  # how many entries have arrived of each that counts
    elsewhere: list[Stretch] = field(default_factory=list)  # the work that was done on the class's screens


@dataclass(frozen=True)
class PageReport:
    """From a pupil's Jupyter on a Hub."""

    name: str  # a page's number, or another notebook's name; empty once none is open


@dataclass(frozen=True)
class SeriesOrder:
    series: SeriesData
    group: str | None  # its name, needed only by one who leads several
    language: str  # of the receipt


@dataclass(frozen=True)
class SeriesReceipt:
    is_sent: bool
    sentence: str  # where it went, or why not
