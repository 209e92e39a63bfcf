from tests.leading.games import new_games
from tests.pressing import offered, press, said, walk
from workshop.screens.leader.stand import Stand


def tap_on(screen):
    """Do the first thing that moves on, and say how many taps it takes: none if it comes by itself."""
    snapshot = screen.snapshot()
    if "auto" in snapshot:
        press(screen, snapshot["auto"]["do"])
        return 0
    starts = ("forward", "uncover", "play ", "take ")
    part = next(part for part in walk(snapshot) if part.get("do", "").startswith(starts))
    press(screen, part["do"])
    return 2 if "confirm" in part else 1


def test_a_family_of_four_needs_65_taps_from_the_rules_to_the_next_family():
    screen, taps = Stand(new_games()), 2  # one to say how many they are, and one for the next family
    while not offered(screen, "deal"):
        taps += tap_on(screen)
    game = press(screen, "deal 4").child.game
    while not offered(screen, "deal"):
        taps += tap_on(screen)
    assert game.over and len(game.round.turns) == 6 and len(game.people) == 4 and taps <= 65
    assert said(press(screen, "next_family")).startswith("Every card")


def test_a_reload_goes_on_with_this_familys_game_but_not_with_the_last_ones():
    games = new_games()
    screen = press(Stand(games), *["forward"] * 5, "deal 1")
    hand = offered(screen, "play ")
    reloaded = Stand(games)
    assert len(hand) == 6 and offered(reloaded, "play ") == hand
    press(reloaded, "next_family", "leave_game")
    assert said(Stand(games)).startswith("Every card")


def test_next_family_asks_before_it_ends_a_game():
    games = new_games()
    screen = press(Stand(games), *["forward"] * 5, "deal 1")
    hand = offered(screen, "play ")
    assert "not over" in said(press(screen, "next_family"))
    assert offered(Stand(games), "play ") == hand
    assert offered(press(screen, "back_to_game"), "play ") == hand
