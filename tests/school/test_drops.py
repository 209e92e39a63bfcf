"""A teacher sees what a file will do, and nothing that she drops destroys anything."""

import json
from io import BytesIO
from time import time
from zipfile import ZipFile

import pytest

from tests.classroom.acting import downloads, drop, open_pupil, shown, tablet, turn_to, type_in
from tests.classroom.conftest import reopen  # noqa: F401
from tests.pressing import offered, press, said
from tests.school.teacher import HOMEWORK, Home, Laptop
from tests.web.tab import Tab
from workshop import Game
from workshop.school import marks
from workshop.school.backup import Backup
from workshop.school.profile import Group, Profile
from workshop.screens.leader.dashboard import Dashboard
from workshop.storage.backup import opened, zipped
from workshop.storage.games import GameShelf
from workshop.teaching.entries import PaperScore, day_of

TWO_RIGHT = "Answers: 2 (2 right)"


def two_groups():
    return Laptop().enrol(["Ana", "Bob"], "G1").enrol(["Cy"], "G2").work("Ana", 2).open_group("G1")


def copy_of(laptop):
    return Laptop().open(laptop.backup())


# What was erased elsewhere


def test_nothing_changes_until_the_main_button_is_pressed():
    laptop = two_groups()
    file = copy_of(laptop).work("Bob", 2).backup()
    before = dict(laptop.lead("data").storage)
    assert laptop.drop(file).plan() == [("Bob (G1)", TWO_RIGHT, "Bob (G1)")]
    assert press(laptop, "close_child").storage == before
    assert laptop.open(file).classes()["G1"] == {"Ana": 2, "Bob": 2}
    assert "already here" in said(laptop.drop(file))


def test_a_group_that_a_tablet_erased_goes_to_the_bin_and_an_older_backup_offers_it():
    laptop = two_groups()
    whole, earlier = laptop.classes(), laptop.backup()
    erasing = copy_of(laptop).put_group_in_bin("G1").empty_bin().backup()
    assert laptop.drop(erasing).plan() == [("Group: G1", "Removed on another device · Pupils: 2", "To the bin")]
    assert laptop.add().bin() == ["Group: G1"] and list(laptop.classes()) == ["G2"]
    assert laptop.drop(earlier).plan()[0][2] == "Leave in the bin"
    assert laptop.correct(0, "Bring back").add().classes() == whole


def test_she_can_keep_what_was_erased_elsewhere_and_it_then_goes_back_there():
    laptop = two_groups()
    other = copy_of(laptop).open_group("G1").put_in_bin("Ana").empty_bin()
    laptop.drop(other.backup()).correct(0, "Keep").add()
    assert laptop.classes()["G1"]["Ana"] == 2
    assert other.open(laptop.backup()).classes() == laptop.classes()


def test_an_older_backup_brings_back_nothing_that_was_erased_here_but_offers_to():
    laptop = Laptop().enrol(["Zoubida", "Tom"]).work("Zoubida", 2)
    earlier = laptop.backup()
    laptop.put_in_bin("Zoubida").empty_bin().open(earlier)
    assert not any(word in json.dumps(laptop.storage) for word in ("Zoubida", "compare"))
    [(_, story, proposed)] = laptop.drop(earlier).plan()
    assert story.startswith("Erased for good here") and proposed == "Leave out"
    assert laptop.correct(0, "Bring back").add().classes() == {"Group 1": {"Zoubida": 2, "Tom": 0}}


def test_work_that_was_erased_stays_so_here_and_goes_to_the_bin_elsewhere():
    laptop = Laptop().enrol(["Ana", "Tom"]).work("Ana", 2)
    other = copy_of(laptop)
    press(laptop.work_of("Ana"), "tick_all", "put_in_bin").empty_bin().open(other.backup())
    assert laptop.classes()["Group 1"]["Ana"] == 0 and laptop.bin() == []
    assert other.open(laptop.backup()).bin() == ["Work: Ana"]


def test_what_another_device_set_is_shown_and_can_be_refused():
    laptop = Laptop().enrol(["Ana", "Tom"])
    other = press(copy_of(laptop).page_of("Ana"), "rename", "give_name", name="Anna")
    assert laptop.drop(other.backup()).plan() == [("Ana", "Now called “Anna”", "Accept")]
    laptop.correct(0, "Keep it as it is here").add()
    assert other.open(laptop.backup()).names() == laptop.names() == ["Ana", "Tom"]


# Typed names


