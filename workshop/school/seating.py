"""Three ways to seat a class, and the seats that a latecomer can take."""

from collections.abc import Iterator
from typing import Any

from workshop.game.junior import MOST_PLAYERS, Junior
from workshop.game.setup import DEALABLE
from workshop.school.records import Pupil
from workshop.school.room import Room
from workshop.school.shared_table import STAND_IN, GrowingGame, Seats, SharedTable
from workshop.support.locales import t

WAYS = {"pairs": 9, "short_hands": 13, "tables": 6}  # the most seats for pupils at a table


def seats_for(room: Room, in_pairs: bool) -> Seats:
    """Two who share a device always share a seat."""
    seats = [list(room.holders[device]) for device in dict.fromkeys(p.device for p in room.present()) if device]
    if not in_pairs:
        return seats
    alone = [seat[0] for seat in seats if len(seat) == 1]
    return [seat for seat in seats if len(seat) > 1] + [alone[start : start + 2] for start in range(0, len(alone), 2)]


def arrange(room: Room, way: str, with_leader: bool, options: dict[str, Any]) -> list[SharedTable]:
    """Those who are there, at tables as even as can be. Hands are cut to what the deck allows."""
    is_junior = options["variant"] == "junior"
    everyone, most = seats_for(room, way == "pairs"), MOST_PLAYERS - with_leader if is_junior else WAYS[way]
    count, tables = -(-len(everyone) // most), []
    for index in range(count):
        leader = [t("words.leader")] if with_leader and index == 0 else []
        seats = everyone[index * len(everyone) // count : (index + 1) * len(everyone) // count]
        players: list[Any] = [*leader, *(seat[0].id for seat in seats)]  # the table gives them their names
        company = [STAND_IN] * (2 - len(players))
        players, seats = players + company, [*([] for _ in leader), *seats, *([] for _ in company)]
        game: GrowingGame | Junior
        if is_junior:
            game = Junior(*players, count=options["count"])
        else:
            size = options["hand_size"]
            fitted = min(size, DEALABLE // len(players)) if isinstance(size, int) else size
            arguments: dict[str, Any] = options | {"hand_size": fitted}
            game = GrowingGame(*players, **arguments)
        tables.append(SharedTable(index + 1, game, seats, 0 if leader else None))
    return tables


def vacancies(room: Room, pupil: Pupil) -> Iterator[tuple[SharedTable, int | None]]:
    """Best first: a bot's seat, a new seat at the next round (None), then a seat to share with one pupil."""
    tables = sorted((table for table in room.tables if not table.game.over), key=lambda table: len(table.seats))
    roomy = [
        (table, seat)
        for table in tables
        for seat, pupils in enumerate(table.seats)
        if seat != table.open_seat and len(pupils) + len(room.mates(pupil)) <= 2
    ]
    yield from ((table, seat) for table, seat in roomy if table.is_bot(seat))
    yield from ((table, None) for table in tables if table.can_grow)
    yield from ((table, seat) for table, seat in roomy if not table.is_bot(seat))
