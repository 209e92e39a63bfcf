"""A league of 32 bots on `sqp class`, each in a process of its own, against the same tournament in one process."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.report import ratio
from scripts.browsing import Server, sqp
from workshop import bots, dashboard, join, tournament
from workshop.game.view import Bot, View
from workshop.school.league import ROUNDS
from workshop.screens.screen import Screen

# No two look alike, or the class would ask whether they are one pupil.
ENDINGS = ("ina", "oth", "eux", "yse", "ald", "umi", "erg", "ick")
NAMES = [start + end for start in ("Bar", "Cle", "Dom", "Fru") for end in ENDINGS]
BOTS = len(NAMES)


def pupils_bot(view: View) -> int:
    """As much work as a pupil's bot of page 9. `bots.greedy` itself would run on the batch simulator."""
    return bots.greedy(view)


def wait_until(done: Callable[[], object]) -> None:
    deadline = time.monotonic() + 180
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.05)


def offers(screen: Screen, action: str) -> bool:
    return f"'do': '{action}'" in str(screen.snapshot())


def press(screen: Screen, action: str, **fields: str) -> None:
    wait_until(lambda: offers(screen, action))
    screen.act({"at": screen.snapshot()["at"], "do": action, "fields": fields})


def enter(address: str, name: str, bot: Bot = pupils_bot) -> None:
    """Run in a pupil's process, until its input is closed."""
    press(join(address, bot), "look_up", name=name)
    sys.stdin.read()


@contextmanager
def pupils(server: Server, folder: Path, names: list[str]) -> Iterator[None]:
    address = f"{server.origin}/{re.findall(r'code ([A-Z]+)', server.output)[0]}"
    with ExitStack() as processes:
        for name in names:
            command = [sys.executable, "-c", f"from benchmarks.league import enter; enter({address!r}, {name!r})"]
            own = os.environ | {"SQP_DATA": str(folder / name)}
            processes.enter_context(subprocess.Popen(command, stdin=subprocess.PIPE, env=own))
        yield


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sqp("class", "--dir", folder, "--lang", "en") as server:
        os.environ |= {"SQP_DATA": folder, "SQP_LANG": "en"}
        with pupils(server, Path(folder), NAMES):
            leader = dashboard(server.url)
            press(leader, "show teach")
            press(leader, "show league")
            wait_until(lambda: f"Bots entered: {BOTS}" in str(leader.snapshot()))
            began = time.perf_counter()
            press(leader, "start")
            wait_until(lambda: offers(leader, "watch_final"))
            ours, replaced = time.perf_counter() - began, "stand-in" in str(leader.snapshot())
    began = time.perf_counter()
    tournament(*[pupils_bot] * BOTS, rounds=ROUNDS)
    ratio(f"{BOTS} bots, {ROUNDS} rounds each", ours, time.perf_counter() - began, "s", "at most 3x, or under 30 s")
    print(f"Some bot got a stand-in: {replaced} (target: False)")


if __name__ == "__main__":
    main()
