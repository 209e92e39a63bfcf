import subprocess
import sys

import workshop
from workshop import cli


def test_the_public_names():
    assert workshop.__all__ == [
        "Board", "Game", "GameError", "IllegalMove", "InvalidCard", "Junior", "Placement", "RowChoiceNeeded",
        "bots", "dashboard", "exercise", "experiment", "heads", "join", "lesson", "play", "referee", "review",
        "set_language", "tournament",
    ]  # fmt: skip
    assert all(hasattr(workshop, name) for name in workshop.__all__)


def test_importing_needs_only_the_standard_library():
    """start.py relies on it, and so does a kernel's memory."""
    code = "import workshop; workshop.play(workshop.Game('a', workshop.bots.greedy)).snapshot()"
    assert subprocess.run([sys.executable, "-S", "-c", code], cwd=workshop.__path__[0] + "/..").returncode == 0


def test_the_commands_and_flags():
    own = {name: " ".join(flags) for name, (_, flags) in cli.COMMANDS.items()}
    server = "--dir --ip --port --no-browser"
    assert own == {
        "init": "DIR --dir --reset",
        "show": server,
        "print": "DIR --dir --seed",
        "names": "FILE --class",
        "class": f"FILE --class {server}",
        "hub": f"FILE --class {server} --url --no-code --try-out --yes --new-password --remove-accounts",
    }
