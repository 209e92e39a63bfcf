import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from traitlets.config import Config

from scripts.browsing import SQP, own_ports, serving
from scripts.hubs import read_cards
from workshop import GameError
from workshop.classroom.hub import configure, in_bytes
from workshop.classroom.hub.login_cards import cards, unprintable, web_cards
from workshop.classroom.hub.roster import Flags, Roster
from workshop.classroom.hub.server import ports_in_turn
from workshop.school.lists.class_list import read_list
from workshop.support.errors import CommandError

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "tests/samples/roster-v1.json"


def test_a_roster_of_version_1_still_lets_its_pupils_in(tmp_path):
    chloe = Roster.load(SAMPLE).members["chloe"]
    assert [chloe.accepts(typed) for typed in ("lune-pomme-42", " Lune pomme42", "lune-pomme-43", "")] == [1, 1, 0, 0]
    (tmp_path / "edited").write_text(SAMPLE.read_text("utf-8").replace('"chloe"', '"../chloe"'), "utf-8")
    with pytest.raises(GameError, match="edited"):
        Roster.load(tmp_path / "edited")


def test_any_name_gets_a_safe_login_and_a_card(tmp_path):
    names = ["Zoé", "Zoe", "Leader", "../root", "--help", "李明", "7", "<b>{x}", "Marie-Charlotte A", "Éloi " * 8]
    roster = Roster(url="http://127.0.0.1:8000")
    logins = roster.enrol(dict.fromkeys(names, ""))
    assert logins[:8] == ["leader", "zoe", "zoe-2", "leader-2", "root", "help", "pupil", "pupil-2"]
    assert all(re.fullmatch("[a-z][a-z0-9-]{0,17}", login) for login in logins)
    passwords = {login: roster.members[login].new_password() for login in logins}
    (tmp_path / "cards.pdf").write_bytes(cards(roster, passwords))
    assert read_cards(tmp_path) == passwords
    assert unprintable(roster, logins) == ["pupil"]
    page = web_cards(roster, passwords).decode()
    assert "李明" in page and passwords["pupil"] in page and "&lt;b&gt;{x}" in page


def test_a_pupil_keeps_her_account_when_a_namesake_comes_first_and_when_she_comes_back(tmp_path):
    roster = Roster.load(SAMPLE)
    before = roster.members["chloe"].hash

    def enrol(*pupils):
        (tmp_path / "list").write_text("\n".join(pupils), encoding="utf-8")
        return roster.enrol(read_list(tmp_path / "list").pupils)

    assert enrol("BERNARD Chloé", "VIDAL Chloé") == ["chloe-b"]
    assert roster.members["chloe"].name == "Chloé V."
    assert (enrol("BERNARD Chloé"), roster.listed) == ([], ["meneur", "chloe-b"])
    assert (enrol("VIDAL Chloé"), roster.listed) == ([], ["meneur", "chloe"])
    assert roster.members["chloe"].hash == before
    roster.save(tmp_path / "roster")
    assert "vidal" not in (tmp_path / "roster").read_text("utf-8").lower()


def test_a_second_class_has_its_own_leader_and_leaves_the_first_alone():
    roster, cm1 = Roster.load(SAMPLE), dict.fromkeys(["Chloé", "Tom", "Zoé"], "")
    assert roster.enrol(cm1, " CM1  é") == ["leader-cm1-e", "chloe-2", "tom", "zoe"]
    assert roster.enrol({"Tom": "", "Zoé": "", "Ada": ""}) == ["ada"]
    assert [roster.logins(group, leader=False) for group in roster.groups] == [["chloe"], ["tom", "zoe", "ada"]]
    assert roster.enrol(cm1, "cm1-E") == []
    with pytest.raises(CommandError, match=r"--group NAME: class or CM1 é"):
        roster.enrol({"Bob": "", "Tom": ""})
    with pytest.raises(CommandError, match="--group"):  # it would shut the whole of the only class out
        Roster.load(SAMPLE).enrol({"Bob": "", "Tom": ""})
    stored = Roster.load(SAMPLE.with_name("roster-v2.json"))
    assert (stored.groups, stored.logins("cm1", leader=True)) == ({"class": "", "cm1": "CM1"}, ["meneur-cm1"])
    assert stored.flags == Flags()
    assert Roster.load(SAMPLE.with_name("roster-v3.json")).flags == Flags(ip="127.0.0.1", no_code=True, try_out=False)


