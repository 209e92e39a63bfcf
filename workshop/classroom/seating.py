"""Three ways to seat a class."""

from typing import Any

from workshop.classroom.room import Room
from workshop.classroom.shared_table import SharedTable
from workshop.game.game import Game
from workshop.game.setup import DEALABLE, LONGEST_NAME, name_key
from workshop.strategy import bots
from workshop.support.errors import GameError
from workshop.support.locales import t

# Pupils to a seat, and the most seats for pupils at a table.
WAYS = {"pairs": (2, 9), "short_hands": (1, 13), "tables": (1, 6)}


def seat_name(pupils: list[str], others: list[str]) -> str:
    name = pupils[0] if len(pupils) == 1 else " + ".join(pupil[: LONGEST_NAME // 2 - 4] for pupil in pupils)
    return f"{name[: LONGEST_NAME - 4]} {len(others)}" if name_key(name) in map(name_key, others) else name


def arrange(room: Room, way: str, with_leader: bool, options: dict[str, Any]) -> list[SharedTable]:
    """Those who have joined, at tables as even as can be. Hands are cut to what the deck allows."""
    present = [pupil for pupil in room.pupils.values() if pupil.device]
    if not present:
        raise GameError(t("room.nobody_yet"))
    together, most = WAYS[way]
    groups = [present[start : start + together] for start in range(0, len(present), together)]
    count, tables = -(-len(groups) // most), []
    for index in range(count):
        leader = t("words.leader") if with_leader and index == 0 else None
        seats: dict[str, list[str]] = {leader: []} if leader else {}
        for group in groups[index * len(groups) // count : (index + 1) * len(groups) // count]:
            seats[seat_name([pupil.name for pupil in group], list(seats))] = [pupil.id for pupil in group]
        company = [bots.greedy] * (2 - len(seats))
        size = options["hand_size"]
        fitted: dict[str, Any] = (
            {"hand_size": min(size, DEALABLE // max(len(seats), 2))} if isinstance(size, int) else {}
        )
        game = Game(*seats, *company, **options | fitted)
        tables.append(SharedTable(index + 1, game, seats, open_seat=leader))
    return tables
