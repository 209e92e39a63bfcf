import json

import pytest

from workshop.school.place import Place
from workshop.school.store import as_json
from workshop.support.records import decode
from workshop.teaching.activity import TABLE, Activity


@pytest.mark.parametrize(
    ("stored", "place"),
    [
        ({"activity": "lesson:low_card", "page": 3}, Place(Activity("lesson", "low_card"), page=3)),
        ({"activity": "table", "page": 2}, Place(TABLE, sheets_read=2)),
        ({"activity": "bot:greedy", "page": 1}, Place(Activity("bot", "greedy"), in_game=True)),
        ({"activity": "games", "page": 0}, Place(Activity("games"))),
    ],
)
def test_a_place_that_an_earlier_release_stored_is_the_same_place(stored, place):
    assert decode(Place, stored) == place
    assert decode(Place, json.loads(as_json(place))) == place


@pytest.mark.parametrize(
    ("address", "parts"),
    [
        ("games", ("games", "", None, False)),
        ("exercise:heads", ("exercise", "heads", None, False)),
        ("exercise:heads:30", ("exercise", "heads", 30, False)),
        ("homework:60:bot:greedy", ("bot", "greedy", 60, True)),
        ("homework:7:bot:greedy", ("homework:7:bot:greedy", "", None, False)),
    ],
)
def test_an_address_is_taken_apart_and_reads_the_same(address, parts):
    activity = decode(Activity, address)
    assert (activity.kind, activity.topic, activity.up_to, activity.is_homework) == parts
    assert activity == address
