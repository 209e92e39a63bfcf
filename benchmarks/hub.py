"""A try-out Hub beside a stock JupyterHub whose notebook holds one bare widget.

`python -m benchmarks.hub login browse lesson` runs the parts that it names. Memory is PSS. The clients share the
cores, and their memory is not counted.
"""

import json
import os
import re
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir, contextmanager, suppress
from pathlib import Path
from statistics import mean, quantiles
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import psutil
from playwright.sync_api import Page as Tab

from benchmarks.report import ratio
from benchmarks.screens import COUNTER
from scripts.browsing import SQP, chromium, own_ports, run_first_cell, serving, write_notebook
from scripts.hub_clients import Page, Visitor, until
from scripts.hubs import Hub, try_out
from scripts.tools import NODE_MODULES
from workshop import heads

PARTS = {"ipykernel": "kernel", "singleuser": "server"}
EXERCISE = 'from workshop import *\nset_language("en")\nexercise("heads")'
SETTLING = 15  # seconds, for the kernels of pages that were left to end
T = TypeVar("T")
U = TypeVar("U")


def logins(count: int) -> list[str]:
    return [f"pupil-{chr(97 + number // 26)}{chr(97 + number % 26)}" for number in range(count)]


def together(work: Callable[[T], U], items: Iterable[T]) -> list[U]:
    with ThreadPoolExecutor(200) as pool:
        return list(pool.map(work, items))


@contextmanager
def kit(count: int, *flags: str) -> Iterator[Hub]:
    with TemporaryDirectory() as folder, try_out(Path(folder), logins(count), "--lang=en", *flags) as hub:
        yield hub


@contextmanager
def stock(count: int) -> Iterator[Hub]:
    with TemporaryDirectory() as name, chdir(name), own_ports() as port:
        for login in logins(count):
            Path(login).mkdir()
            write_notebook(Path(login, "bare.ipynb"), COUNTER)
        settings = [
            f"--JupyterHub.bind_url=http://127.0.0.1:{port}",
            f"--JupyterHub.hub_port={port + 1}",
            f"--ConfigurableHTTPProxy.api_url=http://127.0.0.1:{port + 2}",
            "--JupyterHub.authenticator_class=dummy",
            "--JupyterHub.spawner_class=simple",
            f"--SimpleLocalProcessSpawner.home_dir_template={name}/{{username}}",
            "--Spawner.args=--allow-root",
            "--Spawner.args=--LabApp.news_url=None",
            "--Spawner.args=--LabApp.extension_manager=readonly",
            "--Spawner.args=--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--Spawner.default_url=/doc/tree/bare.ipynb",
            "--Spawner.http_timeout=300",
        ]
        path = os.pathsep.join([str(SQP.parent), str(NODE_MODULES / ".bin"), os.environ["PATH"]])
        with serving(sys.executable, "-m", "jupyterhub", *settings, PATH=path) as server:
            until(lambda: "JupyterHub is now running" in server.output, "the stock Hub")
            yield Hub(f"http://127.0.0.1:{port}", dict.fromkeys(logins(count), "any"), Path(name), server)


def visit(hub: Hub, login: str) -> Visitor:
    return Visitor(hub.url, login).log_in(hub.passwords[login])


def sizes(hub: Hub) -> dict[str, list[float]]:
    """Each process in MiB, by its part."""
    parts = defaultdict(list)
    for process in [hub.server.process, *hub.server.process.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            command = " ".join(process.cmdline())
            part = next((part for word, part in PARTS.items() if word in command), "Hub")
            parts[part].append(process.memory_full_info().pss / 2**20)
    return parts


def processor_time(hub: Hub) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in [hub.server.process, *hub.server.process.children(recursive=True)])


def is_quiet(hub: Hub) -> bool:
    before = processor_time(hub)
    time.sleep(2)
    return processor_time(hub) - before < 0.15


def pupils_share(hub: Hub) -> float:
    return sum(sum(each) for part, each in sizes(hub).items() if part != "Hub")


def arrive(hub: Hub, count: int, source: str) -> tuple[list[tuple[Visitor, Page]], float]:
    """All log in at once and run a cell. Gives the seconds until the last kernel has answered."""

    def one(login: str) -> tuple[Visitor, Page]:
        visitor = visit(hub, login)
        page = visitor.open("bare.ipynb" if source == COUNTER else "six-qui-prend/5-counting-heads.ipynb")
        if error := page.run(source, typed=False):
            raise RuntimeError(error)
        return visitor, page

    start = time.monotonic()
    return together(one, logins(count)), time.monotonic() - start


def prepare(hub: Hub) -> Visitor:
    leader, start = visit(hub, "leader"), time.monotonic()
    leader.start_class()
    until(lambda: len(sizes(hub)["kernel"]) == len(hub.passwords), "the first kernels", 1)
    until(lambda: is_quiet(hub), "a quiet Hub")
    print(f"Starting {len(hub.passwords) - 1} servers ahead: {time.monotonic() - start:.0f} s", flush=True)
    return leader


def login(count: int = 12) -> None:
    def cost(hub: Hub, source: str) -> tuple[float, float]:
        before = processor_time(hub)
        return arrive(hub, count, source)[1], processor_time(hub) - before

    with stock(count) as hub:
        bare_seconds, bare_work = cost(hub, COUNTER)
    for how, target in {"servers started ahead": "at most 0.33x", "no server started": "none"}.items():
        with kit(count) as hub:
            if "ahead" in how:
                prepare(hub)
            seconds, work = cost(hub, EXERCISE)
        ratio(f"{count} logins, {how}", seconds, bare_seconds, "s", target)
        ratio("  in processor time", work, bare_work, "s", "none")


