import subprocess
import sys

import workshop
from workshop import cli


def test_the_public_names():
    assert workshop.__all__ == [
        "Board", "Game", "GameError", "IllegalMove", "InvalidCard", "Junior", "Placement", "RowChoiceNeeded",
        "bots", "dashboard", "exercise", "experiment", "heads", "histogram", "join", "lesson", "paint_deck", "play",
        "referee", "review", "series", "set_language", "tournament",
    ]  # fmt: skip
    assert all(hasattr(workshop, name) for name in workshop.__all__)


def test_importing_needs_only_the_standard_library():
    """start.py relies on it, and so does a kernel's memory."""
    code = "import workshop; workshop.play(workshop.Game('a', workshop.bots.greedy)).snapshot()"
    assert subprocess.run([sys.executable, "-S", "-c", code], cwd=workshop.__path__[0] + "/..").returncode == 0


def test_a_cell_loads_only_the_layers_that_it_uses():
    def loaded(cell):
        code = f"import sys; from workshop import *; {cell}; print(*sys.modules)"
        modules = subprocess.check_output(
            [sys.executable, "-S", "-c", code], cwd=workshop.__path__[0] + "/..", text=True
        )
        return {part for name in modules.split() for part in name.split(".")[:3]}

    assert not loaded("Board(1, 2, 3, 4).place(5)._repr_html_()") & {
        "school",
        "screens",
        "hosts",
        "teaching",
        "ssl",
        "socket",
    }
    assert not loaded("play().snapshot(); exercise('heads').snapshot()") & {"classroom", "ssl", "socket"}


def test_the_commands_and_flags():
    own = {name: " ".join(flags) for name, (_, flags) in cli.COMMANDS.items()}
    server = "--dir --ip --port --no-browser"
    listed = "FILE --class --column --surname --word --skip --keep"
    assert own == {
        "init": "DIR --dir --reset",
        "show": server,
        "print": "DIR --dir --seed --up-to --level",
        "web": "DIR --dir",
        "site": "DIR --dir",
        "names": listed,
        "class": f"{listed} --group --yes {server}",
        "hub": f"{listed} --group {server} --browser --memory --url --no-code --code --try-out --accounts"
        " --yes --new-password --remove-accounts",
    }
