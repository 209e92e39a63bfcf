from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from scripts.browsing import ECHO, chromium, sqp

expect.set_options(timeout=45_000)
CLOSED_EARLY = "Could not restore the debugger state"  # JupyterLab's, about a page that closes as its kernel starts


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def new_page(browser):
    """Pages of 1024×768, each with cookies of its own. A console error or an outside request fails the test."""
    contexts, faults = [], []

    def watch(request):
        if urlsplit(request.url).scheme in ("http", "https") and urlsplit(request.url).hostname != "127.0.0.1":
            faults.append(request.url)

    def make(allow=None, allow_uncaught=None, **options):
        def note(text, where, allowed):
            if not (allowed and allowed in text) and CLOSED_EARLY not in text:
                faults.append((text, where))

        context = browser.new_context(
            **{"viewport": {"width": 1024, "height": 768}, "reduced_motion": "reduce"} | options
        )
        context.set_default_timeout(45_000)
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


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """A French JupyterLab, for a user with a home folder of their own."""
    home = tmp_path_factory.mktemp("home")
    french = {"LANG": "fr_FR.UTF-8", "LC_ALL": "", "LANGUAGE": ""}
    with sqp("--dir", home / "atelier é", **french, HOME=str(home), BROWSER=ECHO) as server:
        server.home, server.folder = home, home / "atelier é"
        yield server
