"""Groups, lists, shared tablets and the leader's orders."""

import csv
from base64 import b64decode
from time import time

import pytest

from tests.classroom.acting import answer_rightly, answer_wrongly, arrive, drop, names_of, tablet, tiles
from tests.pressing import cards_on, give, offered, press, said, walk
from workshop import GameError
from workshop.classroom.server.command import open_group
from workshop.school.lists.class_list import ClassList
from workshop.screens.leader.dashboard import Dashboard

MONDAY, TUESDAY = "Emma\nLéo\nTom\nZoé", "Emma\nLéo\nAna\nSam"


def start(school, text="", group=None):
    return " ".join(open_group(school, ClassList(text).read() if text else None, group))


def test_a_list_goes_on_with_the_group_that_it_plainly_is(school):
    assert "New group: Group 1. Pupils: 4" in start(school, MONDAY)
    [emma] = arrive(school, "Emma")
    assert "New group: Group 2" in start(school, TUESDAY) and "Tap your name" in said(emma)
    assert "Going on with the group Group 1. Pupils: 5. New in this group: Max." in start(school, f"{MONDAY}\nMax")
    assert "New group: Owls" in start(school, TUESDAY, "Owls")
    with pytest.raises(GameError, match="Group 2 and Owls equally well"):
        start(school, TUESDAY)
    assert "the group Owls" in start(school, TUESDAY, " owls") and "the group Owls" in start(school)
    with pytest.raises(GameError, match="1 to 40"):
        start(school, group="")


def test_family_names_part_two_groups_and_find_a_pupil_who_gains_a_namesake(school):
    start(school, "Nom;Prénom;Classe\nRoux;Léa;CE2\nMorel;Tom;CE2")
    lea = school.current.find("Léa")
    start(school, "Nom;Prénom;Classe\nVidal;Léa;CE2\nPetit;Tom;CE2")
    assert [room.name for room in school.rooms.values()] == ["CE2", "CE2 2"]
    start(school, "Nom;Prénom\nMartin;Léa\nRoux;Léa\nMorel;Tom")
    assert (school.current.find("Léa R."), names_of(school.current)) == (lea, ["Léa R.", "Tom", "Léa M."])


def test_a_list_undoes_no_renaming_removal_or_move(school, desk, reopen):
    start(school, MONDAY)
    [tom] = arrive(school, "Tom")
    answer_rightly(press(tom, "start exercise:heads"), tom.activity)
    press(press(desk, "show groups", "make"), "give_name", name="Owls")
    press(desk, "show pupils", "choose Emma", "rename Emma")
    assert "already has tom" in said(press(desk, "give_name", name="tom"))
    press(press(desk, "give_name", name="Em"), "choose_all", "choose Léo", "remove Léo", "agree")
    press(desk, "choose Tom", "change_group", "move_to Owls")
    assert offered(tom, "claim") == ["claim Em", "claim Zoé"]
    school = reopen()
    assert "removed or moved them: Léo and Tom." in start(school, MONDAY)
    assert names_of(school.current) == ["Em", "Zoé"] and school.find("Owls").find("Tom").work("heads").right == 1
    desk = press(Dashboard(school), "add_pupils", "toggle_typing")
    leo = press(tablet(school, "new"), "claim", name="léo")
    assert "off the list" in said(leo)
    assert "Léo" in tiles(press(desk, "add_names", names="Léo")) and "Tap your name" in said(leo)


def test_a_dropped_list_is_shown_first_and_only_its_names_are_stored(school, desk, tmp_path):
    drop(desk, "Nom;Prénom;Surnom;Classe;Santé\nRoux;Léa;Lili;CE2;asthme\nRoy;Tom;Tomi;CM1;\nBas;Zoé;Zaza;CM1;")
    assert list(tiles(desk)) == ["Léa"] and not school.current.pupils
    assert list(tiles(press(desk, "pick classes", classes="1"))) == ["Tom", "Zoé"]
    assert list(tiles(press(desk, "pick first", first="3"))) == ["Tomi", "Zaza"]
    press(desk, "enrol")
    assert [(room.name, names_of(room)) for room in school.rooms.values()] == [("CM1", ["Tomi", "Zaza"])]
    assert not any(
        word in path.read_bytes() for word in (b"asthme", b"Roy", b"Lili") for path in tmp_path.glob("class*")
    )
    assert "twice" in str(drop(desk, "Ana\nSam\nAna").snapshot())
    press(desk, "skip_line 3", "enrol")
    assert (school.current.name, names_of(school.current)) == ("Group 1", ["Ana", "Sam"])
    assert "did not arrive" in said(press(desk, "read_file", file="?", file_name="x"))


