"""What each release promised. Its file in this folder holds what that release's code gave, and is never edited."""

import hashlib
import json
import shutil
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import workshop
from workshop import Game, Junior, cli
from workshop.storage import kit

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests/samples"
MOST_MOVES = 500
RELEASES = {path.stem: json.loads(path.read_bytes()) for path in sorted(Path(__file__).parent.glob("*.json"))}


@pytest.fixture(params=RELEASES)
def release(request):
    return RELEASES[request.param]


def second_round(game):
    """Everybody plays or picks their lowest card, until the first turn of round 2."""
    for _ in range(MOST_MOVES):
        if len(game.rounds) == 2 and game.phase != "draft":
            return game
        name = next(iter(game.waiting_for), None)
        if name is None:
            game.next_round()
        elif game.phase == "choose":
            game.play(game.hand(name)[0], name)
        elif game.phase == "take":
            game.take("A")
        else:
            game.pick(game.pool[0])
    pytest.fail("round 2 never begins")


def junior_pile(game):
    cards = []
    while game.card and len(cards) < MOST_MOVES:
        cards.append("+".join(game.card))
        game.place(game.allowed_rows[0])
    return " ".join(cards)


def positions(path):
    """A saved game as it opens, then after each undo."""
    game = (Junior if "junior" in path.name else Game).load(path)
    found = []
    for _ in range(MOST_MOVES):
        hands = "" if isinstance(game, Junior) else str([game.hand(name) for name in game.names])
        found.append(repr(game) + hands)
        try:
            game.undo()
        except workshop.IllegalMove:
            return found
    pytest.fail("undo never comes to an end")


def test_its_names_are_still_public(release):
    assert set(release["names"]) <= set(workshop.__all__)


@pytest.mark.slow
def test_the_cells_of_released_notebooks_and_the_examples_of_their_manual_still_run(tmp_path):
    programs = []
    for release in RELEASES.values():
        programs += [tuple(cell["source"] for cell in cells) for cells in release["notebooks"].values()]
        programs.append(tuple(release.get("examples", ())))
    sources = [source for program in dict.fromkeys(programs) for source in ("%reset -f", *program)]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    client = NotebookClient(notebook, timeout=300)
    client.execute(cwd=tmp_path)


def test_its_pages_are_still_there(release):
    assert [page for page in release["notebooks"] if not (ROOT / "notebooks" / page).exists()] == []


def test_its_commands_and_flags_are_still_taken(release):
    for line, meaning in release["commands"].items():
        options = vars(cli.parse(line.split()))
        assert {name: str(options[name]) for name in meaning} == meaning, line


def test_its_seeds_give_the_same_deals(release):
    names = vars(workshop) | {"second_round": second_round, "junior_pile": junior_pile}
    assert {call: repr(eval(call, names)) for call in release["seeds"]} == release["seeds"]


def test_its_samples_are_as_it_wrote_them(release):
    """The tests of each format open them."""
    digests = {name: hashlib.sha256((SAMPLES / name).read_bytes()).hexdigest() for name in release["samples"]}
    assert digests == release["samples"]


def test_its_saved_games_open_with_every_hand_and_every_undo(release):
    assert {name: positions(SAMPLES / name) for name in release["games"]} == release["games"]


def test_a_released_notebook_is_known_by_its_fingerprint(tmp_path):
    page = Path(shutil.copy(SAMPLES / "notebook-v1.ipynb", tmp_path / "2-smallest-gap.ipynb"))
    kit.copy_to(tmp_path)
    assert page.read_bytes() == (ROOT / "notebooks/en/2-smallest-gap.ipynb").read_bytes()
