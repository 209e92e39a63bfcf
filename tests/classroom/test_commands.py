import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.browsing import SQP
from workshop.storage import kit

ROOT = Path(__file__).parents[2]


def sqp(*arguments, cwd=None):
    return subprocess.run(
        [SQP, *arguments], capture_output=True, text=True, cwd=cwd, env=os.environ | {"SQP_LANG": "en"}
    )


def rewrite(path, change):
    notebook = json.loads(path.read_bytes())
    change(notebook)
    path.write_text(json.dumps(notebook))
    return path.read_bytes()


def test_init_copies_in_the_chosen_language(tmp_path):
    assert "Les carnets" in sqp("--lang", "fr", "init", cwd=tmp_path).stdout
    assert (tmp_path / "six-qui-prend/Bienvenue.ipynb").exists()
    assert sqp("init", "é è", cwd=tmp_path).returncode == 0
    assert (tmp_path / "é è/Welcome.ipynb").exists()


def test_work_is_never_overwritten_and_a_reset_keeps_it(tmp_path):
    kit.copy_to(tmp_path)
    page, broken = tmp_path / "Welcome.ipynb", tmp_path / "0-the-cards.ipynb"
    fresh = page.read_bytes()
    work = rewrite(page, lambda notebook: notebook["cells"][0].update(source="mine"))
    broken.write_text("{")
    assert kit.copy_to(tmp_path) is None
    assert (page.read_bytes(), broken.read_text()) == (work, "{")
    aside = kit.copy_to(tmp_path, reset=True)
    assert {path.name: path.read_bytes() for path in aside.iterdir()} == {page.name: work, broken.name: b"{"}
    assert page.read_bytes() == fresh


def test_an_upgrade_replaces_a_notebook_that_nobody_wrote_in(tmp_path):
    def older_edition(notebook):
        del notebook["cells"][-1]
        notebook["metadata"]["six_qui_prend"]["fingerprint"] = kit.fingerprint(notebook)

    kit.copy_to(tmp_path)
    fresh = (tmp_path / "Welcome.ipynb").read_bytes()
    rewrite(tmp_path / "Welcome.ipynb", older_edition)
    kit.copy_to(tmp_path)
    assert (tmp_path / "Welcome.ipynb").read_bytes() == fresh


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--lang", "de"], "does not speak 'de'"),
        (["--lang=fr", "--prot"], "mot inattendu"),
        (["--port", "x"], "sqp --help"),
        (["--port", "70000"], "Cannot listen"),
        (["--port", "BUSY"], "is busy"),
        (["init", "file/inside"], "choose another folder"),
        (["print", "file"], "choose another folder"),
        (["class", "--ip", "127.0.0.1", "--dir", "file"], "choose another folder"),
    ],
)
def test_a_refusal_is_one_sentence(arguments, words, tmp_path):
    (tmp_path / "file").touch()
    with socket.create_server(("127.0.0.1", 0)) as busy:
        done = sqp(*(word.replace("BUSY", str(busy.getsockname()[1])) for word in arguments), cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert words in done.stderr


def test_start_refuses_an_old_python_in_one_sentence():
    code = "import runpy, sys; sys.version_info = (3, 10, 0); runpy.run_path('start.py', run_name='__main__')"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "Python 3.11" in done.stderr


def test_start_says_so_when_it_cannot_install(tmp_path):
    for name in ("scripts", "workshop"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("start.py", "pyproject.toml", "requirements.lock"):
        shutil.copy(ROOT / name, tmp_path)
    offline = os.environ | {"PIP_NO_INDEX": "1"}
    command = [sys.executable, tmp_path / "start.py", "--lang", "fr"]
    done = subprocess.run(command, env=offline, capture_output=True, text=True)
    assert done.returncode == 1
    assert "vérifiez la connexion" in done.stderr and "Traceback" not in done.stderr
    assert not list((tmp_path / ".venv").glob("filled-*"))
