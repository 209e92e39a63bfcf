"""A class with no sockets."""

from base64 import b64encode

from tests.pressing import give, offered, press, walk
from workshop.screens.pupil.device import Device
from workshop.support.locales import language


def tablet(school, device, code=True):
    """Connected, and past the class code."""
    screen = Device(school, device, language())
    school.connect(device)
    return press(screen, "try_code", code=school.settings.code) if code and offered(screen, "try_code") else screen


def drop(desk, content, name="list.csv"):
    content = content.encode() if isinstance(content, str) else content
    return press(desk, "read_file", file=b64encode(content).decode(), file_name=name)


def answer_wrongly(device, times):
    """With the mistake that the question was drawn to show."""
    practice = device.activity
    wrong = next(slip.answer for slip in practice.question.slips() if slip.code == practice.recipe.traps[0])
    for _ in range(times):
        give(device, practice.question, wrong)
    return device


def answer_rightly(device, practice):
    give(device, practice.question, practice.question.answer)
    while offered(device, "forward"):
        press(device, "forward")
    return device


def arrive(school, *names):
    """Each on a tablet of their own, whose name is theirs."""
    tablets = [tablet(school, name) for name in names]
    return [
        press(screen, "claim", name=name) if offered(screen, "claim")[-1] == "claim" else press(screen, f"claim {name}")
        for screen, name in zip(tablets, names, strict=True)
    ]


def tiles(screen):
    return {part["title"]: (part["state"], part["text"]) for part in walk(screen.snapshot()) if "state" in part}


def names_of(room):
    return [pupil.name for pupil in room.pupils.values()]
