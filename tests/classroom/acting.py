"""A class with no sockets."""

import json
from base64 import b64decode, b64encode

from tests.pressing import give, offered, press, walk
from workshop.screens.leader.pages import PAGES
from workshop.screens.pupil.device import Device
from workshop.support.locales import language, speaking, t
from workshop.teaching.levels import RECIPES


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
        give(
            screen, question, next(slip.answer for slip in question.slips() if slip.mistake == practice.recipe.traps[0])
        )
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
    """Of the results: its figures, and its state in words. `column` is a kind of exercise, or a heading."""
    [grid] = [part for part in walk(screen.snapshot()) if part.get("look") == "dense"]
    [row] = [row for row in grid["rows"] if row[0]["text"] == name]
    with speaking(screen.snapshot()["lang"]):
        title = t(f"words.topics.{column}") if column in RECIPES else column
        if title not in grid["columns"]:
            return "–", t("record.states.not_started")
    badge = row[grid["columns"].index(title)]
    return badge["before"] + badge["text"], badge["label"].partition(".")[0]


def text_of(value):
    """All the words in a part, a cell or a row of a snapshot."""
    if isinstance(value, str):
        return value.replace("\N{NO-BREAK SPACE}", " ")
    if isinstance(value, list):
        return " ".join(filter(None, map(text_of, value)))
    return text_of([value.get(name, "") for name in ("title", "help", "text", "items", "actions", "rows")])


def shown(screen):
    """All the words of an adult's page, under its heading."""
    return text_of([screen.snapshot()["main"], screen.snapshot()["side"]])


def rows_of(screen, look=""):
    """Of the first table that has this look, each as a list of texts."""
    tables = (part for part in walk(screen.snapshot()) if part.get("kind") == "datatable" and part["look"] == look)
    return [[text_of(cell) for cell in row] for row in next(tables, {"rows": []})["rows"]]


def turn_to(desk, page):
    """Press its tab, then the page."""
    first_page = next(name for name in PAGES if PAGES[name].tab == PAGES[page].tab)
    return press(desk, *dict.fromkeys([f"show {first_page}", f"show {page}"]))


def open_pupil(desk, name):
    """Tap her name, wherever it is."""
    named_parts = (part for part in walk(desk.snapshot()) if name in (part.get("text"), part.get("title")))
    return press(desk, next(part["do"] for part in named_parts if part.get("do", "").startswith("open_pupil")))


def type_in(screen, fields):
    """As the browser reports a key: the scene stays the same one."""
    screen.act({"at": screen.snapshot()["at"], "do": "typing", "fields": fields})
    return screen


def names_of(room):
    return [pupil.name for pupil in room.pupils]


def named(school, name, room=None):
    return school.roll.find(name, (room or school.current).id)
