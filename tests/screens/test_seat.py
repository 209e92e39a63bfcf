"""Shared tables, from the devices that hold their seats."""

from dataclasses import dataclass, field

from tests.pressing import cards_on, move_on, offered, press, said
from workshop.school.presence import Presence
from workshop.school.seating import arrange, seat_together, table_for_device
from workshop.school.shared_table import SharedTable
from workshop.screens.play.seat import seat_at

ONE_ROUND = {"variant": "classic", "hand_size": 6, "rounds": 1}


@dataclass(eq=False)
class Child:
    name: str
    presence: Presence = field(default_factory=lambda: Presence(language="en"))

    @property
    def id(self):
        return self.name


def dealt(*devices, options=ONE_ROUND):
    pupils = [[Child(name) for name in names.split("+")] for names in devices]
    return pupils, arrange(pupils, "tables", False, options)


def play_out(*screens):
    for _ in range(500):
        if not any([move_on(screen) for screen in screens]):  # noqa: C419
            return
    raise AssertionError


def test_a_pair_is_known_by_who_sits_there_even_after_a_restart():
    devices, [table] = dealt("Tom and Jerry", "Tom+Jerry")
    table = SharedTable.restored(1, table.record(), {pupil.id: pupil for pupils in devices for pupil in pupils})
    assert ["together" in said(seat_at(table, pupils)) for pupils in devices] == [False, True]
    assert len(set(table.game.names)) == 2


def test_a_tablet_that_comes_to_hold_two_seats_is_passed_with_hidden_hands():
    ([ada], [bob], [cy]), [table] = dealt("Ada", "Bob", "Cy")
    both, other, hands = seat_at(table, [ada, bob]), seat_at(table, [cy]), table.game.round.hands
    for seat in (0, 1):
        assert not cards_on(both)
        assert cards_on(press(both, f"uncover {seat}")) == {*hands[seat], *table.game.board.cards}
        move_on(both)
    assert said(both) == "We are waiting for Cy." and cards_on(both) == set(table.game.board.cards)
    play_out(both, other)
    assert table.game.over


def test_two_seats_of_one_tablet_play_junior_in_turn():
    ([ada], [bob]), [table] = dealt("Ada", "Bob", options={"variant": "junior", "count": "rows"})
    play_out(seat_at(table, [ada, bob]))
    assert table.game.over


def test_a_tablet_with_seats_at_two_tables_shows_the_one_that_waits_for_it():
    devices, tables = dealt(*"ABCDEFGH")
    pupils = devices[0] + devices[-1]
    assert table_for_device(tables, pupils) is tables[0]
    move_on(seat_at(tables[0], pupils))
    assert table_for_device(tables, pupils) is tables[1]


def test_a_latecomer_who_joins_a_tablet_is_named_on_its_seat():
    ([ada], _), tables = dealt("Ada", "Bob")
    pupils = [ada, Child("Cy")]
    seat_together(tables, pupils), seat_together(tables, pupils)
    assert tables[0].game.names == ["Ada and Cy", "Bob"] and tables[0].record().seats[0] == ["Ada", "Cy"]


def test_a_pupils_bot_plays_only_while_its_author_agrees_and_the_table_shows_it():
    (ada, bob), [table] = dealt("Ada", "Bob")
    bot = ["mine"]
    mine, theirs = seat_at(table, ada, has_bot=lambda: bool(bot)), seat_at(table, bob)

    def state():
        return table.authors == ada, "Ada (own bot)" in str(theirs.snapshot())

    assert state() == (False, False) and not offered(theirs, "let_bot_play")
    press(mine, "let_bot_play")
    assert state() == (True, True) and said(mine).startswith("Your bot is playing")
    press(mine, "stop_own_bot")
    assert state() == (False, False)
    press(mine, "let_bot_play")
    seat_at(table, ada, has_bot=lambda: True)  # another page
    assert state() == (False, False)
    press(mine, "let_bot_play")
    bot.clear(), mine.notice(), bot.append("another")
    assert state() == (False, False)


def test_the_leader_sees_no_hidden_card_looking_back_and_sends_a_puzzle_at_the_end():
    devices, [table] = dealt(*"ABCDEF", options=ONE_ROUND | {"seed": 1})
    seats, sent = [seat_at(table, pupils) for pupils in devices], []
    leader = seat_at(table, [], leads=True, send=sent.append)
    while not table.game.round.turns:
        any(map(move_on, seats))
    press(leader, "look_back")
    for seat in range(6):
        assert cards_on(press(leader, f"follow {seat}")) <= set(table.game.round.seen)
    play_out(*seats, press(leader, "close_child"))
    press(leader, "open_puzzles", "send_puzzle")
    assert [set(moment.cards) <= cards_on(leader) for moment in sent] == [True]
    assert not offered(press(seats[0], "open_puzzles"), "send_puzzle")
