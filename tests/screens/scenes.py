"""The scenes of looking back, of rivals, of a game's end and of saved games, at their most crowded."""

from tests.leading.games import new_games
from tests.pressing import move_on, offered, press
from workshop import Game, Junior, bots, play
from workshop.screens.leader.stand import Stand

NAMES = "Léa Hugo Marie-Antoinette Noé Zoé Inès Adam Lina Tom Aïcha Jean-Luc Eva Sacha Maël".split()  # noqa: SIM905


def until(screen, action):
    while not offered(screen, action) and move_on(screen):
        pass
    return screen


def scenes():
    screen = play(Game("Zoé", *[bots.careful] * 6, rounds=1, seed=2))
    yield "rival", press(screen, "ask_rival 1")
    yield "rival-wins", until(screen, "nothing")
    screen = play(Game(*NAMES, hand_size=6, rounds=1, seed=1))
    yield "pause", press(move_on(until(screen, "take ")), "look_back")
    press(screen, "try_row B")
    while offered(screen, "forward"):
        press(screen, "forward")
    yield "pause-what-if", screen
    yield "pause-after-round", press(until(press(screen, "close_child"), "nothing"), "look_back")
    yield "pause-puzzle", press(screen, "open_puzzles")
    yield "junior-form", press(play(), "choose_variant junior")
    screen = play(Game("Zoé", bots.greedy, bots.greedy, variant="draft", hand_size=6, seed=1))
    yield "own-picks", press(screen, "pick 7", "pick 55")
    yield "long-cover", play(Game("Marie-Antoinette", "Jean-Luc"))
    for seed in (1, 2):
        until(play(Game("Zoé", *[bots.careful] * 3, hand_size=4, rounds=1, seed=seed)), "nothing")
    until(play(Junior("Léa", "Hugo", seed=1)), "nothing")
    yield "latest-games", play()
    screen = press(play(), "list_games")
    yield "removed-game", press(screen, offered(screen, "put_away")[0])
    yield "stand-asks", press(Stand(new_games()), *["forward"] * 5, "deal 2", "next_family")
