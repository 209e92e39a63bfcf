"""A class logs in at once, against the same Hub opening a notebook with one bare widget.

`python -m benchmarks.hub 4` does it with four pupils. Chromium shares the cores, and its memory is not counted.
"""

import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import mean

from benchmarks.report import ratio
from benchmarks.screens import COUNTER
from scripts.browsing import chromium, write_notebook
from scripts.hubs import Hub, fill_in, log_in, try_out

PARTS = {
    "ipykernel": "kernel",
    "sqp-singleuser": "server",
    "http-proxy": "proxy",
    "idle_culler": "culler",
    "room.service": "class server",
}

# Each page notes when it is live. The bare notebook does not run by itself, so this runs it as early as it can,
# and again if the kernel was not there yet.
WATCH = """
const watch = setInterval(() => {
    const prompt = document.querySelector(".jp-CodeCell .jp-InputPrompt");
    if (document.querySelector(".sqp .screen, button.counter")) {
        window.liveAt = Date.now();
        clearInterval(watch);
    } else if (BARE && prompt?.textContent === "[ ]:" && Date.now() > (window.ranAt ?? 0) + 1000
            && document.querySelector('.jp-Notebook-ExecutionIndicator[data-status="idle"]')
            && document.querySelector(".jp-Toolbar-kernelName")?.textContent.includes("Python")) {
        window.ranAt = Date.now();
        for (const target of [prompt, document.querySelector('[data-command="notebook:run-cell-and-select-next"]')]) {
            for (const type of ["mousedown", "mouseup"]) target.dispatchEvent(new MouseEvent(type, { bubbles: true }));
        }
    }
}, 100);
"""


def memory(hub: Hub) -> dict[str, list[float]]:
    """The PSS of each process in MiB, by its part."""
    parts = defaultdict(list)
    for process in [hub.server.process, *hub.server.process.children(recursive=True)]:
        command = " ".join(process.cmdline())
        part = next((part for word, part in PARTS.items() if word in command), "Hub")
        parts[part].append(process.memory_full_info().pss / 2**20)
    return parts


def lesson(pupils: int, bare: bool) -> tuple[float, float]:
    """Seconds until the last pupil's page is live, and MiB in all at that point."""
    logins = [f"pupil-{number}" for number in range(pupils)]
    with tempfile.TemporaryDirectory() as folder, try_out(Path(folder), logins, "--lang=en") as hub:
        with chromium() as browser:
            pages = [browser.new_page(viewport={"width": 1024, "height": 768}) for _ in logins]
            for page, login in zip(pages, logins, strict=True):
                if bare:
                    hub.notebooks(login).mkdir(parents=True)
                    write_notebook(hub.notebooks(login) / "Welcome.ipynb", COUNTER)
                page.add_init_script(WATCH.replace("BARE", str(bare).lower()))
                fill_in(page, hub, login)
            start = (time.time() + 2) * 1000
            for page in pages:
                page.evaluate("at => { setTimeout(() => document.forms[0].submit(), at - Date.now()) }", start)
            live = [
                page.wait_for_function("window.liveAt", polling=500, timeout=240_000).json_value() for page in pages
            ]
            parts = memory(hub)
        each = ", ".join(f"{part} {len(sizes)} × {mean(sizes):.0f}" for part, sizes in parts.items())
        print(f"{'Bare widget' if bare else 'Workshop'}, PSS in MiB: {each}", flush=True)
    return (max(live) - start) / 1000, sum(map(sum, parts.values()))


def every_page() -> None:
    """For sizing: one pupil opens each page, and each keeps its kernel."""
    with (
        tempfile.TemporaryDirectory() as folder,
        try_out(Path(folder), ["Ada"], "--lang=en") as hub,
        chromium() as browser,
    ):
        log_in(page := browser.new_page(), hub, "ada")
        page.locator(".screen").wait_for(timeout=120_000)
        for notebook in sorted(hub.notebooks("ada").glob("[0-9]*.ipynb")):
            page.goto(f"{hub.url}/user/ada/doc/tree/six-qui-prend/{notebook.name}")
            page.locator(".screen:visible").first.click()
            page.wait_for_timeout(3000)
        parts = memory(hub)
    kernels, [server] = parts["kernel"], parts["server"]
    print(f"Every page, PSS in MiB: server {server:.0f}, kernels {sum(kernels):.0f}, the largest {max(kernels):.0f}")


def main(pupils: int = 12) -> None:
    (seconds, size), (bare_seconds, bare_size) = lesson(pupils, bare=False), lesson(pupils, bare=True)
    ratio(f"From login to the last of {pupils} live pages", seconds, bare_seconds, "s", "120 s, and at most 1.15x")
    ratio(f"Memory with {pupils} pupils", size, bare_size, "MiB", "at most 1.15x")
    every_page()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
