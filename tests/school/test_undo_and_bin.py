"""Any change can be taken back, and only the bin erases."""

import json

import pytest

from tests.classroom.acting import (
    answer_rightly,
    arrive,
    downloads,
    drop,
    named,
    paste,
    shown,
    tablet,
    turn_to,
    type_in,
)
from tests.classroom.conftest import desk, reopen, school  # noqa: F401
from tests.pressing import offered, press, said
from tests.school.teacher import Home, Laptop
from workshop import Game
from workshop.storage.games import GameShelf
from workshop.teaching.five_lessons import SHEETS


def a_class():
    return Laptop().enrol(["Ana", "Bob"], "CE2").work("Ana", 2).work("Bob")


def seen(laptop):
    return laptop.classes(), laptop.bin(), [pupil.profile.up_to for pupil in laptop.roll.pupils()]


CHANGES = {
    "rename": lambda laptop: press(laptop.page_of("Ana"), "rename", "give_name", name="Anna"),
    "range": lambda laptop: press(laptop.page_of("Ana"), "set_range 30"),
    "bin": lambda laptop: laptop.put_in_bin("Ana"),
    "bin the group": lambda laptop: laptop.put_group_in_bin("CE2"),
    "bin work": lambda laptop: press(laptop.work_of("Ana"), "tick_all", "put_in_bin"),
    "give": lambda laptop: press(laptop.work_of("Ana"), "tick_all", "give", "pick Bob"),
    "merge": lambda laptop: laptop.merge("Bob", "Ana"),
    "new group": lambda laptop: press(laptop.lead("groups"), "make", "give_name", name="CM1"),
    "enrol": lambda laptop: laptop.enrol(["Cy", "Di"]),
    "july": lambda laptop: press(laptop.lead("groups"), "end_year", "agree"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_one_button_takes_a_change_back_here_and_wherever_it_had_gone(change):
    laptop = a_class()
    before = seen(laptop)
    other = Laptop().open(laptop.backup())
    CHANGES[change](laptop)
    assert seen(laptop) != before
    other.open(laptop.backup())
    assert seen(laptop.undo()) == seen(laptop.reloaded()) == before
    classes = other.open(laptop.backup()).classes()
    assert {name: pupils for name, pupils in classes.items() if pupils} == before[0]


def test_undoing_a_drop_takes_out_what_it_added_and_tells_nobody():
    laptop = a_class()
    other = Laptop().open(laptop.backup()).work("Bob", 3).enrol(["Cy"], "CM1").open_group("CE2").put_in_bin("Ana")
    storage = {path: file[0] for path, file in laptop.storage.items()}
    laptop.open(other.backup(), Home("Zed").homework()).undo()
    assert {path: file[0] for path, file in laptop.storage.items() if "since" not in path} == storage
    classes = other.classes()
    assert other.open(laptop.backup()).classes() == classes


def test_undoing_a_drop_spares_what_was_done_here_since():
    laptop = a_class().open(Laptop().enrol(["Cy"], "CM1").work("Cy", 2).backup())
    assert laptop.work("Cy").undo().classes()["CM1"] == {"Cy": 1}


def test_a_merge_is_cut_months_later_and_each_has_her_own_work():
    laptop = a_class().merge("Bob", "Ana").work("Ana").reloaded()
    assert laptop.classes() == {"CE2": {"Ana": 4}} and not offered(laptop.lead("data"), "undo")
    press(laptop, *offered(laptop.work_of("Ana"), "cut"))
    assert laptop.classes() == {"CE2": {"Ana": 3, "Bob": 1}}


def test_a_child_who_is_brought_back_beside_a_namesake_keeps_her_record_at_every_reload():
    laptop = a_class().put_in_bin("Ana").enrol(["Ana"])
    press(laptop, *offered(laptop.lead("bin"), "bring_back"))
    assert laptop.classes() == laptop.reloaded().classes() == {"CE2": {"Ana": 0, "Ana 2": 2, "Bob": 1}}


def test_july_backs_the_class_up_and_puts_it_away():
    laptop = a_class()
    classes = laptop.classes()
    [backup] = downloads(press(laptop.lead("groups"), "end_year", "agree")).values()
    assert laptop.classes() == {"Group 1": {}} and laptop.bin() == ["Group: CE2"]
    laptop.empty_bin()
    assert not any(word in json.dumps(laptop.storage) for word in ("Ana", "CE2", "compare"))
    assert Laptop().open(backup).classes() == classes


def test_erasing_a_child_leaves_no_trace_and_spares_the_games_she_played_in(school, desk, tmp_path):  # noqa: F811
    [zoubida, _] = arrive(school, "Zoubida", "Tom")
    answer_rightly(press(zoubida, "start exercise:heads"), zoubida.activity_screen)
    games = GameShelf(school.roll.record(school.current.id))
    games.autosave(game := Game("Zoubida", "Tom", seed=1)).save()
    school.office.put_in_bin([named(school, "Zoubida")])
    press(turn_to(desk, "bin"), "empty", "agree")
    assert not any(word in path.read_bytes() for word in (b"Zoubida", b"heads") for path in tmp_path.glob("class*"))
    resumed = games.resume_latest()
    assert list(resumed.names) == ["?", "Tom"]
    assert resumed.board == game.board and not offered(desk, "undo")


def test_erasing_a_group_leaves_no_trace_and_spares_the_others(school, desk, reopen, tmp_path):  # noqa: F811
    paste(desk, "Emma\nTom")
    school.switch(school.office.name_group("Tuesday"))
    ana, _ = arrive(school, "Anaïs", "Samir")
    press(turn_to(desk, "tables"), "seat tables")
    press(turn_to(desk, "groups"), "put_in_bin Tuesday", "agree")
    assert "class code" in said(ana)
    press(turn_to(desk, "bin"), "empty", "agree")
    assert not any(word in path.read_bytes() for word in (b"Samir", b"Tuesday") for path in tmp_path.glob("class*"))
    again = reopen()
    assert [pupil.name for pupil in again.roll.pupils()] == ["Emma", "Tom"] and not again.store.damaged


def test_a_group_comes_back_from_the_bin_with_its_tables(school, desk):  # noqa: F811
    arrive(school, "Ana", "Sam")
    press(turn_to(desk, "tables"), "seat tables")
    board = school.current.tables[0].game.board
    press(turn_to(desk, "groups"), "put_in_bin Group 1", "agree", "undo")
    assert [room.tables[0].game.board for room in school.rooms.values()] == [board]


def test_a_list_for_another_group_leaves_the_lesson_running(school, desk):  # noqa: F811
    paste(desk, "Emma\nTom")
    emma = press(tablet(school, "one"), "claim Emma", "start exercise:heads")
    press(drop(press(turn_to(desk, "pupils"), "add_pupils"), "Ana\nSam\nZoé"), "agree", "pick A new group: Group 2")
    assert emma.activity_screen and school.current.name == "Group 1" and "Pupils added to Group 2: 3" in said(desk)


def test_a_merge_keeps_the_name_of_the_list_from_whichever_page_it_is_made():
    laptop = Laptop().enrol(["Lucas B.", "Lucas M."]).open(Home("Lucas").homework())
    assert laptop.merge("Lucas M.", "Lucas").classes() == {"Group 1": {"Lucas B.": 0, "Lucas M.": 2}}


def test_a_reload_shows_the_sheet_whose_scores_were_being_typed():
    laptop = a_class().lead("paper")
    [*_, sheet] = SHEETS
    press(laptop, "choose_sheet", sheet=str(len(SHEETS) - 1))
    type_in(laptop, {f"{sheet} {laptop.roll.pupils()[0].id}": "3"})
    assert "Scores saved: 1 of 2" in shown(laptop.reloaded().lead("paper"))


def test_a_line_for_one_childs_parents_never_goes_to_anothers_by_a_merge():
    laptop = a_class()
    bob = laptop.roll.find("Bob", laptop.school.current.id)
    type_in(laptop.page_of("Bob"), {f"note {bob.id}": "Chatters.\nCounts well."})
    laptop = laptop.merge("Bob", "Ana").reloaded()
    press(laptop, *offered(laptop.work_of("Ana"), "cut"))
    notes = {pupil.name: pupil.profile.note for pupil in laptop.roll.pupils()}
    assert notes == {"Ana": "", "Bob": "Chatters.\nCounts well."}


def test_last_years_backup_offers_the_class_in_one_line_and_brings_it_back_whole():
    laptop = press(a_class().work_of("Ana"), "tick_all", "give", "pick Bob")
    classes = laptop.classes()
    [backup] = downloads(press(laptop.lead("groups"), "end_year", "agree")).values()
    assert [who for who, _, _ in laptop.empty_bin().drop(backup).plan()] == ["Group: CE2"]
    assert laptop.correct(0, "Bring back").add().classes() == classes


def test_undoing_a_drop_takes_out_the_pupil_and_the_group_into_which_it_had_merged_ours():
    laptop = Laptop().work("Sam")
    before = laptop.classes()
    other = Laptop().enrol(["Samir"], "CE2").drop(laptop.backup())
    other.correct(0, "Samir (CE2)").correct(1, "It is the group CE2").add()
    assert laptop.open(other.backup()).classes() == {"CE2": {"Samir": 1}}
    assert laptop.undo().classes() == before
