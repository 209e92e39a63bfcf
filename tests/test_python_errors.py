"""What a pupil is told of a slip or a stop, and how much a cell may print, in a real kernel of our servers."""

from pathlib import Path

import pytest
from jupyter_client.manager import start_new_kernel

from workshop.hosts.lab import cells

SLIPS = {
    "Board(1, 2, 3, 4).place(5, take=“A”)": "guillemets droits",
    "Board(1, 2, 3, 4).place(5, take=’A’)": "guillemets droits",
    "if heads(5) = 2: pass": "écris ==",
    "if heads(5) == 2 and card = 5: pass": "écris ==",
    "if 3 =< 4: pass": "=< s’écrit <=",
    "heads(07)": "écris 7, et non 07",
    "tournament(bots.random, bots.random, rounds=1 000)": "comme 1000",
    "tournament(bots.random, bots.random, rounds=10\N{NARROW NO-BREAK SPACE}000)": "comme 10000",
    "tournament(bots.random, bots.random, rounds=1,000)": "comme 1000",
    "42 − 38": "− s’écrit -",
    "x =\N{NO-BREAK SPACE}3": "invisible",
    "def f(x)": "deux-points",
    "return 3": "en dehors de sa fonction",
    "Board(5, 6, 7, 8).place(1, take=A)": '"A"',
    "Board(5, 6, 7, 8).place(1, take=c)": '"C"',
    "Game('a', 'b').view('a').hand.sort()": "sorted(…)",
    "Game('a', 'b').hand('a').remove(3)": "list(…)",
    "for card in (5, 7): heads = heads(card)": "Ici, heads n’est pas une fonction",
    "from ipywidgets import HBox; HBox([play(Game('a', 'b'))])": "Écris .widget",
    "print('“ 07 1 000', end=3 4)": "n’arrive pas à lire",
}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONSTARTUP", str(Path(cells.__file__).with_name("kernel_startup.py")))
        manager, client = start_new_kernel(cwd=tmp_path_factory.mktemp("kernel"))

    def run(code, stop_at=None):
        """What the cell shows. It is stopped as soon as it prints `stop_at`."""
        shown = []

        def note(message):
            content = message["content"]
            shown.append(content.get("text") or "\n".join(content.get("traceback", [])) or "▣" * ("data" in content))
            if stop_at and content.get("text", "").startswith(stop_at):
                manager.interrupt_kernel()

        client.execute_interactive("from workshop import *; set_language('fr')", timeout=60)
        client.execute_interactive(code, output_hook=note, stop_on_error=False, timeout=60)
        return "".join(shown).replace("\N{NO-BREAK SPACE}:", " :")

    yield run
    client.stop_channels()
    manager.shutdown_kernel(now=True)


@pytest.mark.parametrize(("line", "words"), SLIPS.items())
def test_a_slip_is_named_with_its_line(run, line, words):
    cause, quoted, *detail = run(line).splitlines()
    assert words in cause and quoted == f"Ligne 1 : {line}"
    assert bool(detail) == ("n’arrive pas" in words)


def test_a_variable_that_hides_a_function_inside_another(run):
    assert run("def f(card):\n    heads = heads(card)\nf(5)").startswith("heads est le nom d’une fonction")


@pytest.mark.parametrize(
    "call", ["bot(None)", "tournament(bot, bots.random)", "Game(bot, 'a')", "print(exercise('code_bot').check(bot))"]
)
def test_a_stop_gives_one_sentence_and_the_pupils_line(run, call):
    loop = "while print('go', file=sys.stderr) or any(n for n in iter(int, 1)): 0"
    bot = f"import sys\ndef bot(view):\n    {loop}"
    said = run(f"{bot}\n{call}", stop_at="go")
    _, cause, quoted, *caller = said.splitlines()
    assert caller in ([], [f"Appelée par la ligne 4 : {call}"])
    assert "Python a été arrêté" in cause and quoted.startswith("Ligne 3 : while")


def test_output_is_bounded_for_each_cell(run):
    *lines, notice = run("for n in range(50_000): print(n)").split("\n")[:-1]
    assert lines[:-1] == list(map(str, range(cells.MOST_LINES))) and "écrit trop" in notice
    assert len(run("print('x' * 10**7)")) < cells.MOST_CHARACTERS + 200
    assert run("for n in range(500): display(n)").count("▣") == cells.MOST_PICTURES
    assert run("print(1); display(2)") == "1\n▣"


def test_the_line_that_is_named_is_the_one_in_the_cells_margin(run):
    assert "Ligne 4" in run("\n\ncard = 5\nheads(crad)")
    assert "Ligne 3" in run("\n\nheads 5")
    assert run("\n%%capture\nprint(5)").strip() == ""
