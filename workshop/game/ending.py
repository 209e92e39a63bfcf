"""When a game of cards ends."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from workshop.game.cards import as_count
from workshop.support.errors import GameError, shown
from workshop.support.locales import t

EndingKind = Literal["until", "rounds", "minutes"]
USUAL_TOTAL = 66
LONGEST_GAME = 10_000  # in heads, rounds or minutes


@dataclass(frozen=True)
class Ending:
    kind: EndingKind
    value: float

    @classmethod
    def chosen(cls, until: object, rounds: object, minutes: object) -> "Ending":
        options: dict[EndingKind, object] = {"until": until, "rounds": rounds, "minutes": minutes}
        given = {kind: value for kind, value in options.items() if value is not None}
        if not given:
            return cls("until", USUAL_TOTAL)
        if len(given) > 1:
            raise GameError(t("game.two_endings", endings=[f"{kind}={shown(value)}" for kind, value in given.items()]))
        [(kind, value)] = given.items()
        if kind == "minutes" and isinstance(value, float) and 0 < value <= LONGEST_GAME:
            return cls(kind, float(value))
        return cls(kind, as_count(value, kind, LONGEST_GAME))

    def reached(self, totals: Iterable[int], rounds: int, seconds: float) -> bool:
        so_far = {"until": max(totals), "rounds": rounds, "minutes": seconds / 60}
        return so_far[self.kind] >= self.value
