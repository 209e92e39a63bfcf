"""A class with no sockets."""

import json
from base64 import b64decode, b64encode

from tests.pressing import give, offered, press, walk
from workshop.screens.pupil.device import Device
from workshop.support.locales import language


def tablet(school, device, code=True):
    """Connected, and past the class code."""
    screen = Device(school, device, language())
    school.devices.connect(device)
    return press(screen, "try_code", code=school.settings.code) if code and offered(screen, "try_code") else screen


def drop(desk, *contents, name="list.csv"):
    """On whichever screen takes files."""
    files = [[name, b64encode(one.encode() if isinstance(one, str) else one).decode()] for one in contents]
    [upload] = [part["do"] for part in walk(desk.snapshot()) if part.get("kind") == "upload"]
    return press(desk, upload, files=json.dumps(files))


def paste(desk, names):
    return press(press(desk, "show pupils", "add_pupils"), "read_pasted", "agree", names=names)


def downloads(screen):
    found = (part for part in walk(screen.snapshot()) if part.get("kind") == "download")
    return {part["name"]: b64decode(part["url"].partition(",")[2]) for part in found}


def answer_rightly(screen, practice, times=1):
    for _ in range(times):
        attempt = practice.attempt
        while attempt.playback or practice.child is attempt:
            if not offered(screen, "forward") and not attempt.playback:
                give(screen, attempt.question, attempt.question.answer)
            elif offered(screen, "forward"):
                press(screen, "forward")
            else:
                break
    return screen


def answer_wrongly(screen, practice, times=1):
    """First with the mistake that the question was drawn to show, then rightly."""
    for _ in range(times):
        question = practice.question
        give(screen, question, next(slip.answer for slip in question.slips() if slip.code == practice.recipe.traps[0]))
        answer_rightly(screen, practice)
    return screen


def say_who(screen, name):
    return press(screen, f"claim {name}") if offered(screen, f"claim {name}") else press(screen, "look_up", name=name)


def arrive(school, *names):
    """Each on a tablet of their own, whose name is theirs."""
    return [say_who(tablet(school, name), name) for name in names]


def tiles(screen):
    found = (part for part in walk(screen.snapshot()) if "state" in part and "title" in part)
    return {part["title"]: (part["state"], part["text"]) for part in found}


def cell(screen, name, column):
    """Of the results."""
    [tile] = [part for part in walk(screen.snapshot()) if part.get("do") == f"look_at {name} {column}"]
    return tile["title"], tile["label"]


def names_of(room):
    return [pupil.name for pupil in room.pupils]


def named(school, name, room=None):
    return school.roll.find(name, (room or school.current).id)
