"""One game open twice, in each host."""

import pytest

from tests.classroom.acting import arrive, tablet
from tests.pressing import move_on, offered, press, said
from tests.web.tab import Tab
from workshop import Game, bots
from workshop.school import host
from workshop.school.roll import Roll
from workshop.school.school import School
from workshop.screens.leader.first_game import FirstGame
from workshop.screens.leader.stand import Stand
from workshop.screens.play.form import Form, table_for
from workshop.screens.play.quick import QuickGame
from workshop.storage.folder import BrowserFiles, DiskFiles, FolderStore
from workshop.storage.games import GameShelf


@pytest.fixture
def new_tab(tmp_path):
    """As in two notebooks: each has a record of its own, and they share only the folder."""
    return lambda: GameShelf(Roll(FolderStore(DiskFiles(tmp_path / "school"))).record("guest"))


def play_on(screen, moves):
    for _ in range(moves):
        assert move_on(screen)


@pytest.mark.parametrize("variant", ["classic", "draft", "junior"])
def test_a_stale_tab_catches_up_and_rolls_nothing_back(new_tab, variant):
    stale = QuickGame(variant, new_tab().record)
    live = QuickGame(variant, new_tab().record)
    play_on(live, 12)
    position = repr(live.child.game)
    assert "another tab" in said(move_on(stale))
    assert repr(stale.child.game) == position
    assert repr(QuickGame(variant, new_tab().record).child.game) == position
    assert "another tab" not in said(move_on(live))  # merely looking at it elsewhere is no move


def check_that_it_catches_up(stale, live):
    play_on(live, 12)
    while offered(live, "forward"):
        move_on(live)
    assert "another tab" in said(move_on(stale))
    assert (stale.snapshot()["main"], stale.snapshot()["foot"]) == (live.snapshot()["main"], live.snapshot()["foot"])


def test_a_stale_tab_of_the_one_file_catches_up():
    stale = Tab({}, "bot:greedy")
    check_that_it_catches_up(stale, Tab(stale.storage, stale.address))


def test_a_stale_tab_of_a_tablet_catches_up():
    school = School(FolderStore(BrowserFiles()), host.with_tablets("http://127.0.0.1:8800"))
    [stale] = arrive(school, "Ada")
    press(stale, "start bot:greedy")
    check_that_it_catches_up(stale, tablet(school, "Ada"))


def test_two_tabs_can_take_turns_in_one_game(new_tab):
    tabs = [QuickGame("junior", new_tab().record) for _ in range(2)]
    for tab in tabs * 2:
        tab.reopened()
        move_on(tab)
    [saved] = new_tab().within("junior").listed("junior")
    assert len(saved.record().moves) == 4


def test_a_stale_stand_catches_up(new_tab):
    stale = press(Stand(new_tab()), *["forward"] * 5, "deal 1")
    live = Stand(new_tab())
    play_on(live, 12)
    assert "another tab" in said(move_on(stale))
    assert stale.child.game.round == live.child.game.round


def test_a_cell_that_moves_a_stale_game_saves_it_beside_the_other(new_tab):
    game = Game("Ana", bots.greedy, seed=1)
    table = table_for(game, new_tab())
    game.play(game.hand()[-1])
    elsewhere = Form(new_tab(), {})
    elsewhere.resume_latest()
    play_on(elsewhere, 12)
    game.undo()
    positions = {repr(saved.replayed()) for saved in new_tab().listed("game")}
    assert positions == {repr(table.game), repr(elsewhere.child.game)} and len(positions) == 2


def test_a_stale_list_removes_and_resumes_the_latest_copy(new_tab):
    live = press(Form(new_tab(), bots.BUILT_IN), "start")
    stale = Form(new_tab(), bots.BUILT_IN)
    [removal] = offered(stale, "put_away")
    play_on(live, 12)
    press(stale, removal)
    press(stale, *offered(stale, "bring_back"))
    assert repr(press(stale, *offered(stale, "resume")).child.game) == repr(live.child.game)


def test_a_stale_tab_does_not_roll_the_first_game_back(new_tab):
    stale = press(FirstGame(new_tab()), "seat 7")
    live = FirstGame(new_tab())
    play_on(live, 6)
    assert "another tab" in said(move_on(stale))
    assert stale.child.run.step == FirstGame(new_tab()).child.run.step == 6


def test_restarting_the_first_game_can_be_taken_back(new_tab):
    screen = press(FirstGame(new_tab()), "seat 7", "forward", "forward", "toggle_notes", "restart")
    press(screen, "take_back_restart")
    assert screen.child.run.step == FirstGame(new_tab()).child.run.step == 2
