"""The JupyterHub that `sqp hub` runs."""

import asyncio
import os
import signal
import subprocess
from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from typing import Any

from jupyterhub.app import JupyterHub
from traitlets.config import Config

from workshop.classroom.hub import PAGES, accounts, configure
from workshop.classroom.hub.live_roster import follow_roster
from workshop.classroom.hub.plugins import AccountSpawner, RosterAuthenticator
from workshop.classroom.hub.roster import HOMES, PROXY_PID, ROSTER, Roster
from workshop.hosts.network import LOOPBACK, address, free_port
from workshop.support.locales import t

IDLE_HOURS = 4
SAY_EVERY = 3  # seconds, while it stops
SERVER_PORTS = 150  # after those of the Hub itself


def landing(handler: Any) -> str:
    """Logging in opens the notebooks. Coming back later shows whose they are, since tablets change hands."""
    if handler.request.method == "POST":
        page = "spawn"
    elif handler.current_user:
        page = "home"
    else:
        page = "login"
    return f"{handler.hub.base_url}{page}"


def ports_in_turn(first: int) -> Callable[[Any], None]:
    """JupyterHub picks a server's port at random, seconds before it is bound, so two pupils could be given the same."""
    ports = cycle(range(first, first + SERVER_PORTS))

    def give(spawner: Any) -> None:
        wanted = next(ports)
        spawner.port = free_port(LOOPBACK, None, wanted)
        for _ in range(spawner.port - wanted):
            next(ports)

    return give


def settings(folder: Path, roster: Roster, ip: str, port: int, isolated: bool, no_code: bool, memory: str) -> Config:
    c = Config()
    c.JupyterHub.bind_url = f"http://[{ip}]:{port}" if ":" in ip else f"http://{ip}:{port}"
    hub_port = free_port(LOOPBACK, None, port + 1)
    c.JupyterHub.hub_port = hub_port
    api_port = free_port(LOOPBACK, None, hub_port + 1)
    c.ConfigurableHTTPProxy.api_url = address(LOOPBACK, api_port)
    c.ConfigurableHTTPProxy.pid_file = PROXY_PID
    c.ConfigurableHTTPProxy.log_level = "error"
    c.JupyterHub.log_level = "ERROR"
    c.JupyterHub.upgrade_db = True  # it keeps a copy first

    c.JupyterHub.authenticator_class = RosterAuthenticator
    c.RosterAuthenticator.path = str(folder / ROSTER)
    c.Authenticator.allowed_users = set(roster.listed)
    c.Authenticator.blocked_users = roster.members.keys() - roster.listed
    c.JupyterHub.load_groups = {group: {"users": roster.logins(group, leader=False)} for group in roster.groups}
    c.JupyterHub.load_roles = [{"name": "admin", "users": []}]  # or JupyterHub would never take that right back

    c.JupyterHub.spawner_class = AccountSpawner if isolated else "simple"
    c.AccountSpawner.prefix = accounts.prefix(roster)
    home = str(folder / HOMES).replace("{", "{{").replace("}", "}}")
    c.SimpleLocalProcessSpawner.home_dir_template = home + "/{username}"
    c.Spawner.args = ["--allow-root", "--Application.log_level=WARN"]
    log = os.open(folder / "servers.log", os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
    c.LocalProcessSpawner.popen_kwargs = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
    c.Spawner.http_timeout = c.Spawner.start_timeout = 300  # a whole class starts at once

    c.JupyterHub.default_url = landing
    c.JupyterHub.tornado_settings = {"slow_spawn_timeout": 0}
    c.JupyterHub.template_paths = [str(PAGES / "own")]
    c.JupyterHub.template_vars = {"sqp_names": roster.names}
    class_port = free_port(LOOPBACK, None, api_port + 1)
    c.Spawner.pre_spawn_hook = ports_in_turn(class_port + 1)
    class_url = address(LOOPBACK, class_port)
    configure(c, no_code=no_code, idle_hours=IDLE_HOURS, class_url=class_url, memory=memory, leaders=roster.leaders)
    return c


async def say_what_stops(hub: Any) -> None:
    print(t("hub.stopping"), flush=True)
    while True:
        await asyncio.sleep(SAY_EVERY)
        servers = [user.name for user in hub.users.values() if user.active]
        print(t("hub.stopping_servers", logins=servers) if servers else t("hub.stopping"), flush=True)


def serve(folder: Path, config: Config, when_ready: Callable[[], None]) -> None:
    class Hub(JupyterHub):  # type: ignore[misc]
        async def start(self) -> None:
            await super().start()
            self.following = asyncio.create_task(follow_roster(self, folder / ROSTER))
            when_ready()

        async def cleanup(self) -> None:
            saying = asyncio.create_task(say_what_stops(self))
            await super().cleanup()
            saying.cancel()

    # A job in the background ignores SIGINT, and the Hub's services would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    os.chdir(folder)  # for its database and its secret, and a jupyterhub_config.py if the leader has put one there
    Hub.instance(config=config)
    Hub.launch_instance([])
