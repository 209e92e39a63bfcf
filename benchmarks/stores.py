"""Costs that must not grow with the store: one child's records, an answer after another tab's, and a refused drop."""

import json
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from playwright.sync_api import Browser, Page

from benchmarks.pupils import choices
from benchmarks.report import ratio
from scripts.browsing import chromium
from sqp_widgets import art
from workshop.hosts.browser import one_file
from workshop.school.host import in_browser
from workshop.school.ids import new_id
from workshop.school.school import School
from workshop.school.store import Store
from workshop.storage.folder import BrowserFiles, Changes, FolderStore
from workshop.storage.sqlite import SqliteStore
from workshop.teaching.levels import RECIPES, recipes

CHILDREN = 40
STRETCHES_A_YEAR = 100
ANSWERS_IN_A_STRETCH = 20
YEARS = (0, 1, 10)
TRIES = 21
TARGET = "about 1x"
STORAGE = art.data_url(art.script("web/storage.js"), "text/javascript")
BLANK = "http://127.0.0.1/blank"  # answered by the browser's driver
FILL = "async (url) => (await import(url)).openStorage(() => {}).write(files)"
ANSWER = """async () => {
    const root = document.querySelector(".screen");
    const tap = async (button) => {
        const changed = new Promise((done) => {
            new MutationObserver(done).observe(root, { attributeFilter: ["data-at"] });
        });
        document.querySelector(".sqp-shield")?.remove();
        const start = performance.now();
        button.click();
        if (button.dataset.confirm) root.querySelector(".primary").click();
        await changed;
        return performance.now() - start;
    };
    for (let tries = 0; tries < 10; tries++) {
        const answers = root.querySelectorAll('button[data-do^="give "]');
        if (answers.length) return tap(answers[Math.floor(Math.random() * answers.length)]);
        await tap(root.querySelector(".primary"));
    }
    throw new Error(`No question came: ${root.innerText}`);
}"""
SAVES_AROUND_A_DROP = """async ([url, tries]) => {
    let isRefused = false;
    const storage = (await import(url)).openStorage((failing) => { isRefused = failing });
    const saves = async () => {
        const start = performance.now();
        for (let n = 0; n < tries; n++) {
            await storage.news();
            await storage.write({ answer: ["x".repeat(1000), n] });
        }
        return (performance.now() - start) / tries;
    };
    await saves();
    const before = await saves();
    await storage.write(files);
    if (!isRefused) throw new Error("The drop did not pass the quota.");
    return [await saves(), before];
}"""


def school_after(years: int) -> Changes:
    """A browser's files. Each child did one stretch of each exercise, which is copied to fill the years."""
    school = School(FolderStore(files := BrowserFiles()), in_browser())
    for number in range(CHILDREN):
        record = school.roll.add(f"Child {number}", school.current.id).record
        for kind in RECIPES:
            answers = choices(recipes(kind)[0], 104, 0).every
            for n in range(ANSWERS_IN_A_STRETCH):
                record.add(f"exercise:{kind}", answers[n % len(answers)])
    stored = dict(files.files)
    stretches = [path for path in stored if "/work/" in path]
    for n in range(years * CHILDREN * STRETCHES_A_YEAR - len(stretches)):
        path = stretches[n % len(stretches)]
        text, changed = stored[path]
        id, copy = Path(path).stem, new_id()
        stored[path.replace(id, copy)] = (text.replace(id, copy), changed)
    return stored


def microseconds_to_find_a_child(store: Store) -> float:
    key = store.keys("pupil:")[0]
    began = process_time()
    for _ in range(1000):
        store.read(key, dict, lambda *_: None)
    return (process_time() - began) * 1000


def prefixes(schools: dict[int, Changes], folder: Path) -> None:
    times: dict[str, dict[int, float]] = {"a browser's files": {}, "SQLite": {}}
    for years, stored in schools.items():
        in_files = FolderStore(files := BrowserFiles())
        files.load(stored)
        times["a browser's files"][years] = microseconds_to_find_a_child(in_files)
        with closing(SqliteStore(folder / f"{years}.db")) as in_sqlite:
            in_sqlite.write_rows({key: in_files.row(key) for key in in_files.keys("")})
            times["SQLite"][years] = microseconds_to_find_a_child(in_sqlite)
    for name, by_years in times.items():
        for years in YEARS[1:]:
            ratio(f"Reading a prefix in {name}, year {years} against new", by_years[years], by_years[0], "µs", TARGET)


def hand_over(page: Page, stored: Changes) -> None:
    """As the page's variable `files`. In pieces, as one message of ten years is too large for the driver."""
    items = list(stored.items())
    for start in range(0, len(items), 2000):
        piece = json.dumps(dict(items[start : start + 2000]))
        page.evaluate("(piece) => { Object.assign((window.files ??= {}), JSON.parse(piece)) }", piece)


def two_tabs(browser: Browser, url: str, stored: Changes, later: ExitStack) -> list[Page]:
    """Each with a child of its own at an exercise."""
    context = later.enter_context(browser.new_context(reduced_motion="reduce"))
    context.set_default_timeout(180_000)
    tabs = [context.new_page(), context.new_page()]
    tabs[0].goto(url.rpartition("/")[0])  # the folder's listing, as all pages on disk share their storage
    hand_over(tabs[0], stored)
    tabs[0].evaluate(FILL, STORAGE)
    for number, tab in enumerate(tabs):
        tab.goto(f"{url}#en/exercise:compare")
        tab.locator(f'[data-do="claim Child {number}"]').click()
        tab.locator(".primary").click()
        tab.locator('[data-do^="give "]').first.wait_for()
    return tabs


def answers_in_turn(browser: Browser, url: str, schools: dict[int, Changes]) -> None:
    times: dict[int, list[float]] = {years: [] for years in schools}
    with ExitStack() as later:
        tabs = {years: two_tabs(browser, url, stored, later) for years, stored in schools.items()}
        for _ in range(TRIES):
            for years in schools:
                times[years] += [tab.evaluate(ANSWER) for tab in tabs[years]]
    for years in YEARS[1:]:
        what = f"An answer after another tab's, year {years} against new"
        ratio(what, median(times[years]), median(times[0]), "ms", TARGET)


def refused_drops(browser: Browser, schools: dict[int, Changes]) -> None:
    for years in YEARS[1:]:
        with browser.new_context() as context:
            page = context.new_page()
            page.route(BLANK, lambda route: route.fulfill(content_type="text/html", body=""))
            page.goto(BLANK)
            quota = {"origin": "http://127.0.0.1", "quotaSize": 1_000_000}
            context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
            hand_over(page, schools[years])
            after, before = page.evaluate(SAVES_AROUND_A_DROP, [STORAGE, 10 * TRIES])
        ratio(f"Saving an answer, after and before a refused drop of year {years}", after, before, "ms", TARGET)


def main() -> None:
    schools = {years: school_after(years) for years in YEARS}
    print("Records:", ", ".join(f"{len(stored)} in year {years}" for years, stored in schools.items()))
    with TemporaryDirectory() as folder, chromium() as browser:
        prefixes(schools, Path(folder))
        refused_drops(browser, schools)
        answers_in_turn(browser, one_file.write(Path(folder)).as_uri(), schools)
