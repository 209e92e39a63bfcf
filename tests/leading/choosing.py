"""Working the page on which the leader chooses an activity."""

from tests.pressing import press


def send(desk, activity):
    return press(desk, f"send {activity}")


def ask(desk, kind):
    return press(desk, f"ask {kind}")


def lay_out(desk, kind="smallest_gap"):
    return press(desk, "lay_out")
