"""The one file: its start against a bare Pyodide from a file of the same kind, and a click against JupyterLab's."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks.report import ratio
from benchmarks.screens import CLICK
from scripts.browsing import chromium, run_first_cell, sqp, write_notebook
from sqp_widgets import art
from workshop.hosts.browser import downloads, one_file

STARTS, CLICKS = 7, 60
PLACES = {"Home screen": "", "First board": "bot:greedy", "First board, with the hard bot and NumPy": "bot:expert"}
GAME = "from workshop import *\nplay(Game('Blue', bots.random, bots.greedy))"  # what the form starts unless told
SHOWN = """new MutationObserver(() => { window.shown ??= document.querySelector(".screen") && performance.now() })
    .observe(document, { childList: true, subtree: true })"""


def bare_file(work: Path) -> Path:
    """Pyodide as it comes, started by our own loader: no NumPy and no kit. It shows the result of one sum."""
    pyodide = downloads.get_pyodide(work)
    parts = one_file.pyodide_parts(pyodide) | {"library": one_file.packed((pyodide / "python_stdlib.zip").read_bytes())}
    worker = f"""import {{ startPyodide }} from "{art.data_url(art.script("web/pyodide.js"), "text/javascript")}";
        onmessage = async ({{ data }}) => postMessage((await startPyodide(data)).runPython("1 + 1"));"""
    (path := work / "bare.html").write_text(
        f"""<!doctype html><body><script type="application/json">{json.dumps(parts)}</script><script>
        const worker = new Worker("{art.data_url(worker, "text/javascript")}", {{ type: "module" }});
        worker.onmessage = ({{ data }}) => {{ document.body.innerHTML = `<p class="screen">${{data}}</p>` }};
        worker.postMessage(JSON.parse(document.scripts[0].text));</script>""",
        encoding="utf-8",
    )
    return path


def start(browser: Browser, url: str) -> float:
    """Seconds from the navigation to the first screen, in a profile that has cached nothing."""
    with browser.new_context(viewport={"width": 1024, "height": 768}) as context:
        context.add_init_script(SHOWN)
        page = context.new_page()
        page.goto(url, wait_until="commit")
        return float(page.wait_for_function("window.shown", polling=200, timeout=120_000).json_value()) / 1000


def starts(browser: Browser, ours: Path, bare: Path) -> None:
    urls = [bare.as_uri(), *(f"{ours.as_uri()}#en/{place}" for place in PLACES.values())]
    times = [[start(browser, url) for url in urls] for _ in range(STARTS)]
    baseline, *medians = map(median, zip(*times, strict=True))
    for what, seconds in zip(PLACES, medians, strict=True):
        ratio(f"{what}, median of {STARTS}", seconds, baseline, "s", "at most 1.25x; home aims at 0.65x")


def modules_at_start() -> list[str]:
    """Those of the kit, or of NumPy, that a child's home screen loads in a new Python."""
    opened = {"at": 0, "languages": ["fr"], "webAddress": "", "site": False, "packs": []}
    request = json.dumps({"opened": opened, "address": "", "files": {}})
    script = f"""import sys
from workshop.hosts.browser.session import TabSession
TabSession().answer({request!r})
print(*sys.modules)"""
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    return [name for name in loaded if name.startswith(("workshop", "sqp_widgets", "numpy"))]


def clicks(browser: Browser, ours: Path, folder: Path) -> None:
    with sqp("--dir", folder, "--lang", "en") as server:
        write_notebook(folder / "game.ipynb", GAME)
        web, lab = (browser.new_page(viewport={"width": 1024, "height": 768}) for _ in range(2))
        web.goto(f"{ours.as_uri()}#en/games")
        web.locator('[data-do="start"]').click()
        lab.goto(server.url.replace("Welcome", "game"))
        run_first_cell(lab)
        for page in (web, lab):
            page.locator(".hand").wait_for()
        times = [[page.evaluate(CLICK) for page in (web, lab)] for _ in range(CLICKS)]
    in_file, in_lab = map(median, zip(*times, strict=True))
    ratio(f"Click to paint, against JupyterLab, median of {CLICKS}", in_file, in_lab, "ms", "at most 1x")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        ours = one_file.write(Path(folder))
        print(f"The file: {ours.stat().st_size / 1e6:.1f} MB (target: at most 15 MB)")
        print(f"Modules of the kit that the home screen loads: {len(modules_at_start())}")
        starts(browser, ours, bare_file(Path(folder)))
        clicks(browser, ours, Path(folder, "lab"))
