"""The one file's own scenes, at their most crowded, for tests/browser/scenes.py."""

import tempfile
from pathlib import Path

from tests.pressing import offered, press
from workshop.screens.home import KINDS
from workshop.screens.standalone.places import Page
from workshop.screens.standalone.workshop import Workshop
from workshop.storage.children import GUEST, Children
from workshop.teaching.progress import Progress


def standalone():
    with tempfile.TemporaryDirectory() as folder:
        children = Children(Path(folder))
        everyone = [children.add(f"Marie-Lou {letter}.") for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
        for child in (everyone[0], GUEST):
            for kind in KINDS:
                children.progress(child).save(kind, Progress(stars=[3, 2, 0]))
        screen = Workshop(children, everyone[0], Page(on_web=True, has_notebooks=True))
        for place in ("", "exercise:compare", "who", "leader", "experiments", "data", "results"):
            screen.go(place)
            yield f"web-{place or 'home'}", screen
        yield "web-result", press(screen, offered(screen, "look_at")[0])