def test_that_is_not_me_erases_nobody_on_any_device():
    one = Laptop().be("Léa")
    two = copy_of(one)
    assert two.names() == []
    one.work("Léa", 2)
    press(two.be("Léa").go(""), "who_is_here", "give_back 0")
    press(two.open(one.backup()).be("Léa").go(""), "who_is_here", "give_back 0")
    one.open(two.backup())
    assert [name for pupils in one.classes().values() for name in pupils if pupils[name]] == ["Léa"]


def test_a_name_that_is_given_back_takes_no_game_of_the_leaders_with_it():
    laptop = Laptop().enrol(["Tom"])
    laptop.school.office.edit_group(laptop.school.current.id, closed=False)
    record = laptop.roll.record(laptop.school.current.id)
    GameShelf(record).autosave(game := Game("Léa", "Tom", seed=1)).save()
    press(laptop.be("Léa").go(""), "who_is_here", "give_back 0")
    [stored] = laptop.reloaded().roll.record(record.owner).games.values()
    assert [player["name"] for player in stored.game["players"]] == list(game.names)
    assert laptop.names() == ["Tom"]


@pytest.mark.parametrize("together", [True, False])
def test_two_typed_leas_are_two_children_however_they_are_dropped(together):
    files = [Laptop().work("Léa", times).backup() for times in (1, 2)]
    laptop = Laptop().enrol(["Tom"], "CE2")
    for drop_of in [files] if together else [[file] for file in files]:
        laptop.open(*drop_of)
    assert sorted(pupils.get("Léa", 0) for pupils in laptop.classes().values()) == [0, 1, 2]


def test_look_alikes_are_joined_in_one_tap():
    laptop = Laptop().enrol(["Léa", "Tom"], "CE2")
    laptop.drop(Laptop().work("lea", 2).work("Sam").backup())
    assert "lea (Group 1) → Léa (CE2)" in shown(laptop)
    assert press(laptop, "accept_likely").add().classes() == {"CE2": {"Léa": 2, "Tom": 0, "Sam": 1}}


# Groups


def test_two_classes_each_keep_their_emma():
    ce2, cm1 = (Laptop().enrol(["Emma", other], name) for name, other in (("CE2", "Tom"), ("CM1", "Zoé")))
    ce2.open(cm1.work("Emma").backup())
    assert ce2.classes() == {"CE2": {"Emma": 0, "Tom": 0}, "CM1": {"Emma": 1, "Zoé": 0}}


def test_last_years_class_stays_apart_although_it_has_the_same_pupils():
    last_year, this_year = (Laptop().enrol(["Emma", "Tom", "Zoé"], name) for name in ("CE2", "CM1"))
    assert list(this_year.open(last_year.backup()).classes()) == ["CE2", "CM1"]


def test_one_list_given_to_two_devices_is_one_group():
    one, two = (Laptop().enrol(["Emma", "Tom", "Zoé"]).work("Tom") for _ in range(2))
    for here, there in ((one, two), (two, one)):
        assert here.open(there.backup()).classes() == {"Group 1": {"Emma": 0, "Tom": 2, "Zoé": 0}}


def test_two_groups_that_were_given_one_name_are_told_apart_for_good():
    one = Laptop().enrol(["Ana"], "G1")
    two = copy_of(one)
    one.enrol(["Bob"], "Group 2")
    two.enrol(["Cy"], "Group 2")
    for _ in range(2):
        files = one.backup(), two.backup()
        one.open(files[1])
        two.open(files[0])
    assert one.classes() == two.classes() == one.reloaded().classes()
    assert list(one.classes()) == ["G1", "Group 2", "Group 2 (2)"] and len(offered(one.lead("groups"), "switch")) == 2


# Homework


def test_homework_goes_to_a_listed_child_whatever_its_accents():
    laptop = Laptop().enrol(["Chloé", "Léa M.", "Léa R."])
    laptop.drop(*(Home(name).homework() for name in ("chloe", "Lea M", "Léa", "Zed")))
    assert [(who, whose) for who, _, whose in laptop.plan()] == [
        ("Signed “chloe”", "Chloé"),
        ("Signed “Léa”", "New pupil: Léa"),
        ("Signed “Lea M”", "Léa M."),
        ("Signed “Zed”", "New pupil: Zed"),
    ]
    laptop.correct(1, "Léa R.").correct(3, "To the bin").add()
    assert laptop.classes() == {"Group 1": {"Chloé": 2, "Léa M.": 2, "Léa R.": 2}} and laptop.bin() == ["Zed"]


