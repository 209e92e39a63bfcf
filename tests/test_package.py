import subprocess
import sys

import workshop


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
