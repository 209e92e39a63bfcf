"""The class's scenes, for `tests/browser/scenes.py`."""

import tempfile
from contextlib import closing
from pathlib import Path

from tests.classroom.acting import answer_wrongly, drop, tablet
from tests.pressing import give, move_on, offered, press
from workshop import join
from workshop.school.school import School
from workshop.screens.leader.dashboard import Dashboard
from workshop.storage.class_store import Store
from workshop.teaching.code_work import CodeWork

NAMES = ["Léa M.", "Léa R.", "Jean-Luc", "Aïcha", "Noé", "Marie Anne", "Tom", "Zoé", "Inès", "Hugo", "Lina", "Adam"]
OTHERS = ["Maximilienne", "Sacha", "Yanis", "Camille", "Eden", "Nour", *(f"Anne-Sophie {n}." for n in "ABCDEFGH")]


def until(screen, action):
    while not offered(screen, action):
        assert move_on(screen)
    return screen


def arriving(school, desk):
    yield "adding", press(desk, "add_pupils")
    yield "bad-list", drop(desk, "Prénom\nLéa\nTom\nLéa")
    listed = "Nom;Prénom;Classe\n" + "".join(f"Roux;{name};CE2 A\n" for name in NAMES + OTHERS) + "Roy;Ana;CM1"
    yield "list", drop(press(desk, "close_child"), listed)
    press(desk, "enrol")
    yield "code-door", tablet(school, "stranger", code=False)
    yield "name-door", tablet(school, "undecided")
    pair = press(tablet(school, "pair"), "claim Sacha")
    yield "who-is-here", press(pair, "who_is_here")
    yield "pairs-menu", press(pair, "share", "claim Maximilienne")
    yield "whose-turn", press(pair, "start exercise:smallest_gap")
    yield "pairs-exercise", press(pair, "take_turn Maximilienne")


def practising(school, desk, devices):
    press(desk, "show activities", "send exercise:increasing_order")
    yield "named-exercise", answer_wrongly(devices[5], 4)
    for _ in range(30):
        question = devices[1].activity.question
        until(give(devices[1], question, question.answer), "hint")
    school.connect(devices[2].device, -1)
    yield "pupils", desk
    yield "chosen", press(desk, "choose Marie Anne", "set_range 30")
    press(desk, "choose_all")
    yield "results", press(desk, "show results", "look_at Marie Anne increasing_order")
    school.current.report_code(devices[0].pupil, "code_row", CodeWork(False, 2, "def row(): ..."))
    for tab in ("groups", "code", "projector", "activities"):
        yield tab, press(desk, f"show {tab}")
    yield "own-question", press(desk, "lay_out")
    press(desk, "ask_class")
    yield "ballot", devices[0]
    press(devices[0], "give A")
    yield "bars", press(desk, "reveal")
    press(desk, "end_question")
    yield "new-lesson", press(desk, "show pupils", "new_lesson")


def playing(school, desk, devices):
    press(desk, "show tables", "toggle_leader", "seat pairs")
    school.connect(devices[2].device)
    yield "tables", desk
    yield "latecomer", press(desk, "find_seat Jean-Luc")
    yield "leaders-seat", press(desk, "sit 1 None", "visit 1")
    yield "seat", move_on(devices[0])
    press(desk, "toggle_bot 2")
    press(desk, "close_child")
    for device in devices[6:9]:
        school.connect(device.device, -1)
    press(devices[3], "start menu"), press(devices[4], "start menu")
    yield "much-to-do", press(desk, "show pupils")


def classes():
    yield "join", join()
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder, "class.db"))) as store:
        school = School(store, "http://192.168.1.20:8800")
        desk = Dashboard(school)
        yield from arriving(school, desk)
        devices = [press(tablet(school, name), f"claim {name}") for name in NAMES]
        yield from practising(school, desk, devices)
        yield from playing(school, desk, devices)