def test_homework_for_another_group_outlasts_the_open_one():
    laptop = two_groups().open(Home("Cy").homework())
    assert laptop.put_group_in_bin("G1").empty_bin().classes() == {"G2": {"Cy": 2}}


@pytest.mark.parametrize(("names", "signed"), [(["Alex", "Alexandra"], ["Alex"]), (["Lucas", "Tom"], ["Lucas"] * 2)])
def test_no_homework_is_given_to_a_child_on_a_guess(names, signed):
    laptop = Laptop().enrol(names).drop(*(Home(name).homework() for name in signed))
    assert all(whose.startswith("New pupil") for _, _, whose in laptop.plan())


def test_two_homes_are_told_apart_by_their_folders_in_a_portals_zip():
    with ZipFile(buffer := BytesIO(), "w") as portal:
        portal.writestr("Lucas Bertin_1/Lucas.json", Home("Lucas").homework(1))
        portal.writestr("Lucas Morel_2/Lucas.json", Home("Lucas").homework(2))
        portal.writestr("Tom Vidal_3/photo.jpg", b"\xff\xd8")
        portal.writestr("__MACOSX/._Lucas.json", b"\0")
    laptop = Laptop().enrol(["Lucas B.", "Lucas M."]).drop(buffer.getvalue())
    text = shown(laptop)
    assert "Lucas Bertin_1/Lucas.json" in text and "Tom Vidal_3/photo.jpg is neither" in text and "MACOSX" not in text
    assert sorted(holds for _, holds, _ in laptop.plan()) == ["Answers: 1 (1 right)", TWO_RIGHT]


@pytest.mark.parametrize("way", ["give", "relink", "next drop"])
def test_a_wrong_pick_is_corrected_for_all_that_the_home_sends(way):
    home, laptop = Home("Lucas"), Laptop().enrol(["Lucas B.", "Lucas M."])
    laptop.drop(home.homework()).correct(0, "Lucas B.").add()
    if way == "give":
        press(laptop.work_of("Lucas B."), "tick_all", "give", "pick Lucas M.")
    elif way == "relink":
        press(laptop, *offered(laptop.work_of("Lucas B."), "relink"), "pick Lucas M.")
    else:
        laptop.drop(home.homework(0)).correct(0, "Lucas M.").add()
    assert laptop.open(home.homework()).classes() == {"Group 1": {"Lucas B.": 0, "Lucas M.": 4}}


def test_homework_holds_a_name_and_what_was_done_for_it():
    tablet = Laptop().enrol(["Tom", "Zoubida"]).work("Tom", 3).work("Zoubida")
    tom = tablet.roll.find("Tom", tablet.school.current.id)
    tom.record.add("paper:test:before", PaperScore("", 0, 4))
    type_in(tablet.page_of("Tom"), {f"note {tom.id}": "Chatters"})
    home = Home("Tom")
    home.storage = tablet.storage
    file = json.loads(home.homework())
    assert list(file) == ["format", "version", "day", "id", "name", "work", "games"]
    assert [(work["homework"], len(work["entries"])) for work in file["work"]] == [(HOMEWORK[3:], 2)]
    assert len(Tab(tablet.storage).session.school.roll.everyone[tom.id].record.stretches()) == 3


@pytest.mark.parametrize("edit", [{"name": "Zorro"}, {"wiped": True}, {"in_bin": True}, {"pupils": []}])
def test_edited_homework_renames_and_erases_nobody(edit):
    laptop = Laptop().enrol(["Tom", "Ana"])
    home = Home("Tom")
    home.storage = copy_of(laptop).storage
    laptop.open(json.dumps(json.loads(home.homework()) | edit))
    assert laptop.classes() == {"Group 1": {"Tom": 2 if "name" in edit else 0, "Ana": 0}}


def test_homework_neither_gives_a_paper_score_nor_rewrites_an_answer():
    laptop, file = Laptop().enrol(["Tom"]), Home("Tom").homework()
    laptop.open(file)
    forged = json.loads(file)
    forged["work"][0] |= {"id": "a", "topic": "paper:test:before", "entries": [PaperScore("0", 1, 6)]}
    assert "by hand" in said(laptop.drop(json.dumps(forged)))
    laptop.open(file.replace(b"true,false,true,true", b"true,false,false,true"))
    assert laptop.roll.pupils()[0].record.progress("compare").right == 2


# Clocks


