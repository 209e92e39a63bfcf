"""The class store, on good days and bad."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from tests.classroom.acting import answer_rightly, arrive, named, names_of, shown, tablet
from tests.pressing import press, said
from tests.test_fuzz import SEEDS, monkey
from workshop import GameError
from workshop.school.enrolment import sort_names
from workshop.school.host import with_tablets
from workshop.school.school import School
from workshop.school.store import as_json
from workshop.screens.leader.dashboard import Dashboard
from workshop.storage.sqlite import SqliteStore

SAMPLES = Path(__file__).parents[1] / "samples"


def run(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def test_the_released_store_becomes_the_first_group(reopen, tmp_path):
    shutil.copy(SAMPLES / "class-v1.db", tmp_path / "class.db")
    for _ in range(2):
        school = reopen()
        [room] = school.rooms.values()
        ada, bob = room.pupils
        assert (school.settings.code, room.name, names_of(room)) == ("BCDFG", "Group 1", ["Ada", "Bob"])
        assert (ada.record.progress("heads").stars, room.poll.answers) == ([3, 1, 0], {ada.id: "A"})
        assert (room.table_of(bob).game.waiting_for, school.holders("one")) == (["Bob"], [ada])
        assert not school.store.damaged


def test_a_store_of_version_2_opens_whole(reopen, tmp_path):
    shutil.copy(SAMPLES / "class-v2.db", tmp_path / "class.db")
    school = reopen()
    foxes, owls = school.rooms.values()
    ada, bob, _, di = owls.pupils
    assert (len(school.store.damaged), school.current, names_of(foxes)) == (0, owls, ["Ada", "Eve"])
    assert (ada.record.progress("heads").right, ada.record.code_work("code_row").tries) == (2, 2)
    assert (ada.profile.up_to, ada.profile.aloud) == (30, True)
    [table] = owls.tables
    assert (table.game.names, table.waiting, table.rounds_over) == (["Ada", "Bob", "Cy"], [[di]], 1)
    assert (
        [game.topic for game in di.record.games.values()] == ["random"]
        and foxes.tables[0].game.player == "Ada"
        and sort_names(school.roll, {"Gus": ""}, owls.id).gone == ["Gus"]
    )
    assert (owls.poll.question.answer, owls.poll.answers) == ("C", {bob.id: "C"})


@pytest.mark.parametrize("sample", ["class-v3.db", "class-v4.db"])
def test_a_store_of_version_3_or_4_opens_whole(sample, reopen, tmp_path):
    shutil.copy(SAMPLES / sample, tmp_path / "class.db")
    school = reopen()
    ada = named(school, "Ada")
    assert (ada.record.progress("heads").right, ada.record.code_work("code_row").tries, ada.profile.up_to) == (3, 2, 30)
    assert len(school.roll.logbook.places) == 6 and school.current.tables and not school.store.damaged


def test_a_newer_or_foreign_file_is_left_alone(tmp_path):
    path = Path(shutil.copy(SAMPLES / "class-v1.db", tmp_path))
    run(path, "PRAGMA user_version = 99")
    for content, words in ((path.read_bytes(), "newer"), (b"Ada;Bob\n" * 100, "damaged")):
        path.write_bytes(content)
        with pytest.raises(GameError, match=words):
            SqliteStore(path)
        assert path.read_bytes() == content


@pytest.mark.parametrize("damage", ["'{'", "'[]'", "NULL", "x'ff'", "replace(data, '\":', '\":7,\"x\":')"])
def test_one_damaged_record_costs_that_record(damage, reopen, tmp_path):
    path = tmp_path / "class.db"
    shutil.copy(SAMPLES / "class-v1.db", path)
    run(path, f"UPDATE records SET data = {damage} WHERE key = 'pupil:Bob'")
    school = reopen()
    assert names_of(school.current) == ["Ada"] and school.current.tables[0].game.people == ["Ada"]
    desk = Dashboard(school)
    assert "Damaged records that were left aside: 1." in shown(desk)
    assert "Damaged" not in shown(press(desk, "erase_damaged"))
    keys = [key for key in school.store.keys("") if not key.startswith(("pupil", "settings", "since"))]
    school.tick()
    whole = path.read_bytes()
    for key in keys:
        (copy := tmp_path / "copy.db").write_bytes(whole)
        run(copy, f"UPDATE records SET data = {damage} WHERE key = '{key}'")
        with closing(SqliteStore(copy)) as store:
            damaged = School(store, with_tablets(""))
            list(map(damaged.roll.logbook.get, damaged.roll.logbook.places.values()))
            assert store.damaged & {key, f"damaged:{key}"}
            assert [names_of(room) for room in damaged.rooms.values()] == [["Ada"]]
            damaged.erase_damaged()
            assert School(store, with_tablets("")).settings == damaged.settings


def test_a_full_disk_is_called_so_and_loses_nothing(school, desk, reopen, tmp_path):
    resource = pytest.importorskip("resource")
    [ada, _] = arrive(school, "Ada", "Bob")
    school.office.put_in_bin([named(school, "Bob")])
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        school = reopen()
        desk, ada = Dashboard(school), tablet(school, "Ada")
        answer_rightly(press(ada, "start exercise:heads"), ada.activity_screen)
        warning, refusal = desk.snapshot()["warning"], said(press(desk, "show data", "show bin", "empty", "agree"))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "disk is full" in warning and refusal.startswith("Nothing was erased") and school.bin.items()
    school.tick()
    assert desk.snapshot()["warning"] == "" and "erased" not in said(desk)
    with closing(SqliteStore(Path(shutil.copy(tmp_path / "class.db", tmp_path / "copy.db")))) as store:
        assert named(School(store, with_tablets("")), "Ada").record.progress("heads").right == 1


def state(school):
    return {
        room.name: [
            {
                p.id: (
                    p.profile,
                    p.presence.device,
                    p.presence.place,
                    sorted(map(as_json, p.record.stretches())),
                    p.record.games,
                )
                for p in room.pupils
            },
            [([*table.game.scores.values()], table.record().seats) for table in room.tables],
            as_json(room.poll),
        ]
        for room in school.rooms.values()
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_no_run_of_presses_breaks_a_class_and_what_it_stored_opens(school, reopen, seed):
    devices = arrive(school, "A", "B", "C")
    pressed = monkey([Dashboard(school), Dashboard(school), *devices], Random(seed), school.settings.code)
    assert len(pressed) > 15
    before, again = state(school), reopen()
    assert state(again) == before and not again.store.damaged
