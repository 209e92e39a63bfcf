import csv

import pytest

from workshop import GameError
from workshop.school.lists.class_list import ClassList
from workshop.school.lists.matching import Listing, match
from workshop.support.locales import speaking
from workshop.support.names import as_name, name_key, unique_name
from workshop.support.spreadsheet import to_csv


@pytest.mark.parametrize("unseen", "\u200b\u200d\u00ad\u2060\ufeff\ufe0f\u034f\u3164\u2800\U000e0041")
def test_an_invisible_character_makes_no_other_name_and_is_no_name(unseen):
    assert name_key(f"{unseen}Le\u0301a  M.{unseen}") == "léa m."
    with pytest.raises(GameError, match="cannot be a name"):
        as_name(f"{unseen} ")


def test_a_name_that_is_taken_gets_a_number_and_still_fits():
    assert [unique_name(name, ["léa", "Léa 2"]) for name in ("Tom", "Léa")] == ["Tom", "Léa 3"]
    assert as_name(unique_name("x" * 40, ["x" * 40])).endswith("x 2")


@pytest.mark.parametrize(
    ("before", "after", "found"),
    [
        ("MOREL Léa", "ROUX Léa\nMOREL Léa", ["Léa M."]),
        ("MOREL Lea", "MOREL Léa", ["Léa"]),
        ("Léa", "MOREL Léa", ["Léa"]),
        ("MOREL Léa", "léa", ["Léa"]),
        ("MOREL Léa", "ROUX Léa", []),
    ],
)
def test_a_pupil_is_found_again_and_a_namesake_is_somebody_else(before, after, found):
    ((name, name_hash),) = ClassList(before).read().pupils.items()
    assert match(ClassList(after).read().pupils, {7: (name, Listing.of(name, name_hash))}) == dict.fromkeys(found, 7)


@pytest.mark.parametrize(("lang", "number"), [("fr", "9,5"), ("en", "9.5")])
def test_a_csv_cell_stays_whole_at_either_separator(lang, number):
    texts = ["Léa;=1+1", "Tom,=1+1", 'Eva "V"', "a\nb"]
    with speaking(lang):
        column = to_csv([cell] for cell in [*texts, "=1", 9.5, -3]).removeprefix("\ufeff")
    for separator in ";,":
        rows = list(csv.reader(column.splitlines(keepends=True), delimiter=separator))
        assert rows == [[cell] for cell in [*texts, "'=1", number, "-3"]]
