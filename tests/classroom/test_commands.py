import json
import os
import socket
import subprocess

import pytest

from scripts.browsing import SQP
from workshop.storage import kit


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


def test_an_edited_notebook_is_outdated_only_when_its_edition_is(tmp_path):
    kit.copy_to(tmp_path)
    rewrite(tmp_path / "Leader.ipynb", lambda notebook: notebook["cells"][0].update(source="mine"))
    (tmp_path / "0-the-cards.ipynb").write_text("{")
    work = rewrite(tmp_path / "Welcome.ipynb", lambda book: book["metadata"]["six_qui_prend"].update(fingerprint="old"))
    assert "a newer edition of Welcome.ipynb. " in sqp("init", tmp_path).stdout
    assert (tmp_path / "Welcome.ipynb").read_bytes() == work
    kit.copy_to(tmp_path, reset=True)
    assert kit.outdated(tmp_path) == []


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
