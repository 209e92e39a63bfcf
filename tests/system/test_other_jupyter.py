"""Our wheel in somebody else's Notebook 7, without its dependencies and then with them. It asks the package index."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from scripts.browsing import own_ports, serving, write_notebook
from scripts.environment import BASE, ROOT
from tests.browser.driving import View

pytestmark = pytest.mark.install

CELLS = {
    "board": "from workshop import *\nBoard(61, 27, 38, 22).place(59)",
    "game": "game = Game('Ana', bots.greedy, rounds=1, seed=1)\ngame.play(game.hand('Ana')[-1])\ngame",
    "code": "def mine(card):\n    return 1\nprint(exercise('code_heads').check(mine).correct)\n"
    "print(exercise('code_heads').check(heads).correct)",
    "screen": "play(Game('Ana', bots.greedy, seed=1))",
    "numpy": "tournament(bots.greedy, bots.random, rounds=10).ranking",
}


def uv(*arguments):
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *arguments], check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    uv("build", "--wheel", ROOT, "--out-dir", folder := tmp_path_factory.mktemp("wheel"))
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize("dependencies", [False, True])
def test_notebook_7(browser, wheel, tmp_path, dependencies):
    uv("venv", "--python", sys.executable, venv := tmp_path / "venv")
    install = ("pip", "install", "--python", venv, "--constraint", ROOT / BASE)
    uv(*install, "notebook>=7,<8")
    uv(*install, wheel, *([] if dependencies else ["--no-deps"]))
    write_notebook(tmp_path / "mine.ipynb", *CELLS.values())
    options = ["--ip=127.0.0.1", "--no-browser", "--allow-root", "--IdentityProvider.token=mine"]
    options += ["--LabApp.news_url=None", "--expose-app-in-browser"]
    own = {"HOME": str(tmp_path), "PYTHONPATH": "", "SQP_LANG": "en", "PATH": str(venv / "bin")}
    with (
        own_ports() as port,
        serving(venv / "bin/jupyter-notebook", f"--port={port}", *options, **own) as server,
        browser.new_page(viewport={"width": 1024, "height": 4000}) as page,
    ):
        page.goto(f"{server.origin}/notebooks/mine.ipynb?token=mine")
        page.locator(".jp-Toolbar-kernelName", has_text="ipykernel").wait_for(timeout=90_000)
        page.locator('.jp-Notebook-ExecutionIndicator[data-status="idle"]').wait_for(timeout=90_000)
        page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
        outputs = dict(zip(CELLS, page.locator(".jp-CodeCell .jp-OutputArea").all(), strict=True))
        expect(outputs["board"].locator("img").first).to_be_attached()
        expect(outputs["game"].locator("img").first).to_be_attached()
        expect(outputs["code"]).to_have_text("False True")
        if dependencies:
            expect(outputs["numpy"]).to_contain_text("greedy")
            View(page).press("play ")
        else:
            expect(outputs["screen"].locator("img").first).to_be_attached()
            expect(outputs["screen"]).to_contain_text("%pip install anywidget")
            expect(outputs["numpy"]).to_contain_text("%pip install numpy")
            expect(outputs["numpy"]).not_to_contain_text("Traceback")
