"""A class's records after a year, and after ten: an answer, the start, Results, homework and a backup."""

import json
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.pupils import choices
from workshop import Game, bots
from workshop.game import saved
from workshop.school import host as hosts
from workshop.school.backup import Homework, backup_of
from workshop.school.drops.applying import apply
from workshop.school.drops.drop import Drop
from workshop.school.drops.planning import plan_of
from workshop.school.ids import new_id
from workshop.school.school import School
from workshop.school.store import Store
from workshop.school.work import Stretch, Work
from workshop.screens.leader.dashboard import Dashboard
from workshop.screens.learn.practice import Practice
from workshop.screens.pupil.shell import PupilShell
from workshop.storage.backup import HOMEWORK, opened, zipped
from workshop.storage.folder import BrowserFiles, FolderStore
from workshop.storage.games import stored_game
from workshop.storage.sqlite import SqliteStore
from workshop.teaching.activity import Activity
from workshop.teaching.levels import RECIPES, recipes

CHILDREN = 40
ANSWERS = 2000  # for each child, in a year
GAMES = 100
IN_ONE_GO = 20
LONG_AGO = 1_700_000_000_000
COMPARE = Activity("exercise", "compare")


def stretch(maker: str, number: int, kind: str, homework: str = "") -> Stretch:
    asked = [choices(recipe, 104, number % 3).every for recipe in recipes(kind)]
    began = LONG_AGO + number * 10**6
    answers = [asked[i % len(asked)][i % 5 == 0]._replace(id=str(i), at=began + i * 9137) for i in range(IN_ONE_GO)]
    return Stretch(new_id(), maker, f"exercise:{kind}", answers, homework=homework)


def work_of(school: School, years: int) -> Iterator[Work]:
    games = [Game(*[bots.greedy] * 4, rounds=1, seed=seed) for seed in range(GAMES)]
    records = [(saved.record_of(game, bots.BUILT_IN), list(game.scores.values())) for game in games]
    kinds = list(RECIPES)
    for child in range(CHILDREN):
        pupil = school.roll.add(f"Child {child:02}", school.current.id)
        for number in range(years * ANSWERS // IN_ONE_GO):
            yield stretch(pupil.id, number, kinds[number % len(kinds)])
        for record, scores in records * years:
            yield stored_game(new_id(), pupil.id, "greedy", record, scores, LONG_AGO, False)


def timed(work: Callable[[], object]) -> float:
    """Milliseconds of processor time."""
    began = process_time()
    work()
    return (process_time() - began) * 1000


def most_memory(work: Callable[[], object]) -> float:
    """Megabytes, above what was in use before."""
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def add_file(school: School, content: bytes) -> None:
    drop = Drop(school.roll)
    drop.add(opened(content, "file"))
    apply(school.office, drop, plan_of(drop, school.current.id), {})


def homework_file(child: int) -> bytes:
    home = new_id()
    work = stretch(home, 0, COMPARE.topic, COMPARE.as_homework(104))
    return HOMEWORK.content(Homework("2026-01-01", home, f"Child {child:02}", [work], []), "")


def time_of_an_answer(shell: PupilShell) -> float:
    shell.start(COMPARE)
    practice = shell.activity_screen
    assert isinstance(practice, Practice)
    times = []
    for _ in range(100):
        practice.ask_next(practice.progress)
        times.append(timed(partial(practice.attempt.give, "<")) + timed(shell.snapshot))
    return median(times)


def measure(name: str, reopen: Callable[[], Store], host: hosts.Host) -> School:
    began = process_time()
    school = School(reopen(), host)
    shell = PupilShell(school, "tablet", "en")
    shell.enter(school.roll.pupils()[0])
    shell.home()
    start = (process_time() - began) * 1000
    answer = time_of_an_answer(shell)
    homework = median(timed(partial(add_file, school, homework_file(child))) for child in range(1, 10))
    desk = Dashboard(school)
    desk.locked = False
    desk.show("results")
    first = timed(desk.snapshot)
    again = timed(desk.snapshot)
    print(f"  {name}: an answer {answer:.2f} ms; one homework file {homework:.1f} ms; start {start:.0f} ms;", end=" ")
    print(f"Results {first:.0f} ms, then {again:.0f}", flush=True)
    return school


def in_browser(stored: str) -> Store:
    files = BrowserFiles()
    files.load(json.loads(stored))
    return FolderStore(files)


def main() -> None:
    for years in (1, 10):
        print(f"{years * ANSWERS} answers and {years * GAMES} games a child:", flush=True)
        files = BrowserFiles()
        school = School(FolderStore(files), hosts.in_browser())
        for work in work_of(school, years):
            school.roll.logbook.save(work)
        school = measure("folder", partial(in_browser, json.dumps(files.files)), hosts.in_browser())
        contents: list[bytes] = []
        making = most_memory(lambda: contents.append(zipped(backup_of(school.roll), "")))  # noqa: B023
        with TemporaryDirectory() as folder, closing(SqliteStore(Path(folder, "class.db"))) as store:
            opening = most_memory(partial(add_file, School(store, hosts.with_tablets("")), contents[0]))
            print(f"  a backup of {len(contents[0]) / 1e6:.1f} MB: made in {making:.0f} MB, opened in {opening:.0f} MB")
            store.settle()
            measure("SQLite", lambda: store, hosts.with_tablets(""))
