"""The kit, installed with pip in a school's own Jupyter of 2024."""

import json
import os
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from scripts.browsing import own_ports, serving, write_notebook
from scripts.environment import ROOT
from scripts.hub_clients import until
from scripts.hubs import PLAIN_HUB
from tests.browser.driving import View, connection_files

pytestmark = pytest.mark.install

ANY = ""  # an older Jupyter's own complaints in the console are not ours
SCHOOL = [
    "notebook==7.2.0",
    "jupyterlab==4.2.5",
    "jupyter-server==2.14.0",
    "jupyter-client==8.6.2",
    "ipykernel==6.29.4",
    "ipython==8.24.0",
    "httpx<0.28",  # which that JupyterLab needs
]
SCIENCE = ["ipywidgets==8.1.2", "numpy==1.26.4", "matplotlib==3.8.4", "jupyterhub==5.2.1"]
HUB = (
    PLAIN_HUB
    + """
from workshop.classroom.hub import configure
configure(c, lang="en", class_url=None)
"""
)


def uv(*arguments):
    return subprocess.check_output([sys.executable, "-m", "uv", "--quiet", *arguments], text=True)


class School:
    def __init__(self, folder):
        self.folder, self.bin = folder, folder / "venv/bin"
        path = f"{self.bin}{os.pathsep}{os.environ['PATH']}"
        self.variables = {"HOME": str(folder), "PATH": path, "PYTHONPATH": "", "SQP_LANG": "en"}
        uv("venv", "--python", sys.executable, self.bin.parent)

    def pip(self, *arguments):
        return uv("pip", *arguments, "--python", self.bin.parent)

    def run(self, program, *arguments):
        options = {"env": os.environ | self.variables, "cwd": self.folder, "capture_output": True, "text": True}
        return subprocess.run([self.bin / program, *arguments], timeout=300, **options)

    def outputs(self, *sources):
        """Those of each cell, in the school's kernel."""
        write_notebook(path := self.folder / "cells.ipynb", *sources)
        done = self.run("jupyter-execute", path, "--inplace", "--allow-errors")
        assert done.returncode == 0, done.stderr
        return [cell.outputs for cell in nbformat.read(path, 4).cells]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    uv("build", "--wheel", ROOT, "--out-dir", folder := tmp_path_factory.mktemp("wheel"))
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def school(wheel, tmp_path_factory):
    """`school.before` is what it had, before pip itself added the kit."""
    school = School(tmp_path_factory.mktemp("school"))
    school.pip("install", *SCHOOL, *SCIENCE)
    school.before = school.pip("freeze").split()
    pip = [sys.executable, "-m", "pip", "--python", school.bin / "python", "install", "--quiet", "--no-compile", wheel]
    subprocess.run(pip, env=os.environ | {"PYTHONPATH": ""}, check=True)
    return school


def test_pip_upgrades_nothing(school):
    assert set(SCIENCE) <= set(school.before) < set(school.pip("freeze").split())


def test_the_cells_of_every_notebook_run(school):
    pages = [*ROOT.glob("notebooks/en/*.ipynb"), *ROOT.glob("notebooks/corrected/*-corrected.ipynb")]
    cells = [cell for page in sorted(pages) for cell in nbformat.read(page, 4).cells if cell.cell_type == "code"]
    sources = [*(cell.source for cell in cells), "heads(105)"]
    *outputs, [refusal] = school.outputs(*sources)
    assert [output for cell in outputs for output in cell if output.output_type == "error"] == []
    assert refusal.traceback == ["105 is not a card. A card is a whole number from 1 to 104."]


def test_a_game_is_played_in_notebook_7(school, new_page):
    write_notebook(school.folder / "mine.ipynb", "from workshop import *\nplay(Game('Ana', bots.greedy, seed=1))")
    options = ["--ip=127.0.0.1", "--no-browser", "--allow-root", "--IdentityProvider.token=mine"]
    options += ["--LabApp.news_url=None", "--expose-app-in-browser", f"--ServerApp.root_dir={school.folder}"]
    with (
        own_ports() as port,
        serving(school.bin / "jupyter-notebook", f"--port={port}", *options, **school.variables) as server,
    ):
        page = new_page(allow=ANY, allow_uncaught=ANY)
        page.goto(f"{server.origin}/notebooks/mine.ipynb?token=mine")
        expect(page.locator(".jp-Toolbar-kernelName")).to_contain_text("ipykernel")
        expect(page.locator(".jp-Notebook-ExecutionIndicator")).to_have_attribute("data-status", "idle")
        page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
        View(page).press("play ")
        expect(page.locator(".hand .card")).to_have_count(9)


def test_on_its_hub_a_page_opens_live_and_no_other_account_can_reach_the_kernel(school, new_page, tmp_path):
    page = new_page(allow=ANY, allow_uncaught=ANY)
    with own_ports() as port:
        (tmp_path / "jupyterhub_config.py").write_text(HUB.format(*range(port, port + 3), home=tmp_path))
        with serving(school.bin / "jupyterhub", **school.variables) as server:
            until(lambda: "JupyterHub is now running" in server.output, server.output)
            page.goto(f"http://127.0.0.1:{port}")
            page.get_by_label("Username").fill("ada")
            page.keyboard.press("Enter")
            page.get_by_role("link", name="The cards").click()
            View(page).press("light 7")
            connection = json.loads(connection_files(server)[0].read_bytes())
            assert connection["transport"] == "ipc" and Path(connection["ip"]).parent.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("command", [(), ("show",)], ids=["lab", "show"])
def test_the_kits_own_servers_refuse_to_run_without_encryption(school, command):
    done = school.run("sqp", *command, "--no-browser")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "jupyter-server 2.14.0" in done.stderr and ".[servers]" in done.stderr


def test_the_wheel_alone_draws_checks_code_and_says_what_to_install(wheel, tmp_path):
    school = School(tmp_path)
    school.pip("install", "nbclient", *SCHOOL[3:6])
    school.pip("install", "--no-deps", wheel)
    board, game, code, screen, numpy = map(
        str,
        school.outputs(
            "from workshop import *\nBoard(61, 27, 38, 22).place(59)",
            "Game('Ana', bots.greedy, seed=1)",
            "[exercise('code_heads').check(answer).correct for answer in (lambda card: 1, heads)]",
            "play(Game('Ana', bots.greedy, seed=1))",
            "tournament(bots.greedy, bots.random, rounds=10)",
        ),
    )
    assert "<img" in board and "<img" in game and "[False, True]" in code
    assert "<img" in screen and "%pip install anywidget" in screen
    assert "%pip install numpy" in numpy and "Traceback" not in numpy
