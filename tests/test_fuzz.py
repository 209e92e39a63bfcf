"""A clear refusal is the only way to fail. Saved games are fuzzed beside their other tests."""

import csv
import json
from collections import Counter
from io import StringIO
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.pressing import walk
from workshop import Game, GameError, bots, exercise, lesson, play, referee
from workshop.school.lists.class_list import ClassList
from workshop.support.names import as_name

PIECES = ["Prénom", "Nom", "Élèves", "Classe", "Léa", "MARTIN", "PK\3\4", *';,\t\n\r" \0=']
TEXT = st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=25).map("".join)
ENCODINGS = st.sampled_from(["utf-8", "utf-16", "cp1252"])
FIRST_NAMES = ["Léa", "Tom", "Inès", "Jean-Noël", "Zoé", "Hugo", "Chloé"]
FAMILY_NAMES = ["MOREL", "LE GOFF", "D'ALMEIDA", "Vidal"]
OTHER_COLUMNS = {"Né(e) le": "01/02/2017", "Santé": "asthme; pollen", "Classe": "CE2", "Adresse": '1, rue "Haute"'}
ODD = ["", " ", "0", "-1", "9" * 30, "²", "x", "<b>", "\ud800", "\0", "1,5", "Léa\nLéa", 7, None, []]
STEPS, SEEDS = 300, range(3)


def test_any_bytes_give_names_that_a_game_would_seat_or_a_refusal():
    outcomes = Counter()

    @settings(max_examples=300)
    @given(st.binary(max_size=60) | st.builds(str.encode, TEXT, ENCODINGS, st.just("replace")))
    def read(content):
        try:
            names = ClassList(content).read().names
        except GameError:
            outcomes["refused"] += 1
        else:
            outcomes["read"] += 1
            assert list(map(as_name, names)) == names

    read()
    assert outcomes["read"] >= 10 and outcomes["refused"] >= 10


@st.composite
def saved_lists(draw):
    """The first names of a class, and a file of them as a spreadsheet would save it."""
    names = draw(st.lists(st.sampled_from(FIRST_NAMES), min_size=1, unique=True))
    others = draw(st.lists(st.sampled_from(list(OTHER_COLUMNS)), unique=True))
    headings = draw(st.permutations(["Prénom", "Nom", *others]))
    file = StringIO()
    writer = csv.DictWriter(
        file,
        headings,
        extrasaction="ignore",
        delimiter=draw(st.sampled_from(";,\t")),
        lineterminator=draw(st.sampled_from(["\n", "\r\n"])),
        quoting=draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])),
    )
    if draw(st.booleans()):
        writer.writerow({headings[0]: "Liste des élèves"})
    writer.writeheader()
    for name in names:
        writer.writerow({"Prénom": name, "Nom": draw(st.sampled_from(FAMILY_NAMES)), **OTHER_COLUMNS})
        if draw(st.booleans()):
            writer.writerow({})
    return names, file.getvalue().encode(draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16"])))


@given(saved_lists())
def test_a_list_with_plain_headings_is_read_however_it_is_saved(saved):
    names, content = saved
    assert ClassList(content).read().names == names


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
