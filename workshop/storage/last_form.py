"""What the form last started a game with, so that the next one needs no setting up."""

from dataclasses import dataclass

from workshop.game.ending import USUAL_TOTAL
from workshop.game.variants import VARIANTS
from workshop.support.files import Format

ENDINGS = {"until": USUAL_TOTAL, "rounds": 1, "minutes": 10}  # each with its usual limit


@dataclass
class FormSeat:
    name: str
    is_bot: bool = False


@dataclass
class Options:
    """Numbers stay as they were typed, for the game to refuse by name."""

    variant: str = "classic"
    ending: str = "until"
    limit: str = "66"
    hand_size: str = "10"
    count: str = "rows"  # in the junior game

    def __post_init__(self) -> None:
        if self.ending not in ENDINGS or self.variant not in VARIANTS:
            raise ValueError(self)


@dataclass
class LastForm:
    seats: list[FormSeat]
    options: Options


FORMAT = Format("form", LastForm)
