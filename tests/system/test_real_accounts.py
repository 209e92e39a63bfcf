"""`sqp hub` with real system accounts. It needs root and changes the machine for a minute."""

import json
import os
import pwd
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from scripts.browsing import chromium, serving
from scripts.environment import HUB, ROOT
from scripts.hubs import Hub, log_in, read_cards

pytestmark = [pytest.mark.root, pytest.mark.install]


def accounts(folder):
    roster = folder / "hub/roster.json"
    prefix = f"sqp{json.loads(roster.read_bytes())['id']}-" if roster.exists() else "/"
    return {user.pw_name.removeprefix(prefix): user for user in pwd.getpwall() if user.pw_name.startswith(prefix)}


def run(*command, user=None, **options):
    who = {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []} if user else {}
    settings = {"stdin": subprocess.DEVNULL, "env": os.environ | {"SQP_LANG": "en"}, "cwd": "/"} | options
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **who, **settings)


@pytest.fixture
def place():
    """The kit, installed as a school would: with the system's Python, in a folder that all can read."""
    assert os.geteuid() == 0, "This test needs root."
    with tempfile.TemporaryDirectory() as name:
        place = Path(name)
        place.chmod(0o755)
        uv = [sys.executable, "-m", "uv", "--quiet", "--native-tls"]
        subprocess.run([*uv, "venv", "--python", "/usr/bin/python3", place / "env"], check=True)
        wanted = ["--no-deps", "--link-mode=copy", "--requirement", ROOT / HUB, ROOT]
        subprocess.run([*uv, "pip", "install", "--python", place / "env", *wanted], check=True)
        (place / "list").write_text("Ada\nRoot")
        try:
            yield place
        finally:
            for user in accounts(place).values():
                run("/usr/sbin/userdel", "--force", "--remove", user.pw_name)


def test_accounts_are_made_on_request_keep_pupils_apart_and_go_away(place):
    sqp = [place / "env/bin/sqp", "hub", "--lang=en", "--dir", place]
    start = [*sqp, place / "list", "--ip", "127.0.0.1", "--port", "0"]

    assert "add --yes" in run(*start).stderr
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"n\n")
    declined = run(*start, stdin=terminal)
    assert "-ada, " in declined.stdout and "Nothing was changed" in declined.stderr
    place.chmod(0o700)
    assert "could not read the kit" in run(*start, "--yes").stderr
    place.chmod(0o755)
    assert not accounts(place)

    (place / "hub/homes/ada").mkdir(parents=True)
    (place / "hub/homes/ada/from-the-try-out").write_text("kept")
    with serving(*start, "--yes") as server, chromium() as browser:
        hub, users = Hub(server.origin, read_cards(place / "hub"), place / "hub", server), accounts(place)
        assert users.keys() == {"leader", "ada", "root"}
        page = browser.new_page()
        log_in(page, hub, "ada")
        page.get_by_role("link", name="The cards").click(timeout=180_000)
        page.locator(".sqp .screen").first.wait_for(timeout=180_000)
        kernels = [
            child for child in server.process.children(recursive=True) if "ipykernel_launcher" in child.cmdline()
        ]
        assert {kernel.uids().real for kernel in kernels} == {users["ada"].pw_uid}
        home = Path(users["ada"].pw_dir)
        for name in ("six-qui-prend/Welcome.ipynb", "from-the-try-out"):
            assert run("cat", home / name, user=users["ada"]).returncode == 0
            assert run("cat", home / name, user=users["root"]).returncode == 1
        assert run("cat", place / "hub/roster.json", user=users["ada"]).returncode == 1
        shadow = [line.split(":") for line in Path("/etc/shadow").read_text().splitlines() if line.startswith("sqp")]
        assert {fields[1] for fields in shadow} == {"!"}

    elsewhere = place / "elsewhere"
    elsewhere.mkdir()
    shutil.chown(elsewhere, users["ada"].pw_uid)
    stand_in = {"PATH": f"{elsewhere}:/usr/bin", "HOME": str(elsewhere)}
    unprivileged = [*start, "--dir", elsewhere]
    assert "npm install" in run(*unprivileged, user=users["ada"], env={"PATH": str(elsewhere)}).stderr
    (elsewhere / "configurable-http-proxy").touch(0o755)
    assert "add --try-out" in run(*unprivileged, user=users["ada"], env=stand_in).stderr

    assert "add --yes" in run(*sqp, "--remove-accounts").stderr
    assert run(*sqp, "--remove-accounts", "--yes").stderr == ""
    assert not accounts(place) and not home.exists()
    assert (place / "hub/homes/ada/six-qui-prend/Welcome.ipynb").exists()
