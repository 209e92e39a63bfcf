"""Working a screen without a browser, through the same snapshots and actions."""

import json
from weakref import WeakKeyDictionary

MOST_STEPS = 3000  # on one screen
steps_on = WeakKeyDictionary()


def count_step(screen):
    """Every way of pressing calls this, so a loop that waits for something that never comes fails."""
    steps_on[screen] = steps_on.get(screen, 0) + 1
    assert steps_on[screen] <= MOST_STEPS, f"still pressing after {MOST_STEPS} steps"


def walk(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from walk(item)


def offered(screen, start=""):
    actions = [part["do"] for part in walk(screen.snapshot()) if "do" in part]
    return [action for action in actions if action.startswith(start)]


def press(screen, *actions, **fields):
    for action in actions:
        count_step(screen)
        assert action in offered(screen), f"{action!r} is not among {offered(screen)}"
        screen.act(json.loads(json.dumps({"at": screen.snapshot()["at"], "do": action, "fields": fields})))
    return screen


def said(screen):
    return screen.snapshot()["say"].replace("\N{NO-BREAK SPACE}", " ")


def cards_on(screen):
    return {part["n"] for part in walk(screen.snapshot()) if part.get("kind") == "card"}


def give(screen, question, answer):
    """Answer a question as a child would, whatever its form."""
    if offered(screen, "play "):
        return play_out(screen, question.line(answer))
    if question.answered_by in ("number", "text"):
        return press(screen, "submit", answer=str(answer))
    if question.answered_by != "tap":
        return press(screen, *(f"toggle {item}" for item in getattr(answer, "cards", answer)), "submit")
    return press(screen, f"give {answer}")


def play_out(screen, line):
    """The moves of a puzzle, up to its verdict."""
    for move in line:
        for action in (f"play {move.card}", f"take {move.take}"):
            if action in offered(screen):
                press(screen, action)
        while offered(screen, "forward") and screen.snapshot()["tone"] != "good":
            press(screen, "forward")
    return screen


def move_on(screen):
    """Do the first thing that moves a game on. False once there is none."""
    for start in ("forward", "uncover", "play ", "take ", "pick ", "place ", "next_round"):
        if actions := offered(screen, start):
            return press(screen, actions[0])
    count_step(screen)
    return False
