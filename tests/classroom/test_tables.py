"""Who sits where, when children come late, leave and come back."""

from itertools import groupby

import pytest

from tests.classroom.acting import arrive, named, say_who, shown, tablet, tiles
from tests.pressing import cards_on, move_on, offered, press, said, walk
from workshop.school.poll import Poll, PollQuestion
from workshop.screens.leader.dashboard import Dashboard
from workshop.teaching.activity import PUZZLE


def deal(desk, *choices, way="tables"):
    press(press(desk, "show tables", *choices), f"seat {way}", hand_size="2")
    return desk.room.tables[0]


def play_until(devices, done):
    for _ in range(1000):
        if not (waiting := [device for device in devices if not done(device)]):
            return
        assert any([move_on(device) for device in waiting])  # noqa: C419
    raise AssertionError


def to_the_sheet(devices):
    play_until(devices, lambda device: offered(device, "next_round") or "fewest" in said(device))


def test_only_those_who_are_there_are_dealt_in_and_the_refusal_goes_with_its_cause(school, desk):
    assert "Nobody is connected" in said(press(desk, "show tables")) and not offered(desk, "seat")
    ada, *_ = arrive(school, "Ada", "Bob", "Cy")
    school.devices.connect("Bob", -1)
    press(press(ada, "who_is_here", "share"), "look_up", name="Di")
    assert "here (3)" in said(desk) and deal(desk).game.names == ["Ada and Di", "Cy"]
    school.devices.connect("Bob")
    assert tiles(press(desk, "show today"))["Bob"] == ("unseated", "No seat") and "Bob has no seat" in shown(desk)


def test_a_latecomer_enters_at_the_next_round_and_nobody_skips_the_sheet(school, desk, reopen):
    ada, bob = arrive(school, "Ada", "Bob")
    table = deal(desk, "end_by until")
    [cy] = arrive(school, "Cy")
    assert "find you a seat" in said(cy)
    press(desk, "find_seat Cy", "sit 1 None")
    assert "next round" in str(cy.snapshot()["strip"])
    to_the_sheet([ada, bob])
    scores = table.game.scores
    press(ada, "next_round")
    assert table.game.scores == scores | {"Cy": round(sum(scores.values()) / 2)}
    assert offered(ada, "play ") and "Round 2" in ada.snapshot()["title"]
    school = reopen()
    ada, bob, cy = (tablet(school, name) for name in ("Ada", "Bob", "Cy"))
    assert offered(ada, "play ") and "round is over" in said(bob) and not offered(bob, "play ")
    press(bob, "read_sheet"), press(cy, "read_sheet")
    to_the_sheet([ada, bob, cy])
    assert school.current.tables[0].game.sheet[0][:2] == tuple(scores.values())
    assert len(school.current.tables[0].game.sheet) == 2


def test_a_latecomer_takes_a_bots_seat_or_joins_a_pair(school, desk):
    [ada] = arrive(school, "Ada")
    table = deal(desk, "end_by rounds")
    hand = table.game.round.hands[1]
    bob, cy = arrive(school, "Bob", "Cy")
    assert offered(press(desk, "find_seat Bob"), "sit") == ["sit 1 1", "sit 1 0"]
    press(desk, "sit 1 1", "find_seat Cy", "sit 1 0")
    assert table.game.people == ["Ada and Cy", "Bob"] and table.game.round.hands[1] == hand
    assert cards_on(cy) == cards_on(ada) != cards_on(bob)
    to_the_sheet([ada, bob, cy])


def test_a_bots_seat_is_marked_and_offered_back(school, desk):
    ada, bob = arrive(school, "Ada", "Bob")
    table = deal(desk)
    press(bob, "start menu")
    assert "Bob, who is doing something else" in shown(press(desk, "show today"))
    press(desk, "call_back Bob")
    school.devices.connect("Bob", -1)
    assert "Table 1 is waiting for Bob, whose screen" in shown(desk)
    press(desk, "put_a_bot 1 1")
    assert "Stand-in (Bob)" in str(ada.snapshot()["side"])
    school.devices.connect("Bob")
    assert offered(bob, "take_back") and press(bob, "take_back") and table.game.people == ["Ada", "Bob"]
    school.office.rename(named(school, "Ada"), "Adele")
    school.office.put_in_bin([named(school, "Bob")])
    assert table.game.names == ["Adele", "greedy"]
    to_the_sheet([ada])


