"""The class's scenes, for `tests/browser/scenes.py`."""

import tempfile
from contextlib import closing
from pathlib import Path

from tests.classroom.acting import answer_rightly, answer_wrongly, drop, open_pupil, tablet, turn_to, type_in
from tests.classroom.term import work_for_a_term
from tests.leading.choosing import lay_out, send
from tests.pressing import move_on, press
from workshop import join
from workshop.school.host import in_browser, with_tablets
from workshop.school.school import School
from workshop.screens.leader.dashboard import Dashboard
from workshop.storage.folder import BrowserFiles, FolderStore
from workshop.storage.sqlite import SqliteStore
from workshop.teaching.entries import CodeTry
from workshop.teaching.levels import RECIPES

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
    send(turn_to(desk, "activities"), "exercise:increasing_order")
    yield "named-exercise", answer_wrongly(devices[5], devices[5].activity_screen, 4)
    yield "near-the-crown", answer_rightly(devices[1], devices[1].activity_screen, 10)
    while devices[1].activity_screen.child:
        answer_rightly(devices[1], devices[1].activity_screen)
    yield "crown", devices[1]
    yield "crowned-home", press(devices[1], "start menu")
    school.devices.connect(devices[2].device, -1)
    yield "screens", turn_to(desk, "today")
    yield "chosen", press(desk, "show pupils", "choose Marie Anne", "set_range 30")
    yield "pupil-work", press(open_pupil(desk, "Marie Anne"), "look_at_work")
    yield "whose-work", press(desk, "merge")
    press(desk, "show pupils", "choose_none")
    devices[0].pupil.record.add("code:code_row", CodeTry("", 0, False, "def row(board, card):\n    return 'A'"))
    yield "code", open_pupil(desk, "Léa M.")
    for page in ("groups", "projector", "activities"):
        yield page, turn_to(desk, page)
    yield "own-question", lay_out(desk)
    press(desk, "ask_class")
    yield "ballot", devices[0]
    press(devices[0], "give A")
    yield "awaited", press(desk, "toggle_names")
    yield "who-has-answered", turn_to(desk, "today")
    yield "bars", press(desk, "show projector", "reveal")
    press(desk, "end_question")
    yield "new-lesson", press(desk, "show today", "new_lesson")


def playing(school, desk, devices):
    press(turn_to(desk, "tables"), "toggle_leader", "seat pairs")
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
    yield "much-to-do", press(desk, "show today")


def classes():
    yield "join", join()
    with tempfile.TemporaryDirectory() as folder, closing(SqliteStore(Path(folder, "class.db"))) as store:
        school = School(store, with_tablets("http://192.168.1.20:8800"))
        desk = Dashboard(school)
        yield from arriving(school, desk)
        devices = [press(tablet(school, name), f"claim {name}") for name in NAMES]
        yield from practising(school, desk, devices)
        yield from playing(school, desk, devices)


def after_a_term():
    school = School(FolderStore(BrowserFiles()), in_browser())
    school.office.name_group("CE2 A", school.current.id)
    desk = Dashboard(work_for_a_term(school, skills=len(RECIPES)))
    yield "code-choice", desk
    desk.locked = False
    for page in ("today", "teach", "results", "handed_in", "export", "pupils", "data"):
        yield f"term-{page}", turn_to(desk, page)
    yield "term-pupil", open_pupil(turn_to(desk, "today"), "Hugo")
    press(desk, "put_in_bin", "agree")
    yield "term-undo", turn_to(desk, "bin")
    press(desk, "undo")
    boxes = [f"test:before {pupil.id}" for pupil in school.current.pupils]
    yield "term-paper", type_in(turn_to(desk, "paper"), {boxes[2]: "12"})