def test_pasting_a_name_lets_the_others_type_theirs_and_a_slip_is_forgotten(school, desk):
    press(press(desk, "add_pupils"), "add_names", names="Ada")
    [typo] = arrive(school, "Bpb")
    press(typo, "who_is_here", "disown Bpb")
    assert offered(typo, "claim ") == ["claim Ada"] and "Hello, Bob" in said(press(typo, "claim", name="Bob"))
    assert names_of(school.current) == ["Ada", "Bob"]


def test_the_slower_child_is_told_until_the_name_is_free(school):
    start(school, MONDAY)
    quick, slow = tablet(school, "quick"), tablet(school, "slow")
    press(quick, "claim Tom")
    assert "already has the name Tom" in said(press(slow, "claim Tom")) and not offered(slow, "claim Tom")
    late = tablet(school, "late")
    late.act({"at": late.snapshot()["at"], "do": "claim Tom"})  # tapped before it turned grey
    assert "already has the name Tom" in said(late)
    press(quick, "who_is_here", "hand_on")
    assert "Tap your name" in said(slow) and "Hello, Tom" in said(press(slow, "claim Tom"))


def test_a_join_redraws_no_other_tablet(school):
    class Redraws(list):
        __hash__ = object.__hash__

        def notice(self):
            self.append(1)

    start(school, MONDAY)
    others, redraws = [tablet(school, "waiting"), *arrive(school, "Tom")], Redraws()
    for other in others:
        other.watchers.add(redraws)
    arrive(school, "Emma")
    assert not redraws


def test_each_answer_of_a_pair_goes_to_the_child_who_gave_it(school, desk):
    [pair] = arrive(school, "Ada")
    press(press(pair, "who_is_here", "share"), "claim", name="Bob")
    ada, bob = pair.pupils
    press(pair, "start exercise:heads")
    for name, turn in (("Ada", "Ada"), ("Bob", "Bob"), ("Bob", "Ada")):
        assert f"Your turn, {turn}" in said(pair) and not offered(pair, "submit")
        answer_rightly(press(pair, f"take_turn {name}"), pair.activity.child)
    assert [pupil.work("heads").tries for pupil in (ada, bob)] == [1, 2]
    press(desk, "show activities", "ask smallest_gap")
    press(pair, "take_turn Bob", "give A", "take_turn Ada", "give B")
    assert school.current.poll.answers == {bob.id: "A", ada.id: "B"} and ada.work("smallest_gap").tries == 1


def test_a_tap_for_one_question_does_not_answer_the_next(school, desk):
    [ada] = arrive(school, "Ada")
    press(desk, "show activities", "ask smallest_gap")
    late = {"at": ada.snapshot()["at"], "do": "give A"}
    press(desk, "show activities", "ask smallest_gap")
    ada.act(late)
    assert not school.current.poll.answers


def test_a_new_lesson_frees_the_tablets_and_so_do_three_idle_hours(school, desk, reopen):
    [ada] = arrive(school, "Ada")
    press(desk, "show activities", "ask heads", "show pupils", "new_lesson", "agree")
    assert "Hello, Ada" in said(press(ada, "claim Ada"))
    room = reopen().current
    assert room.holders
    room.group.used_at = time() - 4 * 3600
    room.write({f"group:{room.id}": room.group})
    assert not reopen().current.holders


