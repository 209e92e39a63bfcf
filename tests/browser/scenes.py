"""Every kind of scene, at its most crowded. Each is yielded by name, and is only good until the next."""

import tempfile
from pathlib import Path
from random import Random

from tests.pressing import give, move_on, offered, press
from workshop import Game, Junior, bots, exercise, experiment, join, lesson, play, referee
from workshop.classroom.room import Room
from workshop.screens.classroom.dashboard import Dashboard
from workshop.screens.classroom.device import Device
from workshop.screens.learn.practice import Exercise
from workshop.storage.class_store import Store
from workshop.support.locales import language
from workshop.teaching.levels import RECIPES

NAMES = ["Léa M.", "Léa R.", "Jean-Luc", "Aïcha", "Noé", "Marie Anne", "Tom", "Zoé", "Inès", "Hugo", "Lina", "Adam"]


def until(screen, action):
    while not offered(screen, action):
        assert move_on(screen)
    return screen


def lessons():
    yield "cards", press(lesson("cards"), "light 2")
    yield "lesson", press(lesson("sixth_card"), *["turn_page"] * 3)
    forms = {}
    for kind, recipes in RECIPES.items():
        for recipe in recipes:
            question = recipe.draw(Random(1))
            forms[question.form, len(question.cards) == 1 == len(question.parts())] = kind, recipe, question
    for kind, recipe, question in forms.values():
        wrong = next(slip.answer for slip in question.slips() if slip.code == recipe.traps[0])
        yield f"{kind}-{recipe.name}", give(Exercise(kind, question), question, wrong)
    yield "practice", press(exercise("heads", seed=1), "hint")
    yield "prediction", experiment("costly_cards")
    yield "experiment", press(experiment("more_players"), "predict more", "run")
    yield "code", press(exercise("code_row"), "toggle_hint")


def games():
    yield "form", play()
    yield "full-form", press(play(), *["add_person"] * 11)
    screen = play(Game(*NAMES, "Meneur", bots.expert, hand_size=7, rounds=1, seed=1))
    yield "cover", screen
    yield "big-table", until(screen, "take")
    while move_on(screen):
        pass
    yield "big-sheet", screen
    screen = play(Game("Zoé", *[bots.greedy] * 6, variant="known_cards", rounds=2, seed=2))
    yield "telling", until(screen, "forward")
    yield "coach", press(until(screen, "play "), "toggle_coach")
    yield "tracker", press(screen, "toggle_tracker")
    yield "review", press(until(press(screen, "toggle_tracker"), "next_round"), "look_back")
    yield "sheet", until(play(Game("Zoé", *[bots.random] * 5, hand_size=4, seed=1)), "next_round")
    yield "draft", move_on(play(Game("Zoé", bots.greedy, variant="draft", seed=1)))
    screen = play(Junior(*NAMES[:4], bots.greedy, seed=1))
    for _ in range(30):
        move_on(screen)
    yield "junior", until(screen, "place")
    while move_on(screen):
        pass
    yield "junior-end", screen
    yield "resume", play()


def leaders():
    screen = lesson("first_game")
    yield "first-game", screen
    press(screen, "seat 7", "toggle_notes")
    while screen.child.part != "sixth_card":
        move_on(screen)
    yield "notes", move_on(screen)
    yield "free-turn", press(until(screen, "enter "), "toggle_notes")
    while screen.child.part != "count":
        move_on(screen) or press(screen, offered(screen, "enter ")[0])
    yield "counting", screen
    screen = press(press(referee(), *["add_person"] * 8), "start", hand_size="8")
    press(press(screen, "enter_typed", cards="1 2 3 4"), "enter_typed", cards=" ".join(map(str, range(20, 32))))
    yield "referee", until(screen, "enter_typed")
    yield "grid", press(screen, "toggle_grid")
    yield "position", press(screen, "try_a_card")


def classes():
    yield "join", join()
    with tempfile.TemporaryDirectory() as folder:
        room = Room(Store(Path(folder, "class.db")), "http://192.168.1.20:8800")
        desk = press(Dashboard(room), "add_names", names="\n".join(NAMES))
        devices = [Device(room, name, language()) for name in NAMES]
        yield "code-door", devices[0]
        yield "name-door", press(devices[0], "try_code", code=room.settings.code)
        for name in NAMES:
            room.claim(name, name, language())
        yield "menu", devices[0]
        press(desk, "show tables", "toggle_leader", "seat pairs")
        yield "seat", move_on(devices[0])
        while not room.tables[0].game.round.turns:
            any(map(move_on, devices)) or move_on(desk if desk.tab.child else press(desk, "visit 1"))
        yield "leaders-seat", until(desk, "play ")
        press(desk, "close_child")
        for tab in ("pupils", "tables", "results", "projector", "lead"):
            yield tab, press(desk, f"show {tab}")
        press(desk, "ask sixth_card")
        yield "ballot", devices[0]
        press(devices[0], "give A")
        yield "bars", press(desk, "reveal")
        room.store.db.close()


def scenes():
    for group in (lessons, games, leaders, classes):
        yield from group()
