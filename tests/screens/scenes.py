"""The scenes of looking back, of rivals and of a game's end, at their most crowded."""

from tests.pressing import move_on, offered, press
from workshop import Game, bots, play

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
