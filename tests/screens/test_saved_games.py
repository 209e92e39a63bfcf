from datetime import datetime

import pytest

from tests.pressing import move_on, offered, press, walk
from workshop import Board, Game, Junior, bots, play
from workshop.screens.play.saved_games import when_played


def finished(*players, hands):
    """Whoever holds the 2 takes a row, and loses."""
    screen = play(Game(*players, board=Board(61, 27, 38, 22), hands=hands, rounds=1))
    while move_on(screen):
        pass


def line():
    [found] = [part for part in walk(play().snapshot()) if part.get("look") == "saved-game"]
    heading, players = (part["text"].replace("\xa0", " ") for part in walk(found) if part.get("kind") == "text")
    has_star = any(part.get("icon") == "star" for part in walk(found))
    return heading.split(" · "), players, has_star


@pytest.mark.parametrize(
    ("players", "hands", "state", "scores", "star"),
    [
        (("Ana", bots.greedy), [[70], [2]], "Ana won", "Ana: 0 heads · Greedy: 1 head", True),
        (("Ana", bots.greedy), [[2], [70]], "Greedy won", "Ana: 1 head · Greedy: 0 heads", False),
        (("Ana", "Bo"), [[2], [70]], "Bo won", "Ana: 1 head · Bo: 0 heads", False),
    ],
)
def test_a_line_has_the_day_the_players_and_their_scores_and_a_star_only_for_a_win(players, hands, state, scores, star):
    finished(*players, hands=hands)
    (day, *heading), *rest = line()
    assert day.startswith("Today, ")
    assert (heading, rest) == (["Classic", state], [scores, star])


def test_in_junior_the_most_stables_win():
    game = Junior("Ana", "Bo", seed=2)
    screen = play(game)
    while move_on(screen):
        pass
    heading, players, _ = line()
    assert len(game.winners) == 1 and heading[-1] == f"{game.winners[0]} won"
    assert f"Ana: {game.scores['Ana']} stables" in players


def test_an_older_game_shows_its_day(language):
    assert when_played(datetime(2021, 3, 1, 9)) == {"fr": "Lundi 1er mars", "en": "Monday 1 March"}[language]


def test_a_removed_game_can_be_brought_back_at_once_or_later():
    press(play(), "start")
    form = play()
    resume = offered(form, "resume")
    press(form, *offered(form, "put_away"))
    assert offered(press(form, *offered(form, "bring_back")), "resume") == resume
    press(form, *offered(form, "put_away"))
    later = press(play(), "list_games")
    assert not offered(later, "resume") and not offered(later, "bring_back")
    press(later, "toggle_removed")
    press(later, *offered(later, "bring_back"))
    assert offered(play(), "resume") == resume


def test_in_the_draft_her_own_picks_are_dark_and_have_a_star():
    game = Game("Ana", bots.greedy, variant="draft", hand_size=3, seed=1)
    cards = press(play(game), "pick 7").snapshot()["main"][0]["cards"]
    assert {card["n"] for card in cards if card.get("highlight") == "dim"} == set(range(1, 105)) - set(game.pool)
    assert [card["n"] for card in cards if card.get("sign") == "star"] == [7]
