"""The licences of all that the one file and the site carry."""

import re
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from workshop.hosts.browser.downloads import PYODIDE
from workshop.hosts.browser.runtime import read_folder, read_zip

LICENCE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING|NOTICE)")


def licence_of(package: str) -> bytes:
    return (distribution(package).read_text("licenses/LICENSE") or "").encode()


def text(wheels: Iterable[Path]) -> str:
    """Ours; those of Pyodide, whose npm package holds none; and those that each wheel holds."""
    found = {"Six qui prend": licence_of("six-qui-prend")}
    found |= read_folder(Path(__file__).with_name("notices"))
    found["charset-normalizer"] = licence_of("charset-normalizer")
    for wheel in wheels:
        found |= {name: content for name, content in read_zip(wheel).items() if LICENCE.search(name)}
    source = f"Pyodide {PYODIDE} is unchanged. Its source is at https://github.com/pyodide/pyodide/tree/{PYODIDE}."
    sections = [f"======== {name}\n\n{body.decode().strip()}" for name, body in found.items()]
    return "\n\n".join([source, *sections]) + "\n"


def of_jupyterlite(jupyter: Path) -> str:
    """Its own, and where it lists those of the JavaScript that it is built from."""
    own = [
        f"======== {name}\n\n{file.read_text(encoding='utf-8').strip()}"
        for name in ("jupyterlite-core", "jupyterlite-pyodide-kernel", "jupyterlab-widgets")
        for file in distribution(name).files or []
        if LICENCE.search(str(file))
    ]
    lists = [f"jupyter/{path.relative_to(jupyter).as_posix()}" for path in jupyter.rglob("third-party-licenses.json")]
    return "\n\n".join(["", *own, "======== The licences of JupyterLite's JavaScript are in", *sorted(lists)]) + "\n"
