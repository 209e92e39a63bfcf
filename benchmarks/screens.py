"""A game in JupyterLab, against a bare anywidget counter and a bare kernel."""

import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.report import ratio
from scripts.browsing import Server, chromium, run_first_cell, sqp, write_notebook

COUNTER = '''
import anywidget, traitlets

class Counter(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        const button = el.appendChild(document.createElement("button"));
        button.className = "counter";
        button.onclick = () => model.send({});
        const draw = () => { button.textContent = button.dataset.at = model.get("count"); };
        model.on("change:count", draw);
        draw();
    } }"""
    count = traitlets.Int().tag(sync=True)

counter = Counter()
counter.on_msg(lambda *_: setattr(counter, "count", counter.count + 1))
counter
'''
GAME = "from workshop import *\nplay(Game('Ana', bots.greedy, bots.random, bots.greedy, seed=1, rounds=50))"

# From the click to the end of the frame that shows the kernel's answer. Each click falls at a random
# moment of a frame, as a person's does.
CLICK = """async () => {
    const root = document.querySelector(".screen, .counter");
    root.querySelector("[data-confirm]")?.click();
    await new Promise((done) => setTimeout(done, 600 + 17 * Math.random()));
    const changed = new Promise((done) => new MutationObserver(done).observe(root, { attributeFilter: ["data-at"] }));
    const start = performance.now();
    (root.querySelector(".primary") ?? root).click();
    await changed;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
}"""


def newest_kernel_mib(server: Server) -> float:
    kernels = [child for child in server.process.children() if "ipykernel_launcher" in child.cmdline()]
    return float(max(kernels, key=lambda kernel: kernel.create_time()).memory_info().rss / 2**20)


def first_boards() -> None:
    """From a click on the first page of `sqp show` to the first board of each page."""
    with tempfile.TemporaryDirectory() as folder, sqp("show", "--dir", folder) as server, chromium() as browser:
        page, seconds = browser.new_page(), []
        page.goto(server.url)
        links = page.locator(".sqp-menu a:not([href*='9-'], [href*='11-'], [href*='12-'])")  # these are code alone
        links.first.wait_for()
        for index in range(links.count()):
            page.goto(server.url)
            page.wait_for_timeout(6000)  # a leader reads the page
            start = time.monotonic()
            links.nth(index).click()
            page.locator(".screen").first.wait_for()
            seconds.append(time.monotonic() - start)
        print(
            f"sqp show, click to first board: median {median(seconds):.1f} s, most {max(seconds):.1f} s (target: 3 s)"
        )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sqp("--dir", folder, "--lang", "en") as server, chromium() as browser:
        pages, memory = {}, {}
        for name, source in {"bare": "1", "counter": COUNTER, "game": GAME}.items():
            write_notebook(Path(folder, f"{name}.ipynb"), source)
            page = pages[name] = browser.new_page(viewport={"width": 1024, "height": 768})
            page.goto(server.url.replace("/tree/", f"/workspaces/{name}/tree/").replace("Welcome", name))
            run_first_cell(page)
            page.locator(".screen, .counter, .jp-OutputArea-output pre").wait_for()
            memory[name] = newest_kernel_mib(server)
        times = [[pages[name].evaluate(CLICK) for name in ("game", "counter")] for _ in range(60)]
        game, counter = map(median, zip(*times, strict=True))
        ratio("Click to paint, median of 60", game, counter, "ms", "at most 2x")
        ratio("Kernel with a game on screen", newest_kernel_mib(server), memory["bare"], "MiB", "at most 1.25x")
        print(f"Kernel with the bare counter: {memory['counter']:.1f} MiB")
    first_boards()
