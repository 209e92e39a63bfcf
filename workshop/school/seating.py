"""Three ways to seat a class, and the seats that a latecomer can take."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from workshop.game.junior import MOST_PLAYERS
from workshop.game.setup import DEALABLE
from workshop.game.variants import new_game
from workshop.school.pupil import Pupil
from workshop.school.shared_table import STAND_IN, GrowingGame, Seats, SharedTable
from workshop.support.locales import t

WAYS = {"pairs": 9, "short_hands": 13, "tables": 6}  # the most seats for pupils at a table


def seats_for(devices: Seats, in_pairs: bool) -> Seats:
    """Two who share a device always share a seat."""
    seats = [list(pupils) for pupils in devices if pupils]
    if not in_pairs:
        return seats
    alone = [seat[0] for seat in seats if len(seat) == 1]
    return [seat for seat in seats if len(seat) > 1] + [alone[start : start + 2] for start in range(0, len(alone), 2)]


def arrange(devices: Seats, way: str, with_leader: bool, options: Mapping[str, Any]) -> list[SharedTable]:
    """The pupils of each device, at tables as even as can be. Hands are cut to what the deck allows."""
    everyone = seats_for(devices, way == "pairs")
    most = MOST_PLAYERS - with_leader if options["variant"] == "junior" else WAYS[way]
    count, tables = -(-len(everyone) // most), []
    for index in range(count):
        leader = [t("words.leader")] if with_leader and index == 0 else []
        seats = everyone[index * len(everyone) // count : (index + 1) * len(everyone) // count]
        players: list[Any] = [*leader, *map(str, range(len(seats)))]  # the table gives them their names
        company = [STAND_IN] * (2 - len(players))
        players, seats = players + company, [*([] for _ in leader), *seats, *([] for _ in company)]
        size = options.get("hand_size")
        fitted = {"hand_size": min(size, DEALABLE // len(players))} if isinstance(size, int) else {}
        game = new_game(players, {**options, **fitted}, GrowingGame)
        tables.append(SharedTable(index + 1, game, seats, 0 if leader else None))
    return tables


def vacancies(tables: Sequence[SharedTable], newcomers: int) -> Iterator[tuple[SharedTable, int | None]]:
    """Best first: a bot's seat, a new seat at the next round (None), then a seat to share with one pupil."""
    tables = sorted((table for table in tables if not table.game.over), key=lambda table: len(table.seats))
    roomy = [
        (table, seat)
        for table in tables
        for seat, pupils in enumerate(table.seats)
        if seat != table.open_seat and len(pupils) + newcomers <= 2
    ]
    yield from ((table, seat) for table, seat in roomy if table.is_bot(seat))
    yield from ((table, None) for table in tables if table.can_grow)
    yield from ((table, seat) for table, seat in roomy if not table.is_bot(seat))


def seat_together(tables: Sequence[SharedTable], pupils: Sequence[Pupil]) -> None:
    """Of the pupils who hold one device, those with no seat join one who has."""
    unseated = [pupil for pupil in pupils if not any(table.has(pupil) for table in tables)]
    for table in tables:
        if unseated and not table.game.over and (mate := next(filter(table.has, pupils), None)):
            table.join(mate, unseated)
            return


def table_for_device(tables: Sequence[SharedTable], pupils: Sequence[Pupil]) -> SharedTable | None:
    """Two who share a device may sit at two tables: it shows one that waits for them, or else one that goes on."""

    def urgency(table: SharedTable) -> tuple[bool, bool]:
        return any(table.seat_of(pupil) in table.awaited for pupil in pupils), not table.game.over

    return max((table for table in tables if any(map(table.has, pupils))), key=urgency, default=None)
