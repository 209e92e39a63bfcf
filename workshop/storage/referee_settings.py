"""How the referee was last set, so that a reload does not change it."""

from dataclasses import dataclass

from workshop.support.files import Format

NOTE = "referee"


@dataclass
class RefereeSettings:
    asks_first: bool = False


FORMAT = Format("referee", RefereeSettings)
