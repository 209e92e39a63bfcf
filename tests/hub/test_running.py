"""Real Hubs: a school's, loaded as The Littlest JupyterHub does, and that of `sqp hub`."""

import signal
import sys

import psutil
import pytest
import requests
from playwright.sync_api import expect

from scripts.browsing import SQP, own_ports, serving
from scripts.hub_clients import Visitor, until
from scripts.hubs import Hub, log_in, read_cards

pytestmark = pytest.mark.hub
ACCESS = "access:services!service=six-qui-prend"
MAIN = """
from jupyterhub.spawner import Spawner

class Idle(Spawner):
    async def start(self):
        open("token", "w").write(self.api_token)
        return "http://127.0.0.1:{0}"
    async def poll(self): pass
    async def stop(self): pass

c.JupyterHub.bind_url = "http://127.0.0.1:{0}"
c.JupyterHub.hub_port = {1}
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{2}"
c.JupyterHub.authenticator_class = "dummy"
c.JupyterHub.spawner_class = Idle
for name in ("before.py", "kit.py", "after.py"):
    load_subconfig(name)
"""
KIT = """
from workshop.classroom.hub import configure
configure(c, lang="fr", class_url="http://127.0.0.1:{3}", leaders={{"ce2": ["martin"]}})
"""
SCHOOLS = {  # the files before and after ours, and whether logging out stops a server
    "an earlier role": (
        """
c.JupyterHub.load_roles = [{"name": "user", "scopes": ["self", "read:hub"]}]
c.JupyterHub.shutdown_on_logout = False
c.Spawner.server_token_scopes = lambda spawner: ["users:activity!user", "read:hub"]
""",
        "",
        False,
    ),
    "managed roles and later lists": (
        """
c.Authenticator.manage_roles = True
c.JupyterHub.extra_user_scopes = {"read:hub"}
""",
        """
c.JupyterHub.load_roles = [{"name": "server", "scopes": ["users:activity!user", "read:hub"]}]
c.JupyterHub.services = []
""",
        True,
    ),
}


@pytest.mark.parametrize("school", SCHOOLS)
def test_a_school_keeps_its_settings_and_a_pupils_server_may_reach_the_class(school, tmp_path, monkeypatch):
    before, after, stops = SCHOOLS[school]
    monkeypatch.chdir(tmp_path)
    with own_ports() as port:
        ports = range(port, port + 4)
        files = {"jupyterhub_config": MAIN.format(*ports), "before": before, "kit": KIT.format(*ports), "after": after}
        for name, text in files.items():
            (tmp_path / f"{name}.py").write_text(text)
        with serving(sys.executable, "-m", "jupyterhub") as server:
            until(lambda: "JupyterHub is now running" in server.output)
            assert "Starting managed service six-qui-prend" in server.output
            ada = Visitor(f"http://127.0.0.1:{port}", "ada")
            ada.ask("GET", "/hub/login")
            ada.ask("POST", "/hub/login", data={"username": "ada", "password": "x"}, allow_redirects=False)
            ada.ask("GET", "/hub/home")
            assert ada.ask("POST", "/hub/api/users/ada/server").status_code == 201
            kernel = requests.Session()
            kernel.trust_env, kernel.headers["Authorization"] = False, f"token {(tmp_path / 'token').read_text()}"
            assert {ACCESS, "read:hub"} <= set(kernel.get(f"{ada.url}/hub/api/user").json()["scopes"])
            ada.ask("GET", "/hub/logout")
            assert kernel.get(f"{ada.url}/hub/api/user").ok is not stops


def test_a_restart_keeps_its_flags_gets_a_class_ready_past_its_limits_and_stops_soon(tmp_path, new_page):
    page = new_page(allow="429")
    (tmp_path / "list").write_text("Tom\n李明", encoding="utf-8")
    (tmp_path / "hub").mkdir()
    limits = "c.JupyterHub.api_page_default_limit = 1\nc.JupyterHub.concurrent_spawn_limit = 1"
    (tmp_path / "hub/jupyterhub_config.py").write_text(limits)
    command = [SQP, "hub", "--dir", tmp_path]
    with own_ports() as port:
        flags = ["--try-out", "--no-code", "--no-browser", "--memory=300M", f"--port={port}", "--lang=en"]
        with serving(*command, tmp_path / "list", *flags) as server:
            assert server.output.startswith("Names read (2): Tom and 李明.")
            assert "cannot write 李明 (pupil)" in server.output
        with serving("sh", "-c", 'trap "" INT; exec "$@"', "sh", *command) as server:  # as a job in the background
            assert server.origin.endswith(f":{port}")
            log_in(page, Hub(server.origin, read_cards(tmp_path / "hub"), tmp_path, server), "leader")
            page.goto(f"{server.origin}/hub/home")
            with page.expect_response(lambda response: response.status == 429):
                page.get_by_role("button", name="Get the class ready").click()
            expect(page.get_by_role("status")).to_contain_text("Everything is ready", timeout=150_000)
            family = server.process.children(recursive=True)
            servers = [child.cmdline() for child in server.process.children() if "--lang=en" in child.cmdline()]
            assert len(servers) == 3 and all({"--no-code", "--memory=300M"} <= set(line) for line in servers)
            server.process.send_signal(signal.SIGINT)
            assert not psutil.wait_procs([server.process, *family], timeout=60)[1]
            assert "The Hub is stopping" in server.output
