"""Start the kit as a teacher does, from a ZIP unpacked in a school's OneDrive, and play on a board from each server.

python -m tests.system.starting          with this system's Python
python -m tests.system.starting --wine   with Windows' Python, on Debian
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import chdir, contextmanager
from pathlib import Path
from subprocess import PIPE, STDOUT
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from scripts import wine
from scripts.browsing import chromium, serving
from scripts.tools import ROOT, get_chromium
from tests.browser.driving import View

KIT = "OneDrive - Académie de Versailles/Documents/six-qui-prend-main/six-qui-prend-main"
PATIENCE = 120_000  # ms


class Machine:
    python = (sys.executable,)

    def __init__(self, home):
        self.kit = home / KIT
        self.variables = {"SQP_LANG": "fr", "PYTHONIOENCODING": "utf-8"}
        shutil.rmtree(self.kit, ignore_errors=True)
        listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        for name in subprocess.check_output(listing, cwd=ROOT, encoding="utf-8").split("\0"):
            if (ROOT / name).is_file():
                (self.kit / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, self.kit / name)

    def run(self, *command, status=0, **variables):
        done = subprocess.run(
            command, env=os.environ | self.variables | variables, input=b"\n", stdout=PIPE, stderr=STDOUT
        )
        output = done.stdout.decode(errors="replace").replace("\r", "")
        assert done.returncode == status, output
        return output

    def double_click(self, *arguments):
        files = {"win32": ("cmd", "/c", r".\start-windows.bat"), "darwin": ("./start-mac.command",)}
        return self.run(*files.get(sys.platform, (*self.python, "start.py")), *arguments)

    def start(self, *arguments):
        return self.run(*self.python, "start.py", *arguments)

    def serving(self, *arguments):
        where = ("--ip", "127.0.0.1", "--port", "0", "--no-browser")
        return serving(*self.python, "start.py", *arguments, *where, **self.variables)


class Wine(Machine):
    python = (*wine.COMMAND, "python")
    bat = (*wine.COMMAND, "cmd", "/c", r".\start-windows.bat")
    cache = wine.HOME / "AppData/Local/six-qui-prend"

    def __init__(self, quick):
        super().__init__(wine.HOME)
        self.variables |= wine.SETTINGS
        if not quick:
            shutil.rmtree(self.cache, ignore_errors=True)

    def double_click(self, *arguments):
        assert "Python manque" in self.run(*self.bat, status=1, WINEPATH="")
        with TemporaryDirectory(dir=wine.DRIVE) as in_the_zip, chdir(in_the_zip):
            for name, command in (("start-windows.bat", self.bat), ("start.py", (*self.python, "start.py"))):
                shutil.copy(self.kit / name, in_the_zip)
                assert "Extraire tout" in self.run(*command, status=1)
        output = self.run(*self.bat, *arguments)
        # Wine does not enforce Windows' limit.
        paths = [f"C:/{path.relative_to(wine.DRIVE)}" for top in (self.cache, self.kit) for path in top.rglob("*")]
        assert any("jupyterlab" in path for path in paths)
        print(f"longest path: {max(map(len, paths))} characters")
        assert max(map(len, paths)) < 260
        return output

    @contextmanager
    def serving(self, *arguments):
        with super().serving(*arguments) as server:
            yield server
            wine.shut_down()


@contextmanager
def step(name):
    began = time.monotonic()
    yield
    print(f"{name}: passed in {time.monotonic() - began:.0f} s", flush=True)


def play_at_a_table(server, new_page):
    leader, pupil = new_page(), new_page()
    leader.goto(server.url)
    desk = View(leader)
    pupil.goto(server.for_pupils)
    pupil.locator(".sqp input").fill("Zoé")
    View(pupil).press("look_up")
    desk.press("show tables", "seat tables")
    View(pupil).press("play ")
    return pupil


def follow_a_lesson(server, new_page):
    page = new_page()
    page.goto(server.url.replace("Bienvenue", "3-la-carte-faible"))
    View(page).press("turn_page")
    return page


def check(machine, pictures):
    with chdir(machine.kit):
        with step("install"):
            assert re.search(r"^\d+\.\d+\.\d+$", machine.double_click("--version"), re.MULTILINE)
            machine.start("--version")  # a double-click may have found another Python
        machine.variables["PIP_NO_INDEX"] = "1"
        with step("names"):
            Path("élèves.csv").write_bytes("Nom;Prénom\r\nMARTIN;Léa\r\nROUX;Zoé\r\n".encode("cp1252"))
            assert machine.start("names", "élèves.csv").split() == ["Léa", "Zoé"]
        with step("print"):
            written = machine.start("print").replace("\\", "/").splitlines()
            assert written and all(Path(path).read_bytes().startswith(b"%PDF") for path in written)
        with chromium() as browser:
            servers = {"class": play_at_a_table, "show": follow_a_lesson, "lab": follow_a_lesson}
            for name, use in servers.items():
                with step(name), machine.serving(*[name] * (name != "lab")) as server:
                    context = browser.new_context(viewport={"width": 1024, "height": 768}, reduced_motion="reduce")
                    context.set_default_timeout(PATIENCE)
                    try:
                        page = use(server, context.new_page)
                        expect(View(page).root.locator(".card:visible").first).to_be_visible()
                    except Exception as error:
                        error.add_note(server.output)
                        raise
                    finally:
                        if pictures and context.pages:
                            context.pages[-1].screenshot(path=pictures / f"{name}.png")
                    context.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--wine", action="store_true")
    parser.add_argument("--quick", action="store_true", help="under Wine, keep the packages of the last run")
    parser.add_argument("--pictures", type=lambda name: Path(name).resolve(), help="a folder for screenshots")
    options = parser.parse_args()
    get_chromium()
    expect.set_options(timeout=PATIENCE)
    if options.wine:
        with wine.windows():
            check(Wine(options.quick), options.pictures)
    else:
        with TemporaryDirectory(suffix="-Hélène", ignore_cleanup_errors=True) as home:
            check(Machine(Path(home)), options.pictures)


if __name__ == "__main__":
    main()