def test_a_correction_wins_over_a_fast_clock_and_keeps_its_own_day(monkeypatch):
    laptop = Laptop().enrol(["Tom"])
    [tom], sheet = laptop.roll.pupils(), marks.sheet("test:before")
    with monkeypatch.context() as next_year:
        next_year.setattr("workshop.school.ids.time", lambda: time() + 400 * 86400)
        file = type_in(copy_of(laptop).lead("paper"), {f"test:before {tom.id}": "2"}).backup()
    assert "is dated in the future" in shown(laptop.drop(file))
    type_in(laptop.add().lead("paper"), {f"test:before {tom.id}": "5"}).open(file)
    wrong, corrected = tom.record.entries(sheet.topic)
    assert marks.mark(tom.record, sheet).right == 5 and (day_of(wrong) - day_of(corrected)).days >= 399


# Limits


def test_a_zip_with_any_bit_flipped_gives_a_sentence_or_the_same_class():
    laptop = Laptop().enrol(["Tom"]).work("Tom")
    file, classes = laptop.backup(), laptop.classes()
    places = [*range(50), len(file) // 2, *range(len(file) - 90, len(file))]
    fresh, sentences = Laptop(), 0
    for place in places:
        flipped = file[:place] + bytes([file[place] ^ 1 << place % 8]) + file[place + 1 :]
        if offered(fresh.drop(flipped), "add_files"):
            assert fresh.plan()[0][1] == "Answers: 1 (1 right)"
        else:
            sentences += said(fresh).startswith("x.json is")
            assert fresh.shown["tone"] == "oops"
    assert sentences > 40 and fresh.open(file).classes() == classes


@pytest.mark.parametrize(
    ("groups", "pupils", "words"), [(101, 0, "more than 100 groups"), (1, 501, "more than 500 pupils")]
)
def test_a_backup_past_the_limits_gets_a_sentence(groups, pupils, words):
    backup = Backup(
        groups=[Group(f"g{n}", f"G{n}") for n in range(groups)],
        pupils=[Profile(f"p{n}", f"P{n}", group="g0") for n in range(pupils)],
    )
    assert words in said(Laptop().drop(zipped([backup], "")))


def test_a_backup_that_safari_has_unzipped_opens_whole():
    laptop = two_groups()
    unzipped = ZipFile(BytesIO(laptop.backup())).read("six-qui-prend.json")
    assert Laptop().open(unzipped).classes() == laptop.classes()
    assert "incomplete" in said(Laptop().drop(unzipped.splitlines()[0]))


def test_a_hubs_leader_neither_backs_up_nor_changes_nor_undoes_another_class(reopen):  # noqa: F811
    school = reopen(on_hub=True)
    ada, bob = school.admit("a", "Ada", "6A", "en"), school.admit("b", "Bob", "6B", "en")
    press(tablet(school, "a"), "start exercise:compare", "give <")
    mine, theirs = (press(Dashboard(school, [name]), "show data", "back_up") for name in ("6B", "6A"))
    own, other = (opened(*downloads(desk).values(), "") for desk in (mine, theirs))
    assert [one.name for one in own.records] == ["6B", "Bob"] and not list(own.work)
    [work] = other.work
    forged = Backup(
        groups=[school.roll.groups[ada.group].edited(in_bin=True)],
        pupils=[ada.profile.edited(in_bin=True), bob.profile.edited(same_as=ada.id)],
        filings=[school.roll.register.filing(work.id).edited(owner=bob.id)],
    )
    press(drop(mine, zipped([forged], "")), "add_files")
    assert school.roll.has(ada) and school.roll.has(bob) and ada.record.progress("compare").tries == 1
    press(open_pupil(turn_to(theirs, "pupils"), "Ada"), "put_in_bin", "agree")
    assert not school.roll.has(ada) and offered(theirs, "undo")
    assert not offered(mine, "undo") and "Ada" not in shown(turn_to(mine, "bin"))


def test_a_page_that_only_names_the_kit_is_not_called_a_damaged_backup():
    assert "neither a backup" in said(Laptop().drop("Double-click six-qui-prend.html"))


def test_a_title_above_pasted_names_names_the_first_group():
    assert list(Laptop().enrol(["CE2 A", "Léa", "Tom", "Zoé"]).classes()) == ["CE2 A"]


def test_two_tabs_that_open_a_new_store_at_once_end_with_one_group():
    one, two = Laptop(), Laptop()
    assert list(Laptop(one.storage | two.storage).classes()) == ["Group 1"]
