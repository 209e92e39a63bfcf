"""The class's scenes, for `tests/browser/scenes.py`."""

import tempfile
from pathlib import Path

from tests.pressing import move_on, offered, press
from workshop import join
from workshop.classroom.room import Room
from workshop.screens.classroom.dashboard import Dashboard
from workshop.screens.classroom.device import Device
from workshop.storage.class_store import Store
from workshop.support.locales import language

NAMES = ["Léa M.", "Léa R.", "Jean-Luc", "Aïcha", "Noé", "Marie Anne", "Tom", "Zoé", "Inès", "Hugo", "Lina", "Adam"]


def until(screen, action):
    while not offered(screen, action):
        assert move_on(screen)
    return screen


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
