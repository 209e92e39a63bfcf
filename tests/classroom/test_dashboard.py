"""Groups, lists, shared tablets and the leader's orders."""

from pathlib import Path
from time import time

import pytest

from tests.classroom.acting import (
    answer_rightly,
    arrive,
    cell,
    drop,
    named,
    names_of,
    open_pupil,
    paste,
    say_who,
    tablet,
    tiles,
    turn_to,
)
from tests.leading.choosing import ask, lay_out, send
from tests.pressing import cards_on, offered, press, said
from workshop import GameError
from workshop.classroom.hub.roster import ROSTER, Roster
from workshop.classroom.hub.service import enrol_roster
from workshop.classroom.server.command import open_group
from workshop.school.lists.class_list import ClassList
from workshop.screens.leader.dashboard import Dashboard

MONDAY, TUESDAY = "Emma\nLéo\nTom\nZoé", "Emma\nLéo\nAna\nSam"


def start(school, text="", group=None):
    return " ".join(open_group(school, ClassList(text).read() if text else None, group))


def practise(device, kind="heads", times=1):
    return answer_rightly(press(device, f"start exercise:{kind}"), device.activity_screen, times)


def test_a_list_goes_on_with_the_group_that_it_is_of(school):
    assert "New group: Group 1. Pupils: 4" in start(school, MONDAY)
    [emma] = arrive(school, "Emma")
    assert "New group: Group 2" in start(school, TUESDAY) and "Hello, Emma" in said(emma)
    assert "the group Group 2" in start(school, group="Group 2") and "Tap your name" in said(emma)
    assert "Going on with the group Group 1. Pupils: 5. New in this group: Max." in start(school, f"{MONDAY}\nMax")
    assert "New group: Owls" in start(school, TUESDAY, "Owls")
    with pytest.raises(GameError, match="Group 2 and Owls equally well"):
        start(school, TUESDAY)
    assert "the group Owls" in start(school, TUESDAY, " owls") and "the group Owls" in start(school)
    with pytest.raises(GameError, match="1 to 40"):
        start(school, group="")


def test_family_names_part_two_groups_and_find_a_pupil_who_gains_a_namesake(school):
    start(school, "Nom;Prénom;Classe\nRoux;Léa;CE2\nMorel;Tom;CE2")
    lea = named(school, "Léa")
    start(school, "Nom;Prénom;Classe\nVidal;Léa;CE2\nPetit;Tom;CE2")
    assert [room.name for room in school.rooms.values()] == ["CE2", "CE2 (2)"]
    start(school, "Nom;Prénom\nMartin;Léa\nRoux;Léa\nMorel;Tom")
    assert (named(school, "Léa R."), names_of(school.current)) == (lea, ["Léa R.", "Tom", "Léa M."])


def test_a_list_undoes_no_renaming_erasing_or_move(school, desk, reopen):
    start(school, MONDAY)
    [tom] = arrive(school, "Tom")
    practise(tom)
    press(press(desk, "show groups", "make"), "give_name", name="Owls")
    press(open_pupil(turn_to(desk, "pupils"), "Emma"), "rename")
    assert "already has tom" in said(press(desk, "give_name", name="tom"))
    press(press(desk, "give_name", name="Em"), "show_again", "choose Léo", "put_in_bin", "agree")
    press(desk, "choose Tom", "change_group", "pick Owls", "agree")
    assert offered(tom, "claim") == ["claim Em", "claim Zoé"]
    school = reopen()
    assert "erased or moved them: Léo and Tom." in start(school, MONDAY)
    first, owls = school.rooms.values()
    assert names_of(first) == ["Em", "Zoé"] and named(school, "Tom", owls).record.progress("heads").right == 1
    desk = press(Dashboard(school), "show pupils", "add_pupils", "toggle_typing")
    leo = press(tablet(school, "new"), "look_up", name="léo")
    assert "off the list" in said(leo)
    assert offered(paste(desk, "Léo"), "choose Léo") and "Tap your name" in said(leo)


