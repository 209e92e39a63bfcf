"""A real Chromium and a real `sqp` server on loopback, for the tests and the benchmarks."""

import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import nbformat
import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from scripts.tools import system_chromium
from workshop.hosts.network import LOOPBACK, free_port

SQP = Path(sys.executable).with_name("sqp")
BLOCKS = range(20_000, 32_000, 200)  # of ports, below those that any system hands out by itself
LOOPBACK_ONLY = "--host-resolver-rules=MAP school.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
ECHO = "echo opened %s"  # as BROWSER, it writes the address to the server's output


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=system_chromium(), args=["--disable-gpu", LOOPBACK_ONLY])


@dataclass
class Server:
    process: psutil.Popen
    log: Path
    url: str = ""  # the first address that it printed

    @property
    def output(self) -> str:
        return self.log.read_text(encoding="utf-8")

    @property
    def origin(self) -> str:
        return "/".join(self.url.split("/")[:3])

    @property
    def for_pupils(self) -> str:
        """The address of `sqp class`, with its code."""
        return f"{self.origin}/{re.findall(r'code ([A-Z]+)', self.output)[0]}"

    def opened(self) -> str:
        """The address that it gave to the browser ECHO."""
        deadline = time.monotonic() + 60
        while not (found := re.search(r"^opened (.+)\n", self.output, re.MULTILINE)):
            if time.monotonic() > deadline:
                raise RuntimeError(f"No browser was opened:\n{self.output}")
            time.sleep(0.1)
        return found[1]

    def answers(self) -> bool:
        if found := re.search(r"http://127\.0\.0\.1:\d+\S*(?=\s)", self.output):
            self.url = found[0]
            try:
                build_opener(ProxyHandler({})).open(f"{self.origin}/api", timeout=5).close()
            except HTTPError as error:
                return error.code < 500
            except OSError:
                return False
        return bool(found)


@contextmanager
def serving(*command: str | Path, **environment: str) -> Iterator[Server]:
    """Run a command until it answers at the address it prints. Afterwards, end it and all it started."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("SQP_")}
    # Windows lets nobody else open a NamedTemporaryFile.
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, Path(folder, "server.log").open("wb") as log:
        process = psutil.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=inherited | environment)
        server = Server(process, Path(log.name))
        try:
            deadline = time.monotonic() + 240
            while not server.answers():
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"{command} did not start:\n{server.output}")
                time.sleep(0.1)
            yield server
        finally:
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                process.terminate()
                for straggler in psutil.wait_procs(family, timeout=10)[1]:
                    straggler.kill()


@contextmanager
def own_ports() -> Iterator[int]:
    """The first of a block of ports that no other test can be given: listening on the one before is the lock."""
    for lock in BLOCKS:
        try:
            held = socket.create_server((LOOPBACK, lock))
        except OSError:
            continue
        with held:
            yield free_port(LOOPBACK, None, lock + 1)
        return
    raise RuntimeError("Every block of ports is taken.")


@contextmanager
def sqp(*arguments: str | Path, **environment: str) -> Iterator[Server]:
    """It opens a browser only if it is given a BROWSER."""
    with own_ports() as port:
        flags = ["--ip", LOOPBACK, "--port", str(port), *([] if "BROWSER" in environment else ["--no-browser"])]
        with serving(SQP, *arguments, *flags, **environment) as server:
            yield server


def button_for(action: str) -> str:
    """The selector of the buttons whose action starts so; or is exactly that, if it ends with `$`."""
    return f'button[data-do="{action[:-1]}"]' if action.endswith("$") else f'button[data-do^="{action}"]'


def write_notebook(path: Path, *sources: str) -> None:
    """Its cells carry our `live` tag, which must make no difference."""
    v4: Any = nbformat.v4
    cells = [v4.new_code_cell(source, metadata={"tags": ["live"]}) for source in sources]
    kernel = {"name": "python3", "display_name": "Python 3"}
    path.write_text(v4.writes(v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})), encoding="utf-8")


def run_first_cell(page: Page) -> None:
    page.locator(".jp-Toolbar-kernelName:visible", has_text="Python 3").wait_for()
    page.locator("#jupyterlab-splash").wait_for(state="detached")
    page.locator('.jp-Notebook-ExecutionIndicator[data-status="idle"]:visible').wait_for()
    page.locator(".jp-CodeCell .cm-content:visible").first.click()
    page.keyboard.press("Shift+Enter")