def test_junior_is_played_in_turn_and_outlasts_a_restart(school, desk, reopen):
    devices = arrive(school, *"ABCDEF")
    deal(desk, "choose_variant junior")
    assert [table.game.names for table in school.current.tables] == [[*"ABC"], [*"DEF"]]
    assert [bool(offered(device, "place")) for device in devices[:3]] == [True, False, False]
    move_on(devices[0])
    assert said(devices[2]) == "A puts the card in a stable."
    school = reopen()
    devices = [tablet(school, name) for name in "AB"]
    assert said(devices[0]) == "We are waiting for B."
    school.current.tables[0].hand_over(2, to_bot=True)
    play_until(devices, lambda device: "pile is empty" in said(device))


def test_after_a_restart_each_child_and_each_window_is_where_it_was(school, desk, reopen):
    devices = ada, bob, cy, _ = arrive(school, "Ada", "Bob", "Cy", "Di")
    deal(desk, "choose_variant known_cards")
    press(ada, "start menu", "start lesson:low_card", "turn_page")
    move_on(press(bob, "start menu", "start bot:random"))
    play_until([bob], lambda device: offered(device, "play "))
    press(cy, "start menu", "start exercise:heads")
    press(desk, "show projector", "visit 1")
    before = [(said(screen), cards_on(screen)) for screen in (*devices, desk)]
    school = reopen()
    screens = [*(tablet(school, device.device) for device in devices), Dashboard(school, key="new", like="window")]
    after = [(said(screen), cards_on(screen)) for screen in screens]
    assert after[:2] + after[3:] == before[:2] + before[3:] and screens[2].activity_screen.kind == "heads"
    assert screens[-1].tables.options.variant == "known_cards"


@pytest.mark.parametrize("others", ["CD", "CDEFG"], ids=["one table", "two tables"])
def test_two_children_who_both_have_a_seat_share_a_tablet_with_hidden_hands(school, desk, others):
    shared, *devices, left = arrive(school, "A", *others, "B")
    deal(desk, "end_by rounds")
    hands = {pupil: {int(action[5:]) for action in offered(pupil, "play ")} for pupil in (shared, left)}
    press(left, "start menu", "who_is_here", "hand_on")
    say_who(press(shared, "start menu", "who_is_here", "share"), "B")
    seen = []
    press(shared, "start table")
    while not all(table.game.round.turns for table in school.current.tables):
        shown = {part["n"] for part in walk(shared.snapshot()["foot"]) if part.get("kind") == "card"}
        seen.append(tuple(bool(shown) and shown <= hand for hand in hands.values()))
        assert any([move_on(shared), *map(move_on, devices)])
    assert [state for state, _ in groupby(seen)][:4] == [(False, False), (True, False), (False, False), (False, True)]


def test_a_stand_in_takes_a_seat_that_keeps_others_waiting_but_not_when_all_have_gone(school, desk, monkeypatch):
    now = [0]
    monkeypatch.setattr("workshop.school.room.monotonic", lambda: now[0])

    def wait(seconds):
        school.current.replace_absentees()
        now[0] += seconds
        school.current.replace_absentees()

    ada, bob = arrive(school, "Ada", "Bob")
    table = deal(desk)
    school.devices.connect("Ada", -1)
    school.devices.connect("Bob", -1)
    wait(600)
    school.devices.connect("Ada")
    wait(59)
    assert table.game.people == ["Ada", "Bob"]
    wait(1)
    assert table.game.names == ["Ada", "Stand-in (Bob)"] and offered(bob, "take_back")
    to_the_sheet([ada])


def test_the_scores_name_a_child_who_was_moved_even_after_a_restart(school, desk, reopen):
    devices = arrive(school, "Ada", "Bob")
    table = deal(desk, "end_by rounds")
    to_the_sheet(devices)
    expected = [(1, name, heads) for name, heads in table.game.scores.items()]
    group = school.current.id
    school.office.move_to_new_group([named(school, "Bob")])
    assert [name for _, name, _ in expected] == ["Ada", "Bob"]
    assert school.rooms[group].scores() == reopen().rooms[group].scores() == expected


def test_the_room_says_who_has_not_answered_a_question_for_all(school):
    ada, *_ = arrive(school, "Ada", "Bob", "Cy", "Di")
    room = school.current
    room.ask(Poll(PollQuestion("compare", cards=(17, 71))))
    press(ada, "give <")
    school.devices.connect("Bob", -1)
    room.send_some([named(school, "Cy")], PUZZLE)
    assert room.unanswered() == [named(school, "Di")]
