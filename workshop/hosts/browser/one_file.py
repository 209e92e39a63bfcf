"""`sqp web`: the workshop as one HTML file, which holds its own Python."""

import gzip
import json
from base64 import b64encode
from collections.abc import Callable
from html import escape
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from sqp_widgets import art
from workshop.hosts.browser import downloads, guide, licences, runtime
from workshop.support.files import write_bytes
from workshop.support.locales import LANGUAGES, speaking, t

NAME = "six-qui-prend.html"
PIECE = 500_000  # characters between two steps of the progress bar
STEPS_OF_THE_START = 8  # what the bar keeps for Python to start, once the file has loaded


def packed(content: bytes) -> str:
    return b64encode(gzip.compress(content, mtime=0)).decode()


def pyodide_parts(pyodide: Path) -> dict[str, str]:
    """What pyodide.js starts from."""
    files = {"wasm": "pyodide.asm.wasm", "emscripten": "pyodide.asm.mjs", "loader": "pyodide.mjs"}
    info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    return {name: packed((pyodide / file).read_bytes()) for name, file in files.items()} | {"info": json.dumps(info)}


def in_each_language(html: Callable[[], str], look: str = "worded") -> str:
    """A block for each. Of those that are "worded", the page shows only the one in its own `lang`."""
    blocks = []
    for language in LANGUAGES:
        with speaking(language):
            blocks.append(f'<div class="{look}" lang="{language}">{html()}</div>')
    return "".join(blocks)


def hidden_in_other_languages(language: str) -> str:
    return f'html:not([lang="{language}"]) .worded[lang="{language}"] {{display: none}}'


def notice(key: str, button: str, script: str) -> str:
    return in_each_language(
        lambda: f'{escape(t(key))} <button class="action" onclick="{script}">{escape(t(button))}</button>'
    )


def unable() -> str:
    """In every language at once: nothing may have run to choose one."""
    return in_each_language(lambda: f"<p>{escape(t('web.page.unable'))}</p>{guide.pack_link()}", look="")


def page(pyodide: Path, numpy: Path, work: Path, site: bool = False) -> str:
    """As a site's first page, it links to the notebooks and caches itself for use offline."""
    runtime.precompile(pyodide, numpy, work)
    parts = pyodide_parts(pyodide) | {
        "library": packed(runtime.zipped(runtime.read_folder(work / "library"))),
        "packages": packed(runtime.archive(runtime.read_folder(work / "packages"))),
    }
    pieces = [
        f'<script type="text/plain" data-part="{name}">{text[start : start + PIECE]}</script><script>loaded()</script>'
        for name, text in parts.items()
        for start in range(0, len(text), PIECE)
    ]
    return Template(art.read("web/page.html")).substitute(
        mascot=art.mascot(),
        page_style=art.read("web/page.css"),
        languages="|".join(LANGUAGES),
        other_languages="".join(map(hidden_in_other_languages, LANGUAGES)),
        screen_style=art.stylesheet(),
        starting=in_each_language(lambda: escape(t("web.page.starting"))),
        steps=len(pieces) + STEPS_OF_THE_START,
        unable=unable(),
        not_saved=notice("web.page.not_saved", "web.page.understood", "this.closest('.notice').hidden = true"),
        broken=notice("web.page.broken", "web.page.reload", "location.reload()"),
        guide=in_each_language(guide.article),
        credits=guide.credits(licences.text([numpy])),
        site="true" if site else "",
        worker=art.data_url(art.script("web/worker.js"), "text/javascript"),
        parts="\n".join(pieces),
        script=art.script("web/page.js"),
    )


def write(folder: Path) -> Path:
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        work = Path(temporary)
        pyodide = downloads.get_pyodide(work)
        (numpy,) = downloads.get_wheels(work / "wheels", [downloads.NUMPY])
        write_bytes(folder / NAME, page(pyodide, numpy, work / "files").encode())
    return folder / NAME
