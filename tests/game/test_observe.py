import pytest

from tests.pressing import press
from workshop import Board, Game, GameError, Junior, bots, play


@pytest.fixture
def game():
    return Game("Ana", bots.greedy, board=Board(61, 27, 38, 22), hands=[[2, 65, 80], [43, 70, 90]])


def test_an_observer_sees_each_move_from_a_cell_or_a_tap(game):
    hands = []
    game.observe(lambda observed: hands.append(observed.hand()))
    screen = play(game)
    game.play(65)
    press(screen, "play 80", "undo")
    with pytest.raises(GameError):
        game.play(3)
    assert hands == [(2, 80), (2,), (2, 80)]


def test_junior_can_be_observed():
    game, players = Junior("Ana", "Bo", seed=1), []
    game.observe(lambda observed: players.append(observed.player))
    game.place("A")
    game.undo()
    assert players == ["Bo", "Ana"]


def test_an_observer_that_fails_is_reported_once_and_the_game_goes_on(game, capsys):
    hands = []
    game.observe(lambda observed: 1 / 0)
    game.observe(lambda observed: hands.append(observed.hand()))
    screen = press(play(game), "play 65")
    game.play(80)
    assert hands == [(2, 80), (2,)]
    assert "divides by zero" in screen.snapshot()["warning"]
    assert capsys.readouterr().err.count("observe failed") == 1
    game.observe(print)
    assert not screen.snapshot().get("warning")


def test_a_cell_that_runs_again_replaces_its_observer(game, capsys):
    names = {"game": game}
    for word in ("old", "new"):
        exec(f"def show(game): print({word!r})\ngame.observe(show)", names)
    game.play(65)
    assert capsys.readouterr().out == "new\n"


def test_only_a_function_can_observe(game):
    with pytest.raises(GameError, match="None is not a function"):
        game.observe(None)


def test_tab_offers_the_documented_names(game):
    for one in (game, Junior("Ana", "Bo")):
        assert {name for name in dir(one) if not name.startswith("__")} == set(one.documented)
    assert "dealer" not in dir(game)
