"""Two classes on one Hub, and a pupil who takes too much, with scripted clients."""

import os
import shutil
import subprocess
import sys

import psutil
import pytest

from scripts.browsing import SQP, own_ports, serving
from scripts.hub_clients import Visitor, until
from scripts.hubs import PLAIN_HUB, Hub, try_out
from scripts.tools import ROOT
from workshop import exercise

pytestmark = pytest.mark.hub

SCHOOL = (
    PLAIN_HUB
    + """\
c.JupyterHub.load_groups = {{"ce2": {{"users": ["ada"]}}, "cm1": {{"users": ["bob"]}}, "choir": {{"users": ["ada"]}}}}

from workshop.classroom.hub import configure
configure(c, lang="en", class_url="http://127.0.0.1:{3}", leaders={{"ce2": ["first"], "cm1": ["second"]}})
"""
)


def visit(hub, login):
    return Visitor(hub.url, login).log_in(hub.passwords[login])


def show(visitor, cell, arguments=""):
    page = visitor.open(f"six-qui-prend/{cell}.ipynb")
    page.run(f"from workshop import *\n{cell}({arguments})")
    return page


def check_apart(hub, classes):
    """`classes` gives each leader's pupil: a login, and the name on the dashboard. Gives the last pupil's page."""
    desks = {}
    for login, (pupil, _) in classes.items():
        leader = visit(hub, login)
        leader.start_class()
        assert leader.servers().keys() == {pupil}
        assert leader.ask("GET", "/hub/admin").ok and not leader.ask("GET", "/hub/api/user").json()["admin"]
        for other, _ in classes.values():
            assert leader.ask("GET", f"/user/{other}/clean-copy").ok == (other == pupil)
            assert other == pupil or not leader.ask("DELETE", f"/hub/api/users/{other}/server").ok
        desks[login] = show(leader, "dashboard")
    for pupil, _ in classes.values():
        visitor = visit(hub, pupil)
        page = show(visitor, "join")
        until(lambda page=page: page.offer("start "), "the class")
        assert visitor.ask("GET", "/hub/api/users").status_code == 403
    for login, desk in desks.items():
        desk.press("show pupils")
        until(lambda desk=desk, name=classes[login][1]: f'"{name}"' in desk.frame, desk.frame)
        assert [name for _, name in classes.values() if f'"{name}"' in desk.frame] == [classes[login][1]]
    return page


def test_a_hub_of_the_first_release_gains_a_class(tmp_path):
    (tmp_path / "hub").mkdir()
    shutil.copy(ROOT / "tests/samples/roster-v1.json", tmp_path / "hub/roster.json")
    (tmp_path / "hub/jupyterhub_config.py").write_text("c.Authenticator.admin_users = {'meneur'}")  # as it was then
    with try_out(tmp_path, ["VIDAL Chloé"]):
        (tmp_path / "hub/jupyterhub_config.py").unlink()
    subprocess.run([SQP, "hub", "--dir", tmp_path, "--new-password", "meneur"], check=True)
    with try_out(tmp_path, ["Tom"], "--group", "CM1 B") as hub:
        hub.passwords["chloe"] = "lune-pomme-42"
        check_apart(hub, {"meneur": ("chloe", r"Chlo\u00e9"), "meneur-cm1-b": ("tom", "Tom")})


def test_a_schools_own_groups_are_classes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = os.pathsep.join([str(SQP.parent), os.environ["PATH"]])
    python = os.environ.get("SQP_HUB_PYTHON", sys.executable)  # to try another version of the Hub
    with own_ports() as port:
        (tmp_path / "jupyterhub_config.py").write_text(SCHOOL.format(*range(port, port + 4), home=tmp_path))
        with serving(python, "-m", "jupyterhub", PATH=path) as server:
            until(lambda: "JupyterHub is now running" in server.output, server.output)
            passwords = dict.fromkeys(["first", "second", "ada", "bob"], "any")
            hub = Hub(f"http://127.0.0.1:{port}", passwords, tmp_path, server)
            page = check_apart(hub, {"first": ("ada", "ada"), "second": ("bob", "bob")})
            [service] = [one for one in server.process.children() if "workshop.classroom.hub.service" in one.cmdline()]
            service.kill()
            until(lambda: "Looking for the class" in page.frame, "news of the class server's end")
            page.run("exercise('compare', cards=[1, 2])")
            page.press("give <")
            assert "Yes!" in page.frame


def test_two_pupils_play_from_their_notebooks_and_only_the_leader_has_the_dashboard(hub):
    desk, logins = show(visit(hub, "leader"), "dashboard"), [hub.logins.pop() for _ in range(2)]
    one, other = (visit(hub, login) for login in logins)
    refused = show(other, "dashboard")
    until(lambda: "Only the leader can open the dashboard." in refused.frame, refused.frame)
    pages = [show(one, "exercise", "'compare', seed=1"), refused]
    pages[0].press(f"give {exercise('compare', seed=1).question.answer}")
    for page in pages:
        page.run("join()")
    until(lambda: "With the class: 2 of" in desk.frame, "both pupils")
    desk.press("show results")
    until(lambda: '"1/1"' in desk.frame, "the answer")
    for action in ("show today", "show tables", "end_by rounds", "seat tables"):
        desk.press(action, hand_size="2", limit="1")

    def move_on():
        for page in pages:
            if action := page.offer("forward", "play ", "take "):
                page.send_action(action)
        return all("fewest heads" in page.frame for page in pages)

    until(move_on, "the end of the round")
    assert (hub.folder / "six-qui-prend-class.db").stat().st_mode & 0o077 == 0


def test_a_kernel_is_stopped_at_its_memory_gives_way_and_ends_at_logout(hub):
    ada = visit(hub, hub.logins.pop())
    page = ada.open("six-qui-prend/greedy.ipynb")
    kernel = psutil.Process(int(page.run("import os\nmine = 42\nprint(os.getpid())")))
    assert kernel.nice() > hub.server.process.nice()
    for code in ("bytearray(2**30)", "all = []\nwhile True: all.append([len(all)] * 5)"):
        assert "room for 256 MB" in page.run(code)
        assert kernel.memory_info().rss < 300 * 2**20
    assert page.run("del all\nprint(mine)") == "42\n"
    assert page.run("from workshop import *\nx = tournament(bots.greedy, bots.random, rounds=20_000)") == ""
    page.start("while True: pass")
    ada.ask("GET", "/hub/logout")
    until(lambda: not kernel.is_running() or kernel.status() == psutil.STATUS_ZOMBIE, "the kernel to end")


def test_only_the_last_three_pages_that_were_left_keep_their_variables(hub):
    bob = visit(hub, hub.logins.pop())
    pages = [bob.open(f"six-qui-prend/{number}.ipynb") for number in range(5)]
    for page in pages:
        page.run("mine = 1")
    pages[0].start("while True: pass")
    for page in pages[:-1]:
        page.close()
        until(
            lambda page=page: not bob.ask("GET", f"/user/{bob.login}/api/kernels/{page.kernel}").json()["connections"]
        )
    until(lambda: bob.kernels() == {page.kernel for page in pages[1:]}, "the oldest to end", 0.5)
