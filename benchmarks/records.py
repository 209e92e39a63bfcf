"""A class's records after a year, and after ten: an answer, the start, Results and a backup, in both stores."""

import json
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.pupils import choices
from workshop import Game, bots
from workshop.game import saved
from workshop.school.backup import Backup, backup_of, join
from workshop.school.ids import new_id
from workshop.school.pupil import Profile
from workshop.school.roll import Roll
from workshop.school.school import Host, School
from workshop.school.store import Store
from workshop.school.work import Stretch, Work
from workshop.screens.leader.dashboard import Dashboard
from workshop.screens.learn.practice import Practice
from workshop.screens.pupil.shell import PupilShell
from workshop.storage.backup import opened, zipped
from workshop.storage.folder import BrowserFiles, FolderStore
from workshop.storage.games import kept
from workshop.storage.sqlite import SqliteStore
from workshop.teaching.levels import RECIPES, recipes

CHILDREN, ANSWERS, GAMES, IN_ONE_GO = 40, 2000, 100, 20


def years(n: int) -> Backup:
    pupils, work = [Profile(new_id(), f"Child {number}") for number in range(CHILDREN)], list[Work]()
    games = [Game(*[bots.greedy] * 4, rounds=1, seed=seed) for seed in range(GAMES)]
    records = [(saved.record_of(game, bots.BUILT_IN), list(game.scores.values())) for game in games]
    for pupil in pupils:
        for go in range(n * ANSWERS // IN_ONE_GO):
            kind, at = list(RECIPES)[go % len(RECIPES)], 1_700_000_000_000 + go * 10**7
            asked = [choices(recipe, 104, go % 3).every for recipe in recipes(kind)]
            answers = [
                asked[i % len(asked)][i % 5 == 0]._replace(id=str(i), at=at + i * 9137) for i in range(IN_ONE_GO)
            ]
            work.append(Stretch(new_id(), pupil.id, 0, f"exercise:{kind}", answers))
        work += [kept(new_id(), pupil.id, "greedy", *record, 1_700_000_000_000, False) for record in records * n]
    return Backup.of([], pupils, work)


def timed(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return (perf_counter() - began) * 1000


def measure(name: str, reopen: Callable[[], Store], host: Host) -> Roll:
    began = perf_counter()
    school = School(reopen(), host)
    shell = PupilShell(school, "tablet", "en")
    shell.enter(school.roll.pupils()[0])
    shell.home()
    start, times = (perf_counter() - began) * 1000, []
    shell.start("exercise:compare")
    practice = shell.activity
    assert isinstance(practice, Practice)
    for _ in range(100):
        practice.ask_next(practice.progress)
        times.append(timed(partial(practice.attempt.give, "<")) + timed(shell.snapshot))
    desk = Dashboard(school)
    desk.locked = False
    desk.show("results")
    first, again = timed(desk.snapshot), timed(desk.snapshot)
    print(f"  {name}: an answer {median(times):.2f} ms; start {start:.0f} ms; Results {first:.0f} ms, then {again:.0f}")
    return school.roll


def in_browser(stored: str) -> Store:
    (files := BrowserFiles()).load(json.loads(stored))
    return FolderStore(files)


def main() -> None:
    for n in (1, 10):
        print(f"{n * ANSWERS} answers and {n * GAMES} games a child:", flush=True)
        join(Roll(FolderStore(files := BrowserFiles())), years(n))
        roll = measure("folder", partial(in_browser, json.dumps(files.files)), Host())
        content = zipped(backup_of(roll, list(roll.groups)), "")
        with TemporaryDirectory() as folder, closing(SqliteStore(Path(folder, "class.db"))) as store:
            began = perf_counter()
            join(Roll(store), opened(content, ""))
            print(f"  a backup: {len(content) / 1e6:.1f} MB, opened in {perf_counter() - began:.1f} s")
            store.settle()
            measure("SQLite", lambda: store, Host(shared=True))
