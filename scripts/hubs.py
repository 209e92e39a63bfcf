"""A real `sqp hub` on loopback, and pupils who log in to it, for the tests and the benchmark."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Page
from pypdf import PdfReader

from scripts.browsing import ECHO, Server, sqp


@dataclass
class Hub:
    url: str
    passwords: dict[str, str]  # by login; the leader's comes first
    folder: Path
    server: Server

    def notebooks(self, login: str) -> Path:
        return self.folder / "homes" / login / "six-qui-prend"


def read_cards(folder: Path) -> dict[str, str]:
    """Logins and passwords, as printed. A later card replaces an earlier one."""
    pages = [page for path in sorted(folder.glob("*.pdf")) for page in PdfReader(path).pages]
    text = "\n".join(page.extract_text() for page in pages)
    return dict(re.findall(r"(\S+)\n(?:Password|Mot de passe)\n(\S+-\d\d)", text))


@contextmanager
def try_out(folder: Path, names: Iterable[str], *flags: str) -> Iterator[Hub]:
    """Starting again in the same folder is a restart of the same Hub."""
    (folder / "class.txt").write_text("\n".join(names), encoding="utf-8")
    with sqp("hub", folder / "class.txt", "--try-out", "--dir", folder, *flags, BROWSER=ECHO) as server:
        yield Hub(server.origin, read_cards(folder / "hub"), folder / "hub", server)


def fill_in(page: Page, hub: Hub, login: str, password: str | None = None) -> None:
    page.goto(hub.url)
    page.locator("#username").fill(login)
    page.locator("#password").fill(password or hub.passwords[login])


def log_in(page: Page, hub: Hub, login: str, password: str | None = None) -> None:
    """It does not wait for the pupil's server to start."""
    fill_in(page, hub, login, password)
    page.get_by_role("button").click()


# A school's own Hub, before the kit is added. Format it with three ports, and `home`.
PLAIN_HUB = """
c.JupyterHub.bind_url = "http://127.0.0.1:{0}"
c.JupyterHub.hub_port = {1}
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{2}"
c.JupyterHub.authenticator_class = "dummy"
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = "{home}/{{username}}"
c.Spawner.args = ["--allow-root"]
c.Spawner.http_timeout = 120
"""
