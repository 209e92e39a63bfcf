"""A clear refusal is the only way to fail. Saved games are fuzzed beside their other tests."""

import json
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.pressing import walk
from workshop import Game, GameError, bots, exercise, lesson, play, referee
from workshop.school.lists.class_list import read_list
from workshop.support.names import as_name

PIECES = [
    "Prénom",
    "Nom",
    "Élèves",
    "Classe",
    "Léa",
    "MARTIN",
    ";",
    ",",
    "\t",
    "\n",
    "\r",
    '"',
    " ",
    "\0",
    "=",
    "PK\3\4",
]
TEXT = st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=25).map("".join)
ODD = ["", " ", "0", "-1", "9" * 30, "²", "x", "<b>", "\ud800", "\0", "1,5", "Léa\nLéa", 7, None, []]
STEPS, SEEDS = 300, range(3)


@settings(max_examples=300)
@given(
    st.binary(max_size=60)
    | st.builds(str.encode, TEXT, st.sampled_from(["utf-8", "utf-16", "cp1252"]), st.just("replace"))
)
def test_a_class_list_gives_names_or_a_refusal(content):
    with tempfile.TemporaryDirectory() as folder, suppress(GameError):
        (path := Path(folder, "list.csv")).write_bytes(content)
        names = read_list(path).names
        try:
            assert list(map(as_name, names)) == names
        except GameError as refusal:
            pytest.fail(f"No game would seat this name: {refusal}")


def monkey(screens, rng, code=""):
    """Press anything that is offered, on any screen, with anything typed in. Gives the verbs that it pressed."""
    pressed = set()
    for _ in range(STEPS):
        screen = rng.choice(screens)
        snapshot = json.loads(json.dumps(screen.snapshot(), allow_nan=False))
        actions = [part["do"] for part in walk(snapshot) if "do" in part]
        verb = rng.choice(sorted({action.split()[0] for action in actions}) or [""])
        cards = " ".join(map(str, rng.sample(range(1, 105), rng.randint(1, 4))))
        usual = {
            "code": code,
            "name": rng.choice("ABCDE"),
            "names": "Ann\nBen",
            "cards": cards,
            "hand_size": "2",
            "limit": "1",
        }
        usual |= {"answer": str(rng.randint(0, 9)), "A": "5 6", "B": "30", "C": "60", "D": "90"}
        fields = {name: rng.choice(ODD) if rng.random() < 0.05 else value for name, value in usual.items()}
        do = rng.choice([action for action in actions if action.split()[0] == verb] or [None])
        if not verb.startswith("erase") or rng.random() < 0.1:  # or nothing would last long enough to go wrong
            screen.act({"at": snapshot["at"], "do": do, "fields": fields})
            pressed.add(verb)
    return pressed - {""}


SCREENS = {
    "form": play,
    "game": lambda: play(Game("Ana", "Bo", bots.greedy, hand_size=2, variant="known_cards", seed=1)),
    "referee": referee,
    "first_game": lambda: lesson("first_game"),
    "lesson": lambda: lesson("low_card"),
    "practice": lambda: exercise("sixth_card", seed=1),
}


@pytest.mark.parametrize("name", SCREENS)
def test_no_run_of_presses_breaks_a_screen(name):
    pressed = [monkey([SCREENS[name]()], Random(seed)) for seed in SEEDS]
    assert all(len(verbs) > 2 for verbs in pressed)
