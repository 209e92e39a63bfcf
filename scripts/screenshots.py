"""Take the README's pictures in a real JupyterLab: `python -m scripts.screenshots`."""

import tempfile
from pathlib import Path

from scripts.browsing import chromium, run_first_cell, sqp, write_notebook
from workshop.support.locales import LANGUAGES

GAME = """
from workshop import *
game = Game("Léa", bots.greedy, bots.random, bots.greedy, seed=664)
for card in game.hand()[-3:]:
    game.play(card)
play(game)
"""

if __name__ == "__main__":
    for code in LANGUAGES:
        with (
            tempfile.TemporaryDirectory() as folder,
            sqp("--lang", code, "--dir", folder) as lab,
            chromium() as browser,
        ):
            write_notebook(Path(folder, "game.ipynb"), GAME)
            page = browser.new_page(viewport={"width": 1200, "height": 900}, reduced_motion="reduce")
            page.goto(f"{lab.origin}/doc/tree/game.ipynb?{lab.url.partition('?')[2]}")
            run_first_cell(page)
            page.locator(".hand button").last.click()
            for _ in range(2):
                page.locator(".primary").click()
                page.wait_for_timeout(500)
            page.locator(".screen").screenshot(path=Path(__file__).parents[1] / f"docs/game.{code}.png")
