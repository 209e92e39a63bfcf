"""Browsers, servers and builds that any test may ask for. Each server and each build is made once, and shared."""

import os
import shutil
import subprocess
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from scripts.browsing import ECHO, SQP, chromium, sqp
from scripts.hubs import try_out
from tests.browser.driving import end_kernels

PATIENCE = 120_000  # milliseconds: enough for a Python to start in a browser, on a busy machine
expect.set_options(timeout=PATIENCE)
CLOSED_EARLY = "Could not restore the debugger state"  # JupyterLab's, about a page that closes as its kernel starts


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: while Playwright is open, `asyncio.run` refuses to start."""
    with chromium() as launched:
        yield launched


@pytest.fixture
def new_page(browser):
    """Pages of 1024×768, each with cookies of its own. A console error or an outside request fails the test."""
    contexts, faults = [], []

    def watch(request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and url.hostname not in ("127.0.0.1", "school.test"):
            faults.append(request.url)

    def make(allow=None, allow_uncaught=None, **options):
        def note(text, where, allowed):
            if (allowed is None or allowed not in text) and CLOSED_EARLY not in text:
                faults.append((text, where))

        context = browser.new_context(
            **{"viewport": {"width": 1024, "height": 768}, "reduced_motion": "reduce"} | options
        )
        context.set_default_timeout(PATIENCE)
        context.on("request", watch)
        context.on("weberror", lambda error: note(error.error.message, error.error.stack, allow_uncaught))
        context.on("console", lambda message: message.type == "error" and note(message.text, message.location, allow))
        contexts.append(context)
        return context.new_page()

    yield make
    found = list(faults)
    for context in contexts:
        context.close()
    assert found == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    """A French JupyterLab, for a user with a home folder of their own."""
    home = tmp_path_factory.mktemp("home")
    french = {"LANG": "fr_FR.UTF-8", "LC_ALL": "", "LANGUAGE": ""}
    with sqp("--dir", home / "atelier é", **french, HOME=str(home), BROWSER=ECHO) as server:
        server.home, server.folder = home, home / "atelier é"
        yield server


@pytest.fixture(scope="session")
def show(tmp_path_factory):
    """`sqp show`, in English."""
    folder = tmp_path_factory.mktemp("show")
    with sqp("show", "--dir", folder, "--lang", "en", BROWSER=ECHO) as server:
        server.folder = folder
        yield server


@pytest.fixture(autouse=True)
def no_kernel_left_running(request):
    """A test of the shared JupyterLab may leave a cell in a loop."""
    server = request.getfixturevalue("lab") if "lab" in request.fixturenames else None
    yield
    if server:
        end_kernels(server)


@pytest.fixture
def class_server(tmp_path):
    """`sqp class`, in English, with nobody in it. It starts in a second, so each test has its own."""
    with sqp("class", "--dir", tmp_path / "class", "--lang", "en", BROWSER=ECHO) as server:
        yield server


@pytest.fixture(scope="session")
def hub(tmp_path_factory):
    """A try-out Hub, in English. `hub.logins.pop()` gives a pupil whom no other test has had."""
    names = ["Ada", "Bob", "Cy", "Dan", "Eve", "Fay", "Gus", "Hal"]
    with try_out(tmp_path_factory.mktemp("hub"), names, "--lang=en", "--memory=256M") as started:
        started.logins = [name.lower() for name in names]
        yield started


@pytest.fixture(scope="session")
def one_file(tmp_path_factory):
    """The path of `sqp web`'s file. SQP_ONE_FILE names one that is already built, and SQP_SITE a site."""
    if built := os.environ.get("SQP_ONE_FILE"):
        return Path(built)
    folder = tmp_path_factory.mktemp("web") / "clé USB"
    subprocess.run([SQP, "web", folder], check=True)
    return folder / "six-qui-prend.html"


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "ecole/six"
    if built := os.environ.get("SQP_SITE"):
        return shutil.copytree(built, folder)
    subprocess.run([SQP, "site", folder], check=True)
    return folder


@pytest.fixture
def site(site_folder):
    """`sqp site`'s folder, served under a sub-path at `site.url`."""
    handler = partial(SimpleHTTPRequestHandler, directory=site_folder.parents[1])
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.url, server.folder = f"http://127.0.0.1:{server.server_port}/ecole/six/", site_folder
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
