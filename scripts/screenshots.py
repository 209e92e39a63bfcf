"""Take the README's pictures in a real JupyterLab and on a real class server: `python -m scripts.screenshots`."""

import re
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser

from scripts.browsing import button_for, chromium, run_first_cell, sqp, write_notebook
from workshop.support.locales import LANGUAGES

ROOT = Path(__file__).parents[1]
READMES = {"en": ROOT / "README.md", "fr": ROOT / "README.fr.md"}
COLOURS = 128  # enough for flat drawings, and the files are far smaller

GAME = """\
from workshop import *
game = Game("Léa", bots.greedy, bots.random, bots.greedy, seed=664)
for card in game.hand()[-3:]:
    game.play(card)
play(game)"""


def python_example(language: str) -> str:
    [source] = re.findall(r"```python\n(.*?)\n```", READMES[language].read_text(encoding="utf-8"), re.DOTALL)
    return str(source)


def save(picture: bytes, name: str, language: str) -> None:
    reduced = Image.open(BytesIO(picture)).convert("RGB").quantize(COLOURS, Image.Quantize.FASTOCTREE)
    reduced.save(ROOT / f"docs/{name}.{language}.png", optimize=True)


def photograph_notebooks(browser: Browser, language: str, folder: Path) -> None:
    with sqp("--lang", language, "--dir", folder) as lab:
        write_notebook(folder / "game.ipynb", GAME)
        write_notebook(folder / "deck.ipynb", python_example(language))
        token = lab.url.partition("?")[2]
        page = browser.new_page(viewport={"width": 1100, "height": 1000}, reduced_motion="reduce")

        page.goto(f"{lab.origin}/doc/tree/game.ipynb?{token}")
        run_first_cell(page)
        page.locator(".hand button").last.click()
        for _ in range(2):
            page.locator(".primary").click()
            page.wait_for_timeout(500)
        page.locator(".jp-CodeCell .cm-content").first.scroll_into_view_if_needed()
        page.mouse.move(0, 0)
        save(page.screenshot(), "notebook", language)

        page.goto(f"{lab.origin}/doc/tree/deck.ipynb?{token}")
        run_first_cell(page)
        save(page.locator(".jp-OutputArea-output:visible > *").last.screenshot(), "deck", language)
        page.close()


def photograph_path(browser: Browser, language: str, folder: Path) -> None:
    class_list = folder / "class.txt"
    class_list.write_text("Léa\nAdam\n", encoding="utf-8")
    with sqp("class", class_list, "--lang", language, "--dir", folder) as server:
        page = browser.new_page(viewport={"width": 1024, "height": 768}, locale=language, reduced_motion="reduce")
        page.goto(server.for_pupils)
        page.locator(button_for("claim"), has_text="Léa").click()
        page.locator(".primary").click()
        page.locator(".trail").wait_for()
        page.mouse.move(0, 0)
        save(page.screenshot(), "path", language)
        page.close()


if __name__ == "__main__":
    with chromium() as browser:
        for language in LANGUAGES:
            for photograph in (photograph_notebooks, photograph_path):
                with TemporaryDirectory() as folder:
                    photograph(browser, language, Path(folder))