def follow(tab: Tab, link: str) -> None:
    tab.get_by_role("link", name=link).locator("visible=true").first.click()


@contextmanager
def first_board(hub: Hub, bare: bool = False) -> Iterator[tuple[Tab, float]]:
    """A browser that has logged in and reached a live widget, and the MB that this took."""
    with chromium() as browser:
        tab = browser.new_page(viewport={"width": 1024, "height": 768})
        tab.set_default_timeout(180_000)
        received: list[Any] = []
        network = tab.context.new_cdp_session(tab)
        network.on("Network.loadingFinished", received.append)
        network.send("Network.enable")
        tab.goto(hub.url)
        tab.locator("[name=username]").fill(name := logins(1)[0])
        tab.locator("[name=password]").fill(hub.passwords[name])
        tab.keyboard.press("Enter")
        if bare:
            run_first_cell(tab)
        else:
            follow(tab, "The cards")
        tab.locator(".screen, .counter").first.wait_for()
        tab.wait_for_timeout(2000)
        yield tab, sum(reply["encodedDataLength"] for reply in received) / 1e6


def browse() -> None:
    """One pupil follows the links through every page, and presses something on each."""
    with stock(1) as hub, first_board(hub, bare=True) as (_, bare_load):
        bare_size = pupils_share(hub)
    for view, flags in {"JupyterLab": [], "No code": ["--no-code"]}.items():
        with kit(1, *flags) as hub, first_board(hub) as (tab, load):
            ratio(f"{view}, first load", load, bare_load, "MB", "at most 2.5 MB")
            largest = 0.0
            for number in sorted(path.name.split("-")[0] for path in hub.notebooks(logins(1)[0]).glob("[0-9]*.ipynb")):
                follow(tab, "All the pages")
                tab.locator(f'.sqp-menu a:visible:has(strong:text-is("{number}"))').click()
                tab.locator(".sqp-menu a:visible", has_text="For the leader").wait_for(state="hidden")
                tab.wait_for_timeout(SETTLING * 1000)
                if (buttons := tab.locator(".screen:visible button[data-do]")).count():
                    buttons.last.click()
                    tab.wait_for_timeout(2000)
                largest = max(largest, pupils_share(hub))
            ratio(f"{view}, a pupil after every page", pupils_share(hub), bare_size, "MiB", "at most 250 MiB")
            print(f"{view}, a pupil on the heaviest page: {largest:.0f} MiB", flush=True)


def answer(page: Page) -> None:
    cards = [int(number) for number in re.findall(r'"n": ?(\d+)', page.frame)]
    page.press("submit", answer=str(heads(cards)))
    if json.loads(page.frame)["tone"] != "good":
        raise RuntimeError(page.frame)


def play(page: Page) -> list[float]:
    """To the end of the game. Gives the seconds that each press took."""
    moves = ("forward", "take ", "play ")
    delays: list[float] = []
    while until(lambda: page.offer(*moves) or "fewest heads" in page.frame, page.frame) and page.offer(*moves):
        if len(delays) > 500:
            raise RuntimeError(f"The game does not end: {page.frame}")
        start = time.monotonic()
        page.press(*moves)
        delays.append(time.monotonic() - start)
        until(lambda: "waiting for" not in page.frame or "fewest heads" in page.frame, page.frame)
        time.sleep(0.3)
    return delays


def lesson(count: int = 32) -> None:
    """Login, an exercise, then a round at shared tables."""

    def join(pupil: tuple[Visitor, Page]) -> Page:
        visitor, exercise = pupil
        answer(exercise)
        exercise.close()
        page = visitor.open("six-qui-prend/10-with-the-class.ipynb")
        page.run("from workshop import *\njoin()")
        until(lambda: page.offer("start "), "the class")
        return page

    with kit(count) as hub:
        desk = prepare(hub).open("six-qui-prend/Leader.ipynb")
        desk.run("from workshop import *\ndashboard()")
        pupils, seconds = arrive(hub, count, EXERCISE)
        print(f"{count} logins at once, until the last exercise: {seconds:.0f} s", flush=True)
        pages = together(join, pupils)
        peak = sum(map(sum, sizes(hub).values()))
        for action in ("show teach", "show tables", "end_by rounds", "seat tables"):
            desk.press(action)
        delays = [delay for each in together(play, pages) for delay in each]
        print(f"A round, {len(delays)} presses: 95th percentile {1000 * quantiles(delays, n=20)[-1]:.0f} ms")
        parts = sizes(hub)
    each = ", ".join(f"{len(parts[part])} {part}s of {mean(parts[part]):.0f}" for part in ("server", "kernel"))
    print(f"In MiB: the Hub and its services {sum(parts['Hub']):.0f}, {each}")
    print(f"In all: {sum(map(sum, parts.values())):.0f} MiB, and {peak:.0f} as everybody changes page", flush=True)


def main(*names: str) -> None:
    for part in (login, browse, lesson):
        if part.__name__ in names or not names:
            part()


if __name__ == "__main__":
    main(*sys.argv[1:])