def test_sizes_and_leaders_are_understood_or_refused():
    assert [in_bytes(size) / 2**20 for size in ("512M", "1.5g", "2 Go", "300MiB")] == [512, 1536, 2048, 300]
    for size in ("512", 512, "", "100M", "-1G", "1T", "1e3M", "lots"):
        with pytest.raises(GameError, match="512M or 2G"):
            configure(Config(), memory=size)
    for leaders in (["ada"], {"ce2": "ada"}, {"": ["ada"]}):
        with pytest.raises(GameError, match="list of its leaders"):
            configure(Config(), leaders=leaders)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "no class"),
        (["list", "--try-out", "--ip", "0.0.0.0"], "does not isolate"),
        (["list", "--try-out", "--memory", "512"], "512M or 2G"),
        (["list", "--try-out", "--group", "?"], "name of a class"),
        (["--dir", "known", "--new-password", "Tom"], "choisissez meneur ou chloe"),
    ],
)
def test_a_refusal_is_one_sentence_and_prints_no_card(arguments, words, tmp_path):
    (tmp_path / "list").write_text("Tom")
    (tmp_path / "known/hub").mkdir(parents=True)
    shutil.copy(SAMPLE, tmp_path / "known/hub/roster.json")
    run = {"cwd": tmp_path, "env": os.environ | {"SQP_LANG": "en"}, "capture_output": True, "text": True, "timeout": 60}
    done = subprocess.run([SQP, "hub", *arguments], stdin=subprocess.DEVNULL, **run)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert words in done.stderr
    assert not list(tmp_path.rglob("*.pdf"))


def test_the_hubs_own_environment_needs_no_dependency_of_the_kit():
    subprocess.run([sys.executable, "-S", "-c", "from workshop.classroom.hub import configure"], cwd=ROOT, check=True)


SCHOOL = """
c.JupyterHub.bind_url = "http://127.0.0.1:{0}"
c.JupyterHub.hub_port = {1}
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{2}"
c.JupyterHub.authenticator_class = "null"
c.Authenticator.allowed_users = {{"ada"}}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {home!r}
c.Spawner.port = {3}
c.Spawner.args = ["--allow-root"]
c.Spawner.default_url = "/lab"
c.Spawner.http_timeout = 120
c.JupyterHub.services = [{{"name": "office", "api_token": "the-office-token"}}]
c.JupyterHub.load_roles = [{{"name": "office", "scopes": ["servers", "read:users"], "services": ["office"]}}]

from workshop.classroom.hub import configure
configure(c, lang="fr", idle_hours=2 / 3600, class_url="http://127.0.0.1:{4}")
"""


@pytest.fixture
def ports():
    with own_ports() as first:
        yield range(first, first + 5)


def test_servers_that_start_together_are_given_different_free_ports(ports):
    give, spawners = ports_in_turn(ports[0]), [SimpleNamespace() for _ in range(3)]
    with socket.create_server(("127.0.0.1", ports[1])):
        for spawner in spawners:
            give(spawner)
    assert [spawner.port for spawner in spawners] == [ports[0], ports[2], ports[3]]


@pytest.mark.hub
def test_a_schools_hub_gains_the_kit_keeps_its_own_parts_and_stops_idle_servers(tmp_path, monkeypatch, ports):
    (tmp_path / "jupyterhub_config.py").write_text(SCHOOL.format(*ports, home=str(tmp_path / "ada")))
    monkeypatch.chdir(tmp_path)
    path = os.pathsep.join([str(SQP.parent), os.environ["PATH"]])

    def api(route, data=None):
        headers = {"Authorization": "token the-office-token"}
        request = Request(f"http://127.0.0.1:{ports[0]}/hub/api/users/ada{route}", data, headers)
        with build_opener(ProxyHandler({})).open(request, timeout=60) as reply:
            return json.loads(reply.read() or "{}")

    def until(condition):
        deadline = time.monotonic() + 90
        while not condition():
            assert time.monotonic() < deadline, hub.output
            time.sleep(0.2)

    with serving(sys.executable, "-m", "jupyterhub", PATH=path) as hub:
        until(lambda: "JupyterHub is now running" in hub.output)
        api("/server", b"{}")
        until(lambda: "User ada took" in hub.output and not api("")["servers"])
        assert "DELETE /hub/api/users/ada/server (six-qui-prend-culler" in hub.output
        assert "/doc/tree/six-qui-prend/Bienvenue.ipynb" in hub.output
    assert (tmp_path / "ada/six-qui-prend/Bienvenue.ipynb").exists()
