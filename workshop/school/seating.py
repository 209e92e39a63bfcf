"""Three ways to seat a class, and the seats that a latecomer can take."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import Any

from workshop.game.seated import DEALABLE
from workshop.game.variants import VARIANTS, new_game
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
    pairs = [alone[start : start + 2] for start in range(0, len(alone), 2)]
    return [seat for seat in seats if len(seat) > 1] + pairs


def arrange(devices: Seats, way: str, with_leader: bool, options: Mapping[str, Any]) -> list[SharedTable]:
    """The pupils of each device, at tables as even as can be."""
    everyone = seats_for(devices, way == "pairs")
    most_players = VARIANTS[options["variant"]].most_players
    most = min(WAYS[way], most_players - 1 if with_leader else most_players)
    count = ceil(len(everyone) / most)
    tables = []
    for index in range(count):
        seats = everyone[index * len(everyone) // count : (index + 1) * len(everyone) // count]
        tables.append(lay_table(index + 1, seats, with_leader and index == 0, options))
    return tables


def lay_table(number: int, seats: Seats, with_leader: bool, options: Mapping[str, Any]) -> SharedTable:
    """The leader sits first, and a bot keeps a lone pupil company. Hands are cut to what the deck allows."""
    players: list[Any] = [str(seat) for seat in range(len(seats))]  # the table gives them their names
    if with_leader:
        players = [t("words.leader"), *players]
        seats = [[], *seats]
    if len(players) == 1:
        players = [*players, STAND_IN]
        seats = [*seats, []]
    if isinstance(size := options.get("hand_size"), int):
        options = {**options, "hand_size": min(size, DEALABLE // len(players))}
    game = new_game(players, options, GrowingGame)
    return SharedTable(number, game, seats, 0 if with_leader else None)


def vacancies(tables: Sequence[SharedTable], newcomers: int) -> Iterator[tuple[SharedTable, int | None]]:
    """Best first: a bot's seat, a new seat at the next round (None), then a seat to share with one pupil."""
    tables = sorted((table for table in tables if not table.game.over), key=lambda table: len(table.seats))
    with_room = [
        (table, seat)
        for table in tables
        for seat, pupils in enumerate(table.seats)
        if seat != table.open_seat and len(pupils) + newcomers <= 2
    ]
    yield from ((table, seat) for table, seat in with_room if table.is_bot(seat))
    yield from ((table, None) for table in tables if table.can_grow)
    yield from ((table, seat) for table, seat in with_room if not table.is_bot(seat))


def seat_together(tables: Sequence[SharedTable], pupils: Sequence[Pupil]) -> None:
    """Of the pupils who hold one device, those with no seat join one who has."""
    unseated = [pupil for pupil in pupils if not any(table.has(pupil) for table in tables)]
    for table in tables:
        seated = [pupil for pupil in pupils if table.has(pupil)]
        if seated and unseated and not table.game.over:
            table.join(seated[0], unseated)
            return


def table_for_device(tables: Sequence[SharedTable], pupils: Sequence[Pupil]) -> SharedTable | None:
    """Two who share a device may sit at two tables: it shows one that waits for them, or else one that goes on."""

    def urgency(table: SharedTable) -> tuple[bool, bool]:
        return any(table.seat_of(pupil) in table.awaited for pupil in pupils), not table.game.over

    return max((table for table in tables if any(map(table.has, pupils))), key=urgency, default=None)
