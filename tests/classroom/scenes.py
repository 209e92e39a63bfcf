"""The class's scenes, for `tests/browser/scenes.py`."""

import tempfile
from contextlib import closing
from pathlib import Path

from tests.classroom.acting import answer_rightly, answer_wrongly, drop, tablet
from tests.pressing import move_on, press
from workshop import join
from workshop.school.school import Host, School
from workshop.screens.leader.dashboard import Dashboard
from workshop.storage.sqlite import SqliteStore
from workshop.teaching.entries import CodeTry

NAMES = ["Léa M.", "Léa R.", "Jean-Luc", "Aïcha", "Noé", "Marie Anne", "Tom", "Zoé", "Inès", "Hugo", "Lina", "Adam"]
OTHERS = ["Maximilienne", "Sacha", "Yanis", "Camille", "Eden", "Nour", *(f"Anne-Sophie {n}." for n in "ABCDEFGH")]


def arriving(school, desk):
    yield "adding", press(desk, "add_pupils")
    press(drop(desk, "Prénom;Classe\n" + "".join(f"{name};CE2 A\n" for name in NAMES + OTHERS)), "agree")
    yield "code-door", tablet(school, "stranger", code=False)
    yield "name-door", tablet(school, "undecided")
    pair = press(tablet(school, "pair"), "claim Sacha")
    yield "who-is-here", press(pair, "who_is_here")
    yield "pairs-menu", press(pair, "share", "claim Maximilienne")
    yield "whose-turn", press(pair, "start exercise:smallest_gap")
    yield "pairs-exercise", press(pair, "take_turn Maximilienne")


def practising(school, desk, devices):
    press(desk, "show activities", "send exercise:increasing_order")
    yield "named-exercise", answer_wrongly(devices[5], devices[5].activity, 4)
    yield "near-the-crown", answer_rightly(devices[1], devices[1].activity, 10)
    while devices[1].activity.child:
        answer_rightly(devices[1], devices[1].activity)
    yield "crown", devices[1]
    yield "crowned-home", press(devices[1], "start menu")
    school.devices.connect(devices[2].device, -1)
    yield "pupils", desk
    yield "chosen", press(desk, "choose Marie Anne", "set_range 30")
    yield "pupil-work", press(desk, "look_at_work Marie Anne")
    yield "whose-work", press(desk, "merge")
    press(desk, "show pupils", "choose_all", "show results")
    yield "paper-scores", press(desk, "note_scores")
    yield "results", press(desk, "finish", **{devices[0].pupil.id: "4"})
    yield "result", press(desk, "look_at Marie Anne increasing_order")
    devices[0].pupil.record.add("code:code_row", CodeTry("", 0, False, "def row(board, card):\n    return 'A'"))
    yield "code", press(press(desk, "choose_view", section="1"), "look_at Léa M. code_row")
    for tab in ("groups", "projector", "activities"):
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
    school.devices.connect(devices[2].device)
    yield "tables", desk
    yield "latecomer", press(desk, "find_seat Jean-Luc")
    yield "leaders-seat", press(desk, "sit 1 None", "visit 1")
    yield "seat", move_on(devices[0])
    press(desk, "toggle_bot 2")
    press(desk, "close_child")
    for device in devices[6:9]:
        school.devices.connect(device.device, -1)
    press(devices[3], "start menu"), press(devices[4], "start menu")
    yield "much-to-do", press(desk, "show pupils")


def classes():
    yield "join", join()
    with tempfile.TemporaryDirectory() as folder, closing(SqliteStore(Path(folder, "class.db"))) as store:
        school = School(store, Host(shared=True, address="http://192.168.1.20:8800"))
        desk = Dashboard(school)
        yield from arriving(school, desk)
        devices = [press(tablet(school, name), f"claim {name}") for name in NAMES]
        yield from practising(school, desk, devices)
        yield from playing(school, desk, devices)