def test_moving_is_all_or_nothing_and_says_who_loses_a_seat(school, desk):
    start(school, TUESDAY), start(school, MONDAY)
    arrive(school, "Tom", "Zoé")
    press(desk, "show tables", "seat tables", "show pupils", "choose Tom", "choose Emma", "change_group")
    assert "already has Emma" in said(press(desk, "pick Group 1")) and names_of(desk.room) == MONDAY.split()
    assert "a bot will take the seat of Tom" in str(
        press(desk, "choose Emma", "change_group", "pick Group 1").snapshot()
    )
    assert press(desk, "agree").room.tables[0].game.people == ["Zoé"]


def test_a_dropped_list_is_shown_first_and_only_its_names_are_stored(school, desk, tmp_path):
    drop(press(desk, "add_pupils"), "Nom;Prénom;Classe;Santé\nRoy;Tom;CM1;asthme\nBas;Zoé;CM1;")
    assert "Zoé" in str(desk.snapshot()) and not school.current.pupils
    assert said(press(desk, "agree")) == "Pupils added to CM1: 2."
    assert [(room.name, names_of(room)) for room in school.rooms.values()] == [("CM1", ["Tom", "Zoé"])]
    assert not any(word in path.read_bytes() for word in (b"asthme", b"Roy") for path in tmp_path.glob("class*"))
    press(drop(press(desk, "add_pupils"), "Ana\nSam"), "agree", "pick A new group: Group 1")
    assert (school.current.name, names_of(school.current)) == ("Group 1", ["Ana", "Sam"])
    assert "did not arrive" in said(press(press(desk, "add_pupils"), "read_file", files='[["x", "?"]]'))


def test_a_pasted_list_closes_the_group_and_one_that_is_refused_stays_in_its_box(school, desk):
    press(press(desk, "add_pupils"), "read_pasted", names="x" * 50)
    assert "x" * 50 in str(press(desk, "close_child").snapshot()["main"])
    paste(desk, "Ada\nBob")
    assert not offered(tablet(school, "new"), "look_up")


@pytest.mark.parametrize(
    ("typed", "offer"),
    [("Chloe", ["Chloé"]), ("lea m", ["Léa M."]), ("Léa", ["Léa M.", "Léa R."]), ("Chloé Petit", ["Chloé"])],
)
def test_a_typed_name_is_offered_the_child_who_exists(school, desk, typed, offer):
    press(paste(desk, "Chloé\nLéa M.\nLéa R.\nTom"), "add_pupils", "toggle_typing")
    door = press(tablet(school, "new"), "look_up", name=typed)
    assert offered(door, "claim") == [f"claim {name}" for name in offer] and len(school.current.pupils) == 4
    assert bool(offered(door, "add")) == (typed in ("Léa", "Chloé Petit"))


def test_one_name_lets_the_others_type_theirs_and_a_slip_is_forgotten(school, desk):
    paste(desk, "Ada")
    [typo] = arrive(school, "Bpb")
    press(typo, "who_is_here", "give_back 0")
    assert offered(typo, "claim ") == ["claim Ada"] and "Hello, Tom et Jerry" in said(say_who(typo, "Tom et Jerry"))
    assert names_of(school.current) == ["Ada", "Tom et Jerry"]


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
    ada, bob = say_who(press(pair, "who_is_here", "share"), "Bob").pupils
    press(pair, "start exercise:heads")
    for name, turn in (("Ada", "Ada"), ("Bob", "Bob"), ("Bob", "Ada")):
        assert f"Your turn, {turn}" in said(pair) and not offered(pair, "submit")
        answer_rightly(press(pair, f"take_turn {name}"), pair.activity_screen.child)
    assert [pupil.record.progress("heads").tries for pupil in (ada, bob)] == [1, 2]
    ask(turn_to(desk, "activities"), "smallest_gap")
    press(pair, "take_turn Bob", "give A", "take_turn Ada", "give B")
    assert school.current.poll.answers == {bob.id: "A", ada.id: "B"} and ada.record.progress("smallest_gap").tries == 1


def test_a_tap_for_one_question_does_not_answer_the_next(school, desk):
    [ada] = arrive(school, "Ada")
    ask(turn_to(desk, "activities"), "smallest_gap")
    late = {"at": ada.snapshot()["at"], "do": "give A"}
    ask(turn_to(desk, "activities"), "smallest_gap")
    ada.act(late)
    assert not school.current.poll.answers