def test_a_question_leaves_the_screens_as_frozen_as_they_were(school, desk):
    ada, bob = arrive(school, "Ada", "Bob")
    press(desk, "show activities", "send lesson:low_card", "freeze")
    assert offered(ada) == [] and "Low card (lesson)" in str(desk.snapshot()["strip"])
    press(desk, "show activities", "lay_out")
    assert "twice" in said(press(desk, "preview", A="5 5"))
    assert said(press(desk, "ask_class", A="5 9", cards="")) == "Type the four rows, then the card to place."
    press(desk, "ask_class", cards="30")
    assert cards_on(ada) == {5, 9, 27, 38, 22, 30}
    press(ada, "give B"), press(bob, "give D")
    bars = {bar["text"]: (bar["n"], bar["on"]) for bar in walk(press(desk, "reveal").snapshot()) if "share" in bar}
    assert bars == {"B": (1, True), "D": (1, False)} and "Ada" not in str(desk.snapshot())
    assert [device.snapshot()["tone"] for device in (ada, bob)] == ["good", "plain"]
    press(desk, "end_question")
    assert offered(ada) == []
    press(desk, "show pupils", "freeze")
    assert offered(ada, "turn_page")


def test_the_teacher_sees_who_is_stuck_and_gives_them_their_own_work(school, desk):
    ada, bob = arrive(school, "Ada", "=Bob")
    press(desk, "show activities", "send exercise:smallest_gap")
    answer_wrongly(ada, 3)
    standing = ada.pupil.standing("smallest_gap")
    assert tiles(desk) == {"Ada": ("stuck", "Stuck: Smallest gap"), "=Bob": ("here", "Smallest gap")}
    assert standing.question_that_helps in said(desk)
    press(desk, "choose Ada", "set_range 30")
    assert max(cards_on(ada)) <= 30
    press(desk, "set_aloud True", "show activities", "send exercise:compare")
    assert (ada.activity.kind, ada.activity.up_to, bob.activity.kind) == ("compare", 30, "smallest_gap")
    assert [device.snapshot()["aloud"] for device in (ada, bob)] == [True, False]
    give(bob, bob.activity.question, bob.activity.question.answer)
    press(desk, "show results", "look_at Ada smallest_gap")
    assert (tiles(desk)["0/3"][0], tiles(desk)["1/1"][0]) == ("stuck", "working")
    assert standing.question_that_helps in said(desk)
    urls = [part["url"] for part in walk(press(desk, "export").snapshot()) if "url" in part]
    table, pages = (b64decode(url.partition(",")[2]).decode() for url in urls)
    rows = [row for row in csv.reader(table.splitlines()) if row[1] == "Smallest gap"]
    assert [(row[0], *row[3:5], row[-2]) for row in rows] == [
        ("'=Bob", "1", "1", ""),
        ("Ada", "0", "3", standing.trouble),
    ]
    assert "Ada" in pages and "=Bob" in pages


def test_erasing_a_group_leaves_no_trace_and_spares_the_others(school, desk, reopen, tmp_path):
    start(school, MONDAY), start(school, TUESDAY)
    ana, _ = arrive(school, "Ana", "Sam")
    press(desk, "show tables", "seat tables", "show groups", "erase Group 2", "agree")
    assert "class code" in said(ana)
    assert not any(b"Ana" in path.read_bytes() for path in tmp_path.glob("class*"))
    assert [names_of(room) for room in reopen().rooms.values()] == [MONDAY.split()]


def test_on_a_hub_every_group_works_at_once_and_a_leader_sees_their_own(reopen):
    school = reopen("")
    for login, group in (("a", "6A"), ("b", "6A"), ("c", "6B")):
        school.admit(login, "Emma", group, "en")
    a, c, desk = tablet(school, "a"), tablet(school, "c"), Dashboard(school, ["6A"])
    assert list(tiles(desk)) == ["Emma", "Emma 2"] and offered(press(desk, "show groups"), "switch") == ["switch 6A"]
    press(desk, "show activities", "send exercise:heads")
    assert a.activity and not c.activity
    answer_rightly(a, a.activity)
    school.rooms[a.pupil.group].report(a.pupil, "heads", a.pupil.progress["heads"], in_notebook=True)
    press(desk, "new_lesson", "agree")
    school.admit("a", "Emma", "6B", "en")
    assert (a.room, a.pupil.name, a.pupil.work("heads").tries) == (c.room, "Emma 2", 2)
    press(desk, "choose Emma 2", "remove Emma 2", "agree")
    with pytest.raises(GameError, match="does not let you in"):
        school.admit("b", "Emma", "6A", "en")
    press(Dashboard(school, ["6B"]), "show groups", "erase 6B", "agree")
    assert "Hello, Emma" in said(a) and not a.pupil.progress
