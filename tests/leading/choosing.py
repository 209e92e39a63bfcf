"""Working the page on which the leader chooses an activity: first its topic, then what to do."""

from tests.pressing import press
from workshop.screens.leader.activities import TOPICS
from workshop.screens.pupil.activities import RULE_OF

EXERCISE_OF = {lesson: exercise for exercise, lesson in RULE_OF.items()}


def send(desk, activity):
    topic = EXERCISE_OF.get(activity, activity)
    if topic in TOPICS:
        press(desk, f"choose_topic {topic}")
    return press(desk, f"send {activity}")


def ask(desk, kind):
    return press(desk, f"choose_topic exercise:{kind}", f"ask {kind}")


def lay_out(desk, kind="smallest_gap"):
    return press(desk, f"choose_topic exercise:{kind}", "lay_out")