def test_an_exercise_sent_to_one_child_while_a_question_is_open_shows_on_her_tablet(school, desk, reopen):
    ada, bob = arrive(school, "Ada", "Bob")
    press(ask(turn_to(desk, "activities"), "smallest_gap"), "show pupils", "choose Ada", "send_activity")
    send(desk, "exercise:heads")
    for device in (ada, tablet(reopen(), "Ada")):
        assert device.snapshot()["title"] == "Counting heads"
    assert offered(bob, "give A")


def test_a_new_lesson_frees_the_tablets_and_so_do_three_idle_hours(school, desk, reopen):
    [ada] = arrive(school, "Ada")
    press(ask(turn_to(desk, "activities"), "heads"), "show today", "new_lesson", "agree")
    assert "Hello, Ada" in said(press(ada, "claim Ada"))
    school = reopen()
    assert school.devices.holders
    school.current.orders.used_at = time() - 4 * 3600
    school.store.write({f"orders:{school.current.id}": school.current.orders})
    assert not reopen().devices.holders


def test_a_question_leaves_the_screens_as_frozen_as_they_were(school, desk):
    ada, bob = arrive(school, "Ada", "Bob")
    press(send(turn_to(desk, "activities"), "lesson:low_card"), "show today", "freeze")
    assert offered(ada) == [] and "Low card (lesson)" in str(desk.snapshot()["strip"])
    lay_out(turn_to(desk, "activities"))
    assert "twice" in said(press(desk, "preview", A="5 5"))
    assert "exercise(" not in said(press(desk, "ask_class", A="5 9", cards="")) and not school.current.poll
    press(desk, "ask_class", cards="30")
    assert cards_on(ada) == {5, 9, 27, 38, 22, 30}
    press(ada, "give B"), press(bob, "give D")
    bars = {bar["text"]: (bar["n"], bar["on"]) for bar in press(desk, "reveal").snapshot()["side"][0]["bars"]}
    assert bars == {"B": (1, True), "D": (1, False)} and "Ada" not in str(desk.snapshot())
    assert [device.snapshot()["tone"] for device in (ada, bob)] == ["good", "plain"]
    press(desk, "end_question")
    assert offered(ada) == []
    press(desk, "show today", "freeze")
    assert offered(ada, "turn_page")


def test_each_group_keeps_its_own_unfinished_games(school, desk):
    start(school, MONDAY)
    press(desk, "show teach", "go referee", "toggle_name Emma", "toggle_name Tom", "start")
    start(school, TUESDAY)
    assert not offered(press(desk, "show teach", "go referee"), "resume")
    start(school, MONDAY)
    assert offered(press(desk, "show teach", "go referee"), "resume")


def test_on_a_hub_every_group_works_at_once_and_a_leader_sees_their_own(reopen):
    school = reopen(on_hub=True)
    for login, group in (("a", "6A"), ("b", "6A"), ("c", "6B")):
        school.admit(login, "Emma", group, "en")
    a, c, desk = tablet(school, "a"), tablet(school, "c"), Dashboard(school, ["6A"])
    assert list(tiles(desk)) == ["Emma", "Emma 2"]
    assert offered(press(desk, "show groups"), "put_in_bin") == ["put_in_bin 6A"]
    send(turn_to(desk, "activities"), "exercise:heads")
    assert a.activity_screen and not c.activity_screen
    answer_rightly(a, a.activity_screen)
    press(desk, "show today", "new_lesson", "agree")
    school.admit("a", "Emma", "6B", "en")
    assert (a.room, a.pupil.record.progress("heads").tries, len(c.room.pupils)) == (c.room, 1, 2)
    press(desk, "show pupils", "choose_all", "put_in_bin", "agree")
    with pytest.raises(GameError, match="does not let you in"):
        school.admit("b", "Emma", "6A", "en")
    press(Dashboard(school, ["6B"]), "show groups", "put_in_bin 6B")
    assert "Hello, Emma" in said(a) and a.pupil.record.is_empty


def test_a_hubs_dashboard_lists_its_roster_before_anybody_logs_in(reopen):
    (roster := Roster()).enrol(dict.fromkeys(MONDAY.split(), ""))
    roster.save(Path(ROSTER))
    for _ in range(2):
        enrol_roster(school := reopen(on_hub=True))
    desk = Dashboard(school, [""])
    assert (
        "With the class: 0 of 4" in str(desk.snapshot())
        and cell(press(desk, "show results"), "Tom", "heads")[1] == "Not started"
    )
